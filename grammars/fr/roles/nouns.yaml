version: 1
doc: French nouns of events, relations, places and measures. The files of `rules/roles` explain the lists.

lexicons:
  transitive-nouns: {achat: acheter, rachat: racheter, acquisition: acquérir, reprise: reprendre, vente: vendre,
    invasion: envahir, conquête: conquérir, annexion: annexer, occupation: occuper, destruction: détruire,
    construction: construire, création: créer, fondation: fonder, invention: inventer, découverte: découvrir,
    introduction: introduire, publication: publier, adoption: adopter, signature: signer, abolition: abolir,
    nomination: nommer, arrestation: arrêter, assassinat: assassiner, traduction: traduire, libération: libérer,
    reconnaissance: reconnaître, expulsion: expulser, inhibition: inhiber, activation: activer}
  intransitive-nouns: {mort: mourir, décès: décéder, naissance: naître, arrivée: arriver, départ: partir,
    retour: revenir, démission: démissionner, abdication: abdiquer, fusion: fusionner, victoire: gagner,
    participation: participer}
  relating-nouns: [propriétaire, filiale, partie, membre, chef, dirigeant, patron, fondateur, fondatrice,
    cofondateur, créateur, inventeur, auteur, autrice, éditeur, fabricant, fournisseur, partenaire, rival, allié,
    successeur, prédécesseur, héritier, père, mère, fils, fille, frère, sœur, époux, épouse, mari, veuve, oncle, tante,
    neveu, nièce, grand-père, grand-mère, petit-fils, cousin, ami, élève, disciple, conseiller, duc, comte, archevêque,
    capitale, siège, chef-lieu, quartier, province, commune, affluent, vainqueur, lauréat, cause, composant]
  subject-nouns: [traduction, mot, terme, nom, colonie, restaurant, version]
  means-nouns: [exemple, hasard, erreur, courrier, suite, ailleurs, défaut, an, jour, mois, voie, rapport]
  venue-nouns: [ville, village, pays, état, province, région, département, canton, commune, zone, capitale, quartier,
    île, côte, vallée, fleuve, rivière, lac, mer, montagne, forêt, rue, parc, port, aéroport, gare, hôpital, école,
    église, château, palais, musée, hôtel, maison, bâtiment, usine, stade, nord, sud, ouest, monde]
  self-naming-nouns: [ville, village, commune, province, île, canton]
  year-nouns: [an, année]
  work-nouns: [film, roman, livre, poème, opéra, album, chanson, jeu, tableau]

add-to-lexicons:
  currencies: [dollar, euro, livre, yen, franc]
  units: [cent, point, mètre, kilomètre, hectare, gramme, kilo, kilogramme, tonne, litre, degré]
