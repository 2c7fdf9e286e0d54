version: 1
doc: Italian verbs and adjectives by their form and by the arguments that they take.

patterns:
  participle-ending: {doc: Regular and common irregular endings., form: {regex: ".{2,}([aiu]t|[aeio]tt|ost|ert|olt|[ei]s)[oaie]"}}

lexicons:
  transitive-verbs: [avere, fare, dare, comprare, acquistare, vendere, scrivere, pubblicare, presentare, ricevere,
    ottenere, realizzare, portare, vedere, conoscere, usare, utilizzare, volere, cercare, trovare, creare, costruire,
    fondare, dirigere, produrre, offrire, inviare, firmare, subire, possedere, occupare, mantenere, prendere, mettere,
    lasciare, pagare, chiedere, proporre, difendere, considerare, chiamare, dire, raccontare, descrivere, lanciare,
    comporre, dipingere, progettare, acquisire, eleggere, commettere, causare, provocare, includere, contenere,
    rappresentare, sviluppare, approvare, annunciare, scoprire, abbandonare, aprire, accettare, adottare, raggiungere,
    assumere, attaccare, conquistare, costituire, controllare, coprire, sconfiggere, distruggere, stabilire, studiare,
    evitare, formare, vincere, generare, inaugurare, introdurre, invadere, inventare, guidare, uccidere, mostrare,
    organizzare, perdere, proteggere, respingere, ridurre, sostituire, superare, trasportare, visitare, ospitare,
    applicare, finanziare, imporre, installare, promuovere, rivelare, esportare, importare, affittare]
  causative-verbs: [fare, lasciare]
  verb-homographs: [conta, forma, causa, manca, limita, dura, aiuta, mostra, critica, denuncia, lotta, minaccia, supera,
    visita, ospita, porta]
  softened-verbs: [volere, piacere, desiderare, preferire, convenire]
  supplying-verbs: [equipaggiare, dotare, coprire, riempire, sostituire]
  objectless-verbs: [nascere, morire, andare, venire, arrivare, giungere, uscire, entrare, cadere, accadere, avvenire,
    apparire, sorgere, rimanere, restare, risiedere, appartenere, consistere, dipendere, partecipare, tornare,
    viaggiare, fuggire, provenire]
  prepositional-adjectives: [appartenente, simile, vicino, prossimo, proveniente, relativo, superiore, inferiore,
    contrario, equivalente, corrispondente, precedente, successivo, parallelo, adiacente, favorevole, estraneo,
    identico, fedele, sensibile, resistente, adatto, ricco, privo, compatibile, diverso, originario, capace,
    responsabile, residente, pari]
  strictly-transitive-verbs: [includere, contenere, implicare, usare, utilizzare, creare, ricevere, rappresentare,
    causare, possedere, richiedere, significare, descrivere, ottenere, costituire, realizzare, comprare, pubblicare,
    costruire, fondare, mantenere, acquisire, commettere, provocare, ospitare, inaugurare, produrre, abbandonare]
  imperative-forms: [apri, aprite, apra, chiudi, chiudete, chiuda, premi, premete, prema, seleziona, selezionate,
    scegli, scegliete, aggiungi, aggiungete, mescola, mescolate, taglia, tagliate, pulisci, pulite, lava, lavate,
    spegni, spegnete, accendi, accendete, collega, inserisci, inserite, togli, togliete, metti, mettete, salva,
    controlla, controllate, installa, scarica, riavvia, versa, versate, invia, leggi, leggete, prendi, prendete, clicca]
