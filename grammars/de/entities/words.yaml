version: 1
doc: The German words of the entity rules. `rules/entities/lexicons` explains the lists.
include: rules/entities
tested-with: de/entities

add-to-patterns:
  impersonal-pronoun: {or: {form: es}}

add-to-lexicons:
  entity-wording: {owned: "{thing} von {owner}"}
  personal-pronouns: {er: masc, ihn: masc, ihm: masc neut, es: neut, ihr: fem,
    sie: fem masc-plural fem-plural neut-plural, ihnen: masc-plural fem-plural neut-plural}
  possessives: {sein: masc neut, seine: masc neut, seinem: masc neut, seinen: masc neut, seiner: masc neut,
    seines: masc neut,
    ihr: fem masc-plural fem-plural neut-plural, ihre: fem masc-plural fem-plural neut-plural,
    ihrem: fem masc-plural fem-plural neut-plural, ihren: fem masc-plural fem-plural neut-plural,
    ihrer: fem masc-plural fem-plural neut-plural, ihres: fem masc-plural fem-plural neut-plural}
  speech-participants: {ich: i, mich: i, mir: i, mein: i, meine: i, meinem: i, meinen: i, meiner: i, meines: i,
    wir: we, uns: we, unser: we, unsere: we, unserem: we, unseren: we, unserer: we, unseres: we,
    du: you, dich: you, dir: you, dein: you, deine: you, deinem: you, deinen: you, deiner: you, deines: you}
  impersonal-verbs: [regnen, schneien, hageln, donnern, blitzen, dämmern, frieren, geben, gehen, handeln, heißen,
    scheinen, gelingen, kommen, gelten, fehlen, mangeln, bedürfen]
  vague-verbs: [tun, machen, haben, schaffen, wissen, sagen, sehen, wollen, versuchen, sein, werden, bleiben]
  nameless-pronouns: {wer: masc, jeder: masc, jede: fem, man: masc, jemand: masc, niemand: masc, keiner: masc,
    einer: masc,
    mancher: masc, der: masc, dieser: masc, das: neut, dies: neut, was: neut, alles: neut, etwas: neut, nichts: neut,
    die: fem fem-plural, diese: fem fem-plural, alle: fem-plural, viele: fem-plural, einige: fem-plural,
    manche: fem-plural, beide: fem-plural, andere: fem-plural}
  impersonal-predicates: [spät, früh, dunkel, hell, kalt, warm, heiß, Zeit, Nacht, Abend, soweit, klar, möglich]

  definite-articles: [der, die, das, den, dem, des, im, am, beim, vom, zum, zur, ins, ans, aufs]
  demonstratives: [dieser, diese, dieses, diesem, diesen]
  quantifiers: [alle, jeder, einige, manche, mehrere, viele, viel, wenige, wenig, beide, solche]
  negative-determiners: [kein, keine, keinem, keinen, keiner, keines]
  contrasting-words: [andere, anderer, anderen, nächste, nächster, nächsten, vorige, übrige, übrigen]
  genitive-markers: [von, vom]
  locative-prepositions: [in]
  term-introducers: [Folgenden, Folgende, folgend, nachfolgend, Weiteren, nennen, genannt, bezeichnen, kurz]
  defining-verbs: [bedeuten, bezeichnen, meinen]

  male-titles: [Herr, Herrn, Hr., König, Kaiser, Prinz, Fürst, Graf, Herzog, Papst, Sir, Lord, Onkel, Pater]
  female-titles: [Frau, Fr., Königin, Kaiserin, Prinzessin, Fürstin, Gräfin, Herzogin, Lady, Tante]
  other-titles: [Dr., Prof., Doktor]
  male-nouns: [Mann, Junge, Vater, Sohn, Bruder, Ehemann, Großvater, Enkel, Neffe, Freund, Witwer, Chef, Präsident,
    Minister, Kanzler, Bundeskanzler, Bürgermeister, Direktor, Sprecher, Trainer, Geschäftsführer, Professor]
  female-nouns: [Dame, Mutter, Tochter, Schwester, Ehefrau, Großmutter, Enkelin, Nichte, Freundin, Witwe, Chefin,
    Präsidentin, Ministerin, Kanzlerin, Bundeskanzlerin, Bürgermeisterin, Direktorin, Sprecherin, Trainerin,
    Geschäftsführerin, Professorin, Ärztin, Autorin, Lehrerin, Künstlerin, Sängerin, Schauspielerin, Politikerin]
  person-nouns: [Mensch, Person, Leute, Kind, Mädchen, Eltern, Bürger, Einwohner, Anwohner, Nachbar, Gast, Kunde,
    Kollege, Mitarbeiter, Arbeiter, Angestellte, Beamte, Politiker, Abgeordnete, Vorsitzende, Kandidat, Wähler, Arzt,
    Patient, Lehrer, Schüler, Student, Forscher, Wissenschaftler, Physiker, Ingenieur, Architekt, Autor,
    Schriftsteller, Dichter, Maler, Künstler, Musiker, Komponist, Sänger, Schauspieler, Spieler, Anwalt, Polizist,
    Soldat, Bauer, Fahrer, Unternehmer, Besitzer, Gründer, Leiter, Täter, Zeuge, Experte, Jugendliche]
  company-nouns: [Unternehmen, Firma, Konzern, Betrieb, Hersteller, Autobauer, Fluggesellschaft]
  organisation-nouns: [Organisation, Gesellschaft, Gruppe, Bank, Sparkasse, Stiftung, Verein, Verband, Gewerkschaft,
    Union, Liga, Klub, Mannschaft, Orchester, Partei, Fraktion, Regierung, Ministerium, Behörde, Amt, Agentur,
    Verwaltung, Rat, Ausschuss, Kommission, Parlament, Senat, Gericht, Armee, Polizei, Universität, Hochschule, Schule,
    Akademie, Institut, Klinik, Museum, Theater, Verlag, Zeitung, Genossenschaft]
  trade-words: [Werke, Werk, Werft, Reederei, Brauerei, Versicherung, Maschinenbau, Logistik]
  city-nouns: [Stadt, Dorf, Gemeinde, Kleinstadt, Großstadt, Ortschaft]
  country-nouns: [Land, Republik, Königreich]
  site-nouns: [Staat, Staaten, Bundesland, Provinz, Region, Landkreis, Bezirk, Hauptstadt, Ort, Hafen, Insel, Fluss,
    See, Meer, Berg, Gebirge, Tal, Wald, Park, Straße, Platz, Brücke, Flughafen, Bahnhof, Burg, Schloss]
  countries: [Afghanistan, Ägypten, Algerien, Amerika, Argentinien, Australien, Belgien, Brasilien, Bulgarien, Chile,
    China, Dänemark, Deutschland, England, Estland, Finnland, Frankreich, Griechenland, Großbritannien, Indien,
    Indonesien, Irak, Iran, Irland, Island, Israel, Italien, Japan, Kanada, Kenia, Kolumbien, Kroatien, Kuba, Lettland,
    Litauen, Marokko, Mexiko, Neuseeland, Niederlande, Nigeria, Norwegen, Österreich, Pakistan, Peru, Polen, Portugal,
    Rumänien, Russland, Schottland, Schweden, Schweiz, Serbien, Slowakei, Slowenien, Spanien, Südafrika, Südkorea,
    Syrien, Thailand, Tschechien, Tunesien, Türkei, Ukraine, Ungarn, USA, Venezuela, Vietnam]
  weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonnabend, Sonntag]
  units: [Euro, Dollar, Mark, Franken, Pfund, Cent, Prozent, Meter, Kilometer, Zentimeter, Quadratmeter,
    Quadratkilometer, Hektar, Tonne, Kilogramm, Gramm, Liter, Grad]
  female-names: [Andrea, Gabriele, Simone]

examples:
  - tree: "[nsubj Es/PRON] regnet/VERB/regnen"
    marks: {Es: non-referring}
