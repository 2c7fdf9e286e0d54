version: 1
doc: Words that announce or introduce a clause.
tested-with: de/facts
stage: repair

rules:
  - id: result-clause
    doc: In "so kalt, dass Rohre platzten" they did burst.
    stage: embedding
    before: embedded-question
    match:
      clause: {via: advcl|ccomp, has: {via: mark, form: {in: complementisers}}, not: subjunctive}
      governor:
        to: clause
        via: advcl|ccomp
        is: predicate
        not: nonveridical
        marks: {sense: {not: {in: [speech-words, belief-words, command-words, intention-words, denial-words]}}}
      so: {from: governor, via: "attr|advmod|obj|obl|compound? amod|det|advmod? advmod", form: [so, derart, dermaßen],
        not: clause-initial}
    do:
      - relabel: {from: governor, to: clause, as: ccomp}
      - scope: {node: clause, under: governor}
    examples:
      - tree: "[nsubj es/PRON] fror/VERB [advmod [advmod so] stark] [advcl [mark dass] [nsubj Rohre] platzten]"
        gives: Rohre; platzten

  - id: so-dass
    doc: After a comma, "so dass" is "sodass" in two words, and its clause is stated.
    stage: embedding
    before: embedded-question
    match:
      clause: {via: advcl|ccomp, is: predicate, not: subjunctive}
      dass: {from: clause, via: mark, form: [dass, daß], previous: {form: so, previous: {form: ","}}}
      verb: {to: clause, via: advcl|ccomp}
    do:
      - relabel: {from: verb, to: clause, as: advcl}
      - scope: {node: clause, under: verb}
    examples:
      - tree: "[nsubj es/PRON] fror/VERB [advcl [punct ,] [advmod so] [mark dass] [nsubj Rohre] platzten]"
        gives: Rohre; platzten
