version: 1
doc: How much of a phrase names a participant.
tested-with: en/events

marks:
  promoted: A modifier that is an argument or an event of its own, and so is left out of its noun's phrase.
  naming: The name in "the pilot Ada", which stands for the whole phrase.
  title: The "pilot" of "pilot Ada", where the parser has made the name the head.

labels:
  - own-article  # from a noun to a copy of the article that its preposition has swallowed
  - date  # from an empty node to the year of a date that was found by word order

patterns:
  article-of-name:
    doc: The "the" of "the Thames", which is no part of the name as that of "The Hague" is.
    via: det
    word: {in: definite-words}
    PronType: {not: [Dem, Prs]}
    Poss: absent
    under: {via: det, upos: PROPN, lacks: nmod|conj|nummod|acl, not: [ranked, date]}
    any: [{form: {regex: '\p{Ll}.*'}}, {under: {via: det, Number: Plur}}]

add-to-patterns:
  omissible:
    or:
      - promoted
      - {via: advmod, side: left, word: {in: connectives}, under: {via: advmod, is: distributive}, previous: {via: cc}}
      - {via: acl, not: restrictive}
      - via: nmod
        is: set-off
        not: [restrictive, distributive, date]
        has: {via: case, word: {not: {in: exceptive-prepositions}}}

add-to-spans:
  argument:
    replace: [{via: appos|nmod, is: naming, as: name-alone}, {via: date, as: date-words}]
    take: own-article
    skip: [{is: title}, {is: article-of-name}]
  antecedent:
    replace: {via: appos|nmod, is: naming, as: name-alone}
    skip: [{is: title}, {is: promoted}, {is: article-of-name}, {via: case, under: {is: unshortened}}]

spans:
  date-words:
    take: date-part
    then: word
  name-alone:
    doc: A name without what is said about it.
    take: all
    skip: [case|cc|acl, {is: omissible}, {is: title}, {is: article-of-name}, {via: conj, is: distributive}]
    then: inner-phrase
  apposed-phrase:
    doc: What an apposition or a title says of a name.
    take: all
    skip: [case|mark|cc, {via: punct, not: hyphen}, {is: omissible}, {is: naming}, {via: conj, is: distributive}]
    then: inner-phrase

rules:
  - id: article-of-contraction
    doc: An argument that is given without its "au" or "im" gets the article back.
    stage: circumstances
    match:
      article: {via: det, is: fused}
      noun: {to: article, via: det, upos: NOUN, marks: {preposition: present}}
    do:
      - add: {node: copy, form: "{article.word}", upos: DET, before: article}
      - link: {from: noun, to: copy, as: own-article}
    examples:
      - conllu: |
          1 Ada Ada PROPN _ _ 2 nsubj _ _
          2 parle parler VERB _ _ 0 root _ _
          3-4 aux _ _ _ _ _ _ _ _
          3 à à ADP _ _ 5 case _ _
          4 les le DET _ _ 5 det _ _
          5 élèves élève NOUN _ _ 2 obl _ _
        tested-with: fr/events
        gives: {subject: Ada, relation: parle, à: les élèves}

  - id: restriction-of-subject
    doc: What holds of "the patients treated with aspirin" need not hold of the patients.
    stage: descriptions
    match:
      clause: {via: acl, not: non-restrictive}
      noun: {to: clause, via: acl, upos: NOUN, Number: Plur, is: {via: nsubj}}
    do:
      - mark: {clause: restrictive}
    examples:
      - tree: "[nsubj [det The] maps/NOUN/Number=Plur [acl:relcl [nsubj Bo] drew]] sold/VERB/Tense=Past"
        gives: The maps Bo drew; sold

  - id: clause-on-kind
    doc: Nor does "the objects that are no strings must be encoded" say that the objects are no strings.
    stage: descriptions
    match:
      clause: {via: acl, is: restrictive, not: past}
      noun: {to: clause, via: acl, Number: Plur}
      verb: {to: noun, via: nsubj, not: past}
    do:
      - scope: {node: clause, kind: embedded, text: {name: noun}}
    examples:
      - tree: "[nsubj [det The] maps/NOUN/Number=Plur [acl:relcl [nsubj that/PRON] fade]] sell"
        gives: "The maps; fade [embedded]"

  - id: restriction-under-negation
    doc: Who did not sell "the maps that Bo drew" may have sold others.
    stage: descriptions
    match:
      verb: {is: downward}
      modifier: {from: verb, via: nsubj|obj|iobj|obl|attr nmod|conj* acl|nmod, not: non-restrictive}
    do:
      - mark: {modifier: restrictive}
    examples:
      - tree: "[nsubj Ada] [advmod never] sold [obj [det the] maps [acl:relcl [nsubj Bo] drew]]"
        gives: Ada; never sold; the maps Bo drew

examples:
  - tree: "[nsubj Ada] left [obl [case without] Bo/PROPN [acl:relcl [punct ,] [nsubj who/PRON] sang]]"
    gives: Bo; sang
  - tree: "[nsubj Ada] saw [obj Rome/PROPN [conj [cc and] [advmod then] Bonn/PROPN]]"
    gives: Ada; saw; Bonn
  - tree: "[nsubj Ada] swam [obj [det the] Thames/PROPN]"
    gives: Ada; swam; Thames
  - tree: "[nsubj Ada] saw [obj [det The] Hague/PROPN]"
    gives: Ada; saw; The Hague
  - tree: "[nsubj Ada] met/VERB/Tense=Past [obj [det a] pilot [acl:relcl [nsubj who/PRON] sings]]"
    gives: Ada; met; a pilot
  - tree: "[nsubj [det The] ship [nmod [punct ,] [case with] [det its] crew]] sank"
    gives: The ship; sank
