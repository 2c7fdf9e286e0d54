version: 1
doc: German verbs, adjectives and nouns by what they say of the clause that they govern.

lexicons:
  factive-words: [wissen, bedauern, bereuen, erkennen, entdecken, bemerken, merken, erinnern, erfahren, herausfinden,
    begreifen, gelingen, schaffen, freuen, bewusst, froh, stolz, überraschend, einsehen, realisieren, übersehen,
    ignorieren, verschweigen, beweisen, nachweisen, enthüllen, aufdecken, bewirken, führen, ärgern, wundern,
    erstaunlich, bedauerlich, erfreulich, schade, klar, offensichtlich, bekannt]
  speech-words: [sagen, erklären, berichten, behaupten, mitteilen, melden, angeben, ankündigen, verkünden, betonen,
    hinzufügen, ergänzen, schreiben, erzählen, äußern, antworten, erwidern, entgegnen, warnen, zugeben, einräumen,
    gestehen, bestätigen, versichern, beteuern, klagen, beklagen, kritisieren, argumentieren, erläutern, ausführen,
    aussagen, hinweisen, unterstreichen, bekräftigen, vorwerfen, beschuldigen, versprechen, voraussagen, heißen,
    bekanntgeben, verlauten, rufen, feststellen, urteilen, kommentieren, informieren, andeuten, resümieren, anmerken,
    bemängeln, monieren, prophezeien, vorhersagen, prognostizieren, schildern, darlegen, verlautbaren, mahnen,
    schwärmen, loben, schimpfen, jammern, spotten, scherzen, flüstern, schreien, twittern, zitieren, fortfahren,
    anführen, aufführen, zusichern, zusagen, beharren, unterstellen, vorhalten, entgegenhalten, verraten,
    verdeutlichen, klarstellen, konstatieren, folgern, zusammenfassen, einwenden, wiederholen, verweisen, besagen,
    bezeugen, schwören, lauten]
  belief-words: [glauben, denken, meinen, vermuten, annehmen, erwarten, hoffen, fürchten, befürchten, schätzen,
    finden, ausgehen, rechnen, ahnen, scheinen, spekulieren, träumen, vorstellen, überzeugt, sicher, mutmaßen,
    vertrauen, einbilden, empfinden, fühlen, gelten, zuversichtlich, wahrscheinlich]
  denial-words: [bestreiten, leugnen, dementieren, abstreiten, verneinen, bezweifeln, zweifeln, anzweifeln,
    widerlegen, zurückweisen, ausschließen, vorgeben, vortäuschen, falsch, unwahrscheinlich, unmöglich, widersprechen,
    verwerfen, lügen, vorspiegeln, erfinden, unwahr, zweifelhaft, ausgeschlossen]
  intention-words: [wollen, planen, beabsichtigen, vorhaben, versuchen, anstreben, wünschen, beschließen, entscheiden,
    drohen, anbieten, vorschlagen, erwägen, bemühen, suchen, brauchen, benötigen, vereinbaren, bereit, abzielen,
    streben, trachten, vornehmen, verpflichten, anpeilen, vorsehen, gedenken, probieren, einigen, vorbereiten,
    entschließen, entschlossen, gewillt]
  command-words: [befehlen, anordnen, fordern, auffordern, verlangen, bitten, raten, empfehlen, anweisen, drängen,
    überreden, ermutigen, aufrufen, appellieren, erlauben, gestatten, ersuchen, ermahnen, vorschreiben, beauftragen,
    zwingen, einladen, plädieren, beantragen, bestehen, genehmigen, ermächtigen]
  question-words: [fragen, prüfen, untersuchen, überlegen, unklar, fraglich, erkundigen, rätseln, abwarten, ermitteln,
    nachfragen, hinterfragen, ungewiss, offen]
  avoidance-words: [weigern, verweigern, ablehnen, versäumen, vergessen, vermeiden, verhindern, hindern, verbieten,
    untersagen, unterlassen, aufhören, verzichten, scheitern, misslingen, zögern, fehlen, abhalten, abraten,
    verpassen, verfehlen, abwenden, vereiteln, unterbinden, bewahren, scheuen, sträuben, verwehren, unfähig]
  content-nouns: [Gerücht, Behauptung, Vorwurf, Verdacht, Annahme, Vermutung, Hoffnung, Befürchtung, Angst, Sorge,
    Glaube, Meinung, Ansicht, Auffassung, Überzeugung, Eindruck, Idee, Vorstellung, Theorie, These, Möglichkeit,
    Gefahr, Risiko, Forderung, Vorschlag, Plan, Versprechen, Drohung, Bericht, Meldung, Nachricht, Aussage, Frage,
    Zweifel, Spekulation, Lüge]
  subject-control-verbs: [versprechen, drohen, anbieten, zusichern, schwören, geloben, zusagen]
  attitude-verbs: [mögen, lieben, hassen, bevorzugen, befürworten, unterstützen, bekämpfen, kritisieren, fürchten,
    meiden, verurteilen]
  intransitive-verbs: [kommen, gehen, sterben, leben, sitzen, stehen, steigen, fallen, bleiben, warten, lachen,
    schlafen, fliehen, arbeiten]
