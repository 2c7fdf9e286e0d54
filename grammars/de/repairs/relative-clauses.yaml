version: 1
doc: A relative pronoun agrees with its noun in gender and number, and so shows which noun is meant.
tested-with: de/analysis
stage: repair

patterns:
  opens-clause:
    any: [{previous: {form: ","}}, {previous: {upos: ADP, previous: {form: ","}}}]
    under: {side: right, not: {previous: {upos: PRON, form: [der, die, das]}}, lacks: {via: aux|cop, side: left}}
  relative-with-pronoun:
    match:
      clause: {via: acl}
      noun: {to: clause, upos: [NOUN, PROPN], lacks: conj, not: {via: conj}}
      pronoun: {from: clause, via: nsubj|obj|iobj|obl, side: left, form: [der, die, das, den, dem, denen]}

rules:
  - id: antecedent-by-gender
    use: relative-with-pronoun
    match:
      pronoun: {Number: Sing, Gender: present}
      other: {upos: [NOUN, PROPN], before: pronoun, Number: Sing, Gender: {same: pronoun}}
    any:
      - other: {from: noun, via: nmod|appos+}
      - other: {to: noun, via: nmod|appos+}
      - verb: {to: noun, via: obl nmod*}
        other: {from: verb, via: obj|nsubj, upos: NOUN}
    unless:
      - noun: {upos: PROPN, lacks: {via: case, lemma: [in, aus, nach]}}
      - noun: {Number: Sing, any: [{Gender: {same: pronoun}}, {Gender: absent}]}
      - {pronoun: {form: dem}, noun: {Number: Sing, Gender: [Masc, Neut]}}
      - {pronoun: {form: die, via: {not: nsubj}}, noun: {Number: Plur}}
    do:
      - attach: {node: clause, to: other, as: "acl:relcl"}
    examples:
      - tree: >
          Chef/NOUN/Gender=Masc|Number=Sing [nmod [det der] Bank/Gender=Fem|Number=Sing]
          [acl [nsubj die/PRON/Gender=Fem|Number=Sing] wankt]
        edges: Bank -acl:relcl-> wankt

  - id: antecedent-by-number
    use: relative-with-pronoun
    match:
      noun: {Number: Sing}
      other: {is: plural-phrase, before: pronoun}
    any:
      - {pronoun: {form: denen}}
      - {pronoun: {via: nsubj, form: die}, clause: {is: plural-verb}}
    unless:
      - other: {not: [{from: noun, via: nmod+}, {to: noun, via: nmod+}]}
    do:
      - attach: {node: clause, to: other, as: "acl:relcl"}
    examples:
      - tree: >
          Liste/NOUN/Number=Sing [nmod [det der] Firmen/Number=Plur]
          [acl [nsubj die/PRON] wanken/VERB/VerbForm=Fin|Number=Plur]
        edges: Firmen -acl:relcl-> wanken

  - id: demonstrative
    doc: Some treebanks do not tell the two uses of "das" apart. A relative pronoun follows a comma.
    before: second-subject
    match:
      pronoun: {form: [der, die, das, den, dem, denen], upos: PRON, PronType: Rel, not: opens-clause}
      clause: {to: pronoun, not: {via: acl}}
    unless:
      - relative: {via: acl, is: {to: clause, via: conj}}
    do:
      - set: {pronoun: {PronType: Dem}}
    examples:
      - tree: "[nsubj Das/PRON/PronType=Dem,Rel] stört/VERB [obj Ada/PROPN]"
        marks: {Das: PronType=Dem}
