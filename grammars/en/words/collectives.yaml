version: 1
doc: English words that speak of a group as a whole.

lexicons:
  reciprocal-predicates: [meet, marry, wed, divorce, collide, agree, disagree, cooperate, collaborate, compete, clash,
    fight, quarrel, argue, negotiate, intersect, overlap, coincide, interact, team up, join, date, kiss, embrace,
    correspond, match, talk, debate, battle, compatible, incompatible, hug, mate, duel, spar, feud, chat, converse,
    confer, communicate, bargain, conspire, collude, socialize, socialise, draw, mix, blend, fuse, bond, react, touch,
    cross, connect, link, link up, meet up, pair up, get along, get on, fall out, face off, square off, contrast,
    conflict, compare, vie, wrestle, bicker, squabble, elope, remarry, intermarry, interbreed, rhyme, align, settle,
    trade, dance, flirt]
  collective-predicates: [merge, differ, unite, combine, converge, diverge, alternate, gather, assemble, separate,
    split, split up, break up, part, share, exchange, swap, form, comprise, constitute, make up, account, total,
    outnumber, surround, tie, reconcile, co-write, co-found, similar, different, alike, identical, equal, equivalent,
    parallel, adjacent, related, married, engaged, friend, enemy, rival, partner, neighbor, neighbour, brother, sister,
    sibling, twin, cousin, colleague, ally, couple, pair, agreement, treaty, alliance, deal, contract, merger, force,
    hand, reunite, amalgamate, coalesce, congregate, convene, disperse, coexist, cohabit, intertwine, interlock,
    mingle, co-author, coauthor, cofound, co-own, co-host, co-produce, co-star, co-chair, encircle, add up, amount,
    interchangeable, comparable, inseparable, indistinguishable, synonymous, distinct, opposite, complementary,
    unrelated, divorced, allied, spouse, lover, classmate, roommate, teammate, competitor, opponent, adversary,
    relative, co-founder, synonym, duo, dispute, feud, quarrel, truce, ceasefire, pact, accord, partnership, coalition,
    venture, marriage, wedding, relationship, friendship, rivalry, compromise, consensus, settlement, peace,
    negotiation, duel, collision]
  collective-object-verbs: [combine, mix, blend, merge, unite, connect, link, join, compare, contrast, confuse,
    separate, distinguish, swap, exchange, reconcile, balance, integrate, alternate, divide, split, consist, compose,
    comprise, marry, introduce, fuse, amalgamate, pair, match, couple, reunite, juxtapose, equate, conflate,
    differentiate, align, synchronize, synchronise, interweave, bridge, straddle, weigh, juggle, mix up, switch,
    consolidate, unify, correlate]
  collective-nouns: [combination, mixture, mix, blend, merger, union, marriage, alliance, coalition, sum, total,
    difference, comparison, intersection, junction, confluence, corner, border, pair, couple, duo, team, son, daughter,
    child, collision, partnership, wedding, meeting, clash, rivalry, fusion, ratio, product, average, overlap, alloy,
    hybrid, cross, interaction, convergence, separation, divorce, trio]
  collective-prepositions: [between, among, amongst]
  collective-adverbs: [together, jointly, respectively, collectively, mutually, combined, altogether, apart,
    simultaneously, alternately, reciprocally, interchangeably]
  collective-adjectives: [same, common, joint, mutual, combined, different, similar, total]
  reciprocal-words: [other, another]
  colours: [black, white, red, green, blue, yellow, orange, purple, pink, brown, grey, gray, gold, silver]
  yielding-verbs: [make, produce, yield, give, create, become]
