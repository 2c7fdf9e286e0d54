version: 1
doc: >
  What no fact may look like, whichever rule or model made it. Most of it comes from wrong trees.
  In an example, `never` is a fact with the flaw and `gives` one without.
tested-with: en/facts
include: rules/misparsed

flaws:
  unpaired-bracket:
    doc: A bracket opens or closes in a slot without its partner.
    unpaired: ["()", "[]", "（）"]
    examples:
      - tree: "[nsubj Ada/PROPN] met [obj Eve/PROPN [appos [punct (] Lane/PROPN [punct )]]]"
        never: Ada; met; Eve ( Lane
        gives: Ada; met; Eve ( Lane )

  cut-off-phrase:
    doc: An argument ends in an article, a preposition or a modifier of a word that is left out.
    at: [subject, object]
    match:
      last: {via: det|case|mark|cc|amod, shared: no, side: left}
    examples:
      - tree: "[nsubj Ada/PROPN] has [obj [det a] [amod broader] view]"
        never: ["Ada; has; a broader", "Ada; has; a"]
        gives: Ada; has; a broader view

  function-word-alone:
    doc: An argument is no more than a preposition, a conjunction or a mark of punctuation.
    at: [subject, object]
    match:
      last: {any: [{upos: [ADP, CCONJ, SCONJ, PUNCT, PART]}, {form: [".", ",", "-"]}], PronType: absent, same: first}
    examples:
      - tree: "[nsubj Ada/PROPN] slept [obl during/ADP]"
        never: Ada; slept; during

  trailing-preposition:
    doc: An argument ends in an "of" that hangs on a noun and has lost its own object.
    at: [subject, object]
    match:
      last: {upos: ADP, via: nmod, lacks: any, word: {in: genitive-prepositions}}
    examples:
      - tree: "[nsubj Ada/PROPN] sold [obj parts [nmod of/ADP]]"
        never: Ada; sold; parts of

  trailing-conjunction:
    doc: An argument ends in a conjunction, or in the last word of one such as "as well as".
    at: [subject, object]
    match:
      last: {upos: [CCONJ, ADP], any: [{via: cc}, {under: {via: fixed, is: {via: cc}}}], not: marker}
    examples:
      - tree: "[nsubj Ada/PROPN] likes [obj tea [cc as/ADV [fixed well/ADV] [fixed as/ADP]]]"
        never: Ada; likes; tea as well as
      - tree: "[nsubj Ada/PROPN] likes [obj tea [cc and]]"
        never: Ada; likes; tea and

  leading-conjunction:
    doc: An argument begins with the conjunction that tied it to something else.
    at: [subject, object]
    match:
      first: {upos: CCONJ, via: {exactly: cc}, not: marker, under: {lacks: conj, upos: {not: [VERB, AUX]}}}
    examples:
      - tree: "[nsubj Ada/PROPN] likes [obj [cc and] tea]"
        never: Ada; likes; and tea
      - tree: "[nsubj Ada/PROPN] likes [obj [cc both] tea [conj [cc and] milk/NOUN]]"
        gives: Ada; likes; both tea and milk

  prepositional-subject:
    doc: A subject begins with a preposition, other than one that bounds a number.
    at: subject
    match:
      first: {upos: ADP, via: case, not: {next: {form: "-"}}, under: {same: head, lacks: nummod, upos: {not: NUM}}}
    examples:
      - tree: "[obl [case in] Rome/PROPN] [nsubj Ada/PROPN] sang"
        never: in Rome; sang
      - tree: "[nsubj [case over] [nummod ten] cats] sang"
        gives: over ten cats; sang

  relative-without-noun:
    doc: A subject begins with a relative pronoun, so the noun that it stands for is missing.
    at: subject
    match:
      first: {PronType: Rel, same: head, lacks: acl, under: {is: {via: acl}}}
    examples:
      - tree: "[nsubj cats [acl:relcl [nsubj which/PRON/PronType=Rel] purr]] sleep"
        never: which; purr
        gives: cats; purr

  doubled-article:
    doc: Leaving words out has brought two articles together.
    at: gap
    match:
      left: {upos: DET, via: det, PronType: Art}
      right: {upos: DET, via: det, PronType: Art}
    examples:
      - tree: "[nsubj Ada/PROPN] gave [iobj [det the/PronType=Art] cat] [obj [det a/PronType=Art] fish]"
        never: Ada; gave; the a fish

  doubled-word:
    doc: Leaving words out has brought a preposition or a conjunction next to itself.
    at: gap
    match:
      left: {upos: [ADP, CCONJ], via: case|cc}
      right: {upos: {same: left}, form: {same: left}}
    examples:
      - tree: "[nsubj Ada/PROPN] sang [obl [case in] May/PROPN] [obl [case in] Rome/PROPN]"
        never: Ada; sang in; in Rome

  two-finite-verbs:
    doc: A finite verb has borrowed the auxiliary of its neighbour, as in "is flows".
    at: gap
    match:
      left: {upos: AUX, VerbForm: Fin, VerbType: absent}
      right: {upos: VERB, VerbForm: Fin, Tense: Pres, via: conj, under: {via: conj, any: [{same: left}, {has: {same: left}}]}}
    examples:
      - tree: "[nsubj it/PRON] [cop is/VerbForm=Fin] long/ADJ [conj [cc and] flows/VERB/Tense=Pres|VerbForm=Fin]"
        never: it; is flows

  marker-after-its-verb:
    doc: The preposition that introduces an infinitive has come to stand after it.
    at: gap
    match:
      left: {upos: [VERB, AUX]}
      right: {from: left, via: mark, before: left}
    examples:
      - tree: "[nsubj Ada/PROPN] came [advcl [mark to/PART] sing]"
        never: Ada; came sing to

  misparsed-predicate:
    doc: A rule has seen that the tree is wrong at the relation's head. The fact is given only on request.
    at: relation
    match:
      head: {is: misparsed}
    confidence: 0.2

  misparsed-argument:
    doc: The same at an argument's head, unless that is a clause, which is quoted whole however it is parsed.
    at: [subject, object]
    match:
      head: {is: misparsed, not: {via: ccomp}}
    confidence: 0.2
