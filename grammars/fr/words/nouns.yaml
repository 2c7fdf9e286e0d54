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
    duc, marquis, amiral, lieutenant, sergent, maréchal, chef, vice-président, archevêque, candidat, candidate,
    impératrice, sultan, tsar, commandant, conseiller, conseillère, recteur, gérant, responsable, sélectionneur,
    propriétaire, patron, fondateur, fondatrice, dirigeant, leader, administrateur, délégué, représentant, abbé, baron,
    comtesse, duchesse, préfet, adjoint, pdg, seigneur]
  preposition-nouns: [cause, travers, partir, termes, raison, rapport, faveur, sein, cours, niveau, aide, égard,
    matière, fonction, lieu, dépit, côté, bord, biais, issue, cadre, suite, honneur, cas, exception, absence, défaut,
    face, dehors, provenance, compagnie, direction, vue, vertu, marge, guise, proximité, destination, charge, réponse,
    hommage, présence, forme, long, milieu, bout, profit, détriment, encontre, instar, insu, occasion, moyen,
    intermédiaire, référence, collaboration, comparaison, échange, titre, lendemain, bordure, veille, terme, pied,
    large, base, partenariat, association, souvenir, mémoire, remplacement, échelle, fil]
  light-verb-nouns: [lieu, partie, part, face, place, fin, compte, besoin, œuvre, oeuvre, naissance, preuve, appel,
    attention, recours, charge, plainte, visite, parole, tendance, envie, peur, droit, accès, état, office, feu,
    connaissance, possession, contact, conscience, cause, valeur, évidence, service, scène, vente, hommage, suite,
    raison, fonction, position, défaut, usage, confiance, vie, campagne, référence, cas, front, pression, pied, point,
    but, effet, objectif, mission, vocation, conséquence, résultat, surnom, garde, forme, figure, mention, faillite,
    naufrage, route, escale, irruption, obstacle, tort, affaire, trait, cours, atteinte, secours, question, péril,
    danger, marche, vigueur, lumière, application, pratique, examen, congé, racine, mal, rage]
  light-verbs: [avoir, faire, prendre, mettre, donner, tenir, rendre, porter, redonner, mener, remettre]
  months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
  connective-nouns: [exemple, effet, revanche, fait, outre, ailleurs, conséquent, contraire, réalité, somme,
    définitive, conséquence, particulier, suite, occurrence, contrepartie, parallèle, résumé]
  time-nouns: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, minute, heure, jour, semaine, mois, an,
    année, décennie, siècle, matin, soir, nuit, printemps, automne, hiver, moment, fois, époque, période, saison, midi,
    minuit, matinée, soirée, journée, trimestre, week-end, temps]
  opinion-nouns: [avis, yeux, dires]
  opening-nouns: [côté, part, tout]
  adverbial-nouns: [théorie, principe, partie, général, vain, apparence, moyenne, direct, masse, profondeur,
    permanence, priorité, majorité, commun, nouveau, présent, secret, public, personne, exclusivité, total, sursaut]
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
    résistance, tendance, mise, prise, transition, information, référence, dépendance, participation, investissement,
    opposition, alternative, menace, contribution, critique, victoire, défaite, guerre, alliance, contact, avantage,
    confiance, contrôle, pouvoir, pression, hommage, approche, adaptation, conversion, transformation, remplacement,
    traduction, entrée, arrivée, retour, passage, obstacle, occasion, capacité, ressemblance, attention, réflexion,
    distance, appel, aide, sélection, goût, passion, conflit, croix, trait, pas, fascination, préférence, admiration]
  described-nouns: [film, série, roman, livre, ouvrage, album, disque, chanson, revue, magazine, journal, quotidien,
    entreprise, société, compagnie, groupe, club, équipe, parti, navire, satellite, planète, genre, espèce, mont,
    volcan, rivière, fleuve, lac, île, ville, village, océan, dieu, déesse, personnage, joueur, footballeur, attaquant,
    pilote, chimiste, physicien, mathématicien, philosophe, historien, musicien, guitariste, producteur, réalisateur,
    prêtre, explorateur, chercheur, auteur, fondateur, médecin, botaniste, astronome, pharaon, sultan, chaîne, agence,
    organisation, association, festival, opéra, poème, jeu, capitale, dessinateur, naturaliste, artiste, sculpteur,
    dramaturge, romancier, romancière, cinéaste, scénariste, photographe, pianiste, violoniste, batteur, bassiste,
    rappeur, présentateur, animateur, comédien, économiste, sociologue, psychologue, anthropologue, archéologue,
    biologiste, géologue, géographe, zoologiste, théologien, linguiste, inventeur, astronaute, navigateur,
    missionnaire, moine, militant, analyste, expert, spécialiste, éditeur, soldat, athlète, coureur, cycliste, boxeur,
    gardien, arbitre, champion, héros, banquier, savant, calife, firme, constructeur, label, syndicat, sonde,
    astéroïde, ouragan, émission, documentaire, comédie, trilogie, logiciel]
  eponymous-nouns: [prix, administration, gouvernement, affaire, loi, plan, rapport, famille, ère, doctrine, effet,
    méthode, syndrome, coupe, trophée, fondation, commission, régime, dynastie, clan, style, modèle, génération, nom,
    surnom, titre, mot, terme]
  eras: [j.-c., j.-c, j.c., jésus-christ]
  share-nouns: [majorité, totalité, partie, mesure]
  incomplete-objects: [source, nom, origine, siège, racine, accent, main, distance, dévolu, sens, attention, objet,
    déplacement, croix, trait, coup, part, place]
  turn-nouns: [tour]
