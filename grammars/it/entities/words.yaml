version: 1
doc: The Italian words of the entity rules. `rules/entities/lexicons` explains the lists.
include: [rules/entities, rules/entities/dropped-subjects]
tested-with: it/entities

add-to-lexicons:
  entity-wording: {owned: "{thing} di {owner}"}
  personal-pronouns: {lui: masc, egli: masc, esso: masc, lei: fem, ella: fem, essa: fem, essi: masc-plural,
    esse: fem-plural, lo: masc, la: fem, li: masc-plural, gli: masc}
  possessives: {suo: masc fem, sua: masc fem, suoi: masc fem, sue: masc fem, loro: masc-plural fem-plural}
  speech-participants: {io: i, mi: i, me: i, mio: i, mia: i, miei: i, mie: i, noi: we, nostro: we, nostra: we,
    nostri: we, nostre: we, tu: you, ti: you, voi: you}
  impersonal-verbs: [piovere, nevicare, grandinare, tuonare, bisognare, occorrere, bastare, convenire, accadere,
    succedere, sembrare, parere, trattare]
  nameless-pronouns: {qualcuno: masc fem, nessuno: masc fem, chi: masc fem, uno: masc, una: fem, ciò: masc,
    questo: masc, questa: fem, tutti: masc-plural, alcuni: masc-plural, molti: masc-plural, entrambi: masc-plural,
    altri: masc-plural, questi: masc-plural, queste: fem-plural}
  impersonal-predicates: [freddo, caldo, tempo, tardi, presto, ora, notte, giorno, necessario, possibile, impossibile,
    certo, vero, chiaro]
  vague-verbs: [fare]
  presenting-verbs: [esistere, accadere, succedere, sorgere, apparire, arrivare, venire, restare, rimanere, mancare,
    morire, nascere, seguire, piacere, importare, partecipare, scoppiare, cominciare, iniziare]
  agreeing-auxiliaries: [essere, venire]
  impersonal-clitics: [si, ci, c']

  definite-articles: [il, lo, la, i, gli, le, l', al, alla, del, della, dei, delle, nel, nella, dal, dalla]
  demonstratives: [questo, questa, questi, queste, quel, quello, quella, tale, suddetto, suddetta]
  quantifiers: [tutto, ogni, ciascuno, alcuno, qualche, molto, poco, vario, entrambi, altro, qualsiasi]
  negative-determiners: [nessun, nessuno, nessuna]
  contrasting-words: [altro, seguente, successivo, precedente]
  genitive-markers: [di, del, dello, della, dei, degli, delle, dell']
  locative-prepositions: [a, in]
  reflexive-prepositions: [con, dietro, davanti]
  term-introducers: [seguito, denominare, chiamare, detto, soprannominare, noto]
  defining-verbs: [significare, indicare, designare]

  male-titles: [signor, signore, sig., don, re, principe, imperatore, duca, conte, papa, fra, dott., dottor]
  female-titles: [signora, sig.ra, signorina, regina, principessa, imperatrice, duchessa, contessa, suor, dott.ssa,
    dottoressa]
  other-titles: [prof., ing., avv., on.]
  male-nouns: [uomo, padre, marito, fratello]
  female-nouns: [donna, madre, figlia, sorella, moglie, nonna, zia, vedova, bambina, attrice]
  person-nouns: [figlio, nonno, nipote, zio, bambino, amico, vicino, cittadino, cliente, dipendente, lavoratore,
    operaio, capo, leader, candidato, deputato, politico, medico, paziente, insegnante, allievo, studente, ricercatore,
    scienziato, ingegnere, architetto, autore, autrice, scrittore, scrittrice, poeta, pittore, artista, musicista,
    compositore, cantante, attore, giocatore, avvocato, giornalista, soldato, imprenditore, fondatore, proprietario,
    testimone, esperto]
  company-nouns: [azienda, società, compagnia, impresa, ditta, multinazionale, produttore]
  organisation-nouns: [organizzazione, gruppo, banca, fondazione, associazione, sindacato, unione, federazione, lega,
    club, squadra, band, orchestra, partito, governo, ministero, dipartimento, agenzia, amministrazione, giunta,
    consiglio, comitato, commissione, parlamento, congresso, senato, assemblea, tribunale, corte, esercito, polizia,
    università, scuola, accademia, istituto, ospedale, museo, teatro, cooperativa]
  city-nouns: [città, comune, località, borgo, villaggio]
  country-nouns: [paese, nazione, regno, repubblica]
  site-nouns: [stati, provincia, regione, distretto, quartiere, capitale, porto, isola, isole, fiume, lago, mare,
    oceano, golfo, monte, valle, deserto, parco, via, viale, piazza, ponte, aeroporto, castello]
  countries: [Albania, Algeria, Argentina, Australia, Austria, Belgio, Brasile, Canada, Cile, Cina, Croazia, Cuba,
    Danimarca, Egitto, Finlandia, Francia, Germania, Giappone, Grecia, India, Inghilterra, Iran, Iraq, Irlanda, Israele,
    Italia, Libia, Marocco, Messico, Norvegia, Olanda, Polonia, Portogallo, Romania, Russia, Siria, Spagna, Svezia,
    Svizzera, Tunisia, Turchia, Ucraina, Ungheria]
  weekdays: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica]
  units: [euro, dollaro, lira, sterlina, metro, chilometro, centimetro, ettaro, tonnellata, chilo, grammo, litro, grado]
  male-names: [Andrea, Luca, Nicola, Mattia, Elia]

examples:
  - tree: "[nsubj Elsa/PROPN/NER=B-PER [flat Conti/PROPN/NER=I-PER]] comprò [obj terreni/Number=Plur]"
    then: "Piantò/VERB/Number=Sing|Person=3|VerbForm=Fin [obj ulivi/Number=Plur]"
    refers: "Piantò = Elsa Conti"
