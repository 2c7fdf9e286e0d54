version: 1
doc: German words that speak of a group as a whole.

lexicons:
  collective-predicates: [fusionieren, verloben, scheiden, trennen, zusammenschließen, zusammenkommen, einigen,
    vereinbaren, vereinigen, verschmelzen, unterscheiden, ähneln, gleichen, übereinstimmen, überschneiden, kreuzen,
    abwechseln, versammeln, teilen, tauschen, austauschen, bilden, ausmachen, ergeben, umgeben, versöhnen, küssen,
    ähnlich, verschieden, gleich, identisch, verwandt, verheiratet, befreundet, einig, vereinbar, Freund, Feind,
    Rivale, Partner, Nachbar, Bruder, Schwester, Geschwister, Zwilling, Kollege, Paar, Abkommen, Vertrag, Bündnis,
    zusammenleben, zusammenpassen, zusammengehören, zusammenfallen, umarmen, koalieren, zerstritten, benachbart,
    gleichwertig, Gegner, Konkurrent, Verbündete, Team, Duo, Ehepaar]
  reciprocal-predicates: [treffen, begegnen, heiraten, kollidieren, zusammenstoßen, zusammenarbeiten, kooperieren,
    konkurrieren, streiten, kämpfen, verhandeln, widersprechen, ergänzen, diskutieren, unterhalten, kennen, lieben,
    hassen, kennenlernen, telefonieren]
  collective-object-verbs: [verbinden, kombinieren, mischen, vermischen, vereinen, vereinigen, verknüpfen,
    vergleichen, verwechseln, trennen, unterscheiden, tauschen, versöhnen, zusammenlegen, aufteilen, bestehen,
    zusammensetzen]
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
