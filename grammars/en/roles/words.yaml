version: 1
doc: The English verbs and function words of the deep roles. The files of `rules/roles` explain the lists.

lexicons:
  implied-actions: {born: be born, died: die, located: be in, dated: date from}
  implied-wordings: {born: was born, died: died, located: is in, of: of, not: not,
    dated: dates from, in: in, possible: possibly, necessary: necessarily}
  helping-verbs: [begin, start, continue, manage, go on, keep, proceed, have, use, happen, tend, end up, come]
  lying-verbs: [lie, located, situated, based, born]
  origin-prepositions: [from]
  enclosing-prepositions: [within]
  end-prepositions: [to, until, till, through]
  age-nouns: [age]
  copular-verbs: [be, become, remain]
  agent-markers: [by]
  time-prepositions: [in, on, at]
  amount-prepositions: [for, by, at]
  opposing-prepositions: [instead, unlike, rather, lieu]
  stative-participles: [born, located, situated, based, known, meant, gone]
  time-adverbs: [now, today, yesterday, tomorrow, later, earlier, recently, currently, afterwards, soon, ago]
  cancelling-adverbs: [almost, nearly, falsely, wrongly, erroneously, incorrectly, unsuccessfully, vain,
    hypothetically, hopefully, ideally]
  completing-verbs: [complete, close, finalize, finalise, conclude, finish, carry out, conduct, perform, make]
  thwarting-verbs: [collapse, fall through, fall, fall apart, stall, founder, falter, flop, face, await, depend, hinge,
    hang, remain, lapse, end, die, break down, unravel, block, hit, run, require, receive, win, get, gain, clear, meet,
    suffer, seem, appear, look, draw, move, loom]
  presupposing-verbs: [regret, celebrate, mourn, witness, survive, follow, commemorate, mark, cause, avenge, recall]
  presupposing-prepositions: [after, following, since, during, despite, because, upon, with, through, due]
  unreal-adjectives: [pending, attempted, aborted, abortive, abandoned, blocked, cancelled, canceled, upcoming,
    forthcoming, impending, imminent, anticipated, mooted, threatened, unsuccessful, reported, announced, scheduled,
    contemplated, projected, suggested, stalled, botched, thwarted, scrapped, rejected, delayed, agreed, eventual,
    looming, near, tentative, conditional, desired, promised, propose, plan, fail, attempt]

add-to-lexicons:
  life-words: {born: born, b.: born, died: died, d.: died}
  bare-roles: {indirect: to}
