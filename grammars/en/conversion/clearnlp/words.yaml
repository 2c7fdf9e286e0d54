version: 1
doc: The tags and features that UD's English treebanks have and spaCy leaves out.
include: rules/conversion/stages
tested-with: en/conversion/clearnlp

lexicons:
  clitic-verbs: {’s: be, ’re: be, ’m: be, ’ve: have, ’ll: will, ’d: would}
  pronoun-types:
    who: Int
    whom: Int
    whose: Int
    which: Int
    what: Int
    when: Int
    where: Int
    why: Int
    how: Int
    whereby: Rel
    whatever: Rel
    whoever: Rel
    "no": Neg
    none: Neg
    nobody: Neg
    nothing: Neg
    nowhere: Neg
    never: Neg
    neither: Neg
    all: Tot
    both: Tot
    each: Tot
    every: Tot
    everybody: Tot
    everyone: Tot
    everything: Tot
    some: Ind
    somebody: Ind
    someone: Ind
    something: Ind
    any: Ind
    anybody: Ind
    anyone: Ind
    anything: Ind
    another: Ind
    either: Ind

stage: words

rules:
  - id: verb-with-typographic-apostrophe
    doc: The models have no lemma for a clitic verb with a curly apostrophe.
    stage: rewrite
    match:
      verb: {upos: [AUX, VERB], lemma: {in: clitic-verbs}}
    do:
      - set: {verb: {lemma: "{clitic-verbs[verb.lemma]}"}}
    examples:
      - tree: "[nsubj it/PRON] ’s/VERB [acomp late/ADJ]"
        edges: ["late -cop-> ’s"]

  - id: question-adverb
    doc: "`When` and `how` are adverbs."
    match:
      adverb: {upos: SCONJ, via: advmod}
    do:
      - set: {adverb: {upos: ADV}}
    examples:
      - tree: "[advmod when/SCONJ] [nsubj cats] purr"
        marks: {when: upos=ADV}

  - id: pronoun-type
    doc: The type of a pronoun follows from its form.
    match:
      pronoun: {form: {in: pronoun-types}, upos: [PRON, DET, ADV], PronType: absent}
    do:
      - set: {pronoun: {PronType: "{pronoun-types[pronoun.form]}"}}
    examples:
      - tree: "[det no] cats/NOUN"
        marks: {"no": PronType=Neg}

  - id: relative-pronoun
    doc: In a relative clause, a question word or `that` before the subject is the relative pronoun.
    match:
      clause: {via: "acl:relcl"}
      pronoun:
        from: clause
        via: "xcomp* nsubj|obj|obl|advmod|ccomp nmod?"
        any: [{PronType: Int}, {form: that, upos: PRON, lacks: any}]
    unless:
      - subject: {from: clause, via: nsubj, before: pronoun, PronType: {not: Rel}, lacks: {via: nmod, same: pronoun}}
    do:
      - set: {pronoun: {PronType: Rel}}
    examples:
      - tree: "cats/NOUN [relcl [nsubj who/PRON] purr/VERB]"
        marks: {who: PronType=Rel}
      - tree: "cats/NOUN [relcl [nsubj that/PRON] purr/VERB]"
        marks: {that: PronType=Rel}
      - tree: "cats/NOUN [relcl [nsubj we/PRON] gave/VERB [dobj that/PRON]]"
        fires: no

  - id: possessive-whose
    doc: "`Whose` is a possessive pronoun."
    match:
      whose: {form: whose, via: nmod}
    do:
      - set: {whose: {upos: PRON, Poss: "Yes"}}
    examples:
      - tree: "poets/NOUN [relcl [nsubj [poss whose/DET] cats] purr/VERB]"
        marks: {whose: [upos=PRON, PronType=Rel]}

  - id: negative-conjunction
    doc: "`Neither` and `nor` deny."
    match:
      conjunction: {form: [neither, nor], upos: CCONJ}
    do:
      - set: {conjunction: {Polarity: Neg}}
    examples:
      - tree: "tea/NOUN [cc nor] [conj milk/NOUN]"
        marks: {nor: Polarity=Neg}

  - id: modal-is-finite
    doc: A modal verb has no other form than the finite one.
    match:
      modal: {VerbType: Mod}
    do:
      - set: {modal: {VerbForm: Fin}}
    examples:
      - tree: "[aux ought/AUX/VerbType=Mod] go"
        marks: {ought: VerbForm=Fin}

  - id: indicative
    doc: A finite verb with a tense is in the indicative.
    match:
      verb: {VerbForm: Fin, Tense: present, Mood: absent}
    do:
      - set: {verb: {Mood: Ind}}
    examples:
      - tree: "[nsubj cats] purred/VERB/Tense=Past|VerbForm=Fin"
        marks: {purred: Mood=Ind}

  - id: imperative
    doc: A bare verb that heads a sentence without a subject is a command.
    match:
      main: {via: root, lacks: [nsubj, csubj, expl, mark, {via: aux, form: {not: do}}]}
      clause: {from: main, via: "conj?", lacks: [nsubj, mark]}
      verb: {from: clause, via: "cop?", VerbForm: Inf}
    do:
      - set: {verb: {Mood: Imp, VerbForm: Fin}}
    examples:
      - tree: "close/VERB/VerbForm=Inf [dobj [det the] door/NOUN]"
        marks: {close: Mood=Imp}

  - id: passive-participle
    doc: A past participle is passive unless it follows `have`.
    match:
      verb:
        upos: VERB
        VerbForm: Part
        Tense: Past
        any: [{has: "aux:pass"}, {via: [acl, advcl, xcomp], lacks: aux}, {lacks: aux, under: {via: conj, Voice: Pass}}]
    do:
      - set: {verb: {Voice: Pass}}
    examples:
      - tree: "[nsubjpass it/PRON] [auxpass was/AUX] sold/VERB/Tense=Past|VerbForm=Part"
        marks: {sold: Voice=Pass}
      - tree: "cars/NOUN [acl sold/VERB/Tense=Past|VerbForm=Part]"
        marks: {sold: Voice=Pass}
      - tree: "made/VERB/Voice=Pass [cc and] [conj sold/VERB/Tense=Past|VerbForm=Part]"
        marks: {sold: Voice=Pass}

  - id: auxiliary-tag
    doc: An auxiliary or a copula has the tag of one.
    match:
      verb: {via: [aux, cop], upos: VERB}
    do:
      - set: {verb: {upos: AUX}}
    examples:
      - tree: "[nsubj it/PRON] is/VERB/be [acomp late/ADJ]"
        marks: {is: upos=AUX}

  - id: main-verb
    doc: "`be`, `have` and `do` are full verbs where they have a complement of their own."
    match:
      verb: {upos: AUX, via: {not: [aux, cop]}, has: {via: [obj, expl, xcomp, ccomp, obl]}}
    do:
      - set: {verb: {upos: VERB}}
    examples:
      - tree: "[expl there] are/AUX/be [attr cats/NOUN]"
        marks: {are: upos=VERB}
