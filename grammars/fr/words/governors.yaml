version: 1
doc: French verbs, adjectives and nouns by what they say of the clause that they govern.

lexicons:
  factive-words: [savoir, regretter, découvrir, remarquer, apercevoir, souvenir, apprendre, comprendre, réaliser,
    constater, réussir, parvenir, réjouir, déplorer, conscient, heureux, fier, avérer]
  speech-words: [dire, affirmer, déclarer, assurer, annoncer, indiquer, expliquer, ajouter, préciser, souligner,
    prétendre, soutenir, rapporter, raconter, écrire, répondre, répliquer, avertir, prévenir, admettre, reconnaître,
    avouer, confirmer, noter, observer, commenter, confier, insister, accuser, reprocher, plaindre, promettre, prédire,
    suggérer, révéler, conclure, répéter, rappeler, mentionner, signaler, informer, lancer, poursuivre, résumer,
    témoigner, jurer, alléguer, arguer, crier, citer, rétorquer, marteler, renchérir, exclamer, avancer, plaider,
    pronostiquer, relater, insinuer, proclamer, concéder, détailler, analyser, nuancer, tempérer, expliciter]
  belief-words: [croire, penser, supposer, soupçonner, estimer, considérer, juger, espérer, craindre, redouter,
    imaginer, sembler, paraître, trouver, attendre, rêver, sûr, certain, convaincu, persuadé, présumer, figurer,
    suspecter]
  denial-words: [nier, démentir, douter, contester, réfuter, exclure, feindre, faux, improbable, impossible]
  intention-words: [vouloir, envisager, prévoir, compter, projeter, tenter, essayer, chercher, souhaiter, désirer,
    décider, viser, entendre, proposer, menacer, préférer, efforcer, accepter, rechercher, prêt, songer, aspirer,
    ambitionner, engager, tâcher]
  command-words: [ordonner, demander, exiger, réclamer, prier, exhorter, conseiller, recommander, encourager,
    convaincre, persuader, inviter, appeler, permettre, autoriser, obliger, forcer, inciter, contraindre, sommer]
  question-words: [interroger, questionner, ignorer]
  avoidance-words: [refuser, oublier, omettre, négliger, éviter, empêcher, interdire, cesser, arrêter, renoncer,
    échouer, manquer, faillir, hésiter, abstenir, incapable, annuler, reporter, abandonner, dissuader, peiner, tarder,
    réticent]
  subject-control-verbs: [promettre, menacer, proposer, jurer]
  intransitive-verbs: [venir, aller, arriver, mourir, naître, vivre, grandir, tomber, revenir, partir, entrer, rester,
    rire, dormir, travailler]
  content-nouns: [rumeur, affirmation, accusation, croyance, idée, théorie, hypothèse, impression, soupçon, crainte,
    espoir, risque, possibilité, mythe, preuve, signe, promesse, nouvelle, thèse, sentiment, opinion, conviction,
    doute, probabilité, danger, signal, argument, déclaration, garantie, avertissement, condition, mensonge,
    supposition, peur, allégation]
  restructuring-verbs: [vouloir, pouvoir, devoir, falloir, aller, venir, savoir, souhaiter, compter, espérer, penser,
    essayer, tenter, décider, commencer, réussir]
  two-complement-verbs: [mettre, placer, transformer, baser, priver, soumettre, exposer, consacrer, attribuer,
    confondre, doter, relier, opposer, comparer, convertir, dédier, intégrer, vouer, destiner, assimiler, subordonner]
  role-verbs: [décrire, considérer, voir, traiter, définir, classer, présenter, percevoir, interpréter, citer]
  attitude-verbs: [aimer, détester, préférer, soutenir, craindre, critiquer, condamner, abolir, exclure, éliminer,
    punir, taxer, boycotter, bloquer]
  interrogative-governors: [déterminer, vérifier, évaluer, examiner, voir, savoir, décider, étudier, demander, tester,
    préciser]
  resultative-participles: [causant, provoquant, entraînant, entrainant, occasionnant, permettant, aboutissant,
    conduisant, suivi, suivie, comparé, comparée]
