version: 1
doc: German verbs and adjectives by what they govern, and their particles and forms.

lexicons:
  spending-verbs: [verbringen, dauern, brauchen]
  particles: [ab, an, auf, aus, bei, bekannt, bereit, bevor, dar, durch, ein, empor, entgegen, fest, fort, frei, her,
    herab, heran, heraus, herbei, herum, hervor, hin, hinaus, hinein, hinzu, los, mit, nach, nieder, preis, statt,
    teil, überein, um, verloren, vor, voran, voraus, vorbei, wahr, weg, wider, zu, zugrunde, zunutze, zurück,
    zustande]
  loose-particles: [offen, inne, aufrecht, bekannt, fest, frei, kennen, verloren, zugrunde, zustande, infrage, fertig]
  making-verbs: [drehen, komponieren, entwerfen, bauen, errichten, gründen, verfassen, produzieren, inszenieren,
    schaffen,
    entwickeln, erfinden, übersetzen, schreiben, gestalten, singen, spielen, leiten]
  past-subjunctives: [wäre, wären, wärst, hätte, hätten, hättest, käme, kämen, gäbe, gäben, ginge, bliebe, ließe,
    fände, fänden, stünde, stünden, läge, lägen, bräuchte, bräuchten, brächte, brächten, wüsste, wüssten, täte, sähe,
    nähme, nähmen, hieße, hielte, fiele, bekäme, bekämen, träfe, bestünde, bestünden, entstünde, entstünden]
  state-auxiliaries: [sein]
  perfect-auxiliaries: [haben]
  two-object-verbs: [lehren, kosten, fragen, nennen, heißen, taufen, schimpfen, lassen]
  transitive-verbs: [haben, sagen, machen, geben, nehmen, bringen, enthalten, erhalten, umfassen, erreichen, erzielen,
    finden, stellen, setzen, legen, tragen, bilden, bieten, nennen, verursachen, verwenden, nutzen, erklären, meinen,
    kosten, ermöglichen, erfordern, unterstützen, veröffentlichen, gründen, erlauben, vertreten, verlassen, lassen,
    entsprechen, ähneln, angehören, unterliegen, gleichen, übernehmen, verleihen, entwickeln, erwerben, erheben,
    zeigen, anbieten, aufweisen, auslösen, durchführen, einführen, erleiden, erhöhen, senken, verhindern, schaffen,
    holen, mitteilen, hinzufügen, anmerken, vermerken, angeben, ankündigen, erwähnen, ergeben, einstellen, ausmachen,
    aufnehmen, einnehmen, annehmen, erwarten, brauchen, benutzen, verlangen, fordern, kaufen, verkaufen, gewähren,
    liefern, schicken, verbinden, ersetzen, eröffnen, erobern, vorschlagen, vorsehen, verbringen, verzeichnen,
    veranstalten, produzieren, errichten, unterzeichnen, ablehnen, anerkennen, erzeugen, kennen]
  # Most verbs with "be-" have an object. These need none.
  intransitive-be-verbs: [beginnen, bestehen, beruhen, beharren, berichten, beten, betteln, bellen, beben, beißen,
    beraten, bezahlen, bestellen, betrügen, beichten]
  placing-verbs: [bringen, stellen, setzen, legen, nehmen, halten, machen, führen, ziehen, treiben, schicken, werfen,
    lassen, haben, stecken, hängen, schieben, drücken, rücken, reißen, stoßen, holen, rufen, richten, lenken, schlagen,
    teilen, versetzen, verlegen, verlagern, übertragen, überführen, einbinden, einbeziehen, aufnehmen, ersetzen,
    binden, anpassen, ausweiten, ausdehnen, umsetzen, übersetzen, verbringen, fassen, schließen, locken, drängen,
    behalten, weisen]
  result-prepositions: [als, zum, zur, zu]
  linking-verbs: [sein, werden, bleiben, heißen, scheinen]
  locating-verbs: [sein, bleiben, stehen, liegen, sitzen, hängen, stecken, wohnen, befinden, aufhalten, gehen, kommen,
    gelangen, geraten, begeben, treten, führen]
  giving-verbs: [geben, schenken, bringen, bieten, verleihen, zeigen, liefern, schicken, senden, zahlen,
    verkaufen, überlassen, übergeben, gewähren, erteilen, verschaffen, bescheren, sichern, widmen, verdanken]
  genitive-verbs: [anklagen, bedienen, bedürfen, bemächtigen, berauben, beschuldigen, bezichtigen, entheben,
    entledigen, gedenken, überführen, verdächtigen, verweisen]

  # The verb or adjective says something else, or nothing, without the phrase that has this preposition.
  prepositional-verbs: [arbeiten an, anknüpfen an, appellieren an, beteiligen an, beteiligt an, denken an, erinnern an,
    erkranken an, festhalten an, gewöhnen an, glauben an, grenzen an, hindern an, interessiert an, leiden an,
    liegen an, mangeln an, orientieren an, richten an, scheitern an, teilnehmen an, wenden an, zweifeln an,
    ansehen als, auffassen als, ausgeben als, bekannt als, beschreiben als, betrachten als, bewerten als,
    bezeichnen als, darstellen als, definieren als, dienen als, einstufen als, empfinden als, entpuppen als,
    erscheinen als, erweisen als, fungieren als, gelten als, handeln als, herausstellen als, interpretieren als,
    listen als, sehen als, verstehen als, wahrnehmen als, werten als, abzielen auf, achten auf, angewiesen auf,
    ankommen auf, anwenden auf, aufmerksam auf, auswirken auf, basieren auf, begrenzen auf, belaufen auf, berufen auf,
    beruhen auf, beschränken auf, bestehen auf, beziehen auf, drängen auf, eingehen auf, einigen auf, entfallen auf,
    folgen auf, freuen auf, hindeuten auf, hinweisen auf, hoffen auf, kommen auf, konzentrieren auf, legen auf,
    reagieren auf, richten auf, schätzen auf, setzen auf, stoßen auf, stolz auf, stützen auf, treffen auf,
    verlassen auf, verweisen auf, verzichten auf, vorbereiten auf, warten auf, zurückführen auf, zurückgehen auf,
    zurückgreifen auf, ableiten aus, bestehen aus, ergeben aus, hervorgehen aus, kommen aus, resultieren aus,
    stammen aus, zusammensetzen aus, ausgeben für, aussprechen für, eignen für, einsetzen für, eintreten für,
    entscheiden für, erklären für, geeignet für, gelten für, halten für, interessieren für, plädieren für, sorgen für,
    sprechen für, stehen für, stimmen für, verantwortlich für, werben für, zuständig für, aussprechen gegen,
    entscheiden gegen, kämpfen gegen, protestieren gegen, richten gegen, stimmen gegen, verstoßen gegen,
    vorgehen gegen, wehren gegen, wenden gegen, aufteilen in, befinden in, bestehen in, einteilen in, geraten in,
    investieren in, liegen in, münden in, umbenennen in, umwandeln in, unterteilen in, verwandeln in, verwickeln in,
    anfangen mit, aufhören mit, ausstatten mit, befassen mit, beginnen mit, beschäftigen mit, drohen mit, enden mit,
    konfrontieren mit, rechnen mit, übereinstimmen mit, umgehen mit, verbinden mit, vergleichen mit, verheiratet mit,
    versehen mit, versorgen mit, verwechseln mit, zusammenarbeiten mit, zusammenhängen mit, benennen nach,
    benannt nach, fragen nach, richten nach, streben nach, suchen nach, berichten über, diskutieren über,
    entscheiden über, hinausgehen über, informieren über, klagen über, nachdenken über, reden über, sprechen über,
    verfügen über, verhandeln über, bemühen um, bewerben um, bitten um, drehen um, gehen um, handeln um, kämpfen um,
    kümmern um, leiden unter, verstehen unter, abhalten von, abhängen von, abhängig von, absehen von, abweichen von,
    ausgehen von, ausnehmen von, ausschließen von, befreien von, entfernt von, halten von, handeln von,
    profitieren von, sprechen von, stammen von, träumen von, trennen von, überzeugen von, unabhängig von,
    unterscheiden von, bringen an, bringen auf, bringen in, bringen nach, bringen unter, legen in, nehmen unter,
    setzen in, setzen unter, stellen auf, stellen in, stellen unter, stellen vor, versetzen in, ziehen in,
    bewahren vor, fürchten vor, retten vor, schützen vor, stehen vor, warnen vor, auffordern zu, aufrufen zu,
    beitragen zu, bereit zu, bringen zu, entwickeln zu, erklären zu, ernennen zu, führen zu, gehören zu, kommen zu,
    machen zu, neigen zu, passen zu, verpflichten zu, verurteilen zu, wählen zu, werden zu, zählen zu, zwingen zu,
    streiten über, streiten um, stehen unter, übergeben an, senden an, schicken an, eintauschen gegen,
    austauschen gegen, ersetzen durch, umbenennen nach, rechnen zu, einladen zu, krönen zu, verhelfen zu, verweisen an,
    verkaufen an, anpassen an, ausweiten auf, erhöhen auf, senken auf, reduzieren auf, übertragen auf,
    spezialisieren auf, verteilen auf, einsetzen als, nutzen als, verwenden als, anerkennen als, identifizieren als,
    klassifizieren als, teilen in, gliedern in, übersetzen in, einbeziehen in, integrieren in, begründen mit,
    beauftragen mit, kombinieren mit, gleichsetzen mit, handeln bei, befinden für]
