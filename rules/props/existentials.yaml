version: 1
doc: '"There is a spider" says that a spider exists.'
tested-with: en/props
stage: conversions

rules:
  - id: existential
    doc: The verb becomes `Exists` and takes in its dummy words.
    before: preposition
    match:
      verb: {is: [predicate, existential]}
    all:
      dummies: {from: verb, via: nsubj|expl|obl|iobj|advmod, any: [added, {form: {in: existential-words}}], lacks: ref}
      things: {from: verb, via: obj|attr, lacks: case}
    do:
      - absorb: {node: dummies, into: verb}
      - relabel: {from: verb, to: things, via: obj|attr, as: subj}
      - set: {verb: {form: "{new-predicates[exists]}", lemma: "{new-predicates[exists]}", renamed: yes}}
    examples:
      - tree: "[expl there] is/VERB/be [nsubj [det a] spider]"
        gives: a spider; Exists
        edges: Exists -subj-> spider
      - tree: "hay/VERB/haber/VerbForm=Fin [obj [det una] araña]"
        gives: una araña; existe
        tested-with: es/props
