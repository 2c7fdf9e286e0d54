version: 1
doc: German nouns of quantity, circumstance and office, and those of fixed phrases.
tested-with: de/facts

lexicons:
  quantity-nouns: [Menge, Zahl, Anzahl, Vielzahl, Dutzend, Hundert, Tausend, Million, Milliarde, Mehrheit, Minderheit,
    Hälfte, Drittel, Viertel, Prozent, "%", Teil, Großteil, Rest, Reihe, Art, Anteil, Mangel, Fünftel, Zehntel,
    Handvoll, Mehrzahl, Bruchteil, Minimum, Maximum]
  relational-nouns: [Einfluss, Auswirkung, Ursprung, Zugang, Zugriff, Anspruch, Recht, Interesse, Kontakt, Beziehung,
    Verbindung, Unterschied, Unterscheidung, Parallele, Vielfalt, Sitz, Basis, Grundlage, Grund, Antwort, Hinweis,
    Angst, Suche, Schutz, Bedarf, Nachfrage, Verantwortung, Kontrolle, Ähnlichkeit, Vergleich, Übergang, Wechsel,
    Zusammenhang, Ursache, Voraussetzung, Beispiel, Symbol, Alternative, Ersatz, Schwerpunkt, Blick, Verzicht, Glaube,
    Teilnahme, Beteiligung, Gegensatz, Verhältnis, Anstieg, Rückgang, Weg, Forderung, Verstoß, Beweis, Anzeichen]
  circumstance-nouns: [Zeit, Tag, Jahr, Moment, Weise, Grund, Ort, Fall, Zeitpunkt, Augenblick, Zeitraum, Maß, Punkt,
    Stelle, Art, Umgebung, Lage, Situation, Zustand, Phase, Position, Bereich, Umfeld, Welt, Sache, Ding,
    Richtung]
  opinion-nouns: [Meinung, Ansicht, Auffassung, Einschätzung, Angaben, Aussage, Aussagen, Worten, Informationen,
    Berichten, Schätzungen, Darstellung, Überzeugung, Erkenntnissen, Sicht, Augen, Medienberichten, Prognosen,
    Gerüchten, Erachtens, Berechnungen, Vorstellung, Vorstellungen, Willen, Plänen, Bekunden, Lesart, Dafürhalten]
  fiction-nouns: [Roman, Märchen, Sage, Legende, Mythos, Mythologie, Traum, Erzählung, Fabel]
  conditional-nouns: [Fall, Falle, Voraussetzung, Bedingung, Annahme, Vorbehalt]
  forms-of-address: [Herr, Frau, Dr., Prof., St., Sir, Mr., Mrs., Ms., Mount, San, Sankt, Lady, Lord, Herrn]
  titles: [Präsident, Präsidentin, Minister, Ministerin, Premierminister, Ministerpräsident, Kanzler, Kanzlerin,
    Senator, Gouverneur, Bürgermeister, König, Königin, Prinz, Kaiser, Papst, Bischof, Richter, General, Professor,
    Direktor, Botschafter, Trainer, Chef, Sprecher, Sprecherin, Premier, Herzog, Graf, Fürst, Sultan, Zar, Oberst,
    Kapitän]
  named-things: [Straße, Platz, Universität, Stiftung, Preis, Institut, Schule, Museum]
  eponymous-nouns: [Familie, Ehepaar, Haus, Fall, Affäre, Sache, Regierung, Kabinett, Ära, System, Team, Lex, Thema,
    Richtung, Anfang, Mitte, Ende, Norden, Süden, Osten, Westen, Nordwesten, Nordosten, Südwesten, Südosten, Zentrum,
    Herz, Nähe, Raum, Name, Titel, Wort, Begriff, Miss, Start, Liter, Tonne, Stück, Art]
  name-suffixes: [Jr., jr., jun., sen., GmbH, AG, Inc., Ltd.]
  place-nouns: [Stadt, Dorf, Gemeinde, Kreis, Bezirk, Provinz, Region, Insel, Fluss, See, Berg, Tal, Park, Flughafen,
    Bahnhof, Hafen, Kirche, Schloss, Stadion, Hotel]
  population-nouns: [Maus, Ratte, Tier, Affe, Hund, Patient, Patientin, Proband, Teilnehmer, Kind, Säugling,
    Jugendliche, Jugendlicher, Erwachsene, Erwachsener, Frau, Mann, Mensch, Schwangere, Raucher, Diabetiker, Senior]
  owned-nouns: [Vater, Mutter, Eltern, Sohn, Tochter, Kind, Bruder, Schwester, Frau, Mann, Ehefrau, Ehemann, Onkel,
    Tante, Neffe, Nichte, Enkel, Enkelin, Großvater, Großmutter, Familie, Freund, Freundin, Partner, Partnerin, Anwalt,
    Anwältin, Berater, Beraterin, Sprecher, Sprecherin, Assistent, Trainer, Haus, Wohnung, Villa, Hof, Garten, Auto,
    Boot, Schiff, Flugzeug, Hund, Katze, Pferd, Firma, Unternehmen, Werk, Fabrik, Laden, Sammlung, Armee, Flotte,
    Küste, Hafen, Flughafen, Universität, Tochterfirma, Tochtergesellschaft]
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
  idiom-nouns: [Auge, Augen, Hand, Hände, Händen, Kopf, Mund, Gesicht, Herzen, Beine, Füße, Knie, Weg, Wege, Griff,
    Spiel, Seite, Führung, Ruder, Atem, Stich, Rede, Wort, Boden, Strecke, Sinn, Blick, Visier, Schatten, Licht,
    Gedächtnis, Erinnerung, Klaren, klaren, Leben]
  hedging-nouns: [Regel, Teil, Prinzip, Allgemeinen, Wesentlichen, Durchschnitt, Schnitt, Normalfall, Zweifel,
    Theorie, Grundsatz]
  time-nouns: [Sekunde, Minute, Stunde, Tag, Woche, Wochenende, Monat, Quartal, Jahr, Jahrzehnt, Jahrhundert, Saison,
    Zeit, Uhr, Mal, Morgen, Vormittag, Mittag, Nachmittag, Abend, Nacht, Frühjahr, Frühling, Sommer, Herbst, Winter,
    Anfang, Mitte, Ende, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonnabend, Sonntag]
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  year-parts: [Jahr, Jahre, Jahres, Anfang, Mitte, Ende, Frühjahr, Frühling, Sommer, Herbst, Winter]
  connective-nouns: [Beispiel, Gegenteil, Tat, Übrigen, Grunde, Weiteren]

patterns:
  office:
    doc: A title. They are compounded freely, so their last part tells them.
    lemma:
      regex: "(?i).*(minister|präsident|kanzler|chef|sprecher|direktor|meister|sekretär|führer|leiter|trainer)(in)?"
  classifying-noun:
    doc: >
      A noun that says what the name after it stands for, as in "die Stadt Bremen". Others are part of the name, as in
      "die Universität Bremen". Compounds are told by their last part.
    any:
      - office
      - word: {in: titles}
      - lemma:
          regex: "(?i).*(stadt|dorf|gemeinde|provinz|bundesstaat|insel|fluss|firma|unternehmen|konzern|gesellschaft|\
            agentur|organisation|partei|marke|kette|zeitung|blatt|magazin|zeitschrift|sender|portal|band|film|roman|\
            buch|serie|album|lied|oper|schiff|sonde|programm|modell|element|planet|hund|vater|mutter|sohn|tochter|\
            bruder|schwester|onkel|tante|freund|mann|frau|star|papst|könig|herzog|graf|fürst|bischof|kapitän|offizier|\
            arzt|ärztin|anwalt|anwältin|experte|kollege|abgeordnete|vorsitzende|beauftragte|architekt|fotograf|\
            philosoph|ökonom|diplomat|kandidat|soldat|pilot|guru|wart|\
            ortschaft|siedlung|region|bezirk|viertel|konsortium|operation|projekt|standard|autobahn|satellit|sorte|\
            abgeordneter|vorsitzender|beauftragter|prinz|hüter|chirurg|komponist|dirigent|hotel|restaurant|dienst|\
            staat|kolonie|festung|grafschaft|herzogtum|fürstentum|\
            stadtteil|drama|theaterstück|gedicht|hersteller|händler|verband|\
            gruppe|krankheit|protein|plattform|magnat|dezernent|anwendung|koalition)"
      - lemma: {regex: '\p{Lu}.*([^e]erin|ist(in)?|eur(in)?|[ts]or(in)?|log(e|in)|entin|iker|ler|[^aeiou]ner|aner)'}
      - lemma:
          regex: "(?i).*(gründer|forscher|sänger|treter|bauer|geber|nehmer|träger|besitzer|inhaber|manager|berater|\
            richter|dichter|stürmer|fahrer|lehrer|sieger|macher|nachfolger|vorgänger|anbieter|betreiber)"

examples:
  - {tree: "Umweltminister/NOUN", marks: {Umweltminister: classifying-noun}}
  - {tree: "Kaiser/NOUN", marks: {Kaiser: classifying-noun}}
  - {tree: "Pianistin/NOUN", marks: {Pianistin: classifying-noun}}
  - {tree: "Firmengründer/NOUN", marks: {Firmengründer: classifying-noun}}
  - {tree: "Hauptstadt/NOUN", marks: {Hauptstadt: classifying-noun}}
