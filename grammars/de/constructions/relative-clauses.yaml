version: 1
doc: What a relative clause says of its noun.
tested-with: de/analysis
stage: repair

patterns:
  may-restrict:
    replaces: yes
    doc: German sets a comma before every clause, so the comma says nothing.
    via: acl

rules:
  - id: clause-as-antecedent
    doc: After a noun, "was" stands for the whole clause before it.
    match:
      clause: {via: acl, has: {via: nsubj|obj, form: was}}
      word: {to: clause, upos: [NOUN, PROPN, VERB]}
    do:
      - relabel: {from: word, to: clause, as: parataxis}
    examples:
      - tree: "[nsubj Ada/PROPN] hat/VERB [obj Fieber [acl [nsubj was/PRON/PronType=Rel] stört]]"
        edges: not was -ref-> Fieber

  - id: infinitive-on-noun
    doc: An infinitive says what "die Möglichkeit" is of, also where its "zu" is inside it.
    stage: phrases
    match:
      clause: {via: acl, form: {regex: '\w+zu\w+n'}, lacks: nsubj}
    do:
      - mark: {clause: restrictive}
      - unset: {clause: non-restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN] hat/VERB [obj [det die] Wahl [acl [punct ,] abzureisen/VerbForm=Inf]]"
        gives: Ada; hat; die Wahl , abzureisen
        tested-with: de/facts
