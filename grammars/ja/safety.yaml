version: 1
doc: The safety words of Japanese.
include: universal/safety/words
tested-with: ja/facts

add-to-lexicons:
  added-words: {is: である, has: 持つ}
  added-lemmas: {is: だ, has: 持つ}
  negators: [ない, 無い, ぬ, ず, まい]
  downward-words: [めったに, ほとんど]
  restrictors: [だけ, のみ, しか]
  exceptive-prepositions: [以外]
  additive-conjunctions: [と, や, および, 及び, 並びに, そして, かつ]
  disjunctions: [か, または, 又は, あるいは, 或いは, もしくは, 若しくは, それとも]
  corrective-conjunctions: [しかし]
  conditional-markers: [ば, たら, だら, なら, もし, 仮に, 場合, 限り]
  temporal-markers: [とき, 時]
  factual-markers: [ので, から, ため, けれど, けど, が, のに, て, で]
  possibility-words: [たぶん, 多分, おそらく, 恐らく, だろう, でしょう]
  necessity-words: [べき]
  hedges: [ほぼ]
  hearsay-words: [らしい]
  speech-words: [言う, いう, 述べる, 話す, 語る, 主張, 発表, 報じる, 伝える, 説明]
  belief-words: [思う, 考える, 信じる, 期待, 懸念, 推測]
  denial-words: [否定, 否認, 疑う, 嘘, デマ, 誤解]

add-to-patterns:
  disjunctive-word: {or: {form: また, next: {form: は}}}
  hearsay-word:
    or: [{form: そう, via: aux}, {form: [よる, よれ], next: {form: [と, ば]}}]

rules:
  - id: conditional-auxiliary
    doc: '"たら" and "なら" are tagged as auxiliaries, but serve as conjunctions.'
    match:
      auxiliary: {via: aux, form: {in: conditional-markers}}
      verb: {to: auxiliary}
    do:
      - relabel: {from: verb, to: auxiliary, as: mark}
    examples:
      - tree: "[advcl [nsubj Bo/PROPN] 踊っ [aux たら]] [nsubj Ada/PROPN] 歌う/VERB"
        gives: Ada; 歌う [condition]

  - id: negator-in-fixed-phrase
    doc: In "売っていない" the negator is part of a chain of words after the verb.
    match:
      negator: {via: fixed, is: negator}
      verb: {to: negator, via: aux|mark|cop fixed}
    do:
      - attach: {node: negator, to: verb, as: aux}
    examples:
      - tree: "[nsubj Ada/PROPN] 歌っ/VERB [mark て [fixed い/VERB] [fixed ない/AUX]]"
        marks: {歌っ: negated}

examples:
  - tree: "[nsubj Ada/PROPN] 歌わ/VERB [aux ない]"
    gives: {reads: Ada; 歌わ ない, negated: yes}
  - tree: "[nsubj Ada/PROPN] [advcl 歌う [mark か/PART]] 踊る/VERB"
    never: Ada; 踊る
  - tree: "[advcl [nsubj Bo/PROPN] 踊れ [mark ば]] [nsubj Ada/PROPN] 歌う/VERB"
    gives: Ada; 歌う [condition]
  - tree: "[nsubj Ada/PROPN] [obl 茶] [cc また [fixed は/ADP]] [obj 水] 飲む/VERB"
    marks: {また: disjunctive-word}
  - tree: "[nsubj Ada/PROPN] 歌う/VERB [aux そう] [aux だ]"
    gives: Ada; 歌う そう だ [attribution]
  - tree: "[obl 警察 [case に [fixed よる/VERB] [fixed と/SCONJ]]] [nsubj Ada/PROPN] 歌う/VERB"
    marks: {よる: hearsay-word}
