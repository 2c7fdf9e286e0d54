version: 1
doc: The safety words of Chinese, in both scripts.
include: universal/safety/words
tested-with: zh/facts

add-to-lexicons:
  added-words: {is: 是, has: 有}
  added-lemmas: {is: 是, has: 有}
  negators: [不, 没, 沒, 没有, 沒有, 未, 并未, 並未, 尚未, 从未, 從未, 从不, 從不, 并不, 並不, 并非, 並非, 不是, 不会, 不會, 不能, 不再, 未能, 无法, 無法, 无, 無,
    非, 别, 別, 勿, 不得, 不要]
  downward-words: [很少, 难以, 難以]
  restrictors: [只, 仅, 僅, 只有]
  exceptive-prepositions: [除, 除了]
  additive-conjunctions: [和, 与, 與, 及, 以及, 并, 並, 并且, 並且, 而且, 且, 而, 跟]
  disjunctions: [或, 或者, 或是, 还是, 還是, 要么, 要麼]
  corrective-conjunctions: [但, 但是, 而是, 可是]
  conditional-markers: [如果, 若, 若是, 假如, 假若, 倘若, 如若, 要是, 只要, 除非, 一旦, 万一, 萬一, 假设, 假設, 的话, 的話, 否则, 否則]
  factual-markers: [因为, 因為, 由于, 由於, 虽然, 雖然, 尽管, 儘管, 所以]
  purpose-markers: [为了, 為了, 以便]
  question-markers: [是否]
  possibility-words: [可能, 可以, 也许, 也許, 或许, 或許, 大概]
  necessity-words: [必须, 必須, 应该, 應該]
  hedges: [几乎, 幾乎, 差点, 差點]
  hearsay-words: [据说, 據說, 据称, 據稱, 据悉, 據悉, 据传, 據傳, 听说, 聽說]
  hearsay-prepositions: [据, 據, 根据, 根據]
  speech-words: [说, 說, 称, 稱, 表示, 声称, 聲稱, 宣称, 宣稱, 宣布, 指出, 告诉, 告訴, 报道, 報道, 報導, 指控]
  belief-words: [认为, 認為, 以为, 以為, 相信, 觉得, 覺得, 希望, 担心, 擔心, 估计, 估計]
  denial-words: [否认, 否認, 否定, 驳斥, 駁斥, 怀疑, 懷疑, 谣言, 謠言]

rules:
  - id: question-particle
    doc: A closing particle asks, and so does a question mark that the parser took for the root.
    stage: stance
    match:
      particle: {form: [吗, 嗎, "？"], not: {via: punct}}
      clause: {is: top-clause}
    do:
      - scope: {node: clause, kind: question}
    examples:
      - tree: "[nsubj Ada/PROPN] 唱歌/VERB [discourse 吗/PART]"
        gives: Ada; 唱歌 [question]

examples:
  - tree: "[nsubj Ada/PROPN] [advmod 不] 唱歌/VERB"
    gives: {reads: Ada; 不 唱歌, negated: yes}
  - tree: "[nsubj Ada/PROPN] 唱歌/VERB [conj [cc 或者] 跳舞/VERB]"
    gives: Ada; 跳舞 [embedded]
  - tree: "[advcl [mark 如果] [nsubj Bo/PROPN] 跳舞] [nsubj Ada/PROPN] [advmod 就] 唱歌/VERB"
    gives: Ada; 就 唱歌 [condition]
