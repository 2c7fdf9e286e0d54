# The words that raw text is read by, before it is parsed. Each language adds its own in LANG/text.yaml.
# Words are in lower case and parted by spaces; `_` stands for a space inside one. Abbreviations lack their stop.

# Sentences and lines
openers: ""        # Words that have a capital only at the start of a sentence: "The", "However".
clause-openers: "" # Articles and pronouns that begin a main clause after a semicolon.
titles: ""         # Abbreviations that never end a sentence.
abbreviations: ""  # Those that may.
lettered: ""       # Words after which a capital is no initial: "vitamin C."
after-ordinals: "" # Words before which "3." is an ordinal, and not the number of an item.
subordinators: ""  # Words that a clause must follow, even after a page break or a colon.
conditionals: ""   # Those among them that make the main clause depend on it.
linkers: ""        # Other words that no paragraph ends with: articles, prepositions, auxiliaries.
conjunctions: "&"
disjunctions: ""   # Those that make a list a choice.
page: p            # What stands before a page number.

# What leads into a list. With one of the first four, or a subordinator, it does not vouch for the items.
negators: ""
contractions: ""   # The endings of words that hold a negator.
denials: ""        # These also work as a heading or a label: "Myth: …".
hedges: ""         # Words of saying, believing, wanting and supposing.
pointers: ""       # "the following"

# The answers of a form
yes: ✓ ✔ ☑ ☒ [x]
no: ✗ ✘ ❌ n/a n.a. ?

# Words and tokens
notes: sic edit    # How the marks of notes begin: "[citation needed]".
acronyms: ""       # Words that are something else in capitals: "US".
prefixes: ""       # With a hyphen, these make one token with the next word: "co-founded".
hyphen-after: ""   # A hyphen after these stays at the end of a line,
hyphen-before: ""  # and so does one before these.
verb-endings: ""   # A hyphenated word with one of these is a verb, and so one token,
determiners: ""    # if one of these follows.
clitics: ""        # Pronouns that are hyphenated to a verb.
# dotted-ordinals: "3." is an ordinal. capitalised-nouns. closed-compounds: a compound has no hyphen.
# capitalised-titles: as in "Gone with the Wind".
# whole-compounds: spaCy's model has learnt a hyphenated compound as one token.
habits: ""

# What stands in brackets is parsed by itself, if these are given, in the labels of the language's spaCy model.
aside-labels: ""   # The label for a phrase, then that for a clause.
name-labels: ""    # Those by which the word before the bracket leads up to the head of its phrase.

# A sentence in which spaCy's model finds no verb is parsed again, with a plain verb in place of a likely one.
stand-in-verbs: "" # ENDING=VERB; the first ending that fits counts.
finite-tags: ""    # What the model's tags for a finite verb contain.
infinitive-endings: "" # What makes a lemma of such a verb, where the model fails to.
