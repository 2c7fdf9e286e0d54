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

  - id: relative-with-fused-preposition
    doc: '"Auquel" and "duquel" hold a preposition, which the noun needs in their place.'
    stage: descriptions
    match:
      pronoun: {form: {in: fused-relatives}, has: ref, lacks: case}
      verb: {to: pronoun, via: obl|iobj|obj}
    do:
      - add: {node: preposition, form: "{fused-relatives[pronoun.word]}", upos: ADP, before: pronoun}
      - set: {preposition: {lemma: "{preposition.form}"}}
      - link: {from: pronoun, to: preposition, as: case}
      - relabel: {from: verb, to: pronoun, as: obl}
    examples:
      - tree: "[det un] club/NOUN [acl:relcl [iobj auquel/PRON] [nsubj Ada/PROPN] appartient]"
        gives: Ada; appartient à; un club

add-to-patterns:
  unresolved-pronoun:
    # In "c'est lui qui chante" the pronoun is stressed, and no clitic.
    not: {has: {via: ref, form: [lui, nous, vous], is: {via: attr}}}

examples:
  - tree: "[nsubj c'/PRON] [cop est] lui/PRON [acl:relcl [nsubj qui/PRON/PronType=Rel] vend [obj tout/PRON]]"
    gives: lui; vend; tout

lexicons:
  fused-relatives: {auquel: à, auxquels: à, auxquelles: à, duquel: de, desquels: de, desquelles: de}
  inverted-pronouns: {-il: il, -t-il: il, -elle: elle, -t-elle: elle, -on: on, -t-on: on, -ils: ils, -elles: elles,
    -je: je, -tu: tu, -nous: nous, -vous: vous}
