version: 1
doc: English words that speak of a group as a whole.

lexicons:
  collective-predicates: [merge, meet, marry, wed, divorce, collide, differ, agree, disagree, cooperate, collaborate,
    compete, clash, fight, quarrel, argue, negotiate, unite, combine, converge, diverge, intersect, overlap,
    coincide, interact, alternate, gather, assemble, separate, split, split up, break up, part, team up, join,
    share, exchange, swap, form, comprise, constitute, make up, account, total, outnumber, surround, tie, date,
    kiss, embrace, reconcile, correspond, match, co-write, co-found, similar, different, alike, identical, equal,
    equivalent, compatible, incompatible, parallel, adjacent, related, married, engaged, friend, enemy, rival,
    partner, neighbor, neighbour, brother, sister, sibling, twin, cousin, colleague, ally, couple, pair, agreement,
    treaty, alliance, deal, contract, merger, force, hand]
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
