version: 1
doc: Phrases that a parser has given a role which English word order rules out.
tested-with: en/facts
stage: repair

patterns:
  lower-case-verb:
    doc: A verb that shows its sentence to be no headline.
    upos: [VERB, AUX]
    form: {regex: '\p{Ll}+'}

rules:
  - id: object-after-oblique
    doc: A second object follows the first directly. One that follows an oblique belongs somewhere else.
    match:
      later: {via: obj, side: right}
      verb: {to: later, via: obj}
      first: {from: verb, via: obj, after: verb, before: later}
      phrase: {from: verb, via: obl|advcl, after: first, before: later}
    do:
      - relabel: {from: verb, to: later, as: dep}
    examples:
      - tree: "[nsubj Bo/PROPN] lost/VERB [obj votes] [obl [case to] rivals] [obj Ada/PROPN]"
        never: Bo; lost; Ada

  - id: object-after-comma
    doc: No object follows an oblique and a comma or a dash. Such a phrase goes on with the oblique in some way.
    match:
      sign: {via: punct, form: [",", "–", "—", "--", ":"]}
      start: {just-after: sign}
      noun: {to: start, via: "det|amod|compound|nummod|nmod|punct*", is: {via: obj}, upos: [NOUN, PROPN], after: sign}
      verb: {to: noun, via: obj, before: sign}
      phrase: {from: verb, via: obl, after: verb, before: sign, has: case, not: set-off}
    do:
      - relabel: {from: verb, to: noun, as: dep}
    examples:
      - tree: "[nsubj it/PRON] began/VERB [obl [case with] Bo/PROPN] [punct ,] [obj [det a] pilot]"
        gives: it; began with; Bo
        never: it; began; a pilot

  - id: apposition-beyond-verb
    doc: An apposition to the subject stands before the verb. Where one that follows it belongs is unknown.
    match:
      apposition: {via: appos, upos: [NOUN, PROPN]}
      subject: {to: apposition, via: appos}
      verb: {to: subject, via: nsubj, after: subject, before: apposition}
    do:
      - attach: {node: apposition, to: verb, as: dislocated}
    examples:
      - conllu: |
          1 hope hope NOUN  _ _ 2 nsubj _ _
          2 grew grow VERB  _ _ 0 root  _ _
          3 Ada  Ada  PROPN _ _ 1 appos _ _
        gives: hope; grew

  - id: year-before-subject
    doc: In "in 1891 chemists met" the year belongs to the preposition, which would otherwise have no object.
    match:
      preposition: {via: obl, upos: ADP, lacks: any, next: {form: {regex: "[12][0-9]{3}"}}}
      year: {just-after: preposition, via: nummod|compound, lacks: any}
      verb: {to: preposition, after: year}
    do:
      - attach: {node: year, to: verb, as: obl}
      - attach: {node: preposition, to: year, as: case}
    examples:
      - tree: "[obl in/ADP] [nsubj [nummod 1891] chemists] sold/VERB [obj salt]"
        gives: [chemists; sold; salt, chemists; sold salt in; 1891]

  - id: participle-after-object
    doc: In "removed the hormone secreting tumour" no comma parts the participle from the object, to which it belongs.
    match:
      participle: {via: advcl, form: {regex: ".+ing"}, lacks: aux|mark|nsubj, next: {upos: [NOUN, ADJ]}, has: obj}
      verb: {to: participle}
      object: {from: verb, via: obj, just-before: participle, upos: NOUN, Number: Sing}
    unless:
      - participle: {form: {in: instrumental-participles}}
    do:
      - attach: {node: participle, to: object, as: acl}
    examples:
      - tree: "[nsubj we/PRON] removed/VERB [obj hormone/Number=Sing] [advcl secreting [obj tumours]]"
        gives: we; removed; hormone secreting tumours
      - tree: "[nsubj we/PRON] cut/VERB [obj steel/Number=Sing] [advcl employing [obj lasers]]"
        fires: no

  - id: noun-before-hyphen
    doc: The first word of "error-free" or "state-owned" is part of the second, and no phrase of the clause.
    match:
      hyphen: {form: "-", via: punct}
      noun: {just-before: hyphen, via: obl|advmod, lacks: case}
      adjective: {to: noun, via: obl|advmod, just-after: hyphen, upos: [ADJ, VERB]}
    do:
      - relabel: {from: adjective, to: noun, as: compound}
      - attach: {node: hyphen, to: noun, as: punct}
    examples:
      - tree: "[nsubj it/PRON] [cop was] [obl error] [punct -] free/ADJ"
        gives: it; was; error - free
        never: it; was; free
      - tree: "[nsubj:pass it/PRON] [aux:pass is] [obl state] [punct -] owned/VERB"
        gives: it; is state - owned

  - id: gerund-as-subject
    doc: In "closing the mine angered them" no comma follows the gerund, so the noun is its object and no subject.
    match:
      gerund:
        via: advcl|csubj|dep
        upos: VERB
        form: {regex: ".+ing"}
        lacks: any
        not: {previous: {upos: {not: CCONJ}}}
      verb: {to: gerund}
      noun: {from: verb, via: nsubj, after: gerund, before: verb, upos: [NOUN, PROPN]}
    unless:
      - comma: {form: ",", after: gerund, before: noun}
    do:
      - relabel: {from: verb, to: gerund, as: csubj}
      - attach: {node: noun, to: gerund, as: obj}
    examples:
      - tree: "[advcl Closing] [nsubj mines] angered/VERB [obj us/PRON]"
        gives: Closing mines; angered; us
      - tree: "[advcl Smiling] [punct ,] [nsubj Ada/PROPN] left/VERB"
        fires: no

  - id: pair-without-conjunction
    doc: Two names with a comma between them and no conjunction, as "Austin, Texas", are no list.
    match:
      second: {via: conj, upos: PROPN, lacks: cc|conj|case, is: set-off, entity: place}
      first: {to: second, upos: PROPN, has: case, lacks: {via: conj, besides: second}}
    do:
      - relabel: {from: first, to: second, as: appos}
    examples:
      - tree: "[case in] Austin/PROPN [conj [punct ,] Texas/PROPN/entity=place]"
        gives: Austin; is in; Texas

  - id: oblique-without-preposition
    doc: A noun without a preposition is no oblique, unless it gives a time, a way or a measure. Its place is unknown.
    stage: descriptions
    match:
      noun:
        via: obl
        upos: [NOUN, PROPN]
        lacks: case|nummod
        not: [time, distributive, {word: {in: circumstance-nouns}}, {has: {via: advmod, side: right}}]
      verb: {to: noun, via: obl, is: predicate, not: downward}
    unless:
      - noun: {just-after: verb, upos: NOUN}
    all:
      conjuncts: {from: noun, via: conj, is: distributive}
    do:
      - relabel: {from: verb, to: noun, as: dep}
      - unlink: {from: verb, to: conjuncts, via: obl}
    examples:
      - tree: "[nsubj Ada/PROPN] studied/VERB [obj law] [obl [punct ,] London/PROPN]"
        never: Ada; studied law; London
      - tree: "[nsubj Ada/PROPN] went/VERB [obl home]"
        gives: Ada; went; home
        fires: no

  - id: time-on-speaker
    doc: In "said Ada on Monday" the day goes with the verb, and so do the phrases after it.
    match:
      day: {via: nmod, upos: PROPN, is: time, has: {via: case, form: [on, in]}}
      name: {to: day, upos: PROPN, entity: person}
      verb: {to: name, via: "nsubj appos?", before: name, upos: VERB}
    all:
      later: {from: name, via: nmod, after: day}
    do:
      - attach: {node: day, to: verb, as: obl}
      - attach: {node: later, to: verb, as: obl}
    examples:
      - tree: "said/VERB [nsubj Ada/PROPN/entity=person [nmod [case in] May/PROPN] [nmod [case at] Rome/PROPN]]"
        edges: [said -obl-> May, said -obl-> Rome]

  - id: example-after-time
    doc: In "has sold maps since May, including atlases" the examples are not those of the time.
    match:
      preposition: {via: case, form: including}
      example: {to: preposition, not: time}
      time: {to: example, via: nmod, is: time}
      verb: {to: time, via: obl}
      object: {from: verb, via: obj, Number: Plur}
    do:
      - attach: {node: example, to: object, as: nmod}
    examples:
      - tree: >-
          [nsubj we/PRON] sold/VERB [obj maps/Number=Plur] [obl [case since] May/PROPN
          [nmod [punct ,] [case including] atlases]]
        gives: we; sold maps since; May

  - id: description-before-subject
    doc: In "A native of Rome, Ada sang" no comma closes the name, so it is the subject and no apposition.
    match:
      article: {via: det, form: [a, an], is: first-word}
      description: {to: article, is: {via: nsubj}, has: nmod}
      name: {from: description, via: appos, upos: PROPN, lacks: conj|acl|nmod}
      verb: {to: description, via: nsubj, after: name}
      comma: {form: ",", after: description, before: name}
    unless:
      - closing: {upos: PUNCT, after: name, before: verb}
    do:
      - attach: {node: name, to: verb, as: "{description.label}"}
      - relabel: {from: verb, to: description, as: dislocated}
    examples:
      - tree: "[nsubj [det A] native/NOUN/Number=Sing [nmod [case of] Pau/PROPN] [punct ,] [appos Ada/PROPN]] sang/VERB"
        gives: [Ada; sang, Ada; is; A native of Pau]
      - tree: "[nsubj [det A] native/NOUN [nmod [case of] Rome/PROPN] [punct ,] [appos Ada/PROPN] [punct ,]] sang/VERB"
        fires: no

  - id: verb-in-title
    doc: A verb with a capital after a word of the sentence is part of a title, as in the song "Suffer the Children".
    stage: stance
    match:
      verb: {is: predicate, upos: VERB, form: {regex: '\p{Lu}\p{Ll}+'}}
    any:
      - other: {is: lower-case-verb, before: verb}
      - {other: {is: lower-case-verb}, verb: {previous: {upos: [PRON, PROPN, NOUN, AUX]}}}
    unless:
      - verb: {previous: {form: [":", ".", "?", "!"]}}
    do:
      - scope: {node: verb, kind: embedded}
    examples:
      - tree: "[nsubj we/PRON] sang/VERB [obj songs] [conj [punct ,] Kiss/VERB [obj Me/PRON]]"
        gives: we; Kiss; Me [embedded]
      - tree: "[nsubj we/PRON] sang/VERB [parataxis [punct .] Came [nsubj dawn]]"
        fires: no
      - tree: "[nsubj [nsubj I/PRON] Knew/VERB [obj You/PRON]] sold/VERB [obj copies]"
        never: I; Knew; You
