version: 1
doc: >
  A verb's complement is the phrase that it cannot do without. It gives the verb's first fact, and stands in the
  relation of the others: (Ada; sold; maps), (Ada; sold maps in; Rome).
tested-with: en/facts
stage: complements

labels:
  - complement

stages:
  complements: {doc: Finds each verb's complement.}

patterns:
  left-out:
    any: [aside, connective, {via: acl, not: essential}]
  spoken:
    doc: An argument that gets a slot.
    not: [clitic, excluded]
  detail:
    doc: A modifier that is left out where its noun stands inside a relation.
    via: nmod
    side: right
    not: essential
    has: {via: case, word: {not: {in: genitive-prepositions}}}

spans:
  core:
    doc: A phrase as it stands inside a relation.
    replace: {via: ref, as: antecedent}
    take: [case, all]
    skip: [{via: cc, is: introducer}, {via: conj, is: separate}, {is: left-out}, {via: nmod, is: detail}]
    then: inner-phrase

rules:
  - id: object-as-complement
    match:
      verb: {is: predicate}
      object: {from: verb, via: obj|attr, is: spoken}
    unless:
      - {object: {via: obj}, attribute: {from: verb, via: attr}}
    do:
      - link: {from: verb, to: object, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] sold/VERB [obj maps]"
        edges: sold -complement-> maps

  - id: oblique-as-complement
    doc: A verb without an object leans on the first oblique after it.
    match:
      verb: {is: predicate, lacks: complement|ccomp|xcomp}
      oblique: {from: verb, via: obl|iobj, side: right, is: spoken, not: separate}
    all:
      conjuncts: {from: oblique, via: conj+, is: [separate, spoken]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] went/VERB [obl [case to] Rome/PROPN] [obl [case in] May/PROPN]"
        edges: [went -complement-> Rome, not went -complement-> May]
