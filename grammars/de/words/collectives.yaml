version: 1
doc: German words that speak of a group as a whole.

lexicons:
  collective-predicates: [fusionieren, verloben, scheiden, trennen, zusammenschließen, zusammenkommen, einigen,
    vereinbaren, vereinigen, verschmelzen, unterscheiden, ähneln, gleichen, übereinstimmen, überschneiden, kreuzen,
    abwechseln, versammeln, teilen, tauschen, austauschen, bilden, ausmachen, ergeben, umgeben, versöhnen, küssen,
    ähnlich, verschieden, gleich, identisch, verwandt, verheiratet, befreundet, einig, vereinbar, Freund, Feind,
    Rivale, Partner, Nachbar, Bruder, Schwester, Geschwister, Zwilling, Kollege, Paar, Abkommen, Vertrag, Bündnis,
    zusammenleben, zusammenpassen, zusammengehören, zusammenfallen, umarmen, koalieren, zerstritten, benachbart,
    gleichwertig, Gegner, Konkurrent, Verbündete, Team, Duo, Ehepaar, zerstreiten, verbünden, vertragen, anfreunden,
    zusammentun, zusammenwachsen, zusammenziehen, zusammenhängen, zusammenprallen, zusammentreffen, aufeinandertreffen,
    aufeinanderprallen, harmonieren, koexistieren, umringen, unentschieden, verlobt, geschieden, verfeindet, verbündet,
    vergleichbar, unvereinbar, uneinig, parallel, Cousin, Cousine, Streit, Fehde, Waffenstillstand, Frieden, Pakt, Ehe,
    Hochzeit, Partnerschaft, Koalition, Allianz, Fusion, Kompromiss, Einigung, Vereinbarung, Freundschaft, Beziehung,
    Duell]
  reciprocal-predicates: [treffen, begegnen, heiraten, kollidieren, zusammenstoßen, zusammenarbeiten, kooperieren,
    konkurrieren, streiten, kämpfen, verhandeln, widersprechen, ergänzen, diskutieren, unterhalten, kennen, lieben,
    hassen, kennenlernen, telefonieren, reagieren, debattieren, plaudern, ringen, wetteifern, rivalisieren,
    kommunizieren, korrespondieren, interagieren, flirten, sprechen, reden]
  collective-object-verbs: [verbinden, kombinieren, mischen, vermischen, vereinen, vereinigen, verknüpfen, vergleichen,
    verwechseln, trennen, unterscheiden, tauschen, versöhnen, zusammenlegen, aufteilen, bestehen, zusammensetzen,
    verschmelzen, fusionieren, verrühren, vermengen, koppeln, zusammenführen, zusammenbringen, vertauschen,
    gleichsetzen, gegenüberstellen, abwägen, verheiraten, addieren]
  collective-nouns: [Kombination, Mischung, Fusion, Zusammenschluss, Vereinigung, Ehe, Bündnis, Koalition, Summe,
    Unterschied, Vergleich, Kreuzung, Zusammenfluss, Grenze, Paar, Sohn, Tochter, Kind, Beziehung, Verhältnis,
    Konflikt, Streit, Krieg, Treffen, Zusammenarbeit, Gemisch, Verbindung, Trennung, Hochzeit, Allianz, Duell,
    Überschneidung, Mix, Wechsel, Gleichgewicht, Balance, Kontrast, Gegensatz, Zusammenspiel, Zusammenhang, Einheit,
    Mischform, Ausgleich, Gleichheit, Vereinbarkeit]
  collective-prepositions: [zwischen]
  collective-adverbs: [zusammen, gemeinsam, miteinander, gegeneinander, voneinander, aufeinander, zueinander,
    gegenseitig, insgesamt, jeweils, untereinander, ineinander, nebeneinander, durcheinander, abwechselnd]
  collective-adjectives: [gleich, selb, derselbe, gemeinsam, verschieden, unterschiedlich]
  colours: [schwarz, weiß, rot, grün, blau, gelb, braun, grau, orange, violett, golden]
  reciprocal-words: [einander]
  reflexive-pronouns: [sich, uns, euch]
  yielding-verbs: [erzeugen, geben, machen, werden]
  reflexive-verbs: [befinden, aufhalten, beteiligen, freuen, entscheiden, entschließen, weigern, bewerben, beschweren,
    bedanken, bemühen, kümmern, konzentrieren, interessieren, engagieren, qualifizieren, erholen, entwickeln, ereignen,
    erhöhen, verbessern, verschlechtern, ändern, verändern, zurückziehen, niederlassen, äußern, aussprechen, einsetzen,
    wenden, melden, eignen, erstrecken, erweisen, beziehen, beschäftigen, anschließen, durchsetzen, sichern, kaufen,
    leihen, lassen, fühlen, zeigen]
