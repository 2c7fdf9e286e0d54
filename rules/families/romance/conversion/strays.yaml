version: 1
doc: Clauses and phrases that the parser hung far from where they belong.
tested-with: fr/conversion/sequoia
stage: clauses

rules:
  - id: relative-on-verb
    doc: A clause that opens with "qui", "dont" or "où" straight after a noun phrase is that noun's.
    before: place-of-relative
    match:
      pronoun:
        is: relative-word
        lacks: det
        any:
          - {form: {not: {in: [complementisers, temporal-markers, comment-markers]}}}
          - {via: nsubj, previous: {upos: NOUN}}
      clause:
        to: pronoun
        via: "nsubj|obl|iobj|advmod|dep nmod?"
        after: pronoun
        is: [finite, {via: ccomp|advcl|parataxis|dep|xcomp}]
      start: {from: pronoun, via: "case?", lacks: case}
      last: {upos: [NOUN, PROPN, ADJ], any: [{just-before: start}, {next: {form: ",", just-before: start}}]}
      noun: {to: last, via: "flat|amod?", upos: [NOUN, PROPN], not: [{via: flat|amod}, {from: clause, via: any+}]}
    do:
      - attach: {node: clause, to: noun, as: "acl:relcl"}
    examples:
      - tree: "voit/VERB [obj [det un] ami] [ccomp [nsubj qui/PRON] rit/VERB/VerbForm=Fin]"
        edges: ami -acl:relcl-> rit
      - tree: >-
          vit/VERB [obl [case à] Lyon/PROPN] [advcl [punct ,] [obl où/PRON] [nsubj il/PRON] peint/VERB/VerbForm=Fin]
        edges: Lyon -acl:relcl-> peint
      - tree: "vio/VERB [obj [det un] barco] [ccomp [nsubj que/PRON] ardía/VERB/VerbForm=Fin]"
        tested-with: es/conversion/ancora
        edges: barco -acl:relcl-> ardía

  - id: relative-as-complement
    doc: A verb that has an object and reports nothing takes no clause with "que". That is a relative clause.
    match:
      that: {via: mark, word: {in: complementisers}, previous: {upos: [NOUN, ADJ]}}
      clause: {to: that, is: [finite, {via: ccomp}], lacks: obj|ccomp|cop|expl|aux:pass}
      verb:
        to: clause
        upos: VERB
        lemma: {not: {in: [speech-words, belief-words, factive-words, command-words, denial-words, light-verbs]}}
      last: {just-before: that}
      noun: {to: last, via: "amod?", upos: NOUN, is: {from: verb, via: obj nmod*}, has: det, not: time}
    do:
      - attach: {node: clause, to: noun, as: "acl:relcl"}
      - relabel: {from: clause, to: that, as: obj}
      - set: {that: {upos: PRON, PronType: Rel}}
    examples:
      - tree: "rachète/VERB [obj [det la] ferme] [ccomp [mark que] [nsubj Bo/PROPN] vendit/VERB/VerbForm=Fin]"
        edges: [ferme -acl:relcl-> vendit, vendit -obj-> que]

  - id: main-clause-under-phrase
    doc: >
      In "fils d'un juge, Bo est pilote" a clause that nothing introduces is the main one, if the sentence has no
      other. A colon or a quotation mark may make it somebody's words.
    after: main-verb-on-subject
    match:
      phrase: {via: root, upos: [NOUN, PROPN, NUM, ADJ, PRON], lacks: cop|aux|nsubj}
      clause:
        from: phrase
        via: "nmod|appos|acl|obl|amod* nmod|appos|acl|parataxis|dep|advcl|ccomp|flat|amod"
        after: phrase
        is: finite
        has: {via: nsubj, side: left, after: phrase}
        not: introduced
    unless:
      - sign: {form: [":", "«", "“", "»", "”", "?"]}
      - governor: {to: clause, via: any+, is: finite}
    do:
      - attach: {node: clause, as: root}
      - attach: {node: phrase, to: clause, as: dislocated}
    examples:
      - tree: "fils/NOUN [nmod [punct ,] [nsubj Bo/PROPN] [cop est/AUX/VerbForm=Fin] pilote]"
        edges: ROOT -root-> pilote
      - tree: "rumeur/NOUN [parataxis [punct :] [nsubj Bo/PROPN] ment/VERB/VerbForm=Fin]"
        fires: no
      - tree: "ami/NOUN [acl [nsubj qui/PRON] croit/VERB/VerbForm=Fin [ccomp [nsubj Bo/PROPN] ment/VERB/VerbForm=Fin]]"
        fires: no

  - id: phrase-across-verb
    doc: A noun's phrase never stands beyond a verb that is not the noun's own. It is that verb's.
    stage: repairs
    match:
      verb: {is: clausal, via: root|conj|advcl|xcomp|ccomp}
      phrase: {via: nmod, side: right, after: verb, under: {before: verb, not: {to: verb, via: any+}}}
    unless:
      - later: {upos: VERB, after: verb, before: phrase}
    do:
      - attach: {node: phrase, to: verb, as: obl}
    examples:
      - conllu: |
          1 Bo      Bo     PROPN _ _ 2 nsubj _ _
          2 dort    dormir VERB  _ _ 0 root  _ _
          3 à       à      ADP   _ _ 4 case  _ _
          4 Lyon    Lyon   PROPN _ _ 1 nmod  _ _
        edges: dort -obl-> Lyon
      - conllu: |
          1 Bo      Bo      PROPN _ _ 2 nsubj _ _
          2 veut    vouloir VERB  _ _ 0 root  _ _
          3 dormir  dormir  VERB  _ _ 2 xcomp _ _
          4 à       à       ADP   _ _ 5 case  _ _
          5 Lyon    Lyon    PROPN _ _ 1 nmod  _ _
        edges: dormir -obl-> Lyon

  - id: phrase-on-time
    doc: >
      In "paru pour la première fois dans un journal" the time has no phrase of its own, unless that has "de". Nor has
      a manner.
    stage: repairs
    match:
      date: {via: obl, side: right, any: [time, {word: {in: circumstance-nouns}, has: amod, lacks: det}]}
      phrase:
        from: date
        via: nmod
        side: right
        not: time
        has: {via: case, word: {not: {in: genitive-prepositions}}}
      verb: {to: date}
    do:
      - attach: {node: phrase, to: verb, as: obl}
    examples:
      - tree: "paraît/VERB [obl [det une] fois [nmod [case dans] [det un] journal]]"
        edges: paraît -obl-> journal
      - tree: "produit/VERB [obl [case de] manière [amod simple] [nmod [case par] fusion]]"
        edges: produit -obl-> fusion

  - id: participle-of-object
    doc: A past participle that disagrees with the subject is about the noun before it, if it fits that.
    stage: repairs
    match:
      participle:
        via: advcl|parataxis
        side: right
        VerbForm: Part
        Tense: Past
        lacks: aux|mark|nsubj
        previous: {form: ","}
      verb: {to: participle}
      noun:
        from: verb
        via: obj|obl
        after: verb
        before: participle
        Gender: {same: participle}
        Number: {same: participle}
    unless:
      - subject: {from: verb, via: nsubj, Gender: {same: participle}, Number: {same: participle}}
    do:
      - attach: {node: participle, to: noun, as: acl}
    examples:
      - tree: >-
          [nsubj Bo/PROPN] achète/VERB [obj maison/NOUN/Gender=Fem|Number=Sing]
          [advcl [punct ,] bâtie/VERB/VerbForm=Part|Tense=Past|Gender=Fem|Number=Sing]
        edges: maison -acl-> bâtie
      - tree: >-
          [nsubj Ada/PROPN/Gender=Fem|Number=Sing] quitte/VERB [obj Rome/PROPN/Gender=Fem|Number=Sing]
          [advcl [punct ,] suivie/VERB/VerbForm=Part|Tense=Past|Gender=Fem|Number=Sing]
        fires: no

  - id: subordinate-clause-as-root
    doc: A sentence that opens with "si" or "lorsque" has its main clause further on.
    match:
      marker: {via: mark, word: {in: [conditional-markers, temporal-markers, concessive-conjunctions]}, is: capitalised}
      clause: {to: marker, is: [finite, {via: root}]}
      main: {from: clause, via: advcl|parataxis|conj|ccomp, after: clause, is: finite, not: introduced}
    unless:
      - {main: {via: ccomp}, clause: {lemma: {in: [speech-words, belief-words]}}}
    do:
      - attach: {node: main, as: root}
      - attach: {node: clause, to: main, as: advcl}
    examples:
      - tree: "[mark Si] [nsubj Bo/PROPN] part/VERB/VerbForm=Fin [advcl [nsubj Ada/PROPN] pleure/VERB/VerbForm=Fin]"
        edges: pleure -advcl-> part
      - tree: "[mark Si] [nsubj Bo/PROPN] dit/VERB/dire/VerbForm=Fin [ccomp [nsubj Ada/PROPN] ment/VERB/VerbForm=Fin]"
        fires: no

  - id: condition-as-conjunct
    doc: In "hiela y si llueve, volvemos" the condition belongs to the clause after it.
    stage: repairs
    match:
      marker: {via: mark, form: [si, s', s’], previous: {via: cc}}
      condition: {to: marker, is: {via: conj}}
      coordinator: {from: condition, just-before: marker}
      first: {to: condition, lacks: mark}
      main: {from: first, after: condition, is: finite, lacks: cc|mark}
    do:
      - attach: {node: main, to: first, as: conj}
      - attach: {node: coordinator, to: main, as: cc}
      - attach: {node: condition, to: main, as: advcl}
    examples:
      - tree: "hiela/VERB [conj [cc y] [mark si] llueve/VERB] [advcl volvemos/VERB/VerbForm=Fin]"
        edges: [volvemos -advcl-> llueve, hiela -conj-> volvemos]
