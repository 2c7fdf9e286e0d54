version: 1
doc: The safety words of Korean. Most are endings, which the patterns below know.
include: universal/safety/words
tested-with: ko/facts

add-to-lexicons:
  added-words: {is: 이다, has: 가진다}
  added-lemmas: {is: 이다, has: 가지다}
  negators: [안, 못, 결코, 전혀]
  negative-words: [아무도, 아무것도]
  downward-words: [거의, 좀처럼]
  restrictors: [오직, 단지]
  privative-prepositions: [없이]
  additive-conjunctions: [및, 그리고, 와, 과]
  disjunctions: [또는, 혹은, 아니면]
  corrective-conjunctions: [그러나, 하지만]
  conditional-markers: [만약, 만일, 경우, 경우에, 경우에는]
  possibility-words: [아마, 아마도, 어쩌면]
  speech-words: [말하다, 말했다, 말한다, 밝혔다, 전했다, 주장했다, 주장한다, 발표했다]
  belief-words: [생각한다, 생각했다, 믿는다, 믿었다, 본다]
  denial-words: [부인했다, 부인한다, 부정했다, 반박했다, 거짓, 오해]

add-to-patterns:
  conditional-word: {or: {form: {regex: ".+(면|거든|더라도|어야만|아야만)"}, upos: [VERB, AUX, ADJ, SCONJ]}}
  disjunctive-word: {or: {form: {regex: ".+(거나|든지|든가)"}}}
  # A quotation that the parser took for the main clause.
  hearsay-word: {or: {form: {regex: ".+[다라냐자](고|며)"}, via: root|conj}}

rules:
  - id: verb-with-ending
    doc: A verb is tagged by its ending, as a conjunction.
    match:
      verb: {upos: [CCONJ, SCONJ], has: nsubj|obj|obl|dislocated}
    do:
      - set: {verb: {upos: VERB}}
    examples:
      - tree: "[nsubj Ada/PROPN] [obj 책을] 쓰고/CCONJ [conj 잔다/VERB]"
        marks: {쓰고: upos=VERB}

  - id: noun-with-particle
    doc: A noun with a particle of place or time is tagged as an adverb.
    match:
      noun: {via: advcl, upos: ADV, lacks: nsubj|obj}
      verb: {to: noun}
    do:
      - relabel: {from: verb, to: noun, as: obl}
    examples:
      - tree: "[nsubj Ada/PROPN] [advcl 서울에서/ADV] 일한다/VERB"
        gives: Ada; 일한다; 서울에서

  - id: topic-as-subject
    doc: The topic of a verb without a subject is that subject.
    match:
      topic: {via: dislocated, form: {regex: ".+[은는]"}}
      verb: {to: topic, lacks: nsubj}
    do:
      - relabel: {from: verb, to: topic, as: nsubj}
    examples:
      - tree: "[dislocated 회사는/NOUN] [obj 가구를] 만든다/VERB"
        gives: 회사는; 만든다; 가구를

  - id: negative-stem
    doc: '"않다", "못하다", "없다" and "아니다" negate, as auxiliaries and alone.'
    match:
      verb: {upos: [VERB, AUX, ADJ], form: {regex: "(않|못[하한할함합했해]|없|아[니닌닐님닙]).*"}}
    do:
      - set: {verb: {Polarity: Neg}}
    examples:
      - tree: "[nsubj Ada/PROPN] 자지/VERB [aux 않았다]"
        gives: {reads: Ada; 자지 않았다, negated: yes}

examples:
  - tree: "[nsubj Ada/PROPN] [advmod 안] 잔다/VERB"
    gives: {reads: Ada; 안 잔다, negated: yes}
  - tree: "[nsubj Ada/PROPN] 자거나/VERB [conj 노래한다/VERB]"
    gives: Ada; 노래한다 [embedded]
  - tree: "[ccomp [nsubj Bo/PROPN] 자면] [nsubj Ada/PROPN] 노래한다/VERB"
    gives: "Bo; 자면 [condition, embedded]"
  - tree: "[nsubj Ada/PROPN] 잔다고/VERB [conj [nsubj Bo/PROPN] 썼다/VERB]"
    gives: Ada; 잔다고 [attribution]
