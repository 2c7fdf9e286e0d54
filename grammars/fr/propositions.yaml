version: 1
doc: What French adds to both `facts` and `clauses`.
tested-with: fr/facts
include: [rules/propositions/romance, fr/analysis]

rules:
  - id: inverted-pronoun
    doc: The subject of "a-t-elle dit" is "elle".
    stage: descriptions
    match:
      pronoun: {via: nsubj, form: {in: inverted-pronouns}}
    do:
      - add: {node: plain, form: "{inverted-pronouns[pronoun.word]}", upos: X, before: pronoun}
      - link: {from: pronoun, to: plain, as: ref}
    examples:
      - tree: "[nsubj tout/PRON] va/VERB [parataxis [punct ,] dit/VERB/dire [nsubj -elle/PRON]]"
        gives: elle; dit; tout va

lexicons:
  inverted-pronouns: {-il: il, -t-il: il, -elle: elle, -t-elle: elle, -on: on, -t-on: on, -ils: ils, -elles: elles,
    -je: je, -tu: tu, -nous: nous, -vous: vous}
