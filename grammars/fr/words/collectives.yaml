version: 1
doc: French words that speak of a group as a whole.

lexicons:
  collective-predicates: [fusionner, rencontrer, réunir, marier, divorcer, séparer, heurter, percuter, différer,
    coïncider, convenir, coopérer, collaborer, rivaliser, affronter, battre, disputer, négocier, unir, allier,
    associer, converger, croiser, alterner, partager, échanger, former, constituer, composer, totaliser, entourer,
    embrasser, réconcilier, ressembler, semblable, similaire, différent, égal, identique, compatible,
    incompatible, ami, ennemi, rival, partenaire, voisin, frère, sœur, jumeau, cousin, collègue, allié, couple,
    accord, traité, alliance, contrat, collision, conflit]
  collective-object-verbs: [combiner, mélanger, mêler, fusionner, unir, réunir, relier, lier, associer, comparer,
    confondre, séparer, distinguer, échanger, concilier, allier, alterner, diviser, opposer, composer, consister]
  collective-nouns: [combinaison, mélange, fusion, union, mariage, alliance, coalition, somme, différence,
    comparaison, croisement, confluent, frontière, couple, fils, fille, enfant]
  collective-prepositions: [entre, parmi]
  collective-adverbs: [ensemble, conjointement, respectivement, mutuellement]
  collective-adjectives: [même, commun, conjoint, mutuel, différent]
  reciprocal-words: [autre]
