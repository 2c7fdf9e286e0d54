version: 1
doc: Dutch verbs, adjectives and nouns by what they say of the clause that they govern.

lexicons:
  factive-words: [weten, betreuren, ontdekken, merken, beseffen, inzien, blijken, slagen, lukken, herinneren, bewijzen,
    aantonen, onthullen, verzwijgen, blij, trots, jammer, duidelijk, bekend, opvallend]
  speech-words: [zeggen, verklaren, melden, beweren, meedelen, mededelen, vertellen, schrijven, stellen, waarschuwen,
    erkennen, benadrukken, aankondigen, bekendmaken, toegeven, bevestigen, roepen, verzuchten, antwoorden, toevoegen,
    uitleggen, toelichten, klagen, betogen, verzekeren, berichten, aangeven, opmerken, concluderen, constateren,
    vaststellen, voorspellen, beloven, verwijten, beschuldigen, suggereren, reageren, vervolgen, oordelen, herhalen,
    onderstrepen, getuigen, luiden, fluisteren, schreeuwen]
  belief-words: [geloven, denken, menen, vermoeden, aannemen, verwachten, vinden, hopen, vrezen, lijken, schijnen,
    schatten, veronderstellen, uitgaan, rekenen, dromen, achten, overtuigd, zeker, bang, waarschijnlijk]
  denial-words: [ontkennen, bestrijden, betwisten, betwijfelen, twijfelen, tegenspreken, weerleggen, uitsluiten,
    loochenen, liegen, veinzen, onwaar, onjuist, onmogelijk, onwaarschijnlijk]
  intention-words: [willen, proberen, trachten, pogen, besluiten, beslissen, overwegen, dreigen, plannen, wensen,
    streven, beogen, aanbieden, voorstellen, afspreken, zoeken, bereid]
  command-words: [bevelen, eisen, verzoeken, aansporen, aanraden, oproepen, adviseren, dwingen, verplichten, opdragen,
    gelasten, verlangen, aandringen, pleiten, toestaan, uitnodigen, smeken]
  question-words: [vragen, afvragen, onderzoeken, nagaan, bekijken, onduidelijk, onzeker, onbekend]
  avoidance-words: [weigeren, verzuimen, nalaten, vergeten, vermijden, voorkomen, verhinderen, beletten, verbieden,
    afzien, ophouden, aarzelen, mislukken]
  content-nouns: [gerucht, bewering, verwijt, beschuldiging, vermoeden, verdenking, hoop, vrees, angst, voorwaarde,
    kans, mogelijkheid, gevaar, risico, idee, gedachte, indruk, mening, verwachting, theorie, stelling, eis, voorstel,
    plan, belofte, bericht, vraag, twijfel, leugen]
  subject-control-verbs: [beloven, dreigen, aanbieden, zweren, toezeggen]
  intransitive-verbs: [komen, gaan, sterven, overlijden, leven, zitten, staan, liggen, stijgen, dalen, vallen, blijven,
    wachten, lachen, slapen, vluchten, werken, vertrekken]
