version: 1
doc: The facts that tie a verb to a clause below it.
tested-with: en/facts

patterns:
  circumstantial-clause:
    doc: A clause that gives a fact with its main clause.
    has: mark
    any:
      - non-finite
      - has: {via: mark, word: {in: causal-markers}}
      - {side: right, not: set-off, has: {via: mark, word: {in: [factual-markers, temporal-markers]}}}
      - has: {via: mark, word: {in: [temporal-markers, sequence-markers, anterior-markers]}}
        under: {via: advcl, is: past}
    not: [conditional, {is: infinitive, has: {via: nsubj, shared: no}}]
  reduced-clause:
    doc: A clause that needs no subject and has one complement, so that its verb can stand in another's relation.
    is: non-finite
    has: complement
    lacks: [{via: nsubj, shared: no}, conj|xcomp|ccomp, {via: mark, word: {in: negative-markers}}]
    not: [downward, relative]

spans:
  complement-clause:
    doc: A complement clause without the conjuncts that stand alone.
    take: [{via: nsubj|aux, under: {is: distributive}}, all]
    skip: [{via: conj, is: distributive}, {via: cc, under: {is: distributive}}]
    then: subtree
  head-of-clause:
    doc: A noun phrase without the clause that follows it in the relation.
    take: [case, all]
    skip: [{via: cc, is: linker}, {via: conj, is: distributive}, {is: omissible}, acl]
    then: inner-phrase

rules:
  - id: split-report
    doc: Who says "A and B" says each, unless the words are quoted or a phrase before A may reach over B.
    stage: complements
    match:
      verb: {marks: {sense: {in: [speech-words, belief-words, factive-words]}}, not: downward}
      first: {from: verb, via: ccomp, side: right, not: downward, lacks: {via: advcl|obl|punct, side: left}}
      conjunct: {from: first, via: conj, is: predicate, has: {via: cc, word: {in: additive-conjunctions}}}
    unless:
      - first: {has: {via: mark, word: {in: question-markers}}}
      - other: {from: first, via: conj, besides: conjunct}
    do:
      - mark: {conjunct: distributive}
      - link: {from: verb, to: conjunct, as: ccomp}
    examples:
      - tree: "[nsubj Ada/PROPN] says/VERB/say [ccomp [nsubj it/PRON] flies [conj [cc and] floats/VERB]]"
        gives: ["Ada; says; it flies", "Ada; says; it floats"]
      - tree: >-
          [nsubj Ada/PROPN] knows/VERB/know [ccomp [mark whether] [nsubj it/PRON] flies [conj [cc and] floats/VERB]]
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] says/VERB/say [ccomp [nsubj it/PRON] flies [conj [punct ,] dives/VERB] [conj
          [cc and] floats/VERB]]
        fires: no

  - id: complement-clause
    doc: A clause that a verb governs is its object, whole.
    use: clause
    match:
      clause: {from: verb, via: ccomp|xcomp}
    all:
      objects: {from: verb, via: obj|attr|iobj, is: overt-argument, not: distributive}
      negated: {from: verb, via: obl, is: overt-argument, not: distributive, under: {same: verb, is: downward}}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation: [{verb-words: verb}, {phrase-in-relation: objects}, {marked-whole: negated}]
      object: {complement-clause: clause, without: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] says/VERB/say [ccomp [mark that] [nsubj it/PRON] flies]"
        gives: Ada; says; that it flies
      - tree: "[nsubj Ada/PROPN] [advmod never] said/VERB/say [obl [case in] Rome/PROPN] [ccomp [nsubj it/PRON] flies]"
        gives: Ada; never said in Rome; it flies

  - id: oblique-of-report
    doc: When, where or to whom something was said.
    use: clause
    match:
      verb: {not: downward, lacks: attr}
      clause: {from: verb, via: ccomp}
      oblique: {from: verb, via: obl, is: overt-argument, upos: {not: PRON}}
    all:
      objects: {from: verb, via: obj|iobj, is: overt-argument, not: distributive}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation: [{verb-words: verb}, {phrase-in-relation: objects}, {marked-argument: oblique}]
      object: {complement-clause: clause, without: verb}
    examples:
      - tree: "[obl [case In] May/PROPN] [nsubj Ada/PROPN] said/VERB/say [ccomp [nsubj it/PRON] flies]"
        gives: Ada; said In May; it flies

  - id: adverbial-clause
    doc: A cause, a time or a purpose is the object of a relation that ends in its conjunction.
    use: clause
    match:
      verb: {not: downward, lacks: ccomp}
      clause: {from: verb, via: advcl, is: circumstantial-clause, not: reduced-clause}
    optional:
      - complement: {from: verb, via: complement}
      - object: {from: verb, via: obj|iobj, is: inner-object}
      - attribute: {from: verb, via: attr, is: inner-object}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation: [{verb-words: verb}, {phrase-in-relation: [object, attribute, complement]}, {preposition: clause}]
      lemma: ["{verb.lemma}", {head-words: complement}, {preposition: clause}]
      object: {phrase: clause}
    examples:
      - tree: "[nsubj Ada/PROPN] left/VERB [obj Rome/PROPN] [advcl [mark to/PART] study/VERB/VerbForm=Inf]"
        gives: Ada; left Rome to; study
      - tree: "[advcl [mark because] [nsubj it/PRON] rained] [nsubj Ada/PROPN] left/VERB"
        gives: Ada; left because; it rained
      - tree: "[nsubj Ada/PROPN] left/VERB [advcl [mark after] [nsubj it/PRON] rained]"
        gives: Ada; left after; it rained
      - tree: "[advcl [mark before] [nsubj it/PRON] rained] [nsubj Ada/PROPN] left/VERB/Tense=Past"
        gives: Ada; left before; it rained

  - id: continuing-clause
    doc: An infinitive or a gerund goes on with the relation, and its complement is the object.
    use: clause
    match:
      verb: {not: downward, lacks: ccomp}
      clause: {from: verb, via: advcl, is: [circumstantial-clause, reduced-clause]}
      end: {from: clause, via: complement}
    optional:
      - complement: {from: verb, via: complement}
      - object: {from: verb, via: obj|iobj, is: inner-object}
      - attribute: {from: verb, via: attr, is: inner-object}
      - inner: {from: clause, via: obj|iobj|attr, is: inner-object}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation:
        - verb-words: verb
        - phrase-in-relation: [object, attribute, complement]
        - {preposition: clause, verb-words: clause}
        - phrase-in-relation: inner
        - preposition: end
      lemma: ["{verb.lemma}", {head-words: complement}, {preposition: clause}, "{clause.lemma}", {preposition: end}]
      object: {compact-phrase: end}
    examples:
      - tree: "[nsubj Ada/PROPN] left/VERB [advcl [mark to/PART] study/VERB/VerbForm=Inf [obj law]]"
        gives: Ada; left to study; law

  - id: clause-on-complement
    doc: An infinitive on a noun gives no fact by itself, so it continues the relation.
    use: clause
    match:
      verb: {not: downward}
      complement: {from: verb, via: complement}
      clause: {from: complement, via: acl, side: right, is: reduced-clause, lacks: nsubj, not: non-restrictive}
      end: {from: clause, via: complement|obl, is: overt-argument}
    unless:
      # The first to fly to Rome in May need not be the first to fly to Rome.
      - {complement: {is: ranked}, other: {from: clause, via: obj|obl|advcl, besides: end}}
      - complement: {is: ranked, any: [distributive, {has: conj}]}
      - clause: {has: {via: obj|iobj|attr, is: inner-object}}
      - verb: {has: {via: obj|iobj|attr, is: inner-object}}
    optional:
      end: {not: {via: complement}}
      middle: {from: clause, via: complement}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation:
        - verb-words: verb
        - head-of-clause: complement
        - {verb-words: clause, preposition: clause}
        - phrase-in-relation: middle
        - preposition: end
      lemma: ["{verb.lemma}", {head-words: [complement, clause]}, {preposition: end}]
      object: {compact-phrase: end}
    examples:
      - tree: "[nsubj Ada/PROPN] has/VERB [obj [det a] plan [acl [mark to/PART] build/VERB/VerbForm=Inf [obj ships]]]"
        gives: Ada; has a plan to build; ships
      - tree: >-
          [nsubj Ada/PROPN] [cop was] [amod first] pilot/NOUN [acl [mark to/PART] fly/VerbForm=Inf [obj jets] [obl
          [case in] May/PROPN]]
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] [cop was] [amod first] pilot/NOUN [conj [cc and] poet/NOUN] [acl
          [mark to/PART] fly/VerbForm=Inf [obj jets]]
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] [cop was] poet/NOUN [conj [cc and] [amod first] pilot/NOUN [acl
          [mark to/PART] fly/VerbForm=Inf [obj jets]]]
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] has/VERB [obj [det a] plan [acl [mark to/PART] give/VerbForm=Inf [iobj Bo/PROPN]
          [obj maps]]]
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] gave/VERB [iobj Bo/PROPN] [obj [det a] permit [acl [mark to/PART] fly/VerbForm=Inf
          [obj jets]]]
        fires: no
