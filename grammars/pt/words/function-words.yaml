version: 1
doc: Portuguese words of negation, quantity, modality and connection. `rules/analysis/lexicons` explains the lists.

lexicons:
  added-words: {replaces: yes, words: {is: é, has: tem, in: em, of: de}}
  added-lemmas: {replaces: yes, words: {is: ser, has: ter}}
  clitics: [se, me, te, nos, vos, lhe, lhes, o, a, os, as, lo, la, los, las]

  negators: [não, nunca, jamais, tampouco, nem]
  negative-words: [nenhum, nenhuma, nenhuns, nenhumas, ninguém, nada]
  downward-words: [pouco, pouca, poucos, poucas, raramente, dificilmente, escasso, raras vezes]
  restrictors: [só, somente, apenas, unicamente, exclusivamente]
  universal-words: [todo, toda, todos, todas, tudo, cada, qualquer, quaisquer]
  selecting-adjectives: [primeiro, primeira, segundo, terceiro, quarto, quinto, sexto, sétimo, oitavo, nono, décimo,
    último, único, mesmo, mais, menos, maior, menor, melhor, pior, principal, próximo, máximo]
  privative-words: [ex, ex-, antigo, anterior, alegado, suposto, presumível, presumido, falso, futuro, possível,
    provável, potencial, aparente, fictício, chamado, autoproclamado, então, pretenso, hipotético, eventual, imaginário,
    suspeito, falhado, frustrado, falsificado, previsto, eleito, cessante, deposto, virtual]
  definite-words: [o, este, esse, aquele, meu, teu, seu, nosso, vosso]

  possibility-words: [poder, talvez, porventura, possivelmente, provavelmente, possível, provável, capaz, eventualmente,
    presumivelmente, oxalá]
  necessity-words: [dever, precisar, necessitar, necessariamente, necessário, preciso]
  hearsay-words: [supostamente, alegadamente, aparentemente, pretensamente]
  hearsay-prepositions: [segundo, conforme, acordo, consoante]
  hedges: [quase, parcialmente, antes, anteriormente, antigamente, originalmente, inicialmente, praticamente,
    falsamente, erradamente, erroneamente, injustamente, geralmente, normalmente, habitualmente, teoricamente,
    temporariamente, já, aproximadamente, principalmente, maioritariamente, oficialmente, tradicionalmente,
    frequentemente, ocasionalmente, em parte, em geral, em princípio, às vezes, por vezes, muitas vezes, algumas vezes]
  connectives: [também, assim, então, pois, aliás, porém, contudo, todavia, portanto, entretanto, inclusive, igualmente,
    consequentemente, tanto, além disso, no entanto, por exemplo, por isso, de facto, de fato, por outro lado, ou seja,
    com efeito, por fim]

  factual-markers: [porque, embora, pois, já, visto, dado, enquanto, após, depois, desde, como, ao, por, apesar,
    devido, onde, porquanto, além, graças, conquanto, a o]
  causal-markers: [porque]
  temporal-markers: [quando, até, vez, mal, logo, assim]
  conditional-markers: [se, caso, sempre, salvo, menos, ser, contanto, condição, supondo, exceto, excepto]
  purpose-markers: [para, a, fim, objetivo, objectivo]
  negative-markers: [sem, lugar, longe, invés]
  neutral-markers: [antes, de, em, com, segundo, conforme, como se, mesmo se]
  adjunct-markers: [sem, para, porque, embora, após, enquanto, depois, antes, apesar, lugar, vez, até]
  question-markers: [se]
  complementisers: [que]
  relative-pronouns: [que, quem, qual, quais, cujo, cuja, cujos, cujas]
  relative-adverbs: [onde, aonde, quando, como]

  additive-conjunctions: [e, como, tanto, bem]
  disjunctions: [ou, e/ou, quer]
  negative-conjunctions: [nem]
  corrective-conjunctions: [mas, senão]

  place-prepositions: [em]
  genitive-prepositions: [de]
  exceptive-prepositions: [exceto, excepto, salvo, menos, exceção, excepção, excetuando, excluindo]
  example-prepositions: [como, incluindo]
  privative-prepositions: [sem]
  locating-prepositions: [em]
  locating-adverbs: [onde, quando]
  comment-markers: [como, conforme]
  linking-words: [de, que, a, do, da, dos, das, ao, à, aos, às]
  connector-adverbs: [antes, depois, perto, longe, dentro, fora, debaixo, abaixo, acima, atrás, diante, junto, além,
    acerca, graças, devido, apesar, através, quanto, face]
  connector-nouns: [caso, menos, ser, condição, vez, lugar, invés, fim, objetivo, acordo, exceção, modo, maneira, forma]
  possessive-relatives: [cujo, cuja, cujos, cujas]
  place-adverbs: [onde]
  dative-prepositions: [a]
  viewpoint-prepositions: [para]
  partner-prepositions: [com, contra]
  role-prepositions: [como]
  conditional-prepositions: [caso, condição, ausência, falta]
  means-markers: [para]
  degree-words: [assim, tanto]
  subjunctive-markers: [depois, após, apesar, embora]
  supposing-markers: [desde, enquanto, quando]
  conceding-words: [mesmo, ainda]
  contractions: {o: do, a: da, os: dos, as: das}
  idiom-nouns: [vezes]
  idiom-openers: [às, por, muitas, algumas, raras]
  participial-prepositions: [incluindo, excluindo, excetuando, dado, dada]
  governed-markers: [por]
  sequence-markers: [depois, após]
  request-words: [por favor]
  conjunction-adverbs: [já, enquanto, visto, dado, assim, sempre, logo, ainda]
  agent-prepositions: [por]
  starting-prepositions: [de, desde]
  ending-prepositions: [a, até]
  passive-auxiliaries: [ser, estar]
  contracted-prepositions: {ao: a, à: a, aos: a, às: a, do: de, da: de, dos: de, das: de, no: em, na: em, nos: em,
    nas: em, num: em, numa: em, pelo: por, pela: por, pelos: por, pelas: por,
    neste: em, nesta: em, nestes: em, nestas: em, nesse: em, nessa: em, nesses: em, nessas: em, naquele: em,
    naquela: em, naqueles: em, naquelas: em, deste: de, desta: de, destes: de, destas: de, desse: de, dessa: de,
    desses: de, dessas: de, daquele: de, daquela: de, daqueles: de, daquelas: de}
  contracted-articles: {ao: o, à: a, aos: os, às: as, do: o, da: a, dos: os, das: as, no: o, na: a, nos: os, nas: as,
    num: um, numa: uma, pelo: o, pela: a, pelos: os, pelas: as,
    neste: este, nesta: esta, nestes: estes, nestas: estas, nesse: esse, nessa: essa, nesses: esses, nessas: essas,
    naquele: aquele, naquela: aquela, naqueles: aqueles, naquelas: aquelas, deste: este, desta: esta, destes: estes,
    destas: estas, desse: esse, dessa: essa, desses: esses, dessas: essas, daquele: aquele, daquela: aquela,
    daqueles: aqueles, daquelas: aquelas}
  plural-verb-forms: {é: são, tem: têm}
  restricting-prepositions: [em, entre, a, sob, para]
  personal-relatives: [quem]
  concessive-conjunctions: [embora, apesar, conquanto]
  sufficiency-words: [demasiado, demais, suficiente, suficientemente, bastante]
  approximating-words: [mais, menos, cerca, perto]
  comparing-words: [mais, menos, mesmo, igual, maior, menor, melhor, pior, tanto, antes, dobro, outro]
  ago-verbs: [há, havia]
  vague-periods: [tempo, pouco, muito]
  infinitive-articles: [o]
  addressee-pronouns: [você, vocês, tu]
  neuter-articles: [o]
  agreeing-relatives: [qual]
  starting-verbs: [partir]
