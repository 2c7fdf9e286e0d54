version: 1
extends: rules/facts
include: [es/propositions, rules/families/romance/facts]
confidence: {threshold: 0.52}  # just below it, about half of the facts are false

examples:
  # A clause after "y" is not the last item of a list.
  - tree: >-
      [nsubj esto/PRON] [cop son] [det unas] islas/NOUN/Number=Plur [appos [punct ,] Canarias/PROPN]
      [conj [cc y] [nsubj Eva/PROPN] canta/VERB]
    gives: esto; son; unas islas
