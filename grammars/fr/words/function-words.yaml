version: 1
doc: French words of negation, quantity, modality and connection. `rules/analysis/lexicons` explains the lists.

lexicons:
  added-words: {replaces: yes, words: {is: est, has: a, in: dans, of: de}}
  added-lemmas: {replaces: yes, words: {is: être, has: avoir}}
  dummy-subjects: [il, -il, -t-il, ce, c', c’, cela, ça]
  clitics: [se, s', s’, me, m', m’, te, t', t’, le, la, les, l', l’, lui, leur, y, en, nous, vous]

  negators: [ne, n', n’, pas, jamais, guère, point, nullement, aucunement, non, ni]
  negative-words: [aucun, aucune, nul, nulle, rien]
  downward-words: [peu, rarement, difficilement, rare, à peine]
  restrictors: [seulement, uniquement, seul, exclusivement, simplement]
  universal-words: [tout, toute, tous, toutes, chaque, chacun, quiconque, plupart]
  selecting-adjectives: [premier, deuxième, second, troisième, dernier, seul, unique, même, plus, moins, meilleur,
    pire, principal, quatrième, cinquième, sixième, septième, huitième, neuvième, dixième, prochain]
  privative-words: [ex, ancien, présumé, prétendu, supposé, soi-disant, faux, futur, possible, probable, potentiel,
    éventuel, apparent, fictif, autoproclamé, hypothétique, imaginaire, putatif, pressenti, suspecté, pseudo, factice,
    contrefait, falsifié, déchu, sortant, désigné, précédent, prévu]
  definite-words: [le, ce, son, mon, ton, notre, votre, leur]

  possibility-words: [pouvoir, peut-être, probablement, éventuellement, vraisemblablement, possible, probable, capable,
    susceptible, risquer, potentiellement, sans doute]
  necessity-words: [devoir, falloir, nécessairement, forcément, nécessaire]
  hearsay-words: [prétendument, soi-disant, apparemment, censément, supposément]
  hearsay-prepositions: [selon]
  hedges: [presque, quasiment, pratiquement, partiellement, autrefois, jadis, auparavant, anciennement, initialement,
    faussement, injustement, vainement, parfois, souvent, généralement, normalement, habituellement, théoriquement,
    temporairement, plus, que, qu', qu’, environ, principalement, essentiellement, officiellement, traditionnellement,
    quelquefois, en partie, en général, de temps en temps, à peu près]
  connectives: [aussi, également, cependant, toutefois, néanmoins, pourtant, donc, ainsi, alors, puis, ensuite,
    ailleurs, certes, tant, de plus, en outre, en effet, en fait, par exemple, par ailleurs, par conséquent,
    par contre, en revanche, bien sûr, de même, d' ailleurs, d’ ailleurs, par la suite, du coup, en tout cas,
    de toute façon, tout de même, quand même, enfin, or, d' abord, en fin de compte, avant tout, à leur tour,
    à son tour]

  factual-markers: [parce, car, puisque, comme, bien, quoique, alors, tandis, pendant, après, depuis, en, vu, où,
    malgré, mesure]
  causal-markers: [parce, puisque]
  temporal-markers: [quand, lorsque, dès, tant, jusque, fois]
  conditional-markers: [si, s', s’, pourvu, condition, cas, moins, réserve, supposer, sauf]
  purpose-markers: [pour, afin, à, but, façon, manière, sorte]
  negative-markers: [sans, lieu, plutôt, loin, faute]
  neutral-markers: [avant, de, par, comme si, même si]
  adjunct-markers: [sans, pour, afin, parce, puisque, après, avant, tandis, lieu, quoique, lorsque]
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
  exceptive-prepositions: [sauf, excepté, hormis, exception]
  example-prepositions: [comme, tel]
  privative-prepositions: [sans]
  locating-prepositions: [dans, en, à, sur]
  locating-adverbs: [où]
  comment-markers: [comme]
  linking-words: [de, que, à]
  connector-adverbs: [avant, après, près, loin, autour, lors, hors, auprès, au-delà, au-dessus, au-dessous, afin,
    vis-à-vis, contrairement, conformément, quant, grâce, face]
  connector-nouns: [cas, moins, condition, lieu, fois, but, exception, réserve, supposer, façon, manière, sorte,
    mesure]
  possessive-relatives: [dont]
  place-adverbs: [où]
  dative-prepositions: [à]
  viewpoint-prepositions: [pour]
  partner-prepositions: [avec, contre]
  role-prepositions: [comme]
  conditional-prepositions: [cas, condition, réserve, absence, défaut]
  means-markers: [en, pour]
  degree-words: [aussi, tant]
  subjunctive-markers: [bien, quoique, après, malgré, encore]
  conceding-words: [même]
  contractions: {le: du, les: des, un: d'un, une: d'une}
  idiom-nouns: [doute, cesse, peine, fois]
  idiom-openers: [sans, à, pour]
  participial-prepositions: [concernant, excepté, vu, suivant, moyennant]
  sequence-markers: [après]
  conjunction-adverbs: [alors, tandis, parce, bien]
  object-prepositions: [de]
  agent-prepositions: [par]
  starting-prepositions: [de, depuis]
  ending-prepositions: [à, jusque]
  passive-auxiliaries: [être]
  contracted-prepositions: {au: à, aux: à, du: de, des: de}
  contracted-articles: {au: le, aux: les, du: le, des: les}
  plural-verb-forms: {est: sont, a: ont}
  restricting-prepositions: [chez, en, à, parmi, sous]
  concessive-conjunctions: [bien, quoique, malgré]
  sufficiency-words: [trop, assez, suffisamment]
  approximating-words: [plus, moins, près, autour]
  partitive-articles: [du, des]
  comparing-words: [plus, moins, même, aussi, autant, tel, tant, ainsi, plutôt, autre, meilleur, mieux, pire,
    davantage, ne, si]
  result-adverbs: [si, tellement]
  ranking-markers: [à]
  member-pronouns: [dont, lesquels, lesquelles]
  such-adjectives: [tel]
  later-adverbs: [tard, ensuite, finalement]
  distance-adverbs: [peu, juste, longtemps, bien, immédiatement, aussitôt]
  day-adverbs: [hier, aujourd'hui, aujourd’hui, demain, avant-hier]
  rarity-adjectives: [rares]
  given-participles: [donné, donnée]
