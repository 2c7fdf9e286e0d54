version: 1
doc: The atomic patterns, each as often as it matches. All but the last leave out the verb's other obliques.
tested-with: en/stanford

patterns:
  leading:
    doc: A complement that no object precedes, so that its preposition can join the relation.
    not: distributive
    any: [{via: obj}, {under: {via: complement, lacks: obj}}]
  upward: {marks: {polarity: absent}}

rules:
  - id: verb-object
    doc: A verb with its direct object.
    use: split-clause
    match:
      verb: {is: upward, lacks: attr|xcomp|ccomp}
      object: {from: verb, via: obj, is: overt-argument}
    emit:
      subject: {argument: subject}
      relation: [{verb-words: verb}, {preposition: object}]
      lemma: ["{verb.lemma}", {preposition: object}]
      object: {argument: object}
    examples:
      - tree: "[nsubj cats] have/VERB [obj tails]"
        gives: cats; have; tails

  - id: copula
    doc: A copula with what it predicates.
    use: split-clause
    match:
      verb: {is: upward, lacks: xcomp|ccomp}
      attribute: {from: verb, via: attr, is: overt-argument}
    optional:
      object: {from: verb, via: obj, is: overt-argument}
    emit:
      subject: {argument: subject}
      relation: [{verb-words: verb}, {marked-argument: object}, {preposition: attribute}]
      lemma: ["{verb.lemma}", {preposition: attribute}]
      object: {argument: attribute}
    examples:
      - tree: "[nsubj cats] [cop are] cute/ADJ"
        gives: cats; are; cute

  - id: verb-preposition
    doc: Each prepositional phrase is an object; the direct object joins the relation.
    use: split-clause
    match:
      verb: {is: upward, lacks: xcomp|ccomp}
      oblique: {from: verb, via: obl|iobj, is: overt-argument}
    optional:
      - object: {from: verb, via: obj, is: overt-argument}
      - attribute: {from: verb, via: attr, is: overt-argument}
    emit:
      subject: {argument: subject}
      relation: [{verb-words: verb}, {marked-argument: [object, attribute]}, {preposition: oblique}]
      lemma: ["{verb.lemma}", {preposition: oblique}]
      object: {argument: oblique}
    examples:
      - tree: "[nsubj cats] play/VERB [obl [case with] yarn] [obl [case at] night]"
        gives: [cats; play with; yarn, cats; play at; night]

  - id: verb-clause
    doc: A complement clause is the object, and its "to" or "that" ends the relation.
    use: [split-clause, with-clause]
    match:
      verb: {is: upward}
    all:
      objects: {from: verb, via: obj|iobj|attr, is: overt-argument, not: distributive}
    emit:
      subject: {argument: subject}
      relation: [{verb-words: verb}, {marked-whole: objects}, {word: opener}]
      object: {subtree: clause, without: [verb, opener]}
    examples:
      - tree: "[nsubj fish] like/VERB [xcomp [mark to/PART] swim]"
        gives: fish; like to; swim

  - id: whole-clause
    doc: Where nothing may be left out, the object is all that the verb governs.
    use: split-clause
    match:
      verb: {not: upward, has: {via: obj|iobj|attr|obl|xcomp|ccomp, not: clitic}}
    optional:
      first: {from: verb, via: complement, is: leading}
    all:
      phrases:
        from: verb
        via: obj|iobj|attr|obl
        not: [clitic, distributive, {from: verb, via: complement, is: leading}]
      adverbs: {from: verb, via: advmod, not: [relation-adverb, linking-adverb]}
      clauses: {from: verb, via: xcomp|ccomp|advcl, any: [{via: xcomp|ccomp}, {not: [set-off, conditional]}]}
    emit:
      subject: {whole-phrase: subject}
      relation: [{verb-words: verb}, {preposition: first}]
      lemma: ["{verb.lemma}", {preposition: first}]
      object:
        - {no-words: verb, whole-phrase: first}
        - {marked-whole: phrases, subtree: [adverbs, clauses], without: verb}
    examples:
      - tree: "[nsubj cats] [advmod never] play/VERB [obl [case with] yarn] [obl [case at] night]"
        gives: cats; never play with; yarn at night
      - tree: "[nsubj Ada/PROPN] [advmod never] said/VERB/say [ccomp [punct ,] [nsubj we/PRON] left]"
        gives: Ada; never said; we left
      - tree: "[nsubj Ada/PROPN] [advmod never] sold/VERB [obj maps] [advcl [mark because] [nsubj it/PRON] rained]"
        gives: Ada; never sold; maps because it rained
      - tree: "[nsubj Ada/PROPN] [advmod nunca] vio/VERB [obj [case a] Bo/PROPN]"
        gives: Ada; nunca vio a; Bo
        tested-with: es/stanford
