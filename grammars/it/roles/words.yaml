version: 1
doc: The Italian verbs and function words of the deep roles. The files of `rules/roles` explain the lists.

lexicons:
  implied-actions: {born: nascere, died: morire, located: essere in, dated: risalire a}
  implied-wordings: {born: nacque, died: morì, located: è in, of: di, not: non, dated: risale a, in: in,
    possible: forse, necessary: necessariamente}
  helping-verbs: [cominciare, iniziare, continuare, tornare, riuscire, finire, solere, potere, dovere, stare, andare,
    venire]
  lying-verbs: [situare, trovare, sorgere, nascere]
  copular-verbs: [essere]
  agent-markers: [da]
  time-prepositions: [in, a]
  amount-prepositions: [per, di]
  opposing-prepositions: [posto, invece, differenza]
  stative-participles: [nato, nata, noto, nota, conosciuto, conosciuta]
  concord-negators: [non]
  time-adverbs: [oggi, ieri, domani, ora, adesso, poi, attualmente, successivamente, recentemente, presto]
  cancelling-adverbs: [quasi, falsamente, erroneamente, invano, magari]
  completing-verbs: [completare, chiudere, concludere, ultimare, realizzare, effettuare, perfezionare]
  thwarting-verbs: [fallire, saltare, sfumare, cadere, dipendere, restare, rimanere, richiedere, ricevere, ottenere,
    sembrare, incontrare, slittare, naufragare]
  presupposing-verbs: [rimpiangere, celebrare, commemorare, causare, provocare]
  presupposing-prepositions: [dopo, durante, nonostante, seguito, con]
  unreal-adjectives: [pianificato, programmato, proposto, progettato, annunciato, imminente, prossimo, atteso,
    annullato, concordato]

add-to-lexicons:
  life-words: {nato: born, nata: born, n.: born, morto: died, morta: died, m.: died}
  bare-roles: {indirect: a, attribute: come}
