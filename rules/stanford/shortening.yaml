version: 1
doc: Each triple also without each modifier that stands in an upward-monotone position.
include: rules/stanford/phrase-polarity

tested-with: en/stanford-entailed

patterns:
  deletable:
    doc: A modifier that only narrows its head, where both are upward. A name has none.
    via: amod|advmod|acl|nmod
    under: {is: upward, upos: {not: PROPN}}
    is: upward
    not: [{via: "nmod:poss"}, marker, restrictive, scopal-adverb, quantifier, negator]
    word: {not: {in: [privative-words, selecting-adjectives, degree-words]}}
    lacks: ref

add-to-spans:
  verb-words: {optional: {is: deletable}}
  argument: {optional: {is: deletable}}
  marked-argument: {optional: {is: deletable}}
  inner-phrase: {optional: {is: deletable}}
  whole-phrase: {optional: {is: deletable}}
  marked-whole: {optional: {is: deletable}}
  inner-whole: {optional: {is: deletable}}

examples:
  - tree: "[nsubj [det all] [amod young] rabbits] drink/VERB [obj [amod fresh] milk]"
    gives: [all young rabbits; drink; fresh milk, all young rabbits; drink; milk]
    never: all rabbits; drink; milk
  - tree: "[nsubj Ada/PROPN] bought/VERB [obj [det a] [amod fake] gun]"
    gives: Ada; bought; a fake gun
    never: Ada; bought; a gun
