version: 1
doc: French nouns of quantity, circumstance and office, and those of fixed phrases.

lexicons:
  quantity-nouns: [nombre, dizaine, douzaine, vingtaine, centaine, millier, million, milliard, majorité, minorité,
    plupart, moitié, tiers, quart, "%", partie, reste, quantité, sorte, type, genre, variété, série, total,
    ensemble, manque, absence, beaucoup, peu, plus, moins, trop, assez, tant]
  circumstance-nouns: [fois, jour, année, mois, semaine, nuit, moment, temps, époque, façon, manière, raison, lieu, fait]
  forms-of-address: [monsieur, madame, m., mme, mlle, dr, me, saint, sainte]
  titles: [président, présidente, ministre, chancelier, sénateur, gouverneur, maire, roi, reine, prince, empereur,
    pape, évêque, juge, général, professeur, directeur, secrétaire, ambassadeur, entraîneur, porte-parole]
  preposition-nouns: [cause, travers, partir, termes, raison, rapport, faveur, sein, cours, niveau, aide, égard,
    matière, fonction, lieu, dépit, côté, bord, biais, issue, cadre, suite, honneur]
  light-verb-nouns: [lieu, partie, part, face, place, fin, compte, besoin, œuvre, oeuvre, naissance, preuve, appel,
    attention, recours, charge, plainte, visite]
  light-verbs: [avoir, faire, prendre, mettre, donner, tenir, rendre, porter]
  months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
  connective-nouns: [exemple, effet, revanche, fait, outre, ailleurs, conséquent, contraire]
  time-nouns: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, minute, heure, jour, semaine, mois, an, année,
    décennie, siècle, matin, soir, nuit, printemps, automne, hiver, moment]
  opinion-nouns: [avis, yeux, dires]
