version: 1
doc: The French words of the entity rules. `rules/entities/lexicons` explains the lists.
include: rules/entities

add-to-patterns:
  impersonal-pronoun: {or: {form: [il, -il, -t-il]}}

add-to-lexicons:
  entity-wording: {owned: "{thing} de {owner}"}
  personal-pronouns: {il: masc, -il: masc, -t-il: masc, elle: fem, -elle: fem, -t-elle: fem, ils: masc-plural,
    -ils: masc-plural, elles: fem-plural, -elles: fem-plural, eux: masc-plural, lui: masc fem,
    leur: masc-plural fem-plural, le: masc, la: fem, "l'": masc fem, "l’": masc fem, les: masc-plural fem-plural}
  possessives: {son: masc fem, sa: masc fem, ses: masc fem, leur: masc-plural fem-plural,
    leurs: masc-plural fem-plural}
  speech-participants: {je: i, "j'": i, "j’": i, me: i, "m'": i, "m’": i, moi: i, mon: i, ma: i, mes: i,
    nous: we, notre: we, nos: we, vous: you, votre: you, vos: you}
  impersonal-verbs: [pleuvoir, neiger, grêler, geler, falloir, faut, agir, sembler, suffire, convenir, importer,
    exister, paraître, valoir]
  presenting-verbs: [rester, manquer, arriver, venir, tomber, régner, demeurer]
  impersonal-markers: ["y"]
  vague-verbs: [arriver, rester, aller, faire, manquer, passer, apparaître]
  nameless-pronouns: {chacun: masc, chacune: fem, "on": masc, "quelqu'un": masc, personne: masc, nul: masc, celui: masc,
    celui-ci: masc, celle: fem, celle-ci: fem, ceux: masc-plural, ceux-ci: masc-plural, celles: fem-plural,
    celles-ci: fem-plural, tous: masc-plural, certains: masc-plural, beaucoup: masc-plural}
  impersonal-predicates: [froid, chaud, beau, nuit, jour, tard, tôt, temps, heure, midi, minuit, question, possible,
    impossible, nécessaire, vrai,
    probable, difficile, facile, important]

  definite-articles: [le, la, les, "l'", "l’", au, aux, du]
  demonstratives: [ce, cet, cette, ces, ledit, ladite]
  quantifiers: [tout, chaque, quelque, plusieurs, certain, certains]
  negative-determiners: [aucun, aucune, nul, nulle]
  contrasting-words: [autre, suivant, précédent, prochain]
  genitive-markers: [de, "d'", "d’", du, des]
  locative-prepositions: [en, dans]
  reflexive-prepositions: [avec, chez, devant, derrière, autour, sur, en, entre, pour]
  term-introducers: [ci-après, dénommer, désigner, appeler, dire, surnommer, ensemble]
  defining-verbs: [signifier, désigner]

  male-titles: [monsieur, m., mr, roi, prince, empereur, duc, comte, baron, pape, sir, lord, abbé]
  female-titles: [madame, mme, mademoiselle, mlle, reine, princesse, impératrice, duchesse, comtesse, baronne, lady]
  other-titles: [dr, docteur, pr, me, maître]
  male-nouns: [homme, garçon, père, fils, frère, mari, époux, oncle, neveu, grand-père]
  female-nouns: [femme, fille, mère, sœur, épouse, tante, nièce, grand-mère, veuve, actrice, dame]
  person-nouns: [enfant, gens, parent, ami, voisin, habitant, citoyen, client, employé, salarié, ouvrier, chef, patron,
    dirigeant, candidat, député, élu, médecin, patient, enseignant, élève, étudiant, chercheur, scientifique,
    ingénieur, architecte, auteur, écrivain, poète, peintre, artiste, musicien, compositeur, chanteur, chanteuse,
    acteur, joueur, avocat, journaliste, policier, soldat, fondateur, propriétaire, témoin, expert, conducteur]
  company-nouns: [entreprise, société, compagnie, firme, groupe, constructeur, fabricant, multinationale]
  organisation-nouns: [organisation, banque, fondation, association, syndicat, union, fédération, ligue, club,
    équipe, orchestre, parti, gouvernement, ministère, agence, administration, conseil, comité, commission, parlement,
    congrès, sénat, assemblée, tribunal, cour, armée, police, université, école, lycée, académie, institut, hôpital,
    musée, théâtre, coopérative]
  city-nouns: [ville, village, commune, cité, bourg, localité]
  country-nouns: [pays, nation, royaume, république]
  site-nouns: [province, région, département, canton, quartier, capitale, port, île, îles, fleuve, rivière, lac, mer,
    océan, baie, mont, montagne, vallée, désert, forêt, parc, rue, avenue, boulevard, pont, aéroport, gare, château]
  countries: [Algérie, Allemagne, Angleterre, Argentine, Australie, Autriche, Belgique, Brésil, Cameroun, Canada, Chili,
    Chine, Colombie, Congo, Cuba, Danemark, Égypte, Espagne, États-Unis, Finlande, France, Grèce, Hongrie, Inde, Irak,
    Iran, Irlande, Israël, Italie, Japon, Liban, Mali, Maroc, Mexique, Norvège, Pays-Bas, Pérou, Pologne, Portugal,
    Roumanie, Royaume-Uni, Russie, Sénégal, Suède, Suisse, Syrie, Tunisie, Turquie, Ukraine]
  weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  units: [euro, dollar, franc, mètre, kilomètre, centimètre, hectare, tonne, kilo, kilogramme, gramme, litre, degré]
  male-names: [Jean, Claude]
  female-names: [Andréa, Laurence, Simone]

preferences:
  le-for-clause: {doc: '"Le" often stands for what was just said.', anaphor: [mention=pronoun, via=obj], pair: none,
    weight: 2}
  il-for-nobody: {doc: Parsers miss many an impersonal "il"., anaphor: [agrees=masc, via=nsubj, mention=pronoun],
    pair: none, weight: 1}
