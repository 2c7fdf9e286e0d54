version: 1
doc: French words of negation, quantity, modality and connection. `rules/analysis/lexicons` explains the lists.

lexicons:
  added-words: {is: est, has: a}
  dummy-subjects: [il, -il, -t-il, ce, c', c’, cela, ça]
  clitics: [se, s', s’, me, m', m’, te, t', t’, le, la, les, l', l’, lui, leur, y, en]

  negators: [ne, n', n’, pas, jamais, guère, point, nullement, aucunement, non, ni]
  negative-words: [aucun, aucune, nul, nulle, rien]
  downward-words: [peu, rarement, difficilement, rare]
  restrictors: [seulement, uniquement, seul, exclusivement, simplement]
  universal-words: [tout, toute, tous, toutes, chaque, chacun, quiconque, plupart]
  selecting-adjectives: [premier, deuxième, second, troisième, dernier, seul, unique, même, plus, moins, meilleur, pire,
    principal]
  privative-words: [ex, ancien, présumé, prétendu, supposé, soi-disant, faux, futur, possible, probable, potentiel,
    éventuel, apparent, fictif, autoproclamé]
  definite-words: [le, ce, son, mon, ton, notre, votre, leur]

  possibility-words: [pouvoir, peut-être, probablement, éventuellement, vraisemblablement, possible, probable,
    capable, susceptible]
  necessity-words: [devoir, falloir, nécessairement, forcément, nécessaire]
  hearsay-words: [prétendument, soi-disant, apparemment, censément, supposément]
  hearsay-prepositions: [selon]
  hedges: [presque, quasiment, pratiquement, partiellement, autrefois, jadis, auparavant, anciennement, initialement,
    faussement, injustement, vainement, parfois, souvent, généralement, normalement, habituellement, théoriquement,
    temporairement, plus, que, qu', qu’]
  connectives: [aussi, également, cependant, toutefois, néanmoins, pourtant, donc, ainsi, alors, puis, ensuite,
    ailleurs, certes, tant]

  factual-markers: [parce, car, puisque, comme, bien, quoique, alors, tandis, pendant, après, depuis, en, vu, où]
  causal-markers: [parce]
  temporal-markers: [quand, lorsque, dès, tant, jusque, fois]
  conditional-markers: [si, s', s’, pourvu, condition, cas, moins]
  purpose-markers: [pour, afin, à]
  negative-markers: [sans, lieu, plutôt]
  neutral-markers: [avant, de, par]
  adjunct-markers: [sans, pour, afin, parce, puisque, après, avant, tandis]
  question-markers: [si]
  complementisers: [que]
  relative-pronouns: [qui, que, qu', qu’, dont, lequel, laquelle, lesquels, lesquelles, auquel, auxquels, auxquelles,
    duquel, desquels, quoi]
  relative-adverbs: [où]

  additive-conjunctions: [et, ainsi, puis, comme, que]
  disjunctions: [ou, soit, voire, et/ou]
  negative-conjunctions: [ni]
  corrective-conjunctions: [mais]

  place-prepositions: [en]
  genitive-prepositions: [de]
  exceptive-prepositions: [sauf, excepté, hormis]
  example-prepositions: [comme, tel]
  privative-prepositions: [sans]
  locating-prepositions: [dans, en]
  locating-adverbs: [où]
  comment-markers: [comme]
