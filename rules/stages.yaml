version: 1
doc: >
  The stages of the shipped grammars, in the order in which they run, between `rewrite` and `emit`. A grammar passes
  over those for which it has no rules.

stages:
  # The analysis, which the grammars share
  repair: {doc: Evens out the habits of treebanks and the usual mistakes of parsers.}
  predicates: {doc: Gives each clause a verb as its head.}
  arguments: {doc: Finds the arguments that are understood.}
  understood-subjects: {doc: A subject is handed down along chains of verbs., run: repeat}
  dropped-subjects: {doc: What still has no subject may have dropped it.}
  polarity: {doc: Marks negation and modality.}
  phrases: {doc: Decides what may be split off or left out.}
  embedding: {doc: Gives each subordinate clause its context., run: first}
  stance: {doc: Adds the contexts that a clause gets from its own words.}

  # Propositions, for `facts`, `clauses` and `stanford`
  descriptions: {doc: Chooses among the phrases that stand for one thing.}
  misparses: {doc: Marks the clauses whose tree is surely wrong.}
  chains: {doc: Joins verbs into relations.}
  complements: {doc: Finds each verb's complement.}

  # Deep roles, for `events` and typed relations
  implied: {doc: Adds the events that no word names.}
  roles: {doc: Links each event to its participants.}
  oblique-roles: {doc: Names the role of each oblique., run: first}
  circumstances: {doc: Adds the obliques that follow from others.}
  relations: {doc: Gives the typed relations.}
  events: {doc: Gives the events.}

  # Published systems
  splitting: {doc: Decides which clauses give triples.}
  clause-polarity: {doc: Finds the clauses from which nothing may be left out.}
  restating: {doc: Gives the tuples that stand in for those of their verb.}
  phrase-polarity: {doc: Hands polarity down into phrases.}
  conversions: {doc: Turns the tree into predicates and arguments.}
  finishing: {doc: Conversions that change no proposition., after: emit}
