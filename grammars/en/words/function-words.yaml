version: 1
doc: English words of negation, quantity, modality and connection. `rules/analysis/lexicons` explains the lists.

lexicons:
  added-words: {replaces: yes, words: {is: is, has: has, in: in}}
  plural-verb-forms: {is: are, has: have}
  dummy-subjects: [it, there]

  negators: [not, "n't", n’t, never, no, nowhere, neither, nor, cannot, nt, cant, dont, doesnt, didnt, isnt, wasnt]
  negative-words: [no, none, nobody, nothing, neither, noone, no-one]
  downward-words: [few, fewer, less, little, rarely, seldom, hardly, scarcely, barely]
  restrictors: [only, just, merely, solely, exclusively, simply]
  universal-words: [all, every, each, any, most, everyone, everybody, everything, anyone, anybody, anything, whoever,
    whatever, whichever]
  selecting-adjectives: [first, second, third, last, next, only, sole, same, most, least, main, final, primary]
  privative-words: [former, ex, fake, false, alleged, supposed, purported, suspected, presumed, would-be, so-called,
    self-styled, self-proclaimed, future, prospective, potential, possible, probable, likely, apparent, counterfeit,
    fictional, imaginary, putative, onetime, one-time, erstwhile, late, then, retired, aspiring, deputy, vice, acting,
    ostensible, reputed, rumored, rumoured, accused, self-described, self-appointed, wannabe, bogus, phony, phoney,
    forged, sham, mock, pretend, fictitious, hypothetical, planned, proposed, intended, expected, presumptive,
    previous, past, outgoing, incoming, ousted, deposed, failed, honorary, artificial, imitation]
  definite-words: [the, this, that, these, those, my, your, his, her, its, our, their]

  possibility-words: [can, cannot, ca, could, may, might, would, "'d", perhaps, maybe, possibly, probably, likely,
    presumably, potentially, conceivably, able, possible, probable]
  necessity-words: [must, should, shall, ought, need, necessarily, necessary]
  hearsay-words: [allegedly, reportedly, supposedly, purportedly, reputedly, ostensibly, apparently, seemingly]
  hearsay-prepositions: [according]
  hedges: [almost, nearly, partly, partially, formerly, previously, once, originally, initially, virtually,
    practically, falsely, wrongly, mistakenly, unsuccessfully, sometimes, occasionally, usually, often, generally,
    typically, normally, mostly, largely, hopefully, ideally, theoretically, temporarily, longer,
    hypothetically, nominally, officially, technically, traditionally, historically, arguably, erroneously,
    incorrectly, mainly, primarily, roughly, approximately, briefly, half, somewhat]
  degree-words: [so, too]
  connectives: [however, also, moreover, furthermore, therefore, thus, hence, nevertheless, nonetheless, meanwhile,
    so, then, indeed, instead, besides, consequently, accordingly, additionally, too, though, anyway, likewise,
    similarly, thereby, both]

  factual-markers: [because, since, although, though, while, whilst, whereas, after, as, by, despite, upon, with,
    where, for, in, on]
  causal-markers: [because]
  comment-markers: [as]
  means-markers: [by, for, through]
  temporal-markers: [when, once, whenever, soon, until, till, wherever]
  conditional-markers: [if, unless, provided, providing, assuming, supposing, lest, case, long, condition, event]
  purpose-markers: [to, so, order, for, in]
  negative-markers: [without, instead, rather, from]
  neutral-markers: [before, like, than, about, of, at]
  adjunct-markers: [without, because, although, though, while, after, before, despite, instead, by]
  question-markers: [whether, if]
  complementisers: [that]
  relative-pronouns: [who, whom, which, that, whose]
  relative-adverbs: [where, when, why, whereby, wherein, how]
  locating-adverbs: [where, when, wherein]

  additive-conjunctions: [and, plus, as, both]
  disjunctions: [or, either, and/or]
  negative-conjunctions: [neither, nor]
  corrective-conjunctions: [but]

  place-prepositions: [in]
  locating-prepositions: [in, at, on, inside, within, during]
  partner-prepositions: [with, against]
  role-prepositions: [as]
  genitive-prepositions: [of]
  exceptive-prepositions: [except, excluding, barring, save, exception, than]
  conditional-prepositions: [case, event, absence, barring, pending, failing, assuming, subject, depending]
  privative-prepositions: [without]
  example-prepositions: [such, like, including]
  place-adverbs: [where]
  participial-prepositions: [excluding, including, given, regarding, concerning, considering, barring, pending, using]
  governed-markers: [for, in, on, with, as, about, of, over, into]
  sequence-markers: [after]
  request-words: [please, kindly]
  manner-prepositions: [with]
  restricting-prepositions: [in, among, amongst, at, under, for, on, during, outside, above, below]
  personal-relatives: [who, whom]
  concessive-conjunctions: [although, though, whereas, despite]
  sufficiency-words: [enough, too, sufficiently]
  list-enders: [etc, etc., more, so]
  source-prepositions: [from, between]
  goal-prepositions: [to]
  anterior-markers: [before]
