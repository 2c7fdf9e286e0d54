# The words that raw English text is read by. grammars/text.yaml explains each list.
openers: >-
  the a an this that these those he she it we they i you his her its our their my your there here in on at by for
  from with without after before during since if when while although though because but and or so yet however then
  also as to some many most all each every both no not what who why how where which such other another despite
  according under over among between nevertheless meanwhile later today yesterday last one
clause-openers: the he she it we they this these his her its their our
titles: >-
  mr mrs ms messrs dr prof rev fr gov sen rep gen col lt maj capt sgt cmdr adm pres hon supt mt vs v cf e.g i.e viz
  approx dept
abbreviations: >-
  inc ltd co corp bros plc llc jr sr st ave blvd rd etc al no nos vol vols pp ed eds fig figs eq ref refs sec art ch
  para est ca jan feb mar apr jun jul aug sep sept oct nov dec ft lb lbs oz sq min max univ assn calif mass conn
  wash mich minn tenn ariz colo okla spp sp var subsp resp incl excl
lettered: vitamin plan annex appendix exhibit schedule class type group series hepatitis war section
subordinators: that if unless whether when whenever where until because although though provided while once
conditionals: if unless when whenever where provided until once
linkers: >-
  the a an of to in on at by for from with without into than as about between against under is are was were be been
  has have had will would shall should may might must can could does did do not never its their his whose which who
  include includes including
conjunctions: and or nor but and/or to
disjunctions: or and/or
page: page
negators: not no never none nor neither nobody nothing nowhere cannot without hardly n't
contractions: n't
denials: >-
  false falsely untrue incorrect wrong wrongly myth myths misconception misconceptions hoax hoaxes lie lies
  falsehood falsehoods fiction rumour rumours rumor rumors misinformation disinformation debunked disproved
  disproven refuted refutes unproven unfounded unverified unconfirmed baseless deny denies denied allegation
  allegations alleged allegedly accusation accusations claim claims hypothesis hypotheses fake
hedges: >-
  say says said claimed allege alleges argue argues argued believe believes believed think thinks thought suspect
  suspects suspected fear fears feared hope hopes hoped doubt doubts doubted reject rejects rejected dispute disputes
  disputed refuse refused failed suppose assume assumes assuming imagine assumptions scenario scenarios case cases
  event condition conditions circumstances situations requirements criteria may might could would should possible
  risk risks plan plans planned propose proposes proposed proposals predict predicts predictions recommend
  recommends recommendations demand demands demanded ask asks asked goals aims prohibited forbidden except
  excludes excluded exclusions either according wrote writes told states stated testified ensure check verify
pointers: following follows below these
yes: yes y true correct confirmed
no: >-
  no n never none false not nope negative denies denied unknown unsure unclear maybe possibly pending incorrect untrue
  not_applicable not_known not_sure not_yet not_true not_at_all not_currently not_stated no_longer no_answer na
notes: citation note nb clarification when who which why according dubious update verification failed better dead
acronyms: us it who am or in me a may
prefixes: >-
  co re pre post non anti ex de un mis sub semi multi inter intra over under out counter pro mid neo bi tri micro
  macro ultra vice e cross dis
verb-endings: ed s
determiners: the a an his her its their our him them it
hyphen-after: self twenty thirty forty fifty sixty seventy eighty ninety quasi
hyphen-before: >-
  owned based known term making free related quality wing old made run led funded backed controlled driven scale
  friendly class level profit year
aside-labels: appos parataxis
name-labels: nummod
stand-in-verbs: s=provides
finite-tags: VBZ
habits: capitalised-titles
