version: 1
doc: The grammar `facts` for any language, from tags, features and labels alone.
include: [rules/facts, universal/propositions/unknown-words, universal/propositions/word-order]

patterns:
  separable-modifier:
    doc: Any preposition may be a genitive. So only a name gives a fact of its own, and it stays in its noun's too.
    replaces: yes
    upos: PROPN
    has: {via: case, side: left}
    under: {via: nmod, side: left, is: self-standing}
  omissible-modifier: {replaces: yes, is: never}
