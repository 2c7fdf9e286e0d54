version: 1
doc: Italian nouns of events, relations, places and measures. The files of `rules/roles` explain the lists.

lexicons:
  transitive-nouns: {acquisto: acquistare, acquisizione: acquisire, vendita: vendere, invasione: invadere,
    conquista: conquistare, annessione: annettere, occupazione: occupare, distruzione: distruggere,
    costruzione: costruire, creazione: creare, fondazione: fondare, invenzione: inventare, scoperta: scoprire,
    introduzione: introdurre, pubblicazione: pubblicare, approvazione: approvare, firma: firmare, abolizione: abolire,
    nomina: nominare, arresto: arrestare, cattura: catturare, traduzione: tradurre, liberazione: liberare,
    espulsione: espellere, inibizione: inibire, attivazione: attivare}
  intransitive-nouns: {morte: morire, nascita: nascere, arrivo: arrivare, ritorno: ritornare, rinuncia: rinunciare,
    abdicazione: abdicare, vittoria: vincere, fuga: fuggire, partecipazione: partecipare}
  relating-nouns: [proprietario, proprietaria, filiale, controllata, parte, membro, capo, leader, fondatore, fondatrice,
    creatore, inventore, autore, autrice, editore, produttore, fornitore, socio, rivale, alleato, successore,
    predecessore, erede, padre, madre, figlio, figlia, fratello, sorella, moglie, marito, vedova, zio, zia, nipote,
    nonno, nonna, amico, amica, allievo, consigliere, duca, capitale, capoluogo, sede, quartiere, frazione, provincia,
    comune, affluente, vincitore, causa, componente]
  subject-nouns: [traduzione, parola, termine, nome, colonia, ristorante, versione]
  means-nouns: [posta, errore, esempio, volta, legge, caso, maggioranza, unanimità, questo, ciò, motivo, ragione]
  venue-nouns: [città, paese, stato, provincia, regione, distretto, zona, capitale, quartiere, comune, località, isola,
    costa, valle, fiume, lago, mare, montagna, bosco, via, piazza, parco, porto, aeroporto, ospedale, scuola, chiesa,
    castello, palazzo, museo, albergo, casa, edificio, fabbrica, stadio, nord, sud, ovest, est, mondo]
  self-naming-nouns: [città, paese, località, comune, provincia, stato, isola]
  year-nouns: [anno]
  work-nouns: [film, romanzo, libro, poema, opera, album, canzone, quadro]

add-to-lexicons:
  currencies: [dollaro, euro, sterlina, yen, lira, franco]
  units: [cento, punto, metro, chilometro, miglio, ettaro, grammo, chilo, tonnellata, litro, grado]
