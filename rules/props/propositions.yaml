version: 1
doc: >
  A top node and its arguments, in this order: subject, objects, prepositional phrases, the rest, source.
  Conditionals, conjunctions, appositions and possessives give their propositions in their own files.
tested-with: en/props

patterns:
  adjuncts:
    match:
      head: {is: top, not: added}
      all:
        prepositional: {from: head, via: prep_*}
        complements: {from: head, via: ccomp|xcomp|attr}
        modifiers: {from: head, via: advmod|amod|advcl|acl|obl|nmod, not: [qualifier, connective]}

rules:
  - id: verb-proposition
    doc: A verb on top, with all its arguments.
    use: adjuncts
    match:
      head: {not: renamed, has: subj|dobj|obj|iobj|prep_*|ccomp|xcomp, lacks: prop_of}
    all:
      subjects: {from: head, via: subj}
      objects: {from: head, via: dobj|obj|iobj}
    emit:
      relation: [{before-predicate: head}, {predicate-words: head, spelt: "{head.name}"}]
      subj: {argument: subjects}
      "{objects.label}": {argument: objects}
      "{prepositional.label}": {argument: prepositional}
      comp: {argument: complements}
      mod: {argument: modifiers}
    examples:
      - tree: "[advmod now] [nsubj Ada/PROPN] [aux may] give/VERB [compound:prt up/ADP] [obj tea] [obl [case for] Lent/PROPN]"
        gives: Ada; may give up; tea; Lent; now
      - tree: "[nsubj Ada/PROPN] [aux did] [advmod n't/PART/not] sing/VERB"
        gives: Ada; did n't sing
      - tree: "[nsubj Ada/PROPN] [aux olisi/Mood=Cnd] laulanut/VERB"
        gives: Ada; olisi laulanut
        tested-with: universal/props
      - tree: "[nsubj Ada/PROPN] knows/VERB/know [ccomp [mark that] [nsubj Bo/PROPN] sings]"
        gives: Ada; knows; Bo sings
      - tree: "[nsubj Ada/PROPN] [aux may] [advmod not/PART] sing/VERB"
        gives: Ada; may not sing

  - id: property-proposition
    doc: A property, with what it holds of.
    use: adjuncts
    match:
      head: {has: prop_of}
    all:
      holders: {from: head, via: prop_of, lacks: {via: dup, same: head}}
      apposed: {to: head, via: dup}
      objects: {from: head, via: dobj|iobj}
      sources: {from: head, via: source}
    emit:
      relation: [{before-predicate: head}, {predicate-words: head, spelt: "{head.name}"}]
      prop_of: {argument: holders}
      more:
        - prop_of: {single-argument: apposed}
        - "{objects.label}": {argument: objects}
        - "{prepositional.label}": {argument: prepositional}
        - comp: {argument: complements}
        - mod: {argument: modifiers}
        - source: {subtree: sources}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] [advmod very] proud/ADJ [obl [case of] Bo/PROPN]"
        gives: Ada; proud; Bo; very
      - tree: "[nsubj Ada/PROPN] [cop is] [advmod not/PART] [advmod very] proud/ADJ"
        gives: Ada; not proud; very

  - id: renamed-proposition
    doc: '`Exists` or `SameAs`, which are no words of the sentence.'
    use: adjuncts
    match:
      head: {is: renamed}
    all:
      subjects: {from: head, via: subj}
      sides: {from: head, via: sameAs_arg}
    emit:
      relation: [{qualifiers: head}, {word: head, spelt: "{head.form}"}]
      subj: {argument: subjects}
      "{prepositional.label}": {argument: prepositional}
      sameAs_arg: {argument: sides}
      comp: {argument: complements}
      mod: {argument: modifiers}
      implicit: yes
    examples:
      - tree: "[nsubj Graz/PROPN] [cop is] [advmod not/PART] [det the] capital/NOUN"
        gives: Graz; not SameAs; the capital
