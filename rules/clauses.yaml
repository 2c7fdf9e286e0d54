version: 1
doc: One tuple for each proposition, with whole arguments.
tested-with: en/clauses
include: [rules/propositions, rules/well-formedness, rules/confidence/clauses]

patterns:
  argument-clause:
    doc: A subordinate clause that is an argument of its main clause. One that is set off stands by itself.
    any:
      - via: ccomp|xcomp
      - {has: mark, any: [non-finite, conditional, {not: [set-off, {previous: {form: ","}}], side: right}]}
  subjectless-adjunct:
    doc: A purpose has a tuple of its own, as an intention, if it has a complement.
    replaces: yes
    via: advcl
    lacks: {via: nsubj|csubj, shared: no}
    any: [{is: infinitive, lacks: complement}, {has: {via: mark, word: {in: negative-markers}}}]
  further-argument:
    doc: An argument beside the complement. Only the complement's conjuncts get tuples of their own.
    is: overt-argument
    not: [distributive, {via: complement}]

rules:
  - id: verb-and-complement
    doc: A verb with its complement, then its further arguments.
    use: clause
    match:
      complement: {from: verb, via: complement}
    unless:
      - {complement: {upos: ADJ, via: attr}, phrase: {from: verb, via: obl, has: {via: case, just-after: complement}}}
    all:
      objects: {from: verb, via: obj|iobj, is: further-argument}
      obliques: {from: verb, via: obl, is: further-argument}
      clauses: {from: verb, via: ccomp|xcomp|advcl, is: argument-clause}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation: {verb-words: verb, preposition: complement}
      lemma: ["{verb.lemma}", {preposition: complement}]
      object: {argument: complement}
      indirect: {marked-whole: objects}
      oblique: {marked-whole: obliques}
      clause: {subtree: clauses, without: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] flew/VERB [obl [case to] Rome/PROPN] [obl [case in] May/PROPN]"
        gives: Ada; flew to; Rome; in May
      - tree: "[nsubj Ada/PROPN] [cop is] proud/ADJ [obl [case of] Bo/PROPN]"
        fires: no
      - tree: "[nsubj Ada/PROPN] told/VERB/tell [obj Bo/PROPN] [ccomp [nsubj it/PRON] flies]"
        gives: Ada; told; Bo; it flies
      - tree: "[advcl [mark by] lying/VerbForm=Ger] [nsubj Ada/PROPN] won/VERB [obj gold]"
        gives: Ada; won; gold; by lying
      - tree: "[advcl [mark if] [nsubj it/PRON] rains] [nsubj Ada/PROPN] sells/VERB [obj hats]"
        gives: Ada; sells; hats; if it rains [condition]
      - tree: "[nsubj Ada/PROPN] sold/VERB [obj hats] [advcl [mark because] [nsubj it/PRON] rained]"
        gives: Ada; sold; hats; because it rained

  - id: adjective-and-complement
    doc: An adjective with a preposition of its own is part of the relation.
    use: clause
    match:
      adjective: {from: verb, via: attr, upos: ADJ}
      phrase: {from: verb, via: obl, has: {via: case, just-after: adjective}, is: overt-argument}
    all:
      obliques: {from: verb, via: obj|iobj|obl, is: further-argument, not: {to: phrase, via: conj}}
      clauses: {from: verb, via: ccomp|xcomp|advcl, is: argument-clause}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation: {verb-words: verb, argument: adjective, preposition: phrase}
      lemma: ["{verb.lemma} {adjective.lemma}", {preposition: phrase}]
      object: {argument: phrase}
      oblique: {marked-whole: obliques}
      clause: {subtree: clauses, without: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] proud/ADJ [obl [case of] Bo/PROPN]"
        gives: Ada; is proud of; Bo

  - id: verb-without-complement
    doc: A verb that has no complement, with its clauses and obliques.
    use: clause
    match:
      verb: {lacks: complement}
    unless:
      - verb: {via: acl|advcl, is: non-finite, lacks: obl|iobj|ccomp|xcomp|advcl}
      - verb: {is: final-infinitive}
    all:
      contents: {from: verb, via: ccomp|xcomp}
      obliques: {from: verb, via: obl|iobj, is: further-argument}
      clauses: {from: verb, via: advcl, has: mark}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation: {verb-words: verb}
      object: {subtree: contents, without: verb}
      oblique: {marked-whole: obliques}
      clause: {subtree: clauses}
    examples:
      - tree: "[nsubj Ada/PROPN] says/VERB/say [ccomp [nsubj it/PRON] flies]"
        gives: ["Ada; says; it flies", "it; flies [attribution]"]
      - tree: "[nsubj Ada/PROPN] left/VERB [advcl [punct ,] [mark because] [nsubj it/PRON] rained]"
        gives: [Ada; left; because it rained, it; rained]
      - tree: "[nsubj maps [acl fading/VerbForm=Ger]] show/VERB [obj Rome/PROPN]"
        fires: no
      - tree: "[nsubj Ada/PROPN] empezó/VERB [xcomp [mark a] cantar]"
        fires: no
        tested-with: es/clauses

  - id: verb-and-infinitive
    doc: An infinitive with nothing after it is the object of its governor.
    use: clause
    match:
      verb: {is: final-infinitive}
      governor: {from: verb, via: governor}
    all:
      clauses: {from: verb, via: advcl, has: mark}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation: [{governor-words: governor}, {preposition: verb}]
      lemma: "{governor.lemma}"
      object: {last-verb: verb}
      clause: {subtree: clauses}
    examples:
      - tree: "[nsubj Ada/PROPN] empezó/VERB [xcomp [mark a] cantar]"
        gives: Ada; empezó a; cantar
        tested-with: es/clauses
      - tree: "[nsubj Ada/PROPN] empezó/VERB [xcomp [mark a] cantar] [advcl [mark porque] [nsubj Bo/PROPN] llegó]"
        gives: Ada; empezó a; cantar; porque Bo llegó
        tested-with: es/clauses

examples:
  - tree: "[nsubj Ada/PROPN] left/VERB [advcl [mark without] paying/VerbForm=Ger [obj bills]]"
    never: ["Ada; paying; bills [denial]"]
  - tree: "[nsubj Ada/PROPN] trains/VERB [advcl [mark to/PART] win/VerbForm=Inf]"
    marks: {win: subjectless-adjunct}
