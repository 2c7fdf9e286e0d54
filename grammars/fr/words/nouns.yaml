version: 1
doc: French nouns of quantity, circumstance and office, and those of fixed phrases.

lexicons:
  quantity-nouns: [nombre, dizaine, douzaine, vingtaine, centaine, millier, million, milliard, majorité, minorité,
    plupart, moitié, tiers, quart, "%", partie, reste, quantité, sorte, type, genre, variété, série, total, ensemble,
    manque, absence, beaucoup, peu, plus, moins, trop, assez, tant, pourcentage, poignée, multitude, trentaine,
    quinzaine, quarantaine, cinquantaine, totalité, soixantaine, foule, infinité, essentiel]
  circumstance-nouns: [fois, jour, année, mois, semaine, nuit, moment, temps, époque, façon, manière, raison, lieu,
    fait, endroit, situation]
  forms-of-address: [monsieur, madame, m., mme, mlle, dr, me, saint, sainte]
  titles: [président, présidente, ministre, chancelier, sénateur, gouverneur, maire, roi, reine, prince, empereur,
    pape, évêque, juge, général, professeur, directeur, secrétaire, ambassadeur, entraîneur, porte-parole, sénatrice,
    député, députée, directrice, princesse, cardinal, colonel, capitaine, commissaire, procureur, acteur, actrice,
    chanteur, chanteuse, écrivain, poète, peintre, compositeur, architecte, ingénieur, journaliste, docteur, comte,
    duc, marquis, amiral, lieutenant, sergent, maréchal, chef, vice-président, archevêque]
  preposition-nouns: [cause, travers, partir, termes, raison, rapport, faveur, sein, cours, niveau, aide, égard,
    matière, fonction, lieu, dépit, côté, bord, biais, issue, cadre, suite, honneur, cas, exception, absence, défaut,
    face, dehors, provenance, compagnie, direction, vue, vertu, marge, guise, proximité, destination, charge, réponse,
    hommage, présence, forme, long, milieu, bout, profit, détriment, encontre, instar, insu, occasion, moyen,
    intermédiaire, référence, collaboration, comparaison, échange, titre]
  light-verb-nouns: [lieu, partie, part, face, place, fin, compte, besoin, œuvre, oeuvre, naissance, preuve, appel,
    attention, recours, charge, plainte, visite, parole, tendance, envie, peur, droit, accès, état, office, feu,
    connaissance, possession, contact, conscience, cause, valeur, évidence, service, scène, vente, hommage, suite,
    raison, fonction, position, défaut, usage, confiance, vie, campagne, référence, cas]
  light-verbs: [avoir, faire, prendre, mettre, donner, tenir, rendre, porter, redonner, mener]
  months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
  connective-nouns: [exemple, effet, revanche, fait, outre, ailleurs, conséquent, contraire, réalité, somme,
    définitive, conséquence, particulier, suite, occurrence, contrepartie, parallèle, résumé]
  time-nouns: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, minute, heure, jour, semaine, mois, an,
    année, décennie, siècle, matin, soir, nuit, printemps, automne, hiver, moment, fois, époque, période, saison, midi,
    minuit, matinée, soirée, journée, trimestre, week-end, temps]
  opinion-nouns: [avis, yeux, dires]
  opening-nouns: [côté, part]
  adverbial-nouns: [théorie, principe, partie, général, vain, apparence, moyenne, direct, masse, profondeur,
    permanence, priorité, majorité]
  fiction-nouns: [roman, conte, film, épisode, rêve, légende, mythe]
  owned-nouns: [fils, fille, père, mère, frère, sœur, époux, épouse, mari, fiancé, fiancée, grand-père, grand-mère,
    petit-fils, oncle, tante, neveu, nièce, cousin, ami, avocat, avocate, porte-parole, conseiller, voiture, avion,
    yacht, chien, chat, téléphone, ordinateur, filiale]
  population-nouns: [souris, rat, rongeur, animal, mammifère, primate, singe, lapin, chien, chat, porc, mouche, humain,
    patient, adulte, enfant, nourrisson, nouveau-né, adolescent, homme, femme, mâle, femelle, garçon, fumeur,
    diabétique, athlète, volontaire, participant, sujet, individu, cellule]
  place-nouns: [ville, village, localité, province, région, district, comté, pays, commune, île, rivière, fleuve, lac,
    montagne, vallée, côte, zone, quartier, capitale, rue, paroisse, territoire, péninsule, baie, mer, parc,
    département, canton]
  functional-nouns: [rôle, poste, fonction, raison, manière, façon, forme, nom, titre, trait, condition, circonstance,
    facteur, chose, terme, occasion, cas, niveau, taille, âge, prix, thème, aspect, loisir]
  name-suffixes: [s.a., inc., jr.]
  relational-nouns: [changement, augmentation, hausse, baisse, chute, réduction, amélioration, demande, besoin, base,
    cause, raison, effet, impact, influence, réaction, réponse, solution, lien, connexion, relation, rapport,
    corrélation, association, différence, accès, intérêt, rôle, droit, attaque, soutien, accord, lutte, visite, voyage,
    résistance, tendance, mise, prise]
  described-nouns: [film, série, roman, livre, ouvrage, album, disque, chanson, revue, magazine, journal, quotidien,
    entreprise, société, compagnie, groupe, club, équipe, parti, navire, satellite, planète, genre, espèce, mont,
    volcan, rivière, fleuve, lac, île, ville, village, océan, dieu, déesse, personnage, joueur, footballeur, attaquant,
    pilote, chimiste, physicien, mathématicien, philosophe, historien, musicien, guitariste, producteur, réalisateur,
    prêtre, explorateur, chercheur, auteur, fondateur, médecin, botaniste, astronome, pharaon, sultan, chaîne, agence,
    organisation, association, festival, opéra, poème, jeu, capitale, dessinateur, naturaliste]
  eponymous-nouns: [prix, administration, gouvernement, affaire, loi, plan, rapport, famille, ère, doctrine, effet,
    méthode, syndrome, coupe, trophée, fondation, commission, régime, dynastie, clan, style, modèle, génération, nom,
    surnom, titre, mot, terme]
  eras: [j.-c., j.-c, j.c., jésus-christ]
