version: 1
doc: >
  Natural logic: leaving out a modifier keeps a clause true only in an upward-monotone position. A node without
  the mark `polarity` is in one. Here the verbs are marked; `phrase-polarity` does the rest.
tested-with: en/stanford
stage: clause-polarity

marks:
  polarity: "`down` where only a narrower claim is entailed, `flat` where neither a narrower nor a wider one is."

lexicons:
  proportional-words: []  # most, half
  role-verbs: []

patterns:
  numeral-phrase:
    doc: A phrase with "most" or a number. A wider claim may be true of more.
    any:
      - upos: NUM
      - has: nummod
      - word: {in: proportional-words}
      - has: {via: det|amod, word: {in: proportional-words}}

rules:
  - id: blocked-clause
    doc: As after "only" or "except". Those that are truly reversed are marked next.
    match:
      verb: {is: downward}
    do:
      - set: {verb: {polarity: flat}}
    examples:
      - tree: "[nsubj [advmod only] cats] purr/VERB"
        marks: {purr: polarity=flat}

  - id: reversed-clause
    doc: One negation, or "few", reverses the direction. Two may cancel out or agree, so they block it.
    match:
      verb: {is: downward, any: [negated, {has: {via: nsubj, has: {via: det|amod, is: paucal}}}]}
    unless:
      - argument: {from: verb, via: nsubj|obj|iobj|obl, any: [negative-phrase, {has: {via: det|amod, is: paucal}}]}
        other: {from: verb, via: nsubj|obj|iobj|obl|advmod, any: [negative-phrase, negator, paucal]}
    do:
      - set: {verb: {polarity: down}}
    examples:
      - tree: "[nsubj [amod few] cats] swim/VERB"
        marks: {swim: polarity=down}
      - tree: "[nsubj [det no] cat] [aux does] [advmod not/PART] purr/VERB"
        marks: {purr: polarity=flat}
        fires: no
      - tree: "[nsubj cats] [aux do] [advmod not/PART] swim/VERB"
        marks: {swim: polarity=down}
      - tree: "[nsubj [amod few] cats] [advmod never] swim/VERB"
        fires: no
      - tree: "[nsubj nobody/PRON] saw/VERB [obj nothing/PRON]"
        fires: no
      - tree: "[nsubj nobody/PRON] [advmod rarely] swims/VERB"
        fires: no

  - id: counted-subject
    doc: What most cats, or three, do at noon is not all that they do, nor a fact about as many.
    match:
      verb: {is: predicate}
      subject: {from: verb, via: "nsubj ref?", is: numeral-phrase}
    do:
      - set: {verb: {polarity: flat}}
    examples:
      - tree: "[nsubj [amod most] cats] eat/VERB [obj fish] [obl [case at] noon]"
        gives: most cats; eat; fish at noon
        never: most cats; eat; fish
      - tree: "[nsubj three/NUM] left/VERB"
        marks: {left: polarity=flat}
      - tree: "[nsubj [nummod three] cats] left/VERB"
        marks: {left: polarity=flat}
      - tree: "[nsubj half/NOUN] left/VERB"
        marks: {left: polarity=flat}

  - id: clause-in-reversed-position
    doc: A condition, and a clause that is denied or stands under a negation, entail no wider one.
    match:
      clause: {is: predicate, via: ccomp|xcomp|csubj|advcl|acl}
    any:
      - clause: {any: [conditional, {has: {via: mark, word: {in: negative-markers}}}]}
      - governor:
          to: clause
          via: ccomp|xcomp|csubj
          any: [downward, {marks: {sense: {in: [denial-words, avoidance-words]}}}]
      - noun: {to: clause, via: acl, is: quantified}
    all:
      below: {from: clause, via: ccomp|xcomp|conj+, is: predicate}
    do:
      - set: {clause: {polarity: flat}, below: {polarity: flat}}
    examples:
      - tree: "[advcl [mark if] [nsubj it/PRON] rains [obl [case in] May/PROPN]] [nsubj we/PRON] leave/VERB"
        marks: {rains: polarity=flat, leave: not polarity}
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark without] paying/VERB/VerbForm=Ger [obj bills]]"
        marks: {paying: polarity=flat}
      - tree: "[nsubj Ada/PROPN] denied/VERB/deny [ccomp [nsubj Bo/PROPN] left]"
        marks: {left: polarity=flat}
      - tree: "[nsubj Ada/PROPN] [advmod never] heard/VERB [ccomp [nsubj Bo/PROPN] left]"
        marks: {left: polarity=flat}
      - tree: "[nsubj [det all] cats [acl:relcl [nsubj that/PRON] hunt [obl [case at] night]]] sleep/VERB"
        marks: {hunt: polarity=flat}

  - id: inseparable-complements
    doc: Who "puts it on hold" does not just put it.
    match:
      verb: {lemma: {in: [two-complement-verbs, role-verbs]}, has: [obj, obl|advcl]}
    do:
      - set: {verb: {polarity: flat}}
    examples:
      - tree: "[nsubj we/PRON] put/VERB [obj plans] [obl [case on] hold]"
        gives: we; put; plans on hold
        never: we; put; plans
