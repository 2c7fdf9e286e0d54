version: 1
doc: Which modifiers of a noun may be left out, and which may not.
tested-with: en/analysis
stage: phrases

rules:
  - id: aside
    doc: An apposition or a clause that is set off, or a clause on a name, does not say which one is meant.
    match:
      noun: {}
      modifier: {from: noun, via: appos|acl|parataxis, side: right, shared: no}
    any:
      - modifier: {is: set-off}
      - modifier: {via: parataxis}
      - {modifier: {via: acl}, noun: {upos: PROPN, Number: {not: Plur}}}
      - {modifier: {via: "acl:relcl"}, noun: {upos: NUM, is: time}}
      - comma: {just-after: noun, form: [",", "("]}
      - modifier: {via: appos}
        dash: {from: noun, via: punct, after: noun, before: modifier, form: [",", "–", "—", ":"]}
    unless:
      - modifier: {via: acl, is: may-restrict}
        noun: {upos: {not: PROPN}}
      # The comma of "proof that, alas, it sank" stands inside the clause.
      - marker: {from: modifier, via: mark, just-after: noun, word: {in: complementisers}}
        noun: {upos: NOUN}
    do:
      - mark: {modifier: non-restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN [appos [punct ,] [det a] pilot]] sang/VERB"
        marks: {pilot: non-restrictive}
      - tree: "cat/NOUN [acl [punct —] sleeping]"
        marks: {sleeping: non-restrictive}
      - tree: "cat/NOUN [parataxis [nsubj we/PRON] think]"
        marks: {think: non-restrictive}
      - tree: "Ada/PROPN [acl:relcl [nsubj who/PRON] sang]"
        marks: {sang: non-restrictive}
      - tree: "1995/NUM [acl:relcl [advmod when] [nsubj Ada/PROPN] sang]"
        marks: {sang: non-restrictive}
      - tree: "proof/NOUN [acl [mark that] [punct ,] [advmod alas] [punct ,] [nsubj it/PRON] sank]"
        fires: no
      - tree: "cat/NOUN [punct ,] [acl sleeping]"
        marks: {sleeping: non-restrictive}
      - tree: "Katzen/NOUN/Number=Plur [acl [punct ,] [nsubj die/PRON/der/PronType=Rel] schwimmen/VerbForm=Fin]"
        fires: no
        tested-with: de/analysis
      - tree: "cat/NOUN [nmod [case of] Bo/PROPN] [punct —] [appos [det a] stray]"
        marks: {stray: non-restrictive}

  - id: essential-modifier
    doc: What follows "all", "no", "those" or "the first" defines the set that is meant.
    match:
      noun: {any: [quantified, ranked, {upos: [PRON, DET, ADJ, NUM]}, {word: {in: quantity-nouns}}]}
      modifier: {from: noun, via: acl|nmod, not: non-restrictive}
    do:
      - mark: {modifier: restrictive}
    examples:
      - tree: "[nsubj [det all] cats [acl:relcl [nsubj that/PRON] swim]] purr/VERB"
        marks: {swim: restrictive}
      - tree: "[amod first] cat/NOUN [nmod [case in] space]"
        marks: {space: restrictive}
      - tree: "those/PRON [nmod [case in] space]"
        marks: {space: restrictive}
      - tree: "majority/NOUN [nmod [case in] Rome/PROPN]"
        marks: {Rome: restrictive}

  - id: inner-modifier-of-rank
    doc: The "richest owner of ships in Rome" need not be the richest owner of ships.
    match:
      noun: {is: ranked}
      modifier: {from: noun, via: nmod nmod|acl+, side: right, not: [non-restrictive, restrictive]}
    do:
      - mark: {modifier: restrictive}
    examples:
      - tree: "[amod first] owner/NOUN [nmod [case of] ships [nmod [case in] Rome/PROPN]]"
        marks: {Rome: restrictive}

  - id: identifying-phrase
    doc: Without the phrase after it, "the weeks" of "the weeks before the war" names nothing.
    match:
      phrase: {via: nmod, side: right, has: case, not: [set-off, restrictive]}
      noun:
        to: phrase
        upos: NOUN
        has: {via: det, Definite: Def}
        lacks: amod|compound|nummod|appos
        any: [time, {word: {in: [relational-nouns, functional-nouns, circumstance-nouns]}}]
    do:
      - mark: {phrase: restrictive}
    examples:
      - tree: "[det the/Definite=Def] weekend/NOUN [nmod [case before] [det the] war]"
        marks: {war: restrictive}
      - tree: "[det the/Definite=Def] price/NOUN [nmod [case for] tea]"
        marks: {tea: restrictive}

  - id: essential-clause
    doc: >
      "People who smoke" are not "people", and "the claim that it rains" is no claim without its content.
    match:
      noun: {}
      clause: {from: noun, via: acl, not: [non-restrictive, restrictive]}
    any:
      - noun: {via: nsubj, not: definite, lacks: det|nummod}
      - noun: {via: nsubj, not: definite, under: {via: nsubj, not: past}}
      - noun: {upos: NOUN, is: definite, lacks: amod|compound|nmod|appos}
      - noun: {upos: NOUN, lacks: det|amod|compound|nmod|nummod|appos}
      - noun: {under: {via: nmod, any: [{upos: [NUM, PRON]}, {word: {in: quantity-nouns}}]}}
      - noun: {is: bare-plural, under: {via: obj|obl, not: [past, non-finite]}}
      - noun: {word: {in: circumstance-nouns}, lacks: amod|nummod}
      - clause: {not: [relative, antecedent-found], has: mark|nsubj}
      - clause: {VerbForm: Part, lacks: aux, has: {via: advmod, side: left, word: {in: selecting-adjectives}}}
    do:
      - mark: {clause: restrictive}
    examples:
      - tree: "[nsubj people [acl:relcl [nsubj who/PRON] smoke]] cough/VERB"
        marks: {smoke: restrictive}
      - tree: "[nsubj [amod old] cats [acl:relcl [nsubj that/PRON] swim]] left/VERB/Tense=Past"
        marks: {swim: restrictive}
      - tree: "[nsubj [det some] cats [acl:relcl [nsubj that/PRON] swim]] purr/VERB"
        marks: {swim: restrictive}
      - tree: "[det the] cats/NOUN [acl:relcl [nsubj that/PRON] swim]"
        marks: {swim: restrictive}
      - tree: "cats/NOUN [acl:relcl [nsubj that/PRON] swim]"
        marks: {swim: restrictive}
      - tree: "one/NUM [nmod [case of] [amod old] cats [acl:relcl [nsubj that/PRON] swim]]"
        marks: {swim: restrictive}
      - tree: "dozen/NOUN [nmod [case of] [amod old] cats [acl:relcl [nsubj that/PRON] swim]]"
        marks: {swim: restrictive}
      - tree: "[nsubj we/PRON] feed/VERB [obj [amod old] cats/Number=Plur [acl:relcl [nsubj that/PRON] swim]]"
        marks: {swim: restrictive}
      - tree: "[det a] day/NOUN [acl:relcl [nsubj we/PRON] met]"
        marks: {met: restrictive}
      - tree: "[det a] claim/NOUN [acl [mark that] [nsubj it/PRON] sank]"
        marks: {sank: restrictive}
      - tree: "[det a] song/NOUN [acl [advmod first] sung/VerbForm=Part]"
        marks: {sung: restrictive}

  - id: complement-of-noun
    doc: '"An increase in crime" is more than "an increase".'
    match:
      noun: {lemma: {in: relational-nouns}, upos: NOUN}
      phrase: {from: noun, via: nmod, side: right, not: [time, set-off], has: {via: case, just-after: noun}}
    any:
      - noun: {lacks: amod|compound|nummod}
      - phrase: {has: {via: case, word: {in: collective-prepositions}}}
    do:
      - mark: {phrase: restrictive}
    examples:
      - tree: "[nsubj it/PRON] caused/VERB [obj [det an] increase [nmod [case in] crime]]"
        marks: {crime: restrictive}
      - tree: "[amod strong] link/NOUN [nmod [case between] tides [conj [cc and] storms/NOUN]]"
        marks: {tides: restrictive}

  - id: modifier-of-avoided
    doc: To ban "cars with old engines" is not to ban cars.
    match:
      verb: {marks: {sense: {in: [avoidance-words, denial-words, attitude-verbs]}}}
      noun: {from: verb, via: obj|nsubj:pass}
      modifier: {from: noun, via: acl|nmod, not: [non-restrictive, restrictive]}
    do:
      - mark: {modifier: restrictive}
    examples:
      - tree: "[nsubj we/PRON] ban/VERB [obj cars [nmod [case with] spikes]]"
        marks: {spikes: restrictive}

patterns:
  bare-plural:
    doc: A plural with no determiner, which may name a whole kind.
    public: yes
    upos: NOUN
    Number: Plur
    lacks: det|nummod|nmod:poss
  may-restrict:
    doc: A clause that may say which one is meant although it is set off, for languages that always set a comma.
    public: yes
    is: never
