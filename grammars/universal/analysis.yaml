version: 1
doc: The shared analysis, made cautious for a language whose words are unknown.
include: [rules/analysis, universal/words/added, universal/analysis/treebank-habits,
  universal/analysis/unknown-negators, universal/analysis/unknown-conjunctions]

laws:
  # No word is known to mean "and".
  conjunction: {becomes: "SENTENCE [parataxis [punct ;] OTHER]"}
