version: 1
doc: The Portuguese verbs and function words of the deep roles. The files of `rules/roles` explain the lists.

lexicons:
  implied-actions: {born: nascer, died: morrer, located: ficar em, dated: datar de}
  implied-wordings: {born: nasceu, died: morreu, located: fica em, of: de, not: não, dated: data de, in: em,
    possible: possivelmente, necessary: necessariamente}
  helping-verbs: [começar, continuar, voltar, conseguir, acabar, chegar, costumar, poder, dever, ter, haver, ir, passar,
    estar, vir]
  lying-verbs: [situar, localizar, encontrar, ficar, nascer]
  copular-verbs: [ser, estar]
  object-markers: [a]
  agent-markers: [por]
  time-prepositions: [em]
  amount-prepositions: [por, em]
  opposing-prepositions: [lugar, vez, invés, contrário]
  stative-participles: [nascido, nascida, conhecido, conhecida, conhecidos, conhecidas]
  concord-negators: [não]
  time-adverbs: [hoje, ontem, amanhã, agora, depois, atualmente, actualmente, posteriormente, recentemente]
  cancelling-adverbs: [quase, falsamente, erradamente, vão, oxalá]
  completing-verbs: [completar, fechar, concluir, finalizar, realizar, efetuar, consumar]
  thwarting-verbs: [fracassar, falhar, frustrar, cair, depender, ficar, continuar, requerer, receber, obter, parecer,
    esbarrar, encontrar, atrasar]
  presupposing-verbs: [lamentar, celebrar, comemorar, presenciar, causar, provocar]
  presupposing-prepositions: [após, depois, desde, durante, apesar, devido, com]
  unreal-adjectives: [planeado, planejado, proposto, projetado, anunciado, pendente, iminente, próximo, esperado,
    abortado, cancelado, acordado]

add-to-lexicons:
  life-words: {nascido: born, nascida: born, n.: born, falecido: died, falecida: died, m.: died}
  date-links: [de]
  bare-roles: {indirect: a, attribute: como}
