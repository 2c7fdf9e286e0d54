version: 1
doc: German nouns of events, relations, places and measures. The files of `rules/roles` explain the lists.

lexicons:
  transitive-nouns: {Kauf: kaufen, Übernahme: übernehmen, Erwerb: erwerben, Verkauf: verkaufen, Eroberung: erobern,
    Besetzung: besetzen, Annexion: annektieren, Zerstörung: zerstören, Bau: bauen, Errichtung: errichten,
    Gründung: gründen, Erfindung: erfinden, Entdeckung: entdecken, Entwicklung: entwickeln, Einführung: einführen,
    Veröffentlichung: veröffentlichen, Herstellung: herstellen, Ablehnung: ablehnen, Unterzeichnung: unterzeichnen,
    Abschaffung: abschaffen, Ernennung: ernennen, Entlassung: entlassen, Verhaftung: verhaften, Ermordung: ermorden,
    Festnahme: festnehmen, Schließung: schließen, Übersetzung: übersetzen, Anerkennung: anerkennen,
    Befreiung: befreien, Belagerung: belagern, Vertreibung: vertreiben, Hemmung: hemmen, Aktivierung: aktivieren}
  intransitive-nouns: {Tod: sterben, Geburt: geboren werden, Ankunft: ankommen, Rückkehr: zurückkehren,
    Rücktritt: zurücktreten, Abdankung: abdanken, Heirat: heiraten, Fusion: fusionieren, Sieg: siegen,
    Zusammenbruch: zusammenbrechen, Flucht: fliehen, Umzug: umziehen, Beitritt: beitreten, Teilnahme: teilnehmen}
  relating-nouns: [Eigentümer, Eigentümerin, Besitzer, Besitzerin, Inhaber, Inhaberin, Tochtergesellschaft,
    Tochterunternehmen, Muttergesellschaft, Teil, Mitglied, Leiter, Leiterin, Chefin, Vorsitzender, Vorsitzende,
    Geschäftsführer, Geschäftsführerin, Direktorin, Bürgermeisterin, Gründer, Gründerin, Mitbegründer, Erfinder, Autor,
    Autorin, Herausgeber, Hersteller, Betreiber, Lieferant, Partner, Nachfolger, Nachfolgerin, Vorgänger, Vorgängerin,
    Erbe, Vater, Mutter, Sohn, Tochter, Kind, Bruder, Schwester, Ehemann, Ehefrau, Witwe, Onkel, Tante, Neffe, Nichte,
    Großvater, Großmutter, Enkel, Enkelin, Freund, Freundin, Schüler, Schülerin, Lehrer, Berater, Herzog, Erzbischof,
    Hauptstadt, Sitz, Stadtteil, Ortsteil, Vorort, Bezirk, Provinz, Nebenfluss, Träger, Gewinner, Ursache, Bestandteil]
  subject-nouns: [Lehrer, Lehrerin, Übersetzung, Wort, Begriff, Name, Kolonie, Restaurant, Version]
  means-nouns: [Zufall, Hand, Anfang, Beginn, Natur, Seite]
  venue-nouns: [Stadt, Dorf, Land, Staat, Provinz, Region, Bezirk, Gebiet, Hauptstadt, Gemeinde, Ort, Insel, Küste, Tal,
    Fluss, See, Meer, Berg, Wald, Straße, Park, Hafen, Flughafen, Bahnhof, Krankenhaus, Schule, Kirche, Schloss, Museum,
    Hotel, Haus, Gebäude, Fabrik, Stadion, Norden, Süden, Osten, Westen, Welt]
  year-nouns: [Jahr]
  work-nouns: [Film, Spielfilm, Roman, Buch, Gedicht, Oper, Album, Lied, Spiel, Gemälde]

add-to-lexicons:
  currencies: [Dollar, US-Dollar, Euro, Pfund, Yen, Franken, Mark, Cent]
  units: [Prozent, Prozentpunkt, Punkt, Meter, Kilometer, Meile, Hektar, Gramm, Kilogramm, Tonne, Liter, Grad]
