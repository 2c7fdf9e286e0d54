version: 1
doc: The facts that tie a verb to a clause below it.
tested-with: en/facts

patterns:
  circumstance:
    doc: A clause that gives a fact with its main clause.
    has: mark
    any:
      - non-finite
      - has: {via: mark, word: {in: causal-markers}}
      - {side: right, not: set-off, has: {via: mark, word: {in: [factual-markers, temporal-markers]}}}
    not: [conditional, {is: infinitive, has: {via: nsubj, shared: no}}]
  continuing:
    doc: A clause that needs no subject and has one complement, so that its verb can stand in another's relation.
    is: non-finite
    has: complement
    lacks: [{via: nsubj, shared: no}, conj|xcomp|ccomp, {via: mark, word: {in: negative-markers}}]
    not: [downward, relative]

spans:
  report:
    doc: A complement clause without the conjuncts that stand alone.
    take: [{via: nsubj|aux, under: {is: separate}}, all]
    skip: [{via: conj, is: separate}, {via: cc, under: {is: separate}}]
    then: subtree
  head-of-clause:
    take: [case, all]
    skip: [{via: cc, is: introducer}, {via: conj, is: separate}, {is: left-out}, acl]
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
      - mark: {conjunct: separate}
      - link: {from: verb, to: conjunct, as: ccomp}
    examples:
      - tree: "[nsubj Ada/PROPN] says/VERB/say [ccomp [nsubj it/PRON] flies [conj [cc and] floats/VERB]]"
        gives: ["Ada; says; it flies", "Ada; says; it floats"]

  - id: complement-clause
    use: clause
    match:
      clause: {from: verb, via: ccomp|xcomp}
    all:
      objects: {from: verb, via: obj|attr|iobj, is: spoken, not: separate}
    emit:
      status: top
      subject: [{argument: subject}, {owner: subject}]
      relation: [{verb-words: verb}, {core: objects}]
      object: {report: clause, without: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] says/VERB/say [ccomp [mark that] [nsubj it/PRON] flies]"
        gives: Ada; says; that it flies

  - id: oblique-of-report
    doc: When, where or to whom something was said.
    use: clause
    match:
      verb: {not: downward, lacks: attr}
      clause: {from: verb, via: ccomp}
      oblique: {from: verb, via: obl, is: spoken, upos: {not: PRON}}
    all:
      objects: {from: verb, via: obj|iobj, is: spoken, not: separate}
    emit:
      status: top
      subject: [{argument: subject}, {owner: subject}]
      relation: [{verb-words: verb}, {core: objects}, {marked-argument: oblique}]
      object: {report: clause, without: verb}
    examples:
      - tree: "[obl [case In] May/PROPN] [nsubj Ada/PROPN] said/VERB/say [ccomp [nsubj it/PRON] flies]"
        gives: Ada; said In May; it flies

  - id: adverbial-clause
    use: clause
    match:
      verb: {not: downward, lacks: ccomp}
      clause: {from: verb, via: advcl, is: circumstance, not: continuing}
    optional:
      - complement: {from: verb, via: complement}
      - object: {from: verb, via: obj|iobj, is: inner-object}
    emit:
      status: top
      subject: [{argument: subject}, {owner: subject}]
      relation: [{verb-words: verb}, {core: [object, complement]}, {preposition: clause}]
      lemma: ["{verb.lemma}", {head-words: complement}, {preposition: clause}]
      object: {phrase: clause}
    examples:
      - tree: "[nsubj Ada/PROPN] left/VERB [obj Rome/PROPN] [advcl [mark to/PART] study/VERB/VerbForm=Inf]"
        gives: Ada; left Rome to; study

  - id: continuing-clause
    doc: An infinitive or a gerund goes on with the relation, and its complement is the object.
    use: clause
    match:
      verb: {not: downward, lacks: ccomp}
      clause: {from: verb, via: advcl, is: [circumstance, continuing]}
      end: {from: clause, via: complement}
    optional:
      - complement: {from: verb, via: complement}
      - object: {from: verb, via: obj|iobj, is: inner-object}
      - inner: {from: clause, via: obj|iobj, is: inner-object}
    emit:
      status: top
      subject: [{argument: subject}, {owner: subject}]
      relation:
        - verb-words: verb
        - core: [object, complement]
        - {preposition: clause, verb-words: clause}
        - core: inner
        - preposition: end
      lemma: ["{verb.lemma}", {head-words: complement}, {preposition: clause}, "{clause.lemma}", {preposition: end}]
      object: {bare: end}
    examples:
      - tree: "[nsubj Ada/PROPN] left/VERB [advcl [mark to/PART] study/VERB/VerbForm=Inf [obj law]]"
        gives: Ada; left to study; law

  - id: clause-on-complement
    doc: An infinitive on a noun gives no fact by itself, so it continues the relation.
    use: clause
    match:
      verb: {not: downward}
      complement: {from: verb, via: complement}
      clause: {from: complement, via: acl, side: right, is: continuing, lacks: nsubj, not: aside}
      end: {from: clause, via: complement|obl, is: spoken}
    unless:
      # The first to fly to Rome in May need not be the first to fly to Rome.
      - {complement: {is: selected}, other: {from: clause, via: obj|obl|advcl, besides: end}}
      - complement: {is: selected, any: [separate, {has: conj}]}
      - inner: {from: clause, via: obj|iobj, is: inner-object}
    optional:
      end: {not: {via: complement}}
      middle: {from: clause, via: complement}
    emit:
      status: top
      subject: [{argument: subject}, {owner: subject}]
      relation:
        - verb-words: verb
        - head-of-clause: complement
        - {verb-words: clause, preposition: clause}
        - core: middle
        - preposition: end
      lemma: ["{verb.lemma}", {head-words: [complement, clause]}, {preposition: end}]
      object: {bare: end}
    examples:
      - tree: "[nsubj Ada/PROPN] has/VERB [obj [det a] plan [acl [mark to/PART] build/VERB/VerbForm=Inf [obj ships]]]"
        gives: Ada; has a plan to build; ships
