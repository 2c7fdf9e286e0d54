version: 1
doc: Spanish words of negation, quantity, modality and connection. `rules/analysis/lexicons` explains the lists.

lexicons:
  added-words: {replaces: yes, words: {is: es, has: tiene, in: en, of: de}}
  added-lemmas: {replaces: yes, words: {is: ser, has: tener}}
  clitics: [se, me, te, nos, os, le, les, lo, la, los, las]

  negators: [no, nunca, jamás, tampoco, ni]
  negative-words: [ningún, ninguno, ninguna, ningunos, ningunas, nadie, nada]
  downward-words: [poco, poca, pocos, pocas, apenas, raramente, difícilmente, escaso, rara vez, raras veces,
    pocas veces, contadas veces, escasas veces]
  restrictors: [solo, sólo, solamente, únicamente, exclusivamente]
  universal-words: [todo, toda, todos, todas, cada, cualquier, cualquiera, quienquiera]
  selecting-adjectives: [primero, primer, primera, segundo, tercero, último, único, mismo, más, menos, mayor, menor,
    mejor, peor, principal, cuarto, quinto, sexto, séptimo, octavo, noveno, décimo, tercer, próximo, máximo]
  privative-words: [ex, antiguo, anterior, presunto, supuesto, falso, futuro, posible, probable, potencial, aparente,
    ficticio, llamado, autoproclamado, entonces, pretendido, hipotético, eventual, imaginario, exministro,
    expresidente, sedicente, autodenominado, sospechoso, fallido, frustrado, falsificado, fingido, previsto, electo,
    saliente, depuesto, otrora, virtual]
  definite-words: [el, este, ese, aquel, mi, tu, su, nuestro, vuestro]

  possibility-words: [poder, quizá, quizás, acaso, posiblemente, probablemente, seguramente, posible, probable, capaz,
    eventualmente, presumiblemente, tal vez, a lo mejor, ojalá]
  necessity-words: [deber, necesitar, necesariamente, necesario, preciso]
  hearsay-words: [supuestamente, presuntamente, aparentemente, pretendidamente, a el parecer, por lo visto,
    al parecer]
  hearsay-prepositions: [según, acuerdo]
  hedges: [casi, parcialmente, antes, anteriormente, antiguamente, originalmente, inicialmente, prácticamente,
    falsamente, erróneamente, injustamente, generalmente, normalmente, habitualmente, teóricamente, temporalmente, ya,
    aproximadamente, principalmente, mayoritariamente, oficialmente, tradicionalmente, frecuentemente, ocasionalmente,
    a veces, a menudo, en parte, en general, solo en parte, en principio]
  connectives: [también, además, asimismo, así, entonces, luego, pues, incluso, igualmente, consecuentemente, tanto,
    sin embargo, no obstante, por tanto, por lo tanto, por ejemplo, por supuesto, ahora bien, mientras tanto, de hecho,
    así pues, por otra parte, por otro lado, a su vez, en cambio, por el contrario, es decir, en efecto,
    de todos modos, de todas maneras, de todas formas, por consiguiente, por ello, por eso, en definitiva, por último,
    por un lado, por una parte]

  factual-markers: [porque, aunque, pues, ya, puesto, dado, mientras, tras, después, desde, como, al, por, pese,
    debido, donde, luego, así, pesar, modo, manera, además, gracias, a el]
  causal-markers: [porque, ya, pues, puesto, dado, debido]
  temporal-markers: [cuando, hasta, vez, apenas, pronto, cuanto]
  conditional-markers: [si, siempre, salvo, caso, menos, ser, tal, condición, supuesto, suponiendo, excepto]
  purpose-markers: [para, a, fin, objeto, objetivo]
  negative-markers: [sin, lugar, lejos]
  neutral-markers: [antes, de, en, con, según, como si, incluso si, aun si, si bien]
  adjunct-markers: [sin, para, porque, aunque, tras, mientras, después, antes, pesar, lugar, vez, hasta]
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
  exceptive-prepositions: [excepto, salvo, menos, excepción, exceptuando, excluyendo]
  example-prepositions: [como, incluido, incluyendo, tal]
  privative-prepositions: [sin]
  locating-prepositions: [en]
  locating-adverbs: [donde, cuando]
  comment-markers: [como]
  linking-words: [de, que, a]
  connector-adverbs: [antes, después, luego, cerca, lejos, dentro, fuera, debajo, encima, detrás, delante, enfrente,
    alrededor, junto, además, acerca, respecto, frente, gracias, debido, tocante]
  connector-nouns: [caso, menos, ser, tal, condición, pesar, vez, lugar, fin, objeto, objetivo, acuerdo, excepción,
    supuesto, modo, manera]
  possessive-relatives: [cuyo, cuya, cuyos, cuyas]
  place-adverbs: [donde]
  dative-prepositions: [a]
  viewpoint-prepositions: [para]
  partner-prepositions: [con, contra]
  role-prepositions: [como]
  conditional-prepositions: [caso, condición, ausencia, falta]
  means-markers: [para]
  degree-words: [así, tanto]
  subjunctive-markers: [después, tras, luego, desde, pesar, pese]
  supposing-markers: [como, mientras]
  conceding-words: [incluso, aun, bien]
  contractions: {el: del}
  idiom-nouns: [parecer, vez, veces]
  idiom-openers: [a, tal, rara, raras, pocas, contadas, escasas, al, por, cada]
  participial-prepositions: [incluyendo, excluyendo, exceptuando, incluido, incluida, incluidos, incluidas, dado, dada]
  governed-markers: [por]
  sequence-markers: [después, tras, luego]
  request-words: [por favor]
  conjunction-adverbs: [ya, mientras, puesto, dado, así, siempre]
  object-prepositions: [a]
  agent-prepositions: [por]
  starting-prepositions: [de, desde, por]
  ending-prepositions: [a, hasta]
  passive-auxiliaries: [ser, estar]
  contracted-prepositions: {al: a, del: de}
  contracted-articles: {al: el, del: el}
  plural-verb-forms: {es: son, tiene: tienen}
  restricting-prepositions: [en, entre, a, bajo, para]
  personal-relatives: [quien, quienes]
  concessive-conjunctions: [aunque, pese, pesar]
  sufficiency-words: [demasiado, suficiente, suficientemente, bastante]
  approximating-words: [más, menos, cerca, alrededor]
  comparing-words: [más, menos, mismo, igual, mayor, menor, mejor, peor, tanto, antes, doble, sino, otro]
  ago-verbs: [hace, hacía]
  vague-periods: [tiempo, poco, mucho]
  infinitive-articles: [el]
  addressee-pronouns: [usted, ustedes, tú]
  neuter-articles: [lo]
  starting-verbs: [partir]
  result-adverbs: [tan]
  ranking-markers: [en]
  member-pronouns: [ellos, ellas]
  such-adjectives: [tal]
  later-adverbs: [después, tarde, posteriormente, finalmente, luego]
  distance-adverbs: [poco, mucho, justo, inmediatamente, muy]
  day-adverbs: [ayer, hoy, anteayer, anoche]
  rarity-adjectives: [raros, raras, contados, contadas]
  given-participles: [dado, dada]
