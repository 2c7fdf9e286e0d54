version: 1
doc: Italian words that speak of a group as a whole.

lexicons:
  collective-predicates: [fondere, divorziare, separare, differire, concordare, affrontare, unire, alleare, associare,
    convergere, incrociare, alternare, condividere, scambiare, formare, costituire, comporre, circondare, pareggiare,
    baciare, abbracciare, riconciliare, conoscere, convivere, coesistere, divergere, totalizzare, equivalere, simile,
    diverso, differente, distinto, uguale, identico, equivalente, parallelo, opposto, complementare, inseparabile,
    sposato, amico, nemico, rivale, socio, vicino, fratello, gemello, cugino, collega, alleato, coppia, fidanzato,
    parente, avversario, accordo, trattato, alleanza, contratto, matrimonio, tregua, patto, pace, coalizione, fusione,
    pareggio, amicizia, relazione]
  collective-object-verbs: [combinare, mescolare, fondere, unire, collegare, connettere, confrontare, confondere,
    separare, distinguere, scambiare, conciliare, integrare, alternare, dividere, consistere, comporre, bilanciare,
    riunire, sposare, riconciliare, unificare, equiparare, sommare]
  collective-nouns: [combinazione, miscela, fusione, unione, matrimonio, alleanza, coalizione, somma, differenza,
    confronto, incrocio, confluenza, confine, coppia, figlio, figlia]
  collective-prepositions: [tra, fra]
  collective-adverbs: [insieme, assieme, congiuntamente, rispettivamente, reciprocamente]
  collective-adjectives: [stesso, comune, congiunto, reciproco, diverso, distinto]
  reciprocal-words: [loro, insieme, vicenda]
  reciprocal-predicates: [riunire, sposare, scontrare, coincidere, cooperare, collaborare, competere, litigare,
    discutere, negoziare, trattare, parlare, conversare, lottare, incontrare, compatibile, incompatibile, dialogare,
    cospirare, interagire, reagire, confinare]
  colours: [bianco, nero, rosso, verde, blu, azzurro, giallo, arancione, viola, rosa, marrone, grigio, dorato]
  reflexive-pronouns: [si, ci, vi]
  reflexive-verbs: [trasferire, lamentare, rifiutare, arrendere, ritirare, dimettere, laureare, dirigere, presentare,
    trasformare, dedicare, trovare, situare, stabilire, classificare, opporre, astenere, impegnare, riprendere,
    mantenere, mostrare, dichiarare, occupare, utilizzare, usare, vendere, produrre, svolgere, estendere, registrare]
