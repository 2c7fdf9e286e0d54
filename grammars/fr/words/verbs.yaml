version: 1
doc: French verbs and adjectives by their form and by the arguments that they take.

patterns:
  finite-ending:
    doc: Third persons of the past.
    form: {regex: "\\p{Ll}{2,}(èrent|[iu]rent|aient|(?<!f|tr|souh|\\bl)ait)"}
  participle-ending:
    doc: Regular and common irregular endings.
    form: {regex: "\\p{L}+([éiû]|(?<![qg])u|[ia]t|is|int|[eo]rt)e?s?"}

lexicons:
  causative-verbs: [faire, laisser]
  verb-homographs: [compte, produit, reste, porte, marque, contrôle, dure, présente, offre, forme, fait, note, estime,
    précise, célèbre, livre, mesure, date, figure, occupe, demande, change, cause, signe, trace, relève, montre,
    critique, réserve, lutte, limite, menace, double, conduit, décide, manque, place, joue, gagne, exporte, importe,
    réduit, ferme, coupe, couvre, abrite, regroupe, domine, entre, passe, tombe, monte, baisse, chute, rencontre,
    recherche, aide, risque, vote, annonce, propose, emploie, fabrique, traverse, borde, part, vit, sort, suit, écrit,
    permet, interdit, influence, enseigne, compose, commande, garde, adresse, affiche, construit, introduit, inscrit,
    décrit, traduit, détruit, atteint, rejoint]
  softened-verbs: [vouloir, aimer, souhaiter, désirer, préférer, savoir, convenir]
  strictly-transitive-verbs: [avoir, inclure, contenir, comporter, impliquer, devenir, utiliser, vouloir, créer,
    recevoir, représenter, causer, posséder, exiger, signifier, décrire, considérer, obtenir, constituer, faire,
    mettre, prendre, publier, apporter, trouver, construire, fonder, subir, occuper, acquérir, commettre, provoquer,
    découvrir, remporter, atteindre, rejoindre, effectuer, accueillir, établir, fournir, inaugurer, quitter, abriter,
    donner, connaître, falloir, empêcher]
  supplying-verbs: [équiper, doter, munir, couvrir, remplir, remplacer, charger]
  objectless-verbs: [naître, mourir, aller, venir, arriver, partir, tomber, apparaître, surgir, résider, appartenir,
    consister, dépendre, participer, décéder, revenir, voyager, provenir, bénéficier, disposer, disparaître, survenir,
    intervenir, subsister, émerger, éclater, régner, prédominer, abonder, parvenir, accéder, succéder]
  transitive-verbs: [avoir, faire, donner, acheter, vendre, publier, présenter, recevoir, obtenir, réaliser, apporter,
    connaître, utiliser, vouloir, trouver, créer, construire, fonder, diriger, offrir, envoyer, subir, posséder,
    occuper, maintenir, prendre, mettre, laisser, proposer, défendre, considérer, décrire, mentionner, lancer,
    enregistrer, acquérir, commettre, causer, provoquer, inclure, contenir, représenter, développer, approuver,
    découvrir, mériter, remporter, atteindre, constituer, rejoindre, comporter, effectuer, accueillir, adopter,
    assurer, conserver, couvrir, détruire, employer, établir, former, fournir, inaugurer, installer, organiser,
    quitter, remplacer, rencontrer, soutenir, suivre, traverser, voir, abriter, retrouver, reprendre, nommer, désigner,
    prononcer, refuser, précéder, requérir, exiger, produire, écrire, inventer, fabriquer, battre, tuer, envahir,
    conquérir, racheter, ajouter, porter, montrer, afficher, générer, entraîner, nécessiter, regrouper, réunir,
    rassembler, intégrer, entamer, disputer, inscrire, interpréter, incarner, exercer, imposer, fixer, verser, émettre,
    cultiver, exploiter, exporter, importer]
  prepositional-adjectives: [semblable, similaire, proche, relatif, supérieur, inférieur, contraire, équivalent,
    antérieur, postérieur, parallèle, favorable, hostile, identique, fidèle, sensible, conforme, nécessaire, apte,
    riche, compatible, différent, originaire, issu, capable, propre, comparable, analogue, accessible, présent,
    disponible]
  having-verbs: [avoir]
  linking-verbs: [rester, demeurer, trouver, sembler, paraître, retrouver, sentir]
