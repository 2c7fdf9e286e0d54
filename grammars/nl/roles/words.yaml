version: 1
doc: The Dutch verbs and function words of the deep roles. The files of `rules/roles` explain the lists.

lexicons:
  implied-actions: {born: geboren worden, died: overlijden, located: liggen in, dated: dateren uit}
  implied-wordings: {born: werd geboren, died: overleed, located: ligt in, of: van, not: niet, dated: dateert uit,
    in: in, possible: mogelijk, necessary: noodzakelijk}
  helping-verbs: [beginnen, blijven, gaan, plegen, kunnen, moeten, mogen]
  lying-verbs: [liggen, bevinden]
  origin-prepositions: [uit]
  copular-verbs: [zijn, worden, blijven]
  agent-markers: [door]
  time-prepositions: [in, op]
  amount-prepositions: [voor, met]
  opposing-prepositions: [ondanks]
  stative-participles: [geboren, gelegen]
  time-adverbs: [vandaag, gisteren, morgen, nu, later, daarna, eerder, onlangs, inmiddels, binnenkort, momenteel]
  cancelling-adverbs: [bijna, haast, abusievelijk, tevergeefs, vergeefs, hopelijk]
  completing-verbs: [afronden, voltooien, uitvoeren]
  thwarting-verbs: [mislukken, stranden, afketsen, uitblijven, dreigen, afhangen, blijven, vereisen, lijken, vertragen]
  presupposing-verbs: [betreuren, vieren, meemaken, overleven, veroorzaken]
  presupposing-prepositions: [na, sinds, tijdens, ondanks, wegens, vanwege, door]
  unreal-adjectives: [aanstaand, voorgenomen, aangekondigd, beoogd, voorgesteld, dreigend, verwacht, afgeblazen,
    mislukt, geëist]

add-to-lexicons:
  life-words: {geboren: born, geb.: born, overleden: died, gestorven: died}
  bare-roles: {attribute: als}
