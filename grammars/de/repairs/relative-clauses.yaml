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
          noun: {Number: Sing, Gender: present, not: {Gender: {same: pronoun}}, is: gendered}
        - {pronoun: {form: [dem, welchem]}, noun: {upos: NOUN, Gender: Fem}}
  gendered:
    doc: A noun whose gender a tagger can tell. That of a name or a bare noun it only guesses.
    any:
      - {upos: NOUN, any: [{has: det|amod}, {has: {Definite: Def}}, {form: {regex: ".*(ung|eit|ion|schaft|tät)"}}]}
      - {upos: PROPN, has: {via: case, lemma: [in, aus, nach]}}
  relative-with-pronoun:
    doc: A clause on a word, and the pronoun that opens it.
    match:
      pronoun: {form: {in: relative-pronouns}, upos: [PRON, DET], not: {via: det, form: {not: [dessen, deren]}}}
      clause: {to: pronoun, via: "xcomp? nsubj|obj|iobj|obl det|nmod?", is: {via: acl}, after: pronoun}

marks:
  adrift: A relative clause whose noun is to be found by agreement.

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

  - id: relative-on-wrong-noun
    doc: A relative clause does not belong to a noun that does not agree.
    use: disagreeing-relative
    do:
      - mark: {clause: adrift}
    examples:
      - tree: >
          [det der] Chef/NOUN/Gender=Masc|Number=Sing [nmod [det der] Bank/Gender=Fem|Number=Sing]
          [acl [nsubj die/PRON/Gender=Fem|Number=Sing] wankt]
        edges: Bank -acl:relcl-> wankt
      - tree: >
          Liste/NOUN/Number=Sing [nmod Kunden/Number=Plur [nmod [det der] Firmen/Number=Plur]]
          [acl [nsubj die/PRON] wanken/VERB/VerbForm=Fin|Number=Plur]
        edges: Firmen -acl:relcl-> wanken
      - tree: >-
          [det der] Chef/NOUN/Gender=Masc|Number=Sing [nmod Filiale/Gender=Fem|Number=Sing
          [nmod Bank/Gender=Fem|Number=Sing]] [acl [nsubj die/PRON/Gender=Fem|Number=Sing] wankt]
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
      - tree: >-
          Bank/NOUN/Gender=Fem|Number=Sing [nmod [case im/Definite=Def] Dorf/Gender=Neut|Number=Sing [acl [nsubj
          die/PRON/Gender=Fem|Number=Sing] wankt]]
        edges: Bank -acl:relcl-> wankt
      - tree: >-
          Rat/NOUN/Gender=Masc|Number=Sing [nmod [case für] Bildung/Gender=Fem|Number=Sing [acl [nsubj
          der/PRON/Gender=Masc|Number=Sing] tagt]]
        edges: Rat -acl:relcl-> tagt

  - id: relative-far-from-noun
    doc: Nor to a word that is no noun. Where a verb stands between the two, the parser is mostly wrong too.
    use: relative-with-pronoun
    match:
      word: {to: clause, via: acl}
    any:
      - word: {upos: [VERB, AUX, ADV, ADP, ADJ], lacks: det}
      - word: {via: det}
      - verb: {after: word, before: pronoun, upos: [VERB, AUX], not: {from: word, via: any+}}
      - particle: {after: word, before: pronoun, via: "compound:prt"}
    do:
      - mark: {clause: adrift}
    examples:
      - tree: >-
          [nsubj er/PRON] mag/VERB [obj Lärm/Gender=Masc|Number=Sing] [acl [obj den/PRON] [nsubj sie/PRON] macht]
        edges: Lärm -acl:relcl-> macht
      - conllu: |
          1 Heere  _ NOUN _ Number=Plur              2 nsubj _ _
          2 kamen  _ VERB _ _                        0 root  _ _
          3 an     _ ADP  _ _                        4 case  _ _
          4 Pässe  _ NOUN _ Number=Plur              2 obl   _ _
          5 die    _ PRON _ _                        7 obj   _ _
          6 Schnee _ NOUN _ _                        7 nsubj _ _
          7 deckte _ VERB _ Number=Sing|VerbForm=Fin 1 acl   _ _
        edges: Pässe -acl:relcl-> deckte
      - conllu: |
          1 jener _ DET  _ _                       2 det   _ _
          2 Lärm  _ NOUN _ Gender=Masc|Number=Sing 0 root  _ _
          3 den   _ PRON _ _                       5 obj   _ _
          4 sie   _ PRON _ _                       5 nsubj _ _
          5 macht _ VERB _ _                       1 acl   _ _
        edges: Lärm -acl:relcl-> macht
      - conllu: |
          1 Pläne  _ NOUN _ Number=Plur              0 root         _ _
          2 Ärzte  _ NOUN _ Number=Plur              1 nmod         _ _
          3 hervor _ ADP  _ _                        1 compound:prt _ _
          4 die    _ PRON _ _                        5 nsubj        _ _
          5 heilen _ VERB _ Number=Plur|VerbForm=Fin 1 acl          _ _
        edges: Ärzte -acl:relcl-> heilen

  - id: antecedent-by-agreement
    doc: Such a clause goes from one noun that agrees to the next, and so ends on the nearest.
    use: relative-with-pronoun
    match:
      clause: {is: adrift}
      noun:
        any: [{upos: NOUN}, {upos: PROPN, any: [{entity: person}, {entity: place, has: {Definite: Def}}]}]
        before: pronoun
        not: [{via: flat|compound}, {via: appos, lacks: {via: punct, form: ","}}, {from: clause, via: any+}]
    unless:
      - comma: {form: ",", after: noun, before: pronoun}
        second: {form: ",", after: comma, before: pronoun}
        noun: {not: {has: {via: appos, after: comma}}}
      - {noun: {is: time}, pronoun: {has: {via: case, form: {not: [in, an, zu, seit]}}}}
    any:
      - {pronoun: {via: nsubj, Number: Sing}, noun: {Number: Sing, Gender: {same: pronoun}}}
      - pronoun: {form: [die, welche, denen, deren], not: {via: nsubj, Number: Sing}}
        noun: {any: [{Number: Plur}, {has: conj}]}
      - {pronoun: {form: [die, der, welche, welcher, deren], not: {via: nsubj}}, noun: {Number: Sing, Gender: Fem}}
      - {pronoun: {form: [den, dem, welchen, welchem, dessen]}, noun: {Number: Sing, Gender: Masc}}
      - {pronoun: {form: [das, dem, welches, welchem, dessen]}, noun: {Number: Sing, Gender: Neut}}
    do:
      - attach: {node: clause, to: noun, as: "acl:relcl"}
    examples:
      - tree: "mag/VERB [obj Lärm/Gender=Masc|Number=Sing] [acl [nsubj der/PRON] stört/Number=Sing|VerbForm=Fin]"
        edges: Lärm -acl:relcl-> stört
      - tree: "mag/VERB [obj Boote/Number=Plur] [acl [obl [case in] denen/PRON] [nsubj sie/PRON] sitzt]"
        edges: Boote -acl:relcl-> sitzt
      - tree: "mag/VERB [obj Stadt/Gender=Fem|Number=Sing] [acl [obl [case in] der/PRON] [nsubj sie/PRON] lebt]"
        edges: Stadt -acl:relcl-> lebt
      - tree: "mag/VERB [obj Lärm/Gender=Masc|Number=Sing] [acl [obj den/PRON] [nsubj sie/PRON] macht]"
        edges: Lärm -acl:relcl-> macht
      - tree: "mag/VERB [obj Brot/Gender=Neut|Number=Sing] [acl [obj das/PRON] [nsubj sie/PRON] backt]"
        edges: Brot -acl:relcl-> backt
      - tree: >-
          [obj Brot/Gender=Neut|Number=Sing] [punct ,] mag/VERB [acl [punct ,] [obj das/PRON] [nsubj er/PRON] backt]
        fires: no
      - tree: >-
          mag/VERB [obj Berg/PROPN/Gender=Masc|Number=Sing|entity=person] [acl [obj den/PRON] [nsubj sie/PRON] macht]
        edges: Berg -acl:relcl-> macht
      - tree: "mag/VERB [obj Brot [conj [cc und] Rom/PROPN]] [acl [obl [case von] denen/PRON] [nsubj er/PRON] träumt]"
        edges: Brot -acl:relcl-> träumt
      - tree: >-
          mag/VERB [obj [det den/Definite=Def] Rhein/PROPN/Gender=Masc|Number=Sing|entity=place]
          [acl [obj den/PRON] [nsubj
          sie/PRON] malt]
        edges: Rhein -acl:relcl-> malt
      - tree: >-
          kam/VERB [obl [case im] Juli/Gender=Masc|Number=Sing] [acl [obl [case bei] dem/PRON] [nsubj sie/PRON] half]
        fires: no

  - id: gender-of-antecedent
    doc: Where no article shows the noun's gender, the pronoun does.
    match:
      pronoun: {via: nsubj, form: {in: pronoun-genders}, Number: Sing, Gender: present}
      noun: {to: pronoun, via: acl nsubj, Number: {not: Plur}, not: {Gender: {same: pronoun}}, lacks: conj}
    any:
      - noun: {Gender: absent}
      - {pronoun: {Gender: [Masc, Neut]}, noun: {has: {via: det|case, form: [des, dem, ein, eines, einem, im, vom,
          zum]}}}
    do:
      - set: {noun: {Gender: "{pronoun.Gender}", Number: Sing}}
    examples:
      - tree: "Holz/NOUN [acl [nsubj das/PRON] sank/Number=Sing|VerbForm=Fin]"
        marks: {Holz: Gender=Neut}
      - tree: "[det dem] Boot/NOUN/Case=Dat|Gender=Masc [acl [nsubj das/PRON] sank/Number=Sing|VerbForm=Fin]"
        gives: das Boot; sank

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
