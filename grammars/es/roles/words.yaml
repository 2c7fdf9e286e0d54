version: 1
doc: The Spanish verbs and function words of the deep roles. The files of `rules/roles` explain the lists.

lexicons:
  implied-actions: {born: nacer, died: morir, located: estar en, dated: datar de}
  implied-wordings: {born: nació, died: murió, located: está en, of: de, not: no,
    dated: data de, in: en, possible: posiblemente, necessary: necesariamente}
  helping-verbs: [empezar, comenzar, continuar, seguir, volver, lograr, conseguir, acabar, terminar, llegar, soler,
    poder, deber, tener, haber, pasar, estar, venir, ir]
  lying-verbs: [situar, ubicar, encontrar, nacer]
  end-prepositions: [a, al, hasta]
  age-nouns: [edad]
  copular-verbs: [ser, estar]
  object-markers: [a]
  agent-markers: [por]
  time-prepositions: [en]
  amount-prepositions: [por, en]
  opposing-prepositions: [lugar, vez, diferencia]
  stative-participles: [nacido, nacida, conocido, conocida, conocidos, conocidas]
  concord-negators: [no]
  time-adverbs: [hoy, ayer, mañana, ahora, después, actualmente, posteriormente, recientemente, pronto]
  cancelling-adverbs: [casi, falsamente, erróneamente, vano, ojalá]
  completing-verbs: [completar, cerrar, concluir, finalizar, culminar, realizar, efectuar, consumar]
  thwarting-verbs: [fracasar, fallar, frustrar, caer, estancar, peligrar, depender, quedar, seguir, requerir, recibir,
    obtener, parecer, chocar, tropezar, encontrar, retrasar, naufragar]
  presupposing-verbs: [lamentar, celebrar, conmemorar, presenciar, causar, provocar]
  presupposing-prepositions: [tras, después, desde, durante, pese, debido, con]
  unreal-adjectives: [planeado, planificado, propuesto, proyectado, anunciado, pendiente, inminente, próximo,
    esperado, abortado, cancelado, acordado]

add-to-lexicons:
  life-words: {nacido: born, nacida: born, n.: born, fallecido: died, fallecida: died, m.: died}
  date-links: [de]
  bare-roles: {indirect: a, attribute: como}
