version: 1
doc: The grammar `facts` for Italian, written by following docs/porting.md.
extends: universal/facts
include: [rules/analysis/romance, rules/propositions/romance]

lexicons:
  added-words: {is: è, has: ha, in: in, of: di}
  clitics: [si, se, mi, ti, ci, vi, lo, la, li, le, gli, ne, "l'", "c'", ce, me, te, glie]

  negators: [non, mai, neanche, nemmeno, neppure, né]
  negative-words: [nessuno, nessun, nessuna, niente, nulla]
  downward-words: [poco, pochi, poche, raramente, difficilmente, scarsamente]
  restrictors: [solo, soltanto, solamente, unicamente]
  universal-words: [tutto, ogni, ciascuno, qualsiasi, qualunque, chiunque]
  selecting-adjectives: [primo, secondo, terzo, ultimo, unico, stesso, più, meno, maggiore, migliore, principale]
  privative-words: [ex, presunto, falso, finto, futuro, possibile, probabile, potenziale, cosiddetto, allora]
  quantity-nouns: [numero, decina, centinaio, migliaio, milione, miliardo, maggioranza, metà, parte, resto, serie, "%"]
  definite-words: [il, questo, quello, mio, tuo, suo, nostro, vostro, loro]

  possibility-words: [potere, forse, probabilmente, possibile, probabile]
  necessity-words: [dovere, bisognare, occorrere, necessario]
  hearsay-words: [presumibilmente, apparentemente]
  hearsay-prepositions: [secondo]
  hedges: [quasi, parzialmente, inizialmente, originariamente, precedentemente, generalmente, solitamente, erroneamente]
  connectives: [anche, inoltre, tuttavia, però, quindi, dunque, infatti, pertanto, invece, comunque, poi, così, perciò]

  factive-words: [sapere, scoprire, notare, ricordare, accorgere, capire, rimpiangere, riuscire, consapevole]
  speech-words: [dire, affermare, dichiarare, annunciare, riferire, spiegare, aggiungere, commentare, sostenere,
    scrivere, raccontare, rispondere, avvertire, ammettere, confermare, sottolineare, promettere, suggerire, rivelare]
  belief-words: [credere, pensare, ritenere, supporre, sospettare, stimare, sperare, temere, sembrare, prevedere]
  denial-words: [negare, smentire, dubitare, escludere, fingere, falso, improbabile, impossibile]
  intention-words: [volere, intendere, cercare, tentare, provare, desiderare, decidere, proporre, minacciare, mirare]
  command-words: [ordinare, chiedere, esigere, esortare, consigliare, invitare, permettere, obbligare, costringere]
  question-words: [domandare, indagare]
  avoidance-words: [rifiutare, dimenticare, evitare, impedire, vietare, smettere, cessare, rinunciare, incapace]
  subject-control-verbs: [promettere, minacciare, giurare]
  intransitive-verbs: [venire, andare, arrivare, morire, nascere, vivere, crescere, cadere, tornare, uscire, entrare]

  factual-markers: [perché, poiché, siccome, dato, sebbene, benché, nonostante, pur, mentre, dopo, dove, come]
  causal-markers: [perché, poiché, siccome]
  temporal-markers: [quando, finché, appena]
  conditional-markers: [se, qualora, purché]
  purpose-markers: [per, affinché, a]
  negative-markers: [senza, invece, anziché]
  neutral-markers: [prima, di, da, in]
  adjunct-markers: [senza, per, perché, poiché, sebbene, mentre, dopo, prima]
  comment-markers: [come]
  means-markers: [per]
  question-markers: [se]
  complementisers: [che]
  relative-pronouns: [che, cui, quale, quali]
  relative-adverbs: [dove, quando]
  circumstance-nouns: [volta, giorno, anno, momento, periodo, tempo, modo, motivo, ragione, fatto]

  additive-conjunctions: [e, ed, nonché, sia, che]
  disjunctions: [o, oppure]
  negative-conjunctions: [né]
  corrective-conjunctions: [ma, bensì]
  collective-predicates: [fondere, incontrare, sposare, collaborare, concordare, unire, formare, costituire, simile,
    diverso, amico, alleato]
  collective-object-verbs: [combinare, mescolare, unire, collegare, confrontare, separare, dividere, comporre]
  collective-nouns: [combinazione, miscela, fusione, unione, alleanza, differenza, confine, figlio]
  collective-prepositions: [tra, fra]
  collective-adverbs: [insieme, rispettivamente, reciprocamente]

  titles: [presidente, ministro, senatore, governatore, sindaco, re, regina, imperatore, papa, generale, direttore]
  forms-of-address: [signor, signore, signora, dottor, dottore, san, santa]
  months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
  place-prepositions: [in, a]
  genitive-prepositions: [di]
  exceptive-prepositions: [tranne, eccetto, salvo]
  example-prepositions: [come]
  light-verbs: [avere, dare, fare, mettere, prendere, tenere, rendere]
  light-verb-nouns: [luogo, parte, conto, fronte, fine, inizio, origine, riferimento, uso, bisogno, atto]
  preposition-nouns: [causa, seguito, favore, base, grado, confronto, corso, termine, fronte, fine, relazione]
  time-nouns: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica, giorno, mese, anno, secolo, volta]
  content-nouns: [voce, affermazione, accusa, idea, teoria, ipotesi]
  conditional-prepositions: [caso, condizione, assenza, mancanza]
  privative-prepositions: [senza]
  partner-prepositions: [con, contro]
  role-verbs: [descrivere, considerare, vedere, definire]
  role-prepositions: [come]
  connective-nouns: [esempio, effetto, realtà, conseguenza, fortuna]

rules:
  - id: infinitive-by-ending
    doc: The PUD treebank gives no VerbForm. Before a clitic, an infinitive loses its last vowel.
    before: finite-by-mood
    match:
      verb: {upos: [VERB, AUX], VerbForm: absent, Mood: absent, Tense: absent, form: {regex: ".+re?"}}
    do:
      - set: {verb: {VerbForm: Inf}}
    examples:
      - tree: "[nsubj Ada/PROPN] parte [advcl [mark per] studiare [obj fisica]]"
        marks: {studiare: VerbForm=Inf}
        gives: Ada; parte per studiare; fisica

  - id: gerund-by-ending
    before: finite-by-mood
    match:
      verb: {upos: [VERB, AUX], VerbForm: absent, Mood: absent, form: {regex: ".+[ae]ndo"}}
    do:
      - set: {verb: {VerbForm: Ger}}
    examples:
      - tree: "[nsubj Ada/PROPN] parte [advcl lasciando [obj Roma/PROPN]]"
        gives: Ada; lasciando; Roma

  - id: in-caso
    doc: A clause on "caso" is a condition of the main clause.
    stage: stance
    match:
      clause: {is: predicate}
      case: {from: clause, via: obl, lemma: caso, has: [{via: case, lemma: in}, acl|ccomp]}
    do:
      - scope: {node: clause, kind: condition, text: {subtree: case}}
    examples:
      - tree: "[obl [case in] caso [acl piova]] [nsubj Ada/PROPN] chiude [obj [det la] finestra]"
        gives: Ada; chiude; la finestra [condition]

examples:
  - tree: "[nsubj Ada/PROPN] nega/VERB/negare [ccomp [mark che] [nsubj Bo/PROPN] ama [obj Roma/PROPN]]"
    gives: Bo; ama; Roma [denial]
  - tree: "[nsubj Ada/PROPN] visita [obj Roma/PROPN [conj [cc e] Pisa/PROPN]]"
    gives: [Ada; visita; Roma, Ada; visita; Pisa]

laws:
  negation: {becomes: "[advmod non] WORD"}
  condition: {becomes: "[advcl [mark se] SENTENCE] [nsubj Ada/PROPN] parte/VERB/partire/Mood=Ind|Tense=Pres"}
  denial: {becomes: "[nsubj Ada/PROPN] nega/VERB/negare [ccomp [mark che] SENTENCE]"}
  conjunction: {becomes: "SENTENCE [conj [cc e] OTHER]"}
