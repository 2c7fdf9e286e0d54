version: 1
doc: >
  A copula becomes the head of its clause, with an `attr` edge to what is predicated. Later rules then treat
  "is a doctor" as they treat "sees a doctor".
tested-with: en/analysis
stage: predicates

rules:
  - id: missing-copula
    doc: Many languages predicate a noun with no verb at all.
    match:
      noun: {is: verbless-predicate, lacks: cop|orphan|obj, via: root|ccomp|parataxis|advcl|conj}
      subject: {from: noun, via: nsubj}
    do:
      - add: {node: copula, form: "{added-words[is]}", lemma: "{added-lemmas[is]}", upos: AUX, after: subject}
      - attach: {node: copula, to: noun, as: cop}
    examples:
      - tree: "[nsubj Ada/PROPN] winner/NOUN"
        edges: [= -nsubj-> Ada, = -attr-> winner]
        tested-with: universal/facts

  - id: copula-of-participle
    doc: Before a verb form, "be" is an auxiliary.
    match:
      verb: {upos: VERB, VerbForm: [Part, Ger]}
      copula: {from: verb, via: cop}
    do:
      - relabel: {from: verb, to: copula, as: aux}
    examples:
      - tree: "[nsubj shops] [cop are] closed/VERB/VerbForm=Part"
        edges: closed -aux-> are

  - id: modifier-before-subject
    doc: A phrase that the subject parts from the predicated word modifies the clause.
    match:
      word: {has: cop}
      subject: {from: word, via: nsubj, before: word}
      phrase: {from: word, via: nmod, before: subject}
    do:
      - relabel: {from: word, to: phrase, as: obl}
    examples:
      - tree: "[nmod [case in] May/PROPN] [nsubj Ada/PROPN] [cop was] mayor/NOUN"
        edges: was -obl-> May

  - id: copula-as-head
    doc: The copula takes over all that belongs to the clause. The predicated word keeps its own phrase.
    match:
      word: {}
      copula: {from: word, via: cop}
    all:
      clausal:
        from: word
        via: conj|punct|advmod
        any: [part-of-clause, {via: advmod|punct, before: copula, under: {same: word, after: copula}}]
      second: {from: word, via: cop}
    do:
      - move-heads: {from: word, to: copula}
      - unlink: {from: word, to: copula}
      - attach: {node: word, to: copula, as: attr}
      - attach: {node: second, to: copula, as: aux}
      - attach: {node: clausal, to: copula, as: "{clausal.label}"}
      - move-dependents:
          from: word
          to: copula
          via: nsubj|csubj|aux|mark|expl|obl|obj|iobj|advcl|ccomp|xcomp|parataxis|discourse|vocative|dislocated|cc
      - set: {copula: {predicate: yes, sense: "{word.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] [advmod not/PART] [advmod very] tall/ADJ"
        edges: [is -nsubj-> Ada, is -attr-> tall, is -advmod-> not, tall -advmod-> very]
      - tree: "[nsubj Ada/PROPN] [advmod now] [cop is] tall/ADJ"
        edges: is -advmod-> now
      - tree: "[nsubj Ada/PROPN] [cop is] tall/ADJ [punct ?]"
        edges: is -punct-> ?
      - tree: "[nsubj Ada/PROPN] [cop is] [advmod now] mayor/NOUN"
        edges: is -advmod-> now
      - tree: "[nsubj Ada/PROPN] [cop is] [advmod perhaps] [advmod very] tall/ADJ"
        marks: {is: modality=possible}
      - tree: "[nsubj Ada/PROPN] [cop is] tall/ADJ [conj [cc and] Bo/PROPN [orphan short/ADJ]]"
        edges: is -conj-> Bo

  - id: conjunction-of-attribute
    doc: The "both" of "is both A and B" stays with the phrase.
    match:
      copula: {}
      word: {from: copula, via: attr}
      conjunction: {from: copula, via: cc, after: copula, before: word}
    do:
      - attach: {node: conjunction, to: word, as: "{conjunction.label}"}
    examples:
      - tree: "[nsubj it/PRON] [cop is] [cc:preconj neither] red/ADJ [conj [cc nor] blue/ADJ]"
        edges: red -cc:preconj-> neither

patterns:
  verbless-predicate:
    doc: A word that may be predicated without a copula.
    is: nominal
  part-of-clause:
    doc: A dependent of the predicated word that belongs to the clause, although its label does not show it.
    any:
      - {via: conj, any: [clausal, {has: attr|orphan}]}
      - {via: punct, form: [".", "?", "!", "¿", "？"]}
      - via: advmod
        any: [negator, {word: {in: [connectives, possibility-words, hearsay-words, downward-words]}}]
        not: {word: {in: degree-words}, next: {upos: [ADJ, ADV]}}
      - {via: advmod, under: {upos: [NOUN, PROPN, PRON], lacks: nummod}}
