version: 1
doc: Tests on a tree whose tags and punctuation cannot be trusted yet.
tested-with: es/conversion/ancora

patterns:
  introduced:
    doc: A clause that a conjunction or a relative word opens.
    any:
      - has: mark|cc
      - has: {via: any, side: left, any: [relative-word, {has: {via: det|nmod, is: relative-word}}]}
  relative-word:
    doc: A relative pronoun or adverb, however it is tagged.
    form: {in: [relative-pronouns, relative-adverbs]}
  after-comma:
    doc: A phrase that begins after a comma.
    any: [{previous: {form: ","}}, {has: {via: det|amod|nummod|case, side: left, previous: {form: ","}}}]
