version: 1
doc: The marks, links and spans by which the entity rules speak to the resolver, and the words that a language gives.
include: [rules/analysis/lexicons, rules/entities/lexicons]

# `name-part` is the label of a word inside a name. The others are links beside the tree: `same-entity` and
# `other-entity` are certain, `described-as` teaches a noun, `owner` leads to a possessor, `abbreviation-of` holds if
# the letters fit, and `anchor` leads from an added mention to the word by which arguments find it. The rest are for
# preferences to weigh.
labels: [name-part, local-subject, higher-subject, local-object, earlier-object, first-conjunct, other-entity, owner,
  outer-owner, anchor, described-as, same-entity, abbreviation-of]

marks:
  mention: What sort of mention this word heads, `name`, `description`, `value`, `group`, `pronoun` or `dropped`.
  anaphor: Looks for an antecedent.
  constant: Is one entity with every mention that has the same words.
  concept: A bare noun, which means the same in any document.
  type: The type that its words prove.
  likely-type: The type that the parser gave a name.
  kind: Narrower than a type, as `company` or `city`.
  noun: A noun by which a name may be taken up, as "the foundation" takes up "Ostrel Foundation".
  classifying: A noun that may take up any name of its type.
  agrees: The agreement classes that it may belong to. Without this mark, its features decide.
  natural-gender: Its gender is that of the person, so it holds for the entity's other mentions too.
  outside-name: A title, or a word before one.
  titled: A name with a title.
  legal-form: A word such as "Ltd". Its spellings share one value.
  article: A name with an article.
  indefinite: A name with an indefinite article.
  locative: The name of a place, after a preposition of place.
  predicative: Says what something is, and refers to nothing.
  coordinated: The first of several conjuncts.
  conjunct: Any of them.
  citation-form: How a noun or its adjective is spelt in the name of an entity, if not as in the sentence.
  keeps-capital: Is not put in lower case when it begins a sentence.
  bracketed-mention: Stands in brackets just after another.
  defined: A term at the place where the document defines it.
  term-like: A definite description with a capital, as "the Company".
  term: What the forms of a defined pronoun have in common.
  possessive: A possessive of any person.
  subject: Is the subject of a clause.
  quotation-mark: Opens or closes a quotation.
  speaks: Is the speaker of the `next` or of the `previous` quotation.
  introduced: The sentence says what it is.
  faint: A noun that is seldom taken up.
  sentient: Says or thinks something.
  owned: Has a possessive.
  vague: A pronoun whose verb or predicate is often said of a whole situation.
  non-referring: A pronoun that stands for nothing.

stages:
  name-parts: {doc: Finds the words that make one name.}
  mentions: {doc: Finds the mentions.}
  classes: {doc: Finds their types and what they agree with.}
  links: {doc: Finds what the grammar of the sentence says of two mentions.}

patterns:
  capitalised: {doc: Begins with a capital., form: {regex: '\p{Lu}.*'}}
  bracketed: {doc: Stands just after an opening bracket., previous: {form: ["(", "["]}}
  name: {doc: Heads a name., marks: {mention: name}}
  description: {doc: Heads a phrase with a common noun., marks: {mention: description}}
  phrase-head:
    doc: Is no mere part of a word group. To list these labels is quicker than to list the others.
    via: [root, nsubj, obj, iobj, obl, nmod, conj, appos, xcomp, ccomp, advcl, acl, csubj, parataxis, amod, advmod, dep,
      vocative, dislocated, list, orphan]
  clause: {doc: A noun that is the predicate of a clause., has: cop|nsubj|csubj}
  end-of-range:
    doc: The second date of "1920 – 1992".
    any:
      - {has: {via: punct|case, form: [–, —], side: left}}
      - {has: {via: punct|case, form: "-", side: left}, marks: {type: date}}
  complement:
    doc: The "of Acme" or "Acme's" that says which one a noun means.
    upos: [NOUN, PROPN, NUM]
    any: [{has: {via: case, word: {in: genitive-markers}}}, {Case: Gen, lacks: case}]

spans:
  mention:
    doc: The words of a mention as its chain shows them, without clauses and loose phrases.
    take: [{via: anchor, is: coordinated, under: {marks: {mention: group}}, as: coordination},
      {via: amod, under: {not: name}, as: subtree}, all]
    skip:
      - case|cc|mark|conj|cop|aux|nsubj|csubj|expl|advcl|advmod|obl|parataxis|appos|discourse|punct|acl|ccomp|xcomp|dep
      - {via: nmod, side: right, not: complement}
      - {via: det, under: {is: name}, form: {not: {in: definite-articles}}}
      - {via: nmod|compound|amod, under: {is: name}, word: {not: {in: [titles, male-titles, female-titles,
          other-titles]}}}
    then: inner-words
  coordination:
    doc: All the conjuncts.
    take: [{via: conj, is: mention}, {via: "cc|det|amod|nummod|nmod:poss", as: subtree},
      {via: compound|flat|name-part, as: inner-words},
      {via: nmod, is: complement, as: inner-words}]
    skip: "cc:preconj"
  beyond-mention:
    doc: An argument with one of these words is a clause or a coordination, and not the mention at its head.
    words: none
    take: [cop|nsubj|csubj, {via: conj, is: mention}, {via: conj, upos: [PRON, DET, NUM]},
      {via: nmod|appos|nummod, is: end-of-range}, {via: anchor, is: coordinated, as: beyond-group}]
    then: word
  beyond-group:
    doc: The same for a coordination.
    words: none
    take: cop|nsubj|csubj
    then: word

  # `SORT-words` is what a mention of that sort is called.
  name-words:
    doc: The words of a name. Those between them belong to it too.
    take: name-part
  description-words:
    doc: The shortest description that tells what is meant.
    skip: {has: {via: punct, form: "("}}
    take:
      - {via: amod|nummod, as: modifier}
      - {via: compound, next: {form: "-"}, not: name, as: modifier}
      - {via: nmod|conj, side: left, lacks: case, upos: {not: PRON}, as: inner-words}
      - {via: compound|flat|name-part, not: {is: name, side: right}, as: inner-words}
      - {via: det, word: {in: quantifiers}, as: subtree}
      - {via: det, form: {in: definite-articles}, previous: {word: {in: quantifiers}}}
      - {via: nmod, is: complement, as: inner-words}
  modifier:
    doc: An adjective or a number with all that it has, but for a bracket.
    take: all
    skip: [{has: {form: "("}}, {form: ["(", ")"]}]
  inner-words:
    doc: A part of a description, with its small words.
    take: [{via: case|det|amod|nummod|cc, as: subtree}, {via: "nmod:poss", upos: PRON}, compound|flat|name-part,
      {via: nmod, is: complement},
      conj]
  value-words:
    doc: A date or an amount, without its preposition.
    take: all
    skip:
      - case|cc|mark|conj|cop|aux|nsubj|csubj|expl|advcl|acl|obl|parataxis|punct
      - {via: nmod|appos, is: mention, not: {marks: {mention: value}}}
      - {via: nmod|appos|nummod, is: end-of-range}
      - {via: nmod, has: case, not: complement}
      - {via: amod, upos: VERB}
      - {via: det, word: {in: definite-articles}}
    then: inner-value
  inner-value:
    doc: A part of one.
    take: all
    skip: [{is: end-of-range}, acl|parataxis|conj, {via: nmod, has: case, not: complement}]
  group-words:
    doc: A coordination is called by all its conjuncts.
    words: none
    take: {via: anchor, as: bare-coordination}
  bare-coordination:
    doc: All the conjuncts, without the article of the first.
    take: [{via: conj, is: mention, as: coordination}, {via: "amod|nummod|nmod:poss", as: subtree},
      {via: compound|flat|name-part, as: inner-words}, {via: nmod, is: complement, as: inner-words}]
  pronoun-words: {doc: A pronoun is one word.}
  dropped-words: {doc: A dropped subject has no words., words: none}
