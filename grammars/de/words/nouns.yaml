version: 1
doc: German nouns of quantity, circumstance and office, and those of fixed phrases.

lexicons:
  quantity-nouns: [Menge, Zahl, Anzahl, Vielzahl, Dutzend, Hundert, Tausend, Million, Milliarde, Mehrheit, Minderheit,
    Hälfte, Drittel, Viertel, Prozent, "%", Teil, Großteil, Rest, Reihe, Art, Anteil, Mangel, Fünftel, Zehntel,
    Handvoll, Mehrzahl, Bruchteil, Minimum, Maximum]
  circumstance-nouns: [Zeit, Tag, Jahr, Moment, Weise, Grund, Ort, Fall, Zeitpunkt, Augenblick]
  opinion-nouns: [Meinung, Ansicht, Auffassung, Einschätzung, Angaben, Aussage, Aussagen, Worten, Informationen,
    Berichten, Schätzungen, Darstellung, Überzeugung, Erkenntnissen, Sicht, Augen, Medienberichten, Prognosen,
    Gerüchten, Erachtens, Berechnungen, Vorstellung, Vorstellungen, Willen, Plänen, Bekunden, Lesart, Dafürhalten]
  fiction-nouns: [Roman, Märchen, Sage, Legende, Mythos, Mythologie, Traum, Erzählung, Fabel]
  conditional-nouns: [Fall, Falle, Voraussetzung, Bedingung, Annahme, Vorbehalt]
  forms-of-address: [Herr, Frau, Dr., Prof., St., Sir, Mr., Mrs., Ms., Mount, San, Sankt, Lady, Lord, Herrn]
  titles: [Präsident, Präsidentin, Minister, Ministerin, Premierminister, Ministerpräsident, Kanzler, Kanzlerin,
    Senator, Gouverneur, Bürgermeister, König, Königin, Prinz, Kaiser, Papst, Bischof, Richter, General, Professor,
    Direktor, Botschafter, Trainer, Chef, Sprecher, Sprecherin]
  named-things: [Straße, Platz, Universität, Stiftung, Preis, Institut, Schule, Museum]
  preposition-nouns: [Bezug, Hinblick, Gegensatz, Vergleich, Zusammenhang, Rahmen, Laufe, Zuge, Hilfe, Grund, Ehren,
    Höhe, Form, Anschluss, Gunsten, Gegenzug, Einklang, Anlehnung, Richtung, Lasten, Namen]
  light-verb-nouns: [teil, statt, Verfügung, Kraft, Frage, Anspruch, Betracht, Kauf, Abschied, Stellung, Rücksicht,
    Einfluss, Ausdruck, Folge, Betrieb, Auftrag, Gang, Kenntnis, Anwendung, Bezug, Erfüllung, Brand, Verbindung,
    Angriff, Empfang, Besitz, Rechnung, Berührung, Schutz, Vergessenheit, Erscheinung, Aussicht, Erwägung, Platz,
    Wert, Beschuss, Druck, Kontrolle, Beweis, Gefahr, Verdacht]
  light-verbs: [nehmen, finden, stellen, kommen, bringen, stehen, treten, ziehen, geben, haben, halten, leisten,
    setzen, geraten, legen, tragen, fallen, sein]
  phrasal-nouns: [Verfügung, Lage, Folge, Ausdruck, Kenntnis, Anwendung, Einsatz, Sprache, Wahl, Stande, Leben, Welt,
    Last, Debatte, Diskussion, Stillstand, Opfer, Tragen, Vorschein, Erliegen, Schluss, Ziel, Zweck, Aufgabe]
  hedging-nouns: [Regel, Teil, Prinzip, Allgemeinen, Wesentlichen, Durchschnitt, Schnitt, Normalfall, Zweifel,
    Theorie, Grundsatz]
  time-nouns: [Sekunde, Minute, Stunde, Tag, Woche, Wochenende, Monat, Quartal, Jahr, Jahrzehnt, Jahrhundert, Saison,
    Zeit, Uhr, Mal, Morgen, Vormittag, Mittag, Nachmittag, Abend, Nacht, Frühjahr, Frühling, Sommer, Herbst, Winter,
    Anfang, Mitte, Ende, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonnabend, Sonntag]
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  connective-nouns: [Beispiel, Gegenteil, Tat, Übrigen, Grunde, Weiteren]

patterns:
  office:
    doc: A title. They are compounded freely, so their last part tells them.
    lemma:
      regex: "(?i).*(minister|präsident|kanzler|chef|sprecher|direktor|meister|sekretär|führer|leiter|trainer)(in)?"
