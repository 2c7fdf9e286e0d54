version: 1
doc: German verbs, adjectives and nouns by what they say of the clause that they govern.

lexicons:
  factive-words: [wissen, bedauern, bereuen, erkennen, entdecken, bemerken, merken, erinnern, erfahren, herausfinden,
    begreifen, gelingen, schaffen, freuen, bewusst, froh, stolz, überraschend]
  speech-words: [sagen, erklären, berichten, behaupten, mitteilen, melden, angeben, ankündigen, verkünden, betonen,
    hinzufügen, ergänzen, schreiben, erzählen, äußern, antworten, erwidern, entgegnen, warnen, zugeben, einräumen,
    gestehen, bestätigen, versichern, beteuern, klagen, beklagen, kritisieren, argumentieren, erläutern, ausführen,
    aussagen, hinweisen, unterstreichen, bekräftigen, vorwerfen, beschuldigen, versprechen, voraussagen, heißen,
    bekanntgeben, verlauten, rufen, feststellen, urteilen, kommentieren, informieren, andeuten, resümieren]
  belief-words: [glauben, denken, meinen, vermuten, annehmen, erwarten, hoffen, fürchten, befürchten, schätzen,
    finden, ausgehen, rechnen, ahnen, scheinen, spekulieren, träumen, vorstellen, überzeugt, sicher]
  denial-words: [bestreiten, leugnen, dementieren, abstreiten, verneinen, bezweifeln, zweifeln, anzweifeln,
    widerlegen, zurückweisen, ausschließen, vorgeben, vortäuschen, falsch, unwahrscheinlich, unmöglich]
  intention-words: [wollen, planen, beabsichtigen, vorhaben, versuchen, anstreben, wünschen, beschließen, entscheiden,
    drohen, anbieten, vorschlagen, erwägen, bemühen, suchen, brauchen, benötigen, vereinbaren, bereit]
  command-words: [befehlen, anordnen, fordern, auffordern, verlangen, bitten, raten, empfehlen, anweisen, drängen,
    überreden, ermutigen, aufrufen, appellieren, erlauben, gestatten]
  question-words: [fragen, prüfen, untersuchen, überlegen, unklar, fraglich]
  avoidance-words: [weigern, verweigern, ablehnen, versäumen, vergessen, vermeiden, verhindern, hindern, verbieten,
    untersagen, unterlassen, aufhören, verzichten, scheitern, misslingen, zögern, fehlen]
  subject-control-verbs: [versprechen, drohen, anbieten, zusichern]
  intransitive-verbs: [kommen, gehen, sterben, leben, sitzen, stehen, steigen, fallen, bleiben, warten, lachen,
    schlafen, fliehen, arbeiten]
