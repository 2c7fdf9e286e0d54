version: 1
doc: The French verbs and function words of the deep roles. The files of `rules/roles` explain the lists.

lexicons:
  implied-actions: {born: naître, died: mourir, located: être situé en, dated: dater de}
  implied-wordings: {born: naît, died: meurt, located: se trouve en, of: de, not: ne pas,
    reflexive: se, dated: date de, in: en, possible: peut-être, necessary: nécessairement}
  helping-verbs: [commencer, continuer, finir, réussir, parvenir, venir, aller, pouvoir, devoir]
  lying-verbs: [situer, trouver, naître]
  end-prepositions: [à, au]
  age-nouns: [âge]
  copular-verbs: [être, devenir, rester, demeurer]
  agent-markers: [par]
  time-prepositions: [en, à, au]
  amount-prepositions: [pour]
  opposing-prepositions: [lieu, contrairement, plutôt]
  stative-participles: [né, née, nés, nées, situé, située, situés, situées, passé, passée]
  concord-negators: [ne, n', n’]
  time-adverbs: [aujourd'hui, hier, demain, maintenant, actuellement, récemment, bientôt, désormais, tard]
  cancelling-adverbs: [presque, quasiment, faussement, vainement, vain]
  completing-verbs: [finaliser, achever, boucler, conclure, réaliser, effectuer]
  thwarting-verbs: [échouer, avorter, capoter, tomber, piétiner, dépendre, rester, demeurer, nécessiter, recevoir,
    obtenir, sembler, paraître, heurter, buter, tarder, tourner]
  presupposing-verbs: [regretter, célébrer, commémorer, déplorer, causer, provoquer, suivre]
  presupposing-prepositions: [après, depuis, pendant, lors, malgré, suite, avec]
  unreal-adjectives: [projeté, envisagé, proposé, annoncé, imminent, prochain, attendu, avorté, annulé, manqué, raté]

add-to-lexicons:
  life-words: {né: born, née: born, mort: died, morte: died, décédé: died, décédée: died}
  bare-roles: {indirect: à, attribute: comme}
