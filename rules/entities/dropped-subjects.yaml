version: 1
doc: For a language that leaves out its subject pronouns.
include: rules/entities/pronouns
tested-with: es/entities
stage: mentions

lexicons:
  impersonal-clitics: {doc: The pronoun that may make a verb impersonal or passive., words: []}
  classes-by-number: {Sing: masc fem, Plur: masc-plural fem-plural}

rules:
  - id: dropped-subject
    doc: A finite verb of the third person that has no subject has dropped one.
    match:
      verb: {via: root|ccomp|advcl|parataxis, lacks: [nsubj|csubj, "expl:impers", "expl:pass"], not: impersonal}
      finite: {from: verb, via: "aux|cop?", Person: 3, VerbForm: Fin, Mood: {not: Imp}}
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
      finite: {from: verb, via: "aux|cop?", Person: 3, VerbForm: Fin}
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
