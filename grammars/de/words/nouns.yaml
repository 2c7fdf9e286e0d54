version: 1
doc: German nouns of quantity, circumstance and office, and those of fixed phrases.

lexicons:
  quantity-nouns: [Menge, Zahl, Anzahl, Vielzahl, Dutzend, Hundert, Tausend, Million, Milliarde, Mehrheit, Minderheit,
    Hälfte, Drittel, Viertel, Prozent, "%", Teil, Großteil, Rest, Reihe, Art, Anteil, Mangel]
  circumstance-nouns: [Zeit, Tag, Jahr, Moment, Weise, Grund, Ort]
  forms-of-address: [Herr, Frau, Dr., Prof., St., Sir]
  titles: [Präsident, Präsidentin, Minister, Ministerin, Premierminister, Ministerpräsident, Kanzler, Kanzlerin,
    Senator, Gouverneur, Bürgermeister, König, Königin, Prinz, Kaiser, Papst, Bischof, Richter, General, Professor,
    Direktor, Botschafter, Trainer, Chef, Sprecher, Sprecherin]
  preposition-nouns: [Bezug, Hinblick, Gegensatz, Vergleich, Zusammenhang, Rahmen, Laufe, Zuge, Hilfe, Grund, Ehren,
    Höhe, Form, Anschluss, Gunsten]
  light-verb-nouns: [teil, statt, Verfügung, Kraft, Frage, Anspruch, Betracht, Kauf, Abschied, Stellung, Rücksicht,
    Einfluss, Ausdruck, Folge, Betrieb, Auftrag, Gang, Kenntnis, Anwendung, Bezug]
  light-verbs: [nehmen, finden, stellen, kommen, bringen, stehen, treten, ziehen, geben, haben, halten, leisten,
    setzen]
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  connective-nouns: [Beispiel, Gegenteil, Tat, Übrigen, Grunde]
