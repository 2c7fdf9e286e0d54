version: 1
doc: German nouns of quantity, circumstance and office.

lexicons:
  quantity-nouns: [Menge, Zahl, Anzahl, Vielzahl, Dutzend, Hundert, Tausend, Million, Milliarde, Mehrheit, Minderheit,
    Hälfte, Drittel, Viertel, Prozent, "%", Teil, Großteil, Rest, Reihe, Art, Anteil, Mangel]
  circumstance-nouns: [Zeit, Tag, Jahr, Moment, Weise, Grund, Ort]
  forms-of-address: [Herr, Frau, Dr., Prof., St., Sir]
  titles: [Präsident, Präsidentin, Minister, Ministerin, Premierminister, Ministerpräsident, Kanzler, Kanzlerin,
    Senator, Gouverneur, Bürgermeister, König, Königin, Prinz, Kaiser, Papst, Bischof, Richter, General, Professor,
    Direktor, Botschafter, Trainer, Chef, Sprecher, Sprecherin]
