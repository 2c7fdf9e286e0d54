version: 1
doc: A relative pronoun agrees with its noun in gender and number, and so shows which noun is meant.
tested-with: de/facts
stage: repair

patterns:
  opens-clause:
    doc: A pronoun that stands where a relative one would.
    any: [{previous: {form: ","}}, {previous: {upos: ADP, previous: {form: ","}}}]
    under: {side: right, not: {previous: {upos: PRON, form: [der, die, das]}}, lacks: {via: aux|cop, side: left}}
  disagreeing-relative:
    doc: A relative clause on a noun that its pronoun cannot stand for.
    match:
      clause: {via: acl}
      pronoun: {from: clause, via: nsubj|obj|iobj|obl, side: left, form: {in: relative-pronouns}, Number: present}
      noun: {to: clause, upos: [NOUN, PROPN], Number: present, lacks: conj, not: {via: conj}}
      any:
        - {pronoun: {Number: Plur}, noun: {Number: Sing, word: {not: {in: quantity-nouns}}}}
        - {pronoun: {Number: Sing, form: {not: [die, welche]}}, noun: {Number: Plur}}
        - {pronoun: {Number: Sing, via: nsubj}, noun: {Number: Plur}}
        - pronoun: {Number: Sing, Gender: present, form: {not: [dem, welchem]}}
          noun: {Number: Sing, Gender: present, not: {Gender: {same: pronoun}}, any: [{upos: NOUN}, place-name]}
        - {pronoun: {form: [dem, welchem]}, noun: {upos: NOUN, Gender: Fem}}
  place-name: {doc: The name of a place., upos: PROPN, has: {via: case, lemma: [in, aus, nach]}}

lexicons:
  pronoun-genders: {der: Masc, den: Masc, das: Neut, die: Fem, welcher: Masc, welches: Neut, welche: Fem}

rules:
  - id: gender-of-relative
    doc: The form of a relative subject shows its gender, and its verb shows its number.
    after: swapped-arguments
    match:
      pronoun: {via: nsubj, form: {in: pronoun-genders}, under: {is: {via: acl}}}
      clause: {to: pronoun}
      finite: {from: clause, via: "aux|cop?", VerbForm: Fin, Number: present}
    do:
      - set: {pronoun: {Gender: "{pronoun-genders[pronoun.word]}", Number: "{finite.Number}"}}
    examples:
      - tree: "Bank/NOUN [acl [nsubj die/PRON/Number=Plur] wankt/Number=Sing|VerbForm=Fin]"
        marks: {die: [Gender=Fem, Number=Sing]}

  - id: antecedent-by-agreement
    doc: A relative clause on a noun that does not agree belongs to the nearest one that does.
    use: disagreeing-relative
    match:
      other: {upos: NOUN, before: pronoun, Number: {same: pronoun}, any: [{Number: Plur}, {Gender: {same: pronoun}}]}
      verb:
        to: noun
        via: nsubj|obj|iobj|obl? nmod|appos|conj*
        is: {to: other, via: "nsubj|obj|iobj|obl? nmod|appos|conj*"}
    unless:
      - other: {Number: Plur}
        nearer: {upos: NOUN, after: other, before: pronoun, Number: Plur}
      - nearer: {upos: NOUN, after: other, before: pronoun, Number: {same: other}, Gender: {same: other}}
    do:
      - attach: {node: clause, to: other, as: "acl:relcl"}
    examples:
      - tree: >
          Chef/NOUN/Gender=Masc|Number=Sing [nmod [det der] Bank/Gender=Fem|Number=Sing]
          [acl [nsubj die/PRON/Gender=Fem|Number=Sing] wankt]
        edges: Bank -acl:relcl-> wankt
      - tree: >
          Liste/NOUN/Number=Sing [nmod Kunden/Number=Plur [nmod [det der] Firmen/Number=Plur]]
          [acl [nsubj die/PRON] wanken/VERB/VerbForm=Fin|Number=Plur]
        edges: Firmen -acl:relcl-> wanken
      - tree: >-
          Chef/NOUN/Gender=Masc|Number=Sing [nmod Filiale/Gender=Fem|Number=Sing [nmod Bank/Gender=Fem|Number=Sing]]
          [acl [nsubj die/PRON/Gender=Fem|Number=Sing] wankt]
        edges: Bank -acl:relcl-> wankt
      - tree: >-
          Bilder/NOUN/Number=Plur [nmod Sees/Gender=Masc|Number=Sing] [acl [obj den/PRON/Gender=Masc|Number=Sing] [nsubj
          er/PRON] mag]
        edges: Sees -acl:relcl-> mag
      - tree: >-
          Bilder/NOUN/Number=Plur [nmod Stadt/Gender=Fem|Number=Sing] [acl [nsubj die/PRON/Gender=Fem|Number=Sing]
          wächst]
        edges: Stadt -acl:relcl-> wächst
      - tree: >-
          Tür/NOUN/Gender=Fem|Number=Sing [nmod Hauses/Gender=Neut|Number=Sing] [acl [obl [case in]
          dem/PRON/Gender=Neut|Number=Sing] [nsubj er/PRON] lebt]
        edges: Hauses -acl:relcl-> lebt
      - tree: >-
          Bank/NOUN/Gender=Fem|Number=Sing [nmod [case in] Rom/PROPN/Gender=Neut|Number=Sing [acl [nsubj
          die/PRON/Gender=Fem|Number=Sing] wankt]]
        edges: Bank -acl:relcl-> wankt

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
      - tree: "Boot/NOUN [acl [nsubj das/PRON] sank [conj [cc und] [nsubj das/PRON/PronType=Rel] rostet/VERB]]"
        fires: no
      - tree: "Boot/NOUN [punct ,] [parataxis [nsubj das/PRON/PronType=Rel] [obj Öl] verlor]"
        fires: no
      - tree: "Boot/NOUN [punct ,] [parataxis [obl [case in] dem/PRON/PronType=Rel] [nsubj er/PRON] saß]"
        fires: no
