version: 1
doc: Dutch verbs and adjectives by what they govern, and their forms.

lexicons:
  spending-verbs: [doorbrengen, duren]
  state-auxiliaries: [zijn]
  perfect-auxiliaries: [hebben]
  linking-verbs: [zijn, worden, blijven, lijken, blijken, heten, raken]
  locating-verbs: [zijn, blijven, staan, liggen, zitten, hangen, wonen, bevinden, verblijven, gaan, komen, belanden,
    raken]
  placing-verbs: [brengen, zetten, leggen, stellen, nemen, houden, maken, krijgen, sturen, gooien, trekken, halen,
    slaan, steken, hebben, laten, voeren, verdelen, vervangen, opnemen, doorbrengen, werpen]
  strictly-transitive-verbs: [weten, verklaren, voorzien, beweren, melden, vertellen, meedelen, bevestigen, erkennen]
  two-object-verbs: [leren, kosten, vragen, noemen]
  transitive-verbs: [hebben, zeggen, maken, geven, nemen, brengen, krijgen, bevatten, omvatten, bereiken, behalen,
    vinden, stellen, zetten, leggen, vormen, bieden, noemen, veroorzaken, gebruiken, bedragen, bezitten, betekenen,
    behandelen, bezoeken, houden, halen]
  prepositional-verbs: [denken aan, werken aan, lijden aan, herinneren aan, deelnemen aan, meedoen aan, twijfelen aan,
    voldoen aan, bijdragen aan, grenzen aan, danken aan, wijten aan, toevoegen aan, besteden aan, beschouwen als,
    zien als, gelden als, dienen als, fungeren als, omschrijven als, bekend als, horen bij, betrokken bij,
    aansluiten bij, geloven in, investeren in, slagen in, resulteren in, veranderen in, verdelen in, geïnteresseerd in,
    beginnen met, stoppen met, vergelijken met, samenwerken met, trouwen met, instemmen met, dreigen met, kampen met,
    tevreden met, zoeken naar, streven naar, verwijzen naar, luisteren naar, kijken naar, leiden naar, gaan om,
    vragen om, draaien om, wachten op, rekenen op, schatten op, ramen op, plaatsen voor, wagen aan, afrekenen met,
    wijzen op, lijken op, reageren op, hopen op, baseren op, richten op, berusten op, neerkomen op, trots op,
    beschikken over, praten over, spreken over, gaan over, beslissen over, klagen over, onderhandelen over,
    protesteren tegen, verzetten tegen, vechten tegen, behoren tot, leiden tot, benoemen tot, veroordelen tot,
    dwingen tot, oproepen tot, besluiten tot, beperken tot, bestaan uit, blijken uit, komen uit, voortkomen uit,
    afkomstig uit, houden van, afhangen van, afhankelijk van, verdenken van, beschuldigen van, voorzien van,
    profiteren van, uitgaan van, afzien van, winnen van, verliezen van, zorgen voor, kiezen voor, pleiten voor,
    waarschuwen voor, gelden voor, staan voor, verantwoordelijk voor, bang voor, geschikt voor, maken met,
    onderhevig aan, plaatsmaken voor, veranderen van]

  infinitives: {zegt: zeggen, zei: zeggen, zeiden: zeggen, stelt: stellen, stelde: stellen, stelden: stellen,
    legt: leggen, legde: leggen, legden: leggen, zet: zetten, zette: zetten, deelt: delen, deelde: delen,
    deelden: delen, voegt: voegen, voegde: voegen, voegden: voegen, kondigt: kondigen, kondigde: kondigen,
    kondigden: kondigen, maakt: maken, maakte: maken, maakten: maken, geeft: geven, gaf: geven, gaven: geven,
    neemt: nemen, nam: nemen, namen: nemen, komt: komen, kwam: komen, kwamen: komen, gaat: gaan, ging: gaan,
    gingen: gaan, staat: staan, stond: staan, stonden: staan, houdt: houden, hield: houden, hielden: houden,
    brengt: brengen, bracht: brengen, brachten: brengen, trekt: trekken, trok: trekken, trokken: trekken, slaat: slaan,
    sloeg: slaan, sloegen: slaan, sluit: sluiten, sloot: sluiten, sloten: sluiten, loopt: lopen, liep: lopen,
    liepen: lopen, roept: roepen, riep: roepen, riepen: roepen, valt: vallen, viel: vallen, vielen: vallen,
    wijst: wijzen, wees: wijzen, wezen: wijzen, spreekt: spreken, sprak: spreken, spraken: spreken, ziet: zien,
    zag: zien, zagen: zien, doet: doen, deed: doen, deden: doen, treedt: treden, trad: treden, traden: treden,
    voert: voeren, voerde: voeren, voerden: voeren, richt: richten, richtte: richten, richtten: richten,
    levert: leveren, leverde: leveren, leverden: leveren, werkt: werken, werkte: werken, werkten: werken, vindt: vinden,
    vond: vinden, vonden: vinden, laat: laten, liet: laten, lieten: laten, biedt: bieden, bood: bieden, boden: bieden,
    breekt: breken, brak: breken, braken: breken, dient: dienen, diende: dienen, dienden: dienen, keert: keren,
    keerde: keren, keerden: keren, ontkent: ontkennen, ontkende: ontkennen, ontkenden: ontkennen, beweert: beweren,
    beweerde: beweren, beweerden: beweren, weigert: weigeren, weigerde: weigeren, weigerden: weigeren, eist: eisen,
    eiste: eisen, eisten: eisen, denkt: denken, dacht: denken, dachten: denken, weet: weten, wist: weten, wisten: weten,
    vraagt: vragen, vroeg: vragen, vroegen: vragen}
