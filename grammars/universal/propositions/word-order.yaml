version: 1
doc: Languages with postpositions, with the verb last, or with clauses before their nouns.
tested-with: universal/facts

rules:
  - id: gap-of-unknown-role
    doc: A bare verb before a noun, with neither subject nor object, does not show which of them the noun is.
    before: subject-gap
    match:
      clause:
        via: acl
        side: left
        upos: VERB
        lacks: nsubj|obj|attr|xcomp|ccomp
        any: [{VerbForm: absent}, {"Person[psor]": present}]
        not: passive
    do:
      - mark: {clause: antecedent-found}
    examples:
      - tree: "[nsubj [acl [obl 昨日] 買っ [aux た]] 本 [case が]] 消え/VERB [aux た]"
        never: 本; 買っ た; 昨日
      - tree: "[nsubj [acl [obl dün] aldığı/VerbForm=Part|Person\\[psor\\]=3] kitap] kayboldu/VERB"
        never: kitap; aldığı; dün

  - id: particle-of-object
    doc: A postposition on an object only says that it is one.
    stage: complements
    match:
      particle: {via: case, side: right}
      object: {to: particle, is: {via: obj}}
    do:
      - relabel: {from: object, to: particle, as: mark}
    examples:
      - tree: "[nsubj 花子/PROPN [case が]] [obj 本 [case を]] 書い/VERB [aux た]"
        gives: 花子; 書い た; 本

  - id: adposition-apart-from-verb
    doc: An adposition joins the relation only if it stands between the verb and its noun. Else it stays with the noun.
    after: adverb-as-complement
    match:
      oblique: {via: obl|iobj, has: case, lacks: ref}
      adposition: {from: oblique, via: case, shared: no}
    any:
      - adposition: {after: oblique}
      - oblique: {is: {via: obl|iobj, side: left}}
    do:
      - relabel: {from: oblique, to: adposition, as: dep}
    examples:
      - tree: "[nsubj 花子/PROPN [case は]] [obl 東京/PROPN [case に]] 住む/VERB"
        gives: 花子; 住む; 東京 に
      - tree: "[nsubj 她/PRON/Person=3] [obl [case 在] 北京/PROPN] 工作/VERB"
        gives: 她; 工作; 在 北京
      - tree: "[nsubj Ada/PROPN] asuu/VERB [obl järven [case lähellä]]"
        gives: Ada; asuu; järven lähellä

  - id: object-before-verb
    doc: In a relation, an object stays before a verb that ends its clause.
    stage: complements
    match:
      object: {via: obj, side: left, lacks: ref}
      verb: {to: object, via: obj, lacks: {via: nsubj|obj|obl|xcomp, side: right}}
    do:
      - mark: {object: preverbal}
    examples:
      - tree: "[nsubj Ada/PROPN] [obl İzmir'de/PROPN] [obj kitap] yazdı/VERB"
        gives: ["Ada; yazdı; kitap", "Ada; kitap yazdı; İzmir'de"]

features: ["Person[psor]"]

examples:
  # Serial verbs, a classifier, and a clause before its noun.
  - tree: "[nsubj [acl:relcl 写 [obj 诗] [mark:rel 的]] 人] 去/VERB [xcomp 买 [obj [nummod 三 [clf 本/NOUN]] 书]]"
    gives: ["人; 写; 诗", "写 诗 的 人; 去 买; 三 本 书"]
  # No copula.
  - tree: "[nsubj البيت] كبير/ADJ"
    gives: البيت; =; كبير
  # A condition that only a mood shows.
  - tree: "[advcl [nsubj yağmur] yağarsa/VERB/Mood=Cnd] [nsubj Ada/PROPN] gelir/VERB"
    gives: ["yağmur; yağarsa [condition]", "Ada; gelir [condition]"]
  # A negative auxiliary, under which no oblique is left out.
  - tree: "[nsubj 花子/PROPN [case は]] [obl 東京/PROPN [case で]] [obj 本 [case を]] 書か/VERB [aux ない/Polarity=Neg]"
    never: 花子; 書か ない; 本
