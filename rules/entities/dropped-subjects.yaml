version: 1
doc: For a language that leaves out its subject pronouns.
include: rules/entities/pronouns
tested-with: es/entities
stage: mentions

lexicons:
  agreeing-auxiliaries: {doc: Those after which a participle agrees with the subject., words: []}
  impersonal-clitics: {doc: The pronoun that may make a verb impersonal or passive., words: []}
  singular-classes: {Masc: masc, Fem: fem}
  classes-by-number: {Sing: masc fem, Plur: masc-plural fem-plural}

marks:
  equated: A dropped subject that is said to be a thing.

patterns:
  after-stray-name:
    doc: The word before it ends a name without a preposition, which is the subject that the parser missed.
    previous: {any: [{upos: PROPN, via: {not: name-part}, lacks: case}, {via: name-part, under: {lacks: case}},
      {form: ")"}]}

rules:
  - id: dropped-subject
    doc: A finite verb of the third person that has no subject has dropped one.
    match:
      verb: {via: root|ccomp|advcl|parataxis, lacks: [nsubj|csubj, "expl:impers", "expl:pass"], not: impersonal}
      finite: {from: verb, via: "aux|cop?", Person: 3, VerbForm: Fin, Mood: {not: Imp}, not: after-stray-name}
    unless:
      - verb: {has: [obj, {via: expl|iobj, form: {in: impersonal-clitics}}]}
    do:
      - add: {node: subject, upos: PRON, before: finite}
      - set: {subject: {mention: dropped, anaphor: yes, agrees: "{classes-by-number[finite.Number]}"}}
      - link: {from: verb, to: subject, as: nsubj}
      - link: {from: subject, to: verb, as: anchor}
    examples:
      - tree: "[nsubj Inés/PROPN] compró/VERB/Person=3|VerbForm=Fin [obj [det un] astillero/Gender=Masc|Number=Sing]"
        then: "Vendió/VERB/Number=Sing|Person=3|VerbForm=Fin [obj barcos/Number=Plur]"
        refers: "Vendió = Inés"
      - tree: "Llovió/VERB/llover/Number=Sing|Person=3|VerbForm=Fin"
        fires: no
      - tree: "Ocurrió/VERB/ocurrir/Number=Sing|Person=3|VerbForm=Fin [obj [det un] accidente]"
        fires: no
      - {tree: "[obl Inés/PROPN] habló/VERB/Number=Sing|Person=3|VerbForm=Fin", fires: no}
      - {tree: "[obl Inés/PROPN [flat Coll]] habló/VERB/Number=Sing|Person=3|VerbForm=Fin", fires: no}
      - {tree: "[obl Inés/PROPN [appos [punct (] 1950/NUM [punct )]]] habló/VERB/Number=Sing|Person=3|VerbForm=Fin",
          fires: no}
      - tree: "[expl Se] abrió/VERB/Number=Sing|Person=3|VerbForm=Fin [obj [det una] tienda]"
        fires: no
      - tree: "[nsubj Inés/PROPN] vino [conj [cc y] habló/VERB/Number=Sing|Person=3|VerbForm=Fin]"
        fires: no

  - id: shared-dropped-subject
    doc: Coordinated verbs drop the same subject.
    match:
      subject: {marks: {mention: dropped}}
      first: {to: subject, via: nsubj}
      verb: {from: first, via: conj, upos: [VERB, ADJ, NOUN], lacks: nsubj|csubj|expl, not: impersonal}
      finite: {from: verb, via: "aux|cop?", Person: 3, VerbForm: Fin, not: after-stray-name}
    do:
      - add: {node: shared, upos: PRON, before: finite}
      - set: {shared: {mention: dropped, agrees: "{subject.agrees}"}}
      - link: {from: verb, to: shared, as: nsubj}
      - link: {from: shared, to: verb, as: anchor}
      - link: {from: shared, to: subject, as: same-entity}
    examples:
      - tree: "[nsubj Inés/PROPN] vino"
        then: "Comió/VERB/Number=Sing|Person=3|VerbForm=Fin [conj [cc y] habló/VERB/Number=Sing|Person=3|VerbForm=Fin]"
        refers: "habló = Inés"

  - id: gender-of-dropped-subject
    doc: An adjective or a passive participle shows the subject's gender.
    stage: classes
    match:
      subject: {marks: {mention: dropped, agrees: masc fem}}
      predicate: {to: subject, via: nsubj, upos: [ADJ, VERB], Gender: [Masc, Fem],
        has: {via: cop|aux, lemma: {in: agreeing-auxiliaries}}}
    do:
      - set: {subject: {agrees: "{singular-classes[predicate.Gender]}"}}
    examples:
      - tree: "[nsubj [det La] ciudad/Gender=Fem|Number=Sing] tiene [obj [det un] metro/Gender=Masc|Number=Sing]"
        then: "[aux Fue/ser/Number=Sing|Person=3|VerbForm=Fin] inaugurado/VERB/Gender=Masc|Number=Sing"
        refers: "inaugurado = metro"

  - id: dropped-subject-of-noun
    doc: What "is a gift" or "was the cause" is seldom a person, and often a whole situation.
    stage: links
    match:
      subject: {marks: {mention: dropped}}
      noun: {to: subject, via: nsubj, upos: [NOUN, PRON, NUM], has: [cop, det], marks: {type: {not: person}}}
    do:
      - mark: {subject: [equated, vague]}
    examples:
      - tree: "[nsubj Inés/PROPN] ganó"
        then: "[cop Fue/ser/Number=Sing|Person=3|VerbForm=Fin] [det una] sorpresa/NOUN"
        refers: "sorpresa = ?"

preferences:
  person-as-thing: {anaphor: equated, pair: type=person, weight: -4}
  likely-person-as-thing: {anaphor: equated, pair: likely-type=person, weight: -4}
