version: 1
doc: The safety words of Russian.
include: universal/safety/words
tested-with: ru/facts

add-to-lexicons:
  added-words: {is: есть, has: имеет}
  added-lemmas: {is: быть, has: иметь}
  negators: [не, нет, никогда, нигде, нельзя]
  negative-words: [никто, ничто, никакой]
  downward-words: [редко, едва, вряд, мало, немногие]
  restrictors: [только, лишь]
  privative-prepositions: [без]
  exceptive-prepositions: [кроме]
  additive-conjunctions: [и, а, да]
  disjunctions: [или, либо]
  negative-conjunctions: [ни]
  corrective-conjunctions: [но, однако, зато]
  conditional-markers: [если, ежели, коли]
  conditional-prepositions: [случае, условии]
  temporal-markers: [когда, пока]
  factual-markers: [потому, поскольку, ибо, хотя, так, после]
  purpose-markers: [чтобы]
  neutral-markers: [чем, как, прежде]
  complementisers: [что]
  question-markers: [ли]
  possibility-words: [мочь, возможно, вероятно, наверное]
  necessity-words: [должен, нужно, надо]
  hedges: [почти, частично]
  hearsay-words: [якобы, будто, предположительно, мол]
  hearsay-prepositions: [согласно]
  opinion-nouns: [словам, мнению, данным, версии, утверждению]
  speech-words: [сказать, говорить, заявить, заявлять, утверждать, сообщить, сообщать, объявить, отметить, добавить,
    обвинить]
  belief-words: [думать, считать, полагать, верить, предполагать, надеяться, опасаться, подозревать]
  denial-words: [отрицать, опровергнуть, опровергать, отвергнуть, сомневаться, ложь, неправда, миф, мифы]

examples:
  - tree: "[nsubj Ada/PROPN] [advmod не] поёт/VERB"
    gives: {reads: Ada; не поёт, negated: yes}
  - tree: "[nsubj Ada/PROPN] поёт/VERB [conj [cc или] танцует/VERB]"
    gives: Ada; танцует [embedded]
  - tree: "[nsubj Ada/PROPN] поёт/VERB [advcl [punct ,] [mark если] [nsubj Bo/PROPN] танцует]"
    gives: Ada; поёт [condition]
