version: 1
doc: From the TIGER scheme, which spaCy's German models use, to Universal Dependencies.
include:
  - rules/conversion/heads
  - rules/conversion/coordination
  - de/conversion/tiger/tags
  - de/conversion/tiger/phrases
  - de/conversion/tiger/clauses
  - de/conversion/tiger/coordination
  - de/conversion/tiger/arguments
  - de/conversion/tiger/heads
  - de/conversion/tiger/labels
  - de/conversion/tiger/words
  - rules/conversion/repairs
  - rules/conversion/punctuation

labels: [
  nk, punct, mo, sb, root, oa, oc, mnr, ag, cj, cd, pnc, pd, cp, rc, op, da, ng, svp, pm, app, pg, sbp, par, cc,
  cm, re, ju, ep, nmc, ph, cvc, ams, uc, ac, dep, rs, og, dm, vo, avc, adc, oa2, sp]
