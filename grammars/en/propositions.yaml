version: 1
doc: What English adds to both `facts` and `clauses`.
tested-with: en/facts
include: en/analysis

rules:
  - id: whose
    doc: In "Ada, whose maps sell" they are Ada's maps.
    stage: descriptions
    match:
      pronoun: {form: whose, has: ref}
      thing: {to: pronoun, via: nmod|det}
    do:
      - add: {node: genitive, form: "'s", upos: PART, after: pronoun}
      - link: {from: thing, to: genitive, as: nmod}
      - mark: {pronoun: possessive-relative, genitive: possessive-relative}
    examples:
      - tree: "Ada/PROPN [acl:relcl [nsubj [nmod:poss whose/PRON] maps] show [obj Rome/PROPN]]"
        gives: Ada's maps; show; Rome
      - tree: "[nsubj we/PRON] met/VERB [obj [det the] people [acl:relcl [nsubj [nmod:poss whose/PRON] maps] sell]]"
        gives: we; met; the people whose maps sell

  - id: locative-inversion
    doc: In "along the road are shops" the opening phrase is what is said of the subject.
    before: oblique-as-complement
    match:
      subject: {via: nsubj, side: right}
      verb: {to: subject, lemma: [be, lie, stand, sit], lacks: complement|ccomp|xcomp}
      phrase: {from: verb, via: obl, side: left, has: case, not: [time, distributive]}
    do:
      - link: {from: verb, to: phrase, as: complement}
    examples:
      - tree: "[obl [case by] [det the] lake] stand/VERB [nsubj huts] [obl [case with] jetties]"
        gives: huts; stand by; the lake
        never: huts; stand with; jetties

  - id: opening-description
    doc: In "A native of Rome, Ada sang" the opening phrase describes the subject.
    match:
      description: {via: advcl|dep|dislocated, is: bare-description, Number: Sing, has: [det, nmod], lacks: mark}
      article: {from: description, via: det, is: first-word}
      verb: {to: description, after: description}
      subject: {from: verb, via: nsubj, after: description, lacks: conj, any: [{upos: PROPN}, {form: [he, she]}]}
    unless:
      - description: {is: time}
    emit:
      subject: {antecedent: subject}
      relation: is
      lemma: be
      object: {argument: description}
      implicit: yes
    examples:
      - tree: "[advcl [det A] native/NOUN/Number=Sing [nmod [case of] Rome/PROPN]] [nsubj Ada/PROPN/entity=person] sang"
        gives: Ada; is; A native of Rome
      - tree: "[dep [det The] son/NOUN/Number=Sing [nmod [case of] Bo/PROPN]] [nsubj he/PRON] sang"
        gives: he; is; The son of Bo
      - tree: "[dep [det The] day/NOUN/Number=Sing [nmod [case of] rest]] [nsubj he/PRON] sang"
        fires: no

  - id: named-member
    doc: Each name of "the magazines Red and Blue", or of "magazines such as Red", is one of them.
    match:
      group: {upos: NOUN, Number: Plur, is: referring, lemma: {not: {in: functional-nouns}}}
      first: {from: group, via: appos|nmod|conj, upos: PROPN, side: right}
      name: {from: first, via: "conj?", upos: PROPN, Number: Sing, not: time, lacks: {via: advmod, is: negator}}
    any:
      - first: {via: appos, has: {via: conj, has: {via: cc, form: and}}, lacks: case}
      - example: {word: {in: example-prepositions}, after: group, before: first}
    unless:
      - nearer: {from: group, via: nmod|acl, after: group, before: first}
    all:
      others: {from: name, via: conj}
    emit:
      subject: {antecedent: name, without: others}
      relation: is among
      lemma: be among
      object: {antecedent: group, without: first, before: first}
      implicit: yes
    examples:
      - tree: "[det the] magazines/NOUN/Number=Plur [appos Red/PROPN/Number=Sing [conj [cc and] Blue/PROPN/Number=Sing]]"
        gives: [Red; is among; the magazines, Blue; is among; the magazines]
      - tree: "[amod big] cities/NOUN/Number=Plur [nmod [case like] Rome/PROPN/Number=Sing]"
        gives: Rome; is among; big cities
      - tree: "maps/NOUN/Number=Plur [nmod [case of] towns] [nmod [punct ,] [case like] Rome/PROPN/Number=Sing]"
        fires: no

  - id: town-and-region
    doc: The name of a place and a comma are followed by the region.
    match:
      region:
        via: appos|nmod
        upos: PROPN
        lacks: case|det|conj|nmod|advmod
        not: [time, person-or-body]
        form: {not: {in: name-suffixes}}
      town: {to: region, via: appos|nmod, upos: PROPN, before: region, lacks: nummod, not: [time, {entity: person}]}
      preposition: {from: town, via: case}
      comma: {from: town, via: "appos|nmod? punct", form: ",", after: town, before: region}
    any:
      - preposition: {form: [in, at, near, outside]}
      - {town: {entity: place, lacks: conj}, region: {entity: place}}
    emit:
      subject: {antecedent: town, without: region, before: comma}
      relation: is in
      lemma: be in
      object: {argument: region}
      implicit: yes
    examples:
      - tree: "[nsubj we/PRON] met/VERB [obl [case in] Austin/PROPN [appos [punct ,] Texas/PROPN]]"
        gives: Austin; is in; Texas
      - tree: "[nsubj we/PRON] came/VERB [obl [case from] Waco/PROPN/entity=place [appos [punct ,] Texas/PROPN/entity=place]]"
        gives: Waco; is in; Texas
