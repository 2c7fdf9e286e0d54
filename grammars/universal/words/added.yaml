version: 1
doc: Relations that no word of the sentence gives are named by signs, until a language gives its own words.
include: rules/analysis/lexicons

add-to-lexicons:
  added-lemmas: {is: "=", has: "→"}
