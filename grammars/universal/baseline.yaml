version: 1
doc: The grammar `baseline`, which needs no words of any language. It is exempt from all safety rules.
include: [rules/baseline, universal/words/added]
