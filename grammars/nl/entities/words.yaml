version: 1
doc: The Dutch words of the entity rules. `rules/entities/lexicons` explains the lists.
include: rules/entities

add-to-patterns:
  impersonal-pronoun: {or: {form: het}}

lexicons:
  agreement-classes: {replaces: yes, words: {masc: Gender=Com|Number=Sing, fem: Gender=Com|Number=Sing,
    neut: Gender=Neut|Number=Sing, masc-plural: Number=Plur, fem-plural: Number=Plur, neut-plural: Number=Plur}}

add-to-lexicons:
  entity-wording: {owned: "{thing} van {owner}"}
  personal-pronouns: {hij: masc, hem: masc, haar: fem, het: neut, zij: fem masc-plural fem-plural neut-plural,
    ze: fem masc-plural fem-plural neut-plural, hen: masc-plural fem-plural neut-plural}
  possessives: {zijn: masc neut, "z'n": masc neut, haar: fem, hun: masc-plural fem-plural neut-plural}
  speech-participants: {ik: i, mij: i, me: i, mijn: i, wij: we, we: we, ons: we, onze: we, jij: you, je: you, jou: you,
    jouw: you, u: you, uw: you, jullie: you}
  impersonal-verbs: [regenen, sneeuwen, hagelen, vriezen, waaien, gaan, lijken, blijken, schijnen, lukken, betreffen,
    ontbreken]
  vague-verbs: [doen, maken, hebben, weten, zeggen, zien, willen, proberen, vinden, zijn, worden, blijven]
  nameless-pronouns: {wie: masc, iedereen: masc, iemand: masc, niemand: masc, men: masc, die: masc fem, deze: masc fem,
    dat: neut, dit: neut, wat: neut, alles: neut, iets: neut, niets: neut, allen: neut-plural, velen: neut-plural,
    sommigen: neut-plural, beiden: neut-plural, anderen: neut-plural}
  impersonal-predicates: [laat, vroeg, donker, licht, koud, warm, tijd, nacht, avond, duidelijk, mogelijk]

  definite-articles: [de, het]
  demonstratives: [deze, die, dit, dat]
  quantifiers: [alle, elk, elke, ieder, iedere, enkele, sommige, meerdere, veel, vele, weinig, beide, zulke]
  negative-determiners: [geen]
  contrasting-words: [ander, andere, volgende, vorige, overige]
  genitive-markers: [van]
  locative-prepositions: [in]
  term-introducers: [hierna, verder, noemen, genoemd, kortweg]
  defining-verbs: [betekenen, verstaan, bedoelen]

  male-titles: [meneer, mijnheer, heer, dhr., koning, keizer, prins, graaf, hertog, paus, oom, pater]
  female-titles: [mevrouw, mevr., mw., koningin, keizerin, prinses, gravin, hertogin, tante]
  other-titles: [dr., prof., mr., ir., drs., dokter]
  male-nouns: [man, jongen, vader, zoon, broer, echtgenoot, grootvader, opa, kleinzoon, neef, weduwnaar, topman]
  female-nouns: [vrouw, dame, meisje, moeder, dochter, zus, echtgenote, grootmoeder, oma, kleindochter, nicht, vriendin,
    weduwe, directrice, woordvoerster, lerares, schrijfster, zangeres, actrice, speelster, politica]
  person-nouns: [mens, persoon, kind, ouder, burger, inwoner, buurman, gast, klant, collega, medewerker, werknemer,
    ambtenaar, politicus, kandidaat, kiezer, arts, patiënt, leraar, leerling, student, onderzoeker, wetenschapper,
    natuurkundige, ingenieur, architect, auteur, schrijver, dichter, schilder, kunstenaar, componist, zanger, acteur,
    speler, advocaat, agent, soldaat, boer, chauffeur, ondernemer, eigenaar, oprichter, dader, getuige, verdachte,
    deskundige, vriend]
  company-nouns: [bedrijf, onderneming, firma, concern, fabrikant, producent, luchtvaartmaatschappij]
  organisation-nouns: [organisatie, maatschappij, groep, bank, stichting, vereniging, bond, vakbond, club, ploeg,
    elftal, orkest, partij, fractie, regering, kabinet, ministerie, dienst, raad, commissie, parlement, rechtbank,
    leger, politie, universiteit, hogeschool, school, instituut, ziekenhuis, museum, uitgeverij, krant, coöperatie]
  trade-words: [werf, rederij, brouwerij, verzekeringen, logistiek, bouw]
  city-nouns: [stad, dorp, gemeente, plaats]
  country-nouns: [land, republiek, koninkrijk]
  site-nouns: [staat, provincie, regio, hoofdstad, haven, eiland, rivier, meer, zee, berg, dal, bos, park, straat,
    plein, brug, luchthaven, station, kasteel]
  countries: [Afghanistan, Amerika, Argentinië, Australië, België, Brazilië, Canada, China, Denemarken, Duitsland,
    Egypte, Engeland, Finland, Frankrijk, Griekenland, Groot-Brittannië, Hongarije, Ierland, India, Indonesië, Irak,
    Iran, Israël, Italië, Japan, Luxemburg, Marokko, Mexico, Nederland, Noorwegen, Oekraïne, Oostenrijk, Polen,
    Portugal, Roemenië, Rusland, Schotland, Spanje, Suriname, Tsjechië, Turkije, Zuid-Afrika, Zweden, Zwitserland]
  weekdays: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
  units: [euro, dollar, gulden, frank, pond, cent, procent, meter, kilometer, centimeter, hectare, ton, kilo, gram,
    liter, graad]
