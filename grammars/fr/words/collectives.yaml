version: 1
doc: French words that speak of a group as a whole.

lexicons:
  collective-predicates: [fusionner, réunir, séparer, heurter, percuter, différer, convenir, affronter, battre,
    disputer, unir, allier, associer, converger, croiser, alterner, partager, échanger, former, constituer, composer,
    totaliser, entourer, embrasser, réconcilier, ressembler, semblable, similaire, différent, égal, identique, ami,
    ennemi, rival, partenaire, voisin, frère, sœur, jumeau, cousin, collègue, allié, couple, accord, traité, alliance,
    contrat, collision, conflit, cohabiter, coexister, diverger, concorder, rassembler, encercler, pactiser,
    sympathiser, équivalent, parallèle, opposé, complémentaire, inséparable, marié, fiancé, époux, amant, camarade,
    concurrent, adversaire, différend, querelle, trêve, pacte, paix, mariage, coalition, fusion, partenariat,
    compromis, entente, amitié, relation, duel, match, connaissance]
  collective-object-verbs: [combiner, mélanger, mêler, fusionner, unir, réunir, relier, lier, associer, comparer,
    confondre, séparer, distinguer, échanger, concilier, allier, alterner, diviser, opposer, composer, consister,
    marier, réconcilier, unifier, différencier, rapprocher, joindre, connecter, assembler, additionner, conjuguer,
    jumeler, regrouper]
  collective-nouns: [combinaison, mélange, fusion, union, mariage, alliance, coalition, somme, différence,
    comparaison, croisement, confluent, frontière, couple, fils, fille, enfant]
  collective-prepositions: [entre, parmi]
  collective-adverbs: [ensemble, conjointement, respectivement, mutuellement]
  collective-adjectives: [même, commun, conjoint, mutuel, différent]
  reciprocal-words: [autre]
  reciprocal-predicates: [rencontrer, marier, divorcer, coïncider, coopérer, collaborer, rivaliser, négocier, discuter,
    parler, lutter, compatible, incompatible, dialoguer, débattre, bavarder, conspirer, interagir, réagir, rompre,
    correspondre, communiquer, contraster]
  colours: [blanc, noir, rouge, vert, bleu, jaune, orange, violet, rose, marron, gris]
  reflexive-pronouns: [se, s', s’]
  reflexive-verbs: [rendre, trouver, situer, installer, établir, plaindre, enfuir, évader, retirer, abstenir,
    qualifier, engager, intéresser, occuper, consacrer, spécialiser, développer, dérouler, produire, étendre,
    effondrer, présenter, prononcer, exprimer, déclarer, diriger, inscrire, souvenir, vendre, poursuivre, améliorer]
