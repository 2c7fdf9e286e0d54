version: 1
doc: Facts that no verb states. The sentence presupposes them, so they are asserted wherever they stand.
tested-with: en/facts

rules:
  - id: apposition
    match:
      noun: {upos: [NOUN, PROPN], not: [quantified, excluded]}
      other: {from: noun, via: appos, upos: NOUN, lacks: case|nummod, not: excluded}
    emit:
      subject: {antecedent: noun, without: other}
      relation: "{added-words[is]}"
      object: {argument: other}
      implicit: yes
    examples:
      - tree: "[nsubj Ada/PROPN [appos [punct ,] [det a] pilot]] sang/VERB"
        gives: Ada; is; a pilot
