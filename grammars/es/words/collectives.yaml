version: 1
doc: Spanish words that speak of a group as a whole.

lexicons:
  collective-predicates: [fusionar, reunir, casar, divorciar, separar, chocar, colisionar, diferir, diferenciar,
    coincidir, acordar, pactar, cooperar, colaborar, competir, enfrentar, pelear, discutir, negociar, unir, aliar,
    asociar, juntar, converger, cruzar, alternar, compartir, intercambiar, formar, constituir, componer, sumar,
    rodear, empatar, besar, abrazar, reconciliar, conocer, similar, parecido, diferente, distinto, igual,
    idéntico, compatible, incompatible, amigo, enemigo, rival, socio, vecino, hermano, gemelo, primo, colega,
    aliado, pareja, acuerdo, tratado, alianza, contrato, matrimonio]
  collective-object-verbs: [combinar, mezclar, fusionar, unir, conectar, enlazar, vincular, comparar, confundir,
    separar, distinguir, intercambiar, conciliar, integrar, alternar, dividir, consistir, componer, constar]
  collective-nouns: [combinación, mezcla, fusión, unión, matrimonio, alianza, coalición, suma, diferencia,
    comparación, cruce, confluencia, frontera, pareja, hijo, hija]
  collective-prepositions: [entre]
  collective-adverbs: [juntos, juntas, conjuntamente, respectivamente, mutuamente]
  collective-adjectives: [mismo, común, conjunto, mutuo, diferente, distinto]
  reciprocal-words: [sí, juntos, juntas]
