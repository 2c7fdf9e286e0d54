version: 1
doc: French nouns of quantity, circumstance and office.

lexicons:
  quantity-nouns: [nombre, dizaine, douzaine, vingtaine, centaine, millier, million, milliard, majorité, minorité,
    plupart, moitié, tiers, quart, "%", partie, reste, quantité, sorte, type, genre, variété, série, total,
    ensemble, manque, absence, beaucoup, peu, plus, moins, trop, assez, tant]
  circumstance-nouns: [fois, jour, année, mois, semaine, nuit, moment, temps, époque, façon, manière, raison, lieu, fait]
  forms-of-address: [monsieur, madame, m., mme, mlle, dr, me, saint, sainte]
  titles: [président, présidente, ministre, chancelier, sénateur, gouverneur, maire, roi, reine, prince, empereur,
    pape, évêque, juge, général, professeur, directeur, secrétaire, ambassadeur, entraîneur, porte-parole]
