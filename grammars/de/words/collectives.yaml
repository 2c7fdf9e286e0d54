version: 1
doc: German words that speak of a group as a whole.

lexicons:
  collective-predicates: [fusionieren, treffen, begegnen, heiraten, verloben, scheiden, trennen, kollidieren,
    zusammenstoßen, zusammenarbeiten, zusammenschließen, zusammenkommen, kooperieren, konkurrieren, streiten,
    kämpfen, verhandeln, einigen, vereinbaren, vereinigen, verschmelzen, unterscheiden, ähneln, gleichen,
    übereinstimmen, überschneiden, kreuzen, abwechseln, versammeln, teilen, tauschen, austauschen, bilden,
    ausmachen, ergeben, umgeben, versöhnen, küssen, ähnlich, verschieden, gleich, identisch, verwandt,
    verheiratet, befreundet, einig, vereinbar, Freund, Feind, Rivale, Partner, Nachbar, Bruder, Schwester,
    Geschwister, Zwilling, Kollege, Paar, Abkommen, Vertrag, Bündnis]
  collective-object-verbs: [verbinden, kombinieren, mischen, vermischen, vereinen, vereinigen, verknüpfen,
    vergleichen, verwechseln, trennen, unterscheiden, tauschen, versöhnen, zusammenlegen, aufteilen, bestehen,
    zusammensetzen]
  collective-nouns: [Kombination, Mischung, Fusion, Zusammenschluss, Vereinigung, Ehe, Bündnis, Koalition, Summe,
    Unterschied, Vergleich, Kreuzung, Zusammenfluss, Grenze, Paar, Sohn, Tochter, Kind]
  collective-prepositions: [zwischen]
  collective-adverbs: [zusammen, gemeinsam, miteinander, gegeneinander, voneinander, aufeinander, zueinander,
    gegenseitig, insgesamt, jeweils]
  collective-adjectives: [gleich, selb, derselbe, gemeinsam, verschieden, unterschiedlich]
  reciprocal-words: [einander]
