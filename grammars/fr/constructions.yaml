version: 1
doc: What French has of its own.
tested-with: fr/facts

include: rules/analysis/overt-subjects

rules:
  - id: ne-que
    doc: '"Ne … que" means "only", and negates nothing. Both words stay, with all that lies between them.'
    after: negative-argument
    match:
      verb: {is: negated}
      ne: {from: verb, via: advmod, lemma: ne}
      que: {from: verb, via: xcomp* obj|obl|attr? advmod|mark|case, form: [que, qu', qu’], after: ne}
    unless:
      - other: {from: verb, via: advmod, any: [negator, {form: plus}], lemma: {not: [ne, que]}}
    do:
      - unset: {verb: negated}
      - mark: {que: marker}
    examples:
      - tree: "[nsubj Ada/PROPN] [advmod ne] boit/VERB [obj [advmod que] [det du] thé]"
        marks: {boit: not negated}
        gives: Ada; ne boit; que du thé
