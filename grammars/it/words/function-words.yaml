version: 1
doc: Italian words of negation, quantity, modality and connection. `rules/analysis/lexicons` explains the lists.

lexicons:
  added-words: {replaces: yes, words: {is: è, has: ha, in: in, of: di}}
  added-lemmas: {replaces: yes, words: {is: essere, has: avere}}
  clitics: [si, mi, ti, ci, vi, ne, gli, le, lo, la, li, se, me, te, ce, c', s', l']

  negators: [non, mai, né, neanche, nemmeno, neppure, mica]
  negative-words: [nessuno, nessun, nessuna, nessun', niente, nulla]
  downward-words: [poco, poca, pochi, poche, raramente, difficilmente, scarso]
  restrictors: [solo, soltanto, solamente, unicamente, esclusivamente]
  universal-words: [tutto, tutta, tutti, tutte, ogni, ciascuno, ognuno, qualsiasi, qualunque, chiunque]
  selecting-adjectives: [miglior, peggior, maggior, minor, primo, secondo, terzo, quarto, quinto, sesto, settimo,
    ottavo, nono, decimo, ultimo, unico, stesso, più, meno, maggiore, minore, migliore, peggiore, principale, prossimo,
    massimo]
  privative-words: [ex, precedente, presunto, supposto, sedicente, falso, futuro, possibile, probabile, potenziale,
    apparente, fittizio, cosiddetto, autoproclamato, allora, ipotetico, eventuale, immaginario, sospetto, fallito,
    mancato, finto, previsto, uscente, deposto, virtuale]
  definite-words: [il, questo, quello, mio, tuo, suo, nostro, vostro, loro]

  possibility-words: [potere, forse, magari, probabilmente, possibilmente, possibile, probabile, capace, eventualmente,
    presumibilmente]
  necessity-words: [dovere, bisognare, occorrere, necessariamente, necessario]
  hearsay-words: [apparentemente, asseritamente, presuntamente]
  hearsay-prepositions: [secondo, detta, stando]
  hedges: [quasi, parzialmente, prima, precedentemente, anticamente, originariamente, inizialmente, praticamente,
    falsamente, erroneamente, ingiustamente, generalmente, normalmente, solitamente, teoricamente, temporaneamente, già,
    circa, principalmente, prevalentemente, ufficialmente, tradizionalmente, spesso, talvolta, occasionalmente,
    in parte, in genere, di solito, a volte]
  connectives: [anche, inoltre, così, allora, poi, quindi, dunque, pertanto, perciò, tuttavia, però, invece, infatti,
    comunque, infine, insomma, intanto, peraltro, pure, persino, cioè, ad esempio, per esempio, di fatto, in effetti]

  factual-markers: [perché, poiché, siccome, giacché, benché, sebbene, nonostante, malgrado, mentre, dopo, dato, visto,
    come, dove, oltre, grazie, pur]
  causal-markers: [perché]
  temporal-markers: [quando, finché, fino, appena, volta, allorché]
  conditional-markers: [se, qualora, purché, salvo, caso, meno, patto, condizione, supponendo, ammesso, tranne, laddove]
  purpose-markers: [per, a, affinché, fine, scopo]
  negative-markers: [senza, invece, anziché, lungi]
  neutral-markers: [prima, di, in, con, secondo, da, come se, anche se]
  adjunct-markers: [senza, per, perché, benché, dopo, mentre, prima, nonostante, invece, anziché, fino]
  question-markers: [se]
  complementisers: [che]
  relative-pronouns: [che, cui, quale, quali]
  relative-adverbs: [dove, ove, quando, come]

  additive-conjunctions: [e, ed, nonché, sia, che, come]
  disjunctions: [o, od, oppure, e/o, ovvero]
  negative-conjunctions: [né]
  corrective-conjunctions: [ma, bensì]

  place-prepositions: [a, in]
  genitive-prepositions: [di]
  exceptive-prepositions: [eccetto, tranne, salvo, eccezione, escluso, escludendo, fuorché]
  example-prepositions: [come, incluso, compreso, quali]
  privative-prepositions: [senza]
  locating-prepositions: [in, a]
  locating-adverbs: [dove, quando]
  comment-markers: [come]
  linking-words: [di, che, a, da, al, alla, ai, alle, allo, agli, all', del, della, dei, delle, dello, degli, dell']
  connector-adverbs: [prima, dopo, vicino, lontano, dentro, fuori, davanti, dietro, accanto, intorno, attorno, insieme,
    assieme, oltre, rispetto, grazie, fino, invece]
  connector-nouns: [caso, meno, patto, condizione, volta, fine, scopo, eccezione, modo, detta]
  place-adverbs: [dove]
  dative-prepositions: [a]
  viewpoint-prepositions: [per]
  partner-prepositions: [con, contro]
  role-prepositions: [come]
  conditional-prepositions: [caso, condizione, assenza, mancanza]
  means-markers: [per]
  degree-words: [così, tanto]
  subjunctive-markers: [benché, sebbene, nonostante, malgrado]
  conceding-words: [anche, pure, perfino]
  contractions: {il: del, lo: dello, la: della, i: dei, gli: degli, le: delle, l': dell'}
  idiom-nouns: [volte, solito]
  idiom-openers: [a, di]
  participial-prepositions: [escluso, esclusi, escludendo, incluso, inclusi, compreso, compresi, compresa, dato, data,
    visto, vista]
  governed-markers: [per]
  sequence-markers: [dopo]
  request-words: [per favore]
  conjunction-adverbs: [dato, visto, così, sempre, ora]
  agent-prepositions: [da]
  starting-prepositions: [da]
  ending-prepositions: [a, fino]
  passive-auxiliaries: [essere, venire]
  contracted-prepositions: {al: a, allo: a, alla: a, ai: a, agli: a, alle: a, all': a, del: di, dello: di, della: di,
    dei: di, degli: di, delle: di, dell': di, dal: da, dallo: da, dalla: da, dai: da, dagli: da, dalle: da, dall': da,
    nel: in, nello: in, nella: in, nei: in, negli: in, nelle: in, nell': in, sul: su, sullo: su, sulla: su, sui: su,
    sugli: su, sulle: su, sull': su}
  contracted-articles: {al: il, allo: lo, alla: la, ai: i, agli: gli, alle: le, all': l', del: il, dello: lo, della: la,
    dei: i, degli: gli, delle: le, dell': l', dal: il, dallo: lo, dalla: la, dai: i, dagli: gli, dalle: le, dall': l',
    nel: il, nello: lo, nella: la, nei: i, negli: gli, nelle: le, nell': l', sul: il, sullo: lo, sulla: la, sui: i,
    sugli: gli, sulle: le, sull': l'}
  partitive-articles: [dei, degli, delle]
  plural-verb-forms: {è: sono, ha: hanno}
  restricting-prepositions: [in, tra, fra, a, sotto, per]
  concessive-conjunctions: [benché, sebbene, nonostante, malgrado, pur]
  sufficiency-words: [troppo, abbastanza, sufficientemente]
  approximating-words: [più, meno]
  personal-relatives: [chi]
  comparing-words: [più, meno, stesso, maggiore, minore, migliore, peggiore, tanto, piuttosto, altro]
  starting-verbs: [partire]
  possessive-relatives: [cui]
