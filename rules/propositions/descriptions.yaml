version: 1
doc: A clause on a description is about the thing described.
tested-with: en/facts
stage: descriptions

patterns:
  description:
    doc: A singular noun that says what something is.
    upos: [NOUN, NUM]
    lacks: case
    not: quantified
    Number: {not: Plur}

rules:
  - id: clause-on-attribute
    doc: In "Kafka is a writer who lived in Prague" it is Kafka who lived there.
    match:
      pronoun: {via: "nsubj|nmod:poss"}
      noun: {from: pronoun, via: ref, is: description}
      copula: {to: noun, via: attr, upos: AUX, not: [nonveridical, {via: ccomp|xcomp|advcl}]}
      subject: {from: copula, via: nsubj, upos: [PROPN, NOUN], lacks: conj, not: [quantified, distributive]}
    do:
      - unlink: {from: pronoun, to: noun}
      - link: {from: pronoun, to: subject, as: ref}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] [det a] pilot/NOUN [acl:relcl [nsubj who/PRON] flies [obj jets]]"
        gives: Ada; flies; jets

  - id: clause-on-apposition
    doc: In "Ada, a pilot born in Rome" it is Ada who was born there.
    match:
      pronoun: {}
      noun: {from: pronoun, via: ref, is: description, not: definite}
      name: {to: noun, via: appos, upos: PROPN}
    do:
      - unlink: {from: pronoun, to: noun}
      - link: {from: pronoun, to: name, as: ref}
    examples:
      - tree: "Ada/PROPN [appos [punct ,] [det a] pilot [acl born/VERB/VerbForm=Part [obl [case in] Rome/PROPN]]]"
        gives: Ada; born in; Rome

  - id: place-of-adverb
    doc: Where the noun has no preposition of place to lend, "where" means "in".
    match:
      adverb: {form: {in: place-adverbs}, via: advmod}
      clause: {to: adverb, is: relative, lacks: {via: obl, has: ref}}
      noun: {to: clause, via: acl, upos: [NOUN, PROPN], not: time}
    do:
      - add: {node: preposition, form: "{added-words[in]}", lemma: "{added-words[in]}", upos: ADP, after: adverb}
      - add: {node: gap, upos: PRON, after: preposition}
      - attach: {node: preposition, to: gap, as: case}
      - link: {from: clause, to: gap, as: obl}
      - link: {from: gap, to: noun, as: ref}
    examples:
      - tree: "Rome/PROPN [acl:relcl [advmod where] [nsubj Ada/PROPN] lives]"
        gives: Ada; lives in; Rome
