version: 1
doc: The safety words of Ukrainian.
include: universal/safety/words
tested-with: uk/facts

add-to-lexicons:
  added-words: {is: є, has: має}
  added-lemmas: {is: бути, has: мати}
  negators: [не, ніколи, ніде, немає, нема]
  negative-words: [ніхто, ніщо, жоден, жодний, ніякий]
  downward-words: [рідко, ледве, навряд, мало]
  restrictors: [лише, тільки]
  privative-prepositions: [без]
  exceptive-prepositions: [крім, окрім]
  additive-conjunctions: [і, й, та, а]
  disjunctions: [або, чи]
  negative-conjunctions: [ні, ані]
  corrective-conjunctions: [але, проте, однак]
  conditional-markers: [якщо, якби]
  conditional-prepositions: [разі, випадку, умови]
  temporal-markers: [коли, поки, доки]
  factual-markers: [бо, оскільки, тому, хоча, адже, після]
  purpose-markers: [щоб, аби]
  neutral-markers: [ніж, як, перш]
  complementisers: [що]
  question-markers: [чи]
  possibility-words: [могти, можливо, ймовірно, імовірно, мабуть]
  necessity-words: [мусити, повинен, треба]
  hedges: [майже, частково]
  hearsay-words: [нібито, начебто, буцімто]
  hearsay-prepositions: [згідно]
  opinion-nouns: [словами, думку, даними, версією]
  speech-words: [сказати, казати, говорити, заявити, стверджувати, повідомити, повідомляти, оголосити, зазначити,
    додати, звинуватити]
  belief-words: [думати, вважати, вірити, припускати, сподіватися, побоюватися, підозрювати]
  denial-words: [заперечувати, заперечити, спростувати, відкинути, сумніватися, брехня, неправда, міф, міфи]

examples:
  - tree: "[nsubj Ada/PROPN] [advmod не] співає/VERB"
    gives: {reads: Ada; не співає, negated: yes}
  - tree: "[nsubj Ada/PROPN] співає/VERB [conj [cc або] танцює/VERB]"
    gives: Ada; танцює [embedded]
  - tree: "[nsubj Ada/PROPN] співає/VERB [advcl [punct ,] [mark якщо] [nsubj Bo/PROPN] танцює]"
    gives: Ada; співає [condition]
