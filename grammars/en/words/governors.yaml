version: 1
doc: English verbs, adjectives and nouns by what they say of the clause that they govern.

lexicons:
  factive-words: [know, realize, realise, regret, discover, notice, remember, recall, learn, find out, recognize,
    recognise, resent, manage, succeed, aware, glad, sorry, proud, surprised, surprising, fact]
  speech-words: [say, tell, report, claim, state, announce, add, declare, assert, argue, allege, explain, note, write,
    insist, maintain, contend, suggest, warn, admit, acknowledge, confirm, concede, confess, complain, comment,
    remark, reply, respond, answer, testify, stress, emphasize, emphasise, point out, indicate, mention, inform,
    assure, predict, forecast, promise, boast, observe, conclude, reveal, disclose, tweet, post, shout, whisper,
    recount, reiterate, repeat, accuse, charge, rule, quote, caution, joke, swear, hint, imply, rumor,
    rumour, statement, allegation, affirm, foretell, specify, clarify, lament, exclaim, counter, retort, quip,
    underline, proclaim, profess, opine, sum up, recite, murmur, mutter, yell, scream, plead, certify, attest,
    advertise, broadcast, notify, remind, brag, gossip]
  belief-words: [think, believe, suppose, assume, suspect, feel, expect, hope, fear, guess, imagine, consider, reckon,
    estimate, presume, figure, trust, speculate, seem, appear, worry, dream, convinced, sure, certain, confident,
    afraid, belief, idea]
  denial-words: [deny, doubt, dispute, refute, reject, contest, disprove, dismiss, rule out, pretend, false, untrue,
    unlikely, impossible, doubtful, lie, disbelieve, disclaim, debunk, feign]
  intention-words: [want, plan, intend, aim, try, attempt, seek, wish, decide, agree, offer, prepare, threaten, vow,
    pledge, propose, strive, prefer, mean, need, desire, look, await, willing, ready, eager, aspire, resolve,
    contemplate, undertake, endeavor, endeavour, long, yearn, plot, conspire]
  command-words: [order, ask, demand, require, request, urge, tell, instruct, command, advise, recommend, direct,
    persuade, encourage, invite, beg, call, insist, allow, permit]
  question-words: [ask, wonder, inquire, enquire, question, investigate, unclear]
  avoidance-words: [fail, refuse, decline, forget, neglect, avoid, prevent, stop, cease, quit, forbid, prohibit, ban,
    omit, hesitate, unable, reluctant, unwilling, lack, refrain, abstain, balk, struggle, miss, deter, discourage,
    dissuade, bar, halt, cancel, abandon, postpone, delay, give up, incapable, loath]
  content-nouns: [rumor, rumour, claim, allegation, accusation, charge, assertion, suggestion, report, story, news,
    belief, idea, notion, theory, hypothesis, assumption, impression, view, opinion, feeling, suspicion, speculation,
    fear, hope, worry, concern, doubt, risk, danger, chance, possibility, probability, expectation, myth, lie,
    evidence, proof, sign, indication, argument, statement, denial, promise, guarantee, warning, demand, condition]
  subject-control-verbs: [promise, threaten, vow, offer]
  intransitive-verbs: [come, go, arrive, die, live, sit, stand, rise, fall, return, stay, wait, laugh, smile, sleep,
    retire, resign, escape, flee, agree, appear, emerge, work, stop, turn, try, leave, crash, collapse, explode, sink,
    vanish, disappear, faint, slip, stumble, pause, kneel, hesitate, travel, survive, recover, surrender, graduate,
    train, study, teach, play, sing, dance, perform, fight, win, lose, run, move, grow, change, open, close, begin,
    start, continue, meet, visit, settle, marry, serve, speak, walk, rest, eat, drink]
  two-complement-verbs: [put, place, lay, keep, turn, base, mistake, liken, deprive, subject, expose, devote, attribute,
    confine, rid, strip, bring, transform, convert, blind, divide, accuse, suspect, convict, relieve, rob, compare,
    restrict, limit, link, tie, owe, remind, lend, shield, value, spare, exempt]
  role-verbs: [designate, identify, hail, brand, denounce, describe, regard, view, see, treat, consider, define, list,
    rate, rank, portray, depict, characterize, characterise, perceive, interpret, dismiss, classify, label, cite, take,
    highlight]
  attitude-verbs: [like, love, hate, dislike, prefer, favor, favour, oppose, support, fear, distrust, criticize,
    criticise, condemn, outlaw, abolish, exclude, exempt, eliminate, remove, punish, tax, boycott, resist, block]
  interrogative-governors: [determine, test, check, assess, examine, evaluate, see, know, decide, establish, verify,
    explore, study, learn, find out, discover, doubt, unknown, uncertain, sure]
  resultative-participles: [resulting, culminating, leading, causing, meaning, prompting, allowing, enabling,
    triggering, sparking, making, inspiring, creating, forcing, bringing, ending, followed, preceded, accompanied,
    coupled, combined, compared, beginning, starting, depending, given, considering, judging, speaking, regarding,
    involving, totaling, totalling, suggesting, indicating, marking, ensuring, stemming, ranging, looking, assuming]
  strictly-transitive-verbs: [risk, have, include, contain, comprise, feature, involve, become, use, need,
    want, create, receive, represent, cause, own, require, mean, describe, consider, obtain, name, constitute, resemble,
    like]
  sorting-verbs: [vary, differ, classify, categorize, categorise, sort, group, rank, order, arrange, divide, distribute,
    allocate, assign, select, choose, calculate, grade, organize, organise, interpret, construe, act, behave, live]
  supplying-verbs: [provide, supply, equip, furnish, cover, credit, fill, present, charge, entrust, replace, award,
    reward, trust, confront, burden]
  instrumental-participles: [using, employing, utilizing, utilising, applying, following]
  addressing-verbs: [tell, inform, assure, warn, remind, notify, promise, answer, caution]
