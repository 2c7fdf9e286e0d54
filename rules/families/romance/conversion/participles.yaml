version: 1
doc: Which noun a participle is about.
tested-with: es/conversion/ancora
stage: clauses

rules:
  - id: agent
    doc: The complement with "por" of a passive participle is its agent.
    match:
      verb: {VerbForm: Part, lacks: {via: aux, lemma: {not: {in: passive-auxiliaries}}}}
      noun: {from: verb, via: "obl:arg", has: {via: case, lemma: {in: agent-prepositions}}}
    do:
      - relabel: {from: verb, to: noun, as: "obl:agent"}
    examples:
      - tree: "[aux fue/AUX/ser] escrito/VERB/VerbForm=Part [obj [case por] Ana/PROPN]"
        edges: escrito -obl:agent-> Ana

  - id: participle-with-complement
    doc: A participle with a phrase of its own heads a clause.
    match:
      participle: {via: amod, side: right, VerbForm: Part, has: {via: [obl, obj, nmod]}}
      noun: {to: participle}
    all:
      complements: {from: participle, via: nmod}
    do:
      - relabel: {from: noun, to: participle, as: acl}
      - relabel: {from: participle, to: complements, as: obl}
      - set: {participle: {upos: VERB}}
    examples:
      - tree: "casa/NOUN [amod hecha/ADJ/VerbForm=Part [nmod [case de] piedra]]"
        edges: [casa -acl-> hecha, hecha -obl-> piedra]

  - id: participle-as-main-verb
    doc: In "Ada, née à Lyon, est pilote" the participle is about the subject, and the finite verb is the main one.
    match:
      participle: {via: root, VerbForm: Part, lacks: aux|cop}
      subject: {from: participle, via: nsubj, side: left}
      verb:
        from: participle
        via: "conj|obl|nmod* xcomp|advcl|conj|parataxis|dep|obj|ccomp|acl|appos"
        after: participle
        is: finite
        lacks: nsubj
        not: introduced
    do:
      - attach: {node: verb, as: root}
      - attach: {node: subject, to: verb, as: nsubj}
      - attach: {node: participle, to: subject, as: acl}
    examples:
      - tree: >-
          [nsubj Ada/PROPN] [punct ,] nacida/VERB/VerbForm=Part [xcomp [punct ,] [cop es/AUX/VerbForm=Fin] juez/NOUN]
        edges: [juez -nsubj-> Ada, Ada -acl-> nacida]

  - id: second-participle
    doc: In "un film réalisé par Bo, sorti en mai" both participles are about the film.
    match:
      second: {via: acl, VerbForm: Part, Tense: {not: Pres}, lacks: aux|nsubj|mark}
      name: {to: second, upos: PROPN}
      first:
        to: name
        via: obl nmod|conj*
        VerbForm: Part
        is: {via: acl}
        lacks: aux
        Number: {same: second}
        Gender: {same: second}
      noun: {to: first}
    do:
      - attach: {node: second, to: noun, as: acl}
    examples:
      - tree: >-
          disco/NOUN [acl grabado/VERB/VerbForm=Part|Gender=Masc|Number=Sing [obl [case por] Bo/PROPN
          [acl [punct ,] editado/VERB/VerbForm=Part|Tense=Past|Gender=Masc|Number=Sing]]]
        edges: disco -acl-> editado

  - id: participle-of-predicated-noun
    doc: In "es un disco de Bo publicado en mayo" the participle is about the record, if it agrees with it.
    match:
      participle: {via: acl, VerbForm: Part, Tense: {not: Pres}, lacks: aux|nsubj|mark, previous: {upos: PROPN}}
      owner: {to: participle, is: {via: nmod|appos}, not: {word: {in: place-nouns}}}
      noun:
        to: owner
        via: nmod nmod|appos*
        upos: NOUN
        has: cop
        Gender: {same: participle}
        Number: {same: participle}
    do:
      - attach: {node: participle, to: noun, as: acl}
    examples:
      - tree: >-
          [cop es] disco/NOUN/Gender=Masc|Number=Sing [nmod [case de] Bo/PROPN
          [acl editado/VERB/VerbForm=Part|Tense=Past|Gender=Masc|Number=Sing]]
        edges: disco -acl-> editado

  - id: gerund-after-comma
    doc: A gerund after a comma is about the subject, not about the last noun.
    match:
      gerund:
        via: acl
        any: [{VerbForm: Ger}, {VerbForm: Part, Tense: Pres}]
        previous: {form: ","}
      verb: {to: gerund, via: obj|obl nmod|conj|appos* acl, upos: VERB, before: gerund}
    do:
      - attach: {node: gerund, to: verb, as: advcl}
    examples:
      - tree: "llegó/VERB [obl [case a] Lima/PROPN [acl [punct ,] cantando/VERB/VerbForm=Ger]]"
        edges: llegó -advcl-> cantando
      - tree: "arriva/VERB [obl [case à] Lyon/PROPN [acl [punct ,] chantant/VERB/VerbForm=Part|Tense=Pres]]"
        edges: arriva -advcl-> chantant

  - id: present-participle-of-head
    doc: In "les points de la côte bordant le lac" the participle is about the head of the phrase.
    match:
      participle: {via: acl, VerbForm: Part, Tense: Pres, lacks: aux|nsubj|mark}
      noun: {to: participle, is: [definite, {via: nmod}], has: {via: case, word: {in: genitive-prepositions}}}
      head: {to: noun, upos: NOUN, word: {not: {in: [quantity-nouns, preposition-nouns, light-verb-nouns]}}}
    do:
      - attach: {node: participle, to: head, as: acl}
    examples:
      - tree: "route/NOUN [nmod [case de] Lyon/PROPN [acl longeant/VERB/VerbForm=Part|Tense=Pres]]"
        edges: route -acl-> longeant

  - id: opening-participle
    doc: In "nacido en Lima, estudió derecho" the participle is neither the subject nor an oblique.
    before: participle-as-main-verb
    match:
      word:
        via: nsubj|obl|dep|csubj
        side: left
        upos: [ADJ, VERB]
        is: [participle-ending, capitalised]
        has: {via: obl|nmod|obj|xcomp, side: right}
        lacks: det|case|aux|cop|nsubj
      verb: {to: word, is: finite}
      comma: {form: ",", after: word, before: verb}
    optional:
      name: {from: word, via: appos|obj, after: comma, lacks: case}
      verb: {lacks: {via: nsubj, besides: word}}
    do:
      - attach: {node: name, to: verb, as: nsubj}
      - relabel: {from: verb, to: word, as: advcl}
      - set: {word: {upos: VERB, VerbForm: Part, Tense: Past}}
    examples:
      - tree: "[nsubj Nacido/ADJ [obl [case en] Lima/PROPN]] [punct ,] estudió/VERB/VerbForm=Fin"
        edges: estudió -advcl-> Nacido
      - tree: "[nsubj Nacido/ADJ [obl [case en] Lima/PROPN] [appos [punct ,] Bo/PROPN]] estudió/VERB/VerbForm=Fin"
        edges: estudió -nsubj-> Bo
