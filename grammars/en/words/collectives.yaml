version: 1
doc: English words that speak of a group as a whole.

lexicons:
  reciprocal-predicates: [meet, marry, wed, divorce, collide, agree, disagree, cooperate, collaborate, compete, clash,
    fight, quarrel, argue, negotiate, intersect, overlap, coincide, interact, team up, join, date, kiss, embrace,
    correspond, match, talk, debate, battle, compatible, incompatible]
  collective-predicates: [merge, differ, unite, combine, converge, diverge, alternate, gather, assemble, separate,
    split, split up, break up, part, share, exchange, swap, form, comprise, constitute, make up, account, total,
    outnumber, surround, tie, reconcile, co-write, co-found, similar, different, alike, identical, equal,
    equivalent, parallel, adjacent, related, married, engaged, friend, enemy, rival, partner, neighbor, neighbour,
    brother, sister, sibling, twin, cousin, colleague, ally, couple, pair, agreement, treaty, alliance, deal,
    contract, merger, force, hand]
  collective-object-verbs: [combine, mix, blend, merge, unite, connect, link, join, compare, contrast, confuse,
    separate, distinguish, swap, exchange, reconcile, balance, integrate, alternate, divide, split, consist,
    compose, comprise, marry, introduce]
  collective-nouns: [combination, mixture, mix, blend, merger, union, marriage, alliance, coalition, sum, total,
    difference, comparison, intersection, junction, confluence, corner, border, pair, couple, duo, team, son,
    daughter, child, collision]
  collective-prepositions: [between, among, amongst]
  collective-adverbs: [together, jointly, respectively, collectively, mutually, combined, altogether, apart]
  collective-adjectives: [same, common, joint, mutual, combined, different, similar, total]
  reciprocal-words: [other, another]
  colours: [black, white, red, green, blue, yellow, orange, purple, pink, brown, grey, gray, gold, silver]
