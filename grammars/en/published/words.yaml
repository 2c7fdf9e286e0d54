version: 1
doc: What `atomic`, `stanford` and `props` need to know of English.

patterns:
  existential: {lemma: be, has: {via: expl|nsubj, form: there}}

lexicons:
  reciprocal-verbs: [fight, meet, marry, wed, divorce, kiss, embrace, hug, date, battle, wrestle, duel]
  comitative-prepositions: [with]
  have-forms: {"": has, Sing: has, Plur: have}

  existential-words: [there]
  agent-prepositions: [by]
  outcome-markers: [if, once, while, because, although, as]
  stating-markers: [while, because, although, as]
  copular-verbs: [be, become]
  source-verbs: [look, appear, begin, come, fail, happen, include, prove, remain, say, seem, stand, tend, turn out]
  part-adjectives: [northern, southern, eastern, western, north, south, east, west, northeastern, northwestern,
    southeastern, southwestern, central, upper, lower, inner, outer, downtown, mainland, rural, urban, coastal, early,
    mid, other, many, several]

  indirect-speech-verbs: [say, tell, report, claim, assert, think, believe, suppose]
  proportional-words: [most, half, majority, exactly]
  negative-prepositions: [without]
  comparative-markers: [than]
  free-choice-words: [any, either]
  existential-determiners: [some, several]
  institution-nouns: [bank, university, college, school, institute, academy, church, department, ministry, office, board,
    council, court, house, museum, republic, kingdom, state, city, gulf, bay, isle, battle, treaty, order, league,
    duke, earl, lord, count]
