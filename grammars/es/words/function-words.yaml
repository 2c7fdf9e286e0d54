version: 1
doc: Spanish words of negation, quantity, modality and connection. `rules/analysis/lexicons` explains the lists.

lexicons:
  added-words: {is: es, has: tiene}
  clitics: [se, me, te, nos, os, le, les, lo, la, los, las]

  negators: [no, nunca, jamás, tampoco, ni]
  negative-words: [ningún, ninguno, ninguna, ningunos, ningunas, nadie, nada]
  downward-words: [poco, poca, pocos, pocas, apenas, raramente, difícilmente, escaso]
  restrictors: [solo, sólo, solamente, únicamente, exclusivamente]
  universal-words: [todo, toda, todos, todas, cada, cualquier, cualquiera, quienquiera]
  selecting-adjectives: [primero, primer, primera, segundo, tercero, último, único, mismo, más, menos, mayor, menor,
    mejor, peor, principal]
  privative-words: [ex, antiguo, anterior, presunto, supuesto, falso, futuro, posible, probable, potencial,
    aparente, ficticio, llamado, autoproclamado, entonces]
  definite-words: [el, este, ese, aquel, mi, tu, su, nuestro, vuestro]

  possibility-words: [poder, quizá, quizás, acaso, posiblemente, probablemente, seguramente, posible, probable, capaz]
  necessity-words: [deber, necesitar, necesariamente, necesario, preciso]
  hearsay-words: [supuestamente, presuntamente, aparentemente, pretendidamente]
  hearsay-prepositions: [según]
  hedges: [casi, parcialmente, antes, anteriormente, antiguamente, originalmente, inicialmente, prácticamente,
    falsamente, erróneamente, injustamente, generalmente, normalmente, habitualmente, teóricamente, temporalmente, ya]
  connectives: [también, además, asimismo, así, entonces, luego, pues, incluso, igualmente, consecuentemente, tanto]

  factual-markers: [porque, aunque, pues, ya, puesto, dado, mientras, tras, después, desde, como, al, por, pese, debido,
    donde, luego]
  causal-markers: [porque]
  temporal-markers: [cuando, hasta, vez, apenas]
  conditional-markers: [si, siempre, salvo, caso]
  purpose-markers: [para, a, fin]
  negative-markers: [sin, lugar]
  neutral-markers: [antes, de, en, con, según]
  adjunct-markers: [sin, para, porque, aunque, tras, mientras, después, antes]
  question-markers: [si]
  complementisers: [que]
  relative-pronouns: [que, quien, quienes, cual, cuales, cuyo, cuya, cuyos, cuyas]
  relative-adverbs: [donde, adonde, cuando, como]

  additive-conjunctions: [y, e, como, tanto, así]
  disjunctions: [o, u, y/o]
  negative-conjunctions: [ni]
  corrective-conjunctions: [sino, pero]

  place-prepositions: [en]
  genitive-prepositions: [de]
  exceptive-prepositions: [excepto, salvo, menos]
  example-prepositions: [como, incluido, incluyendo]
  privative-prepositions: [sin]
  locating-prepositions: [en]
  locating-adverbs: [donde, cuando]
  comment-markers: [como, según]
