version: 1
doc: Italian nouns of quantity, circumstance and office, and those of fixed phrases.

lexicons:
  quantity-nouns: [numero, dozzina, decina, ventina, trentina, centinaio, centinaia, cento, mille, migliaio, migliaia,
    milione, miliardo, maggioranza, minoranza, metà, terzo, quarto, "%", parte, resto, paio, quantità, tipo, sorta,
    varietà, serie, totale, mancanza, assenza, percentuale, manciata, moltitudine, totalità, insieme]
  circumstance-nouns: [volta, giorno, anno, mese, settimana, notte, momento, tempo, epoca, maniera, modo, ragione,
    motivo, luogo, fatto]
  forms-of-address: [signor, signore, signora, sig., don, dott., dottor, san, santa]
  titles: [presidente, ministro, ministra, premier, cancelliere, senatore, senatrice, governatore, sindaco, sindaca, re,
    regina, principe, principessa, imperatore, papa, vescovo, arcivescovo, cardinale, giudice, generale, colonnello,
    capitano, ammiraglio, tenente, professore, professor, direttore, direttrice, segretario, segretaria, ambasciatore,
    allenatore, portavoce, deputato, deputata, assessore, commissario, procuratore, attore, attrice, cantante,
    scrittore, scrittrice, poeta, pittore, compositore, architetto, ingegnere, giornalista, regista, conte, duca,
    marchese, leader, capo, vicepresidente]
  preposition-nouns: [cima, fondo, interno, esterno, ricerca, largo, favore, causa, partire, termini, relazione,
    rispetto, base, funzione, mezzo, cambio, nome, onore, confronto, confronti, luogo, posto, fine, inizio, metà,
    carico, caso, eccezione, accordo, mancanza, assenza, parte, virtù, ragione, seguito, differenza, attesa, cerca,
    direzione, compagnia, qualità, materia, vantaggio, scapito, difesa, memoria, bordo, fronte, fianco, risposta,
    presenza, corso, ambito, occasione, opera]
  light-verb-nouns: [azione, risalto, evidenza, commercio, scena, discussione, luogo, conto, parte, fronte, caso, uso,
    riferimento, attenzione, fine, pratica, prova, vita, inizio, origine, successo, accesso, forma, atto, possesso,
    contatto, dubbio, pericolo, rischio, vendita, termine, bisogno]
  light-verbs: [avere, dare, fare, mettere, porre, portare, prendere, prestare, tenere, rendere]
  months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
  connective-nouns: [frattempo, contempo, esempio, fatto, effetti, effetto, realtà, definitiva, sintesi, conseguenza,
    particolare, contrario]
  time-nouns: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica, minuto, ora, giorno, settimana, mese,
    anno, decennio, secolo, mattina, mattino, pomeriggio, sera, notte, primavera, estate, autunno, inverno, momento,
    volta, epoca, periodo, stagione, mezzogiorno, mezzanotte, trimestre, tempo]
  opinion-nouns: [opinione, parole, giudizio, occhi, parere, avviso]
  fiction-nouns: [romanzo, racconto, film, episodio, sogno, leggenda, mito]
  opening-nouns: [parte, lato, canto]
  adverbial-nouns: [ora, passato, futuro, momento, seguito, massimo, minimo, teoria, principio, parte, generale, genere,
    apparenza, media, natura, dismisura]
  owned-nouns: [figlio, figlia, padre, madre, fratello, sorella, moglie, marito, fidanzato, fidanzata, nonno, nonna,
    nipote, zio, zia, cugino, amico, avvocato, portavoce, consigliere, auto, aereo, cane, gatto, telefono, computer,
    filiale]
  population-nouns: [topo, ratto, animale, mammifero, primate, scimmia, coniglio, cane, gatto, maiale, umano, paziente,
    adulto, bambino, neonato, adolescente, uomo, donna, maschio, femmina, fumatore, diabetico, atleta, volontario,
    partecipante, individuo, soggetto, anziano, cellula]
  place-nouns: [città, paese, villaggio, località, provincia, regione, distretto, contea, comune, isola, fiume, lago,
    montagna, valle, costa, zona, quartiere, capitale, via, territorio, penisola, baia, mare, parco, dipartimento]
  functional-nouns: [ruolo, posto, carica, funzione, ragione, motivo, maniera, forma, nome, titolo, condizione,
    circostanza, fattore, questione, cosa, termine, occasione, caso, livello, dimensione, età, prezzo, tema, aspetto]
  name-suffixes: [s.p.a., spa, s.r.l., srl, inc., jr.]
  relational-nouns: [riferimento, colpo, cambiamento, aumento, incremento, calo, caduta, riduzione, miglioramento,
    domanda, necessità, base, causa, ragione, effetto, impatto, influenza, reazione, risposta, soluzione, legame,
    collegamento, relazione, correlazione, associazione, differenza, accesso, interesse, ruolo, diritto, attacco,
    sostegno, accordo, lotta, visita, viaggio, resistenza, tendenza, uscita, ingresso, adesione, ritorno, passaggio,
    rinuncia, ricorso, appartenenza]
  described-nouns: [film, serie, romanzo, libro, opera, album, disco, canzone, rivista, giornale, quotidiano, azienda,
    società, compagnia, gruppo, band, club, squadra, partito, nave, satellite, pianeta, specie, monte, vulcano, fiume,
    lago, isola, città, oceano, dio, dea, personaggio, giocatore, attaccante, pilota, scienziato, chimico, fisico,
    matematico, filosofo, storico, musicista, produttore, imprenditore, politico, sacerdote, ricercatore, autore,
    autrice, fondatore, medico, dittatore, agenzia, organizzazione, associazione, festival, poema, capitale]
  eponymous-nouns: [premio, amministrazione, governo, caso, legge, piano, rapporto, famiglia, era, dottrina, effetto,
    metodo, sindrome, coppa, trofeo, fondazione, commissione, regime, dinastia, clan, stile, modello, generazione, nome,
    titolo, parola, termine]
  eras: [c., a.c., d.c.]
