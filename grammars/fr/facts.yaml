version: 1
extends: rules/facts
include: [fr/propositions, rules/families/romance/facts]
confidence: {threshold: 0.55}  # just below it, about half of the facts are false

add-to-patterns:
  elliptical:
    # "A-t-il dit" says nothing if the parser has lost the quotation.
    or:
      lemma: {in: speech-words}
      has: {via: nsubj, form: {in: inverted-pronouns}}
      lacks: obj|attr|ccomp|xcomp|expl|compound
      not: passive

examples:
  - tree: "[aux a] [nsubj -t-il/PRON] dit/VERB/dire [obl [case à] Lyon/PROPN]"
    never: il; a dit à; Lyon
