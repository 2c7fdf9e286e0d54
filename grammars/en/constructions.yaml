version: 1
doc: What English has of its own.
tested-with: en/facts

include: rules/analysis/overt-subjects

# English has no clause without a verb, so a noun with a subject is a verb with the wrong tag.
disable: missing-copula

patterns:
  future: {replaces: yes, lemma: will}
  first-word: {doc: It opens the sentence., not: {previous: {}}}

rules:
  - id: there-is
    doc: In "there is a cat" the cat is what is predicated.
    before: dummy-subject
    match:
      verb: {}
      there: {from: verb, via: expl, form: there}
      noun: {from: verb, via: nsubj, side: right}
    do:
      - relabel: {from: verb, to: noun, as: attr}
    examples:
      - tree: "[expl there] is/VERB [nsubj [det a] cat]"
        gives: there; is; a cat

  - id: joint-by-genitive
    doc: In "the town of Ely and the lake" the last phrase need not stand under "of", so the words stay as they are.
    before: joint-by-own-words
    use: coordination
    match:
      first: {via: nmod, has: {via: case, word: {in: genitive-prepositions}}}
      noun: {to: first, via: nmod, not: {via: attr}}
      conjunct: {from: first, via: conj, lacks: case}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj we/PRON] saw/VERB [obj [det the] town [nmod [case of] Ely/PROPN [conj [cc and] Wales/PROPN]]]"
        marks: {Ely: collective}

  - id: joint-by-modifier
    doc: In "is son of Bo and Cy" the last phrase may stand under the preposition, so nothing is split.
    before: joint-by-own-words
    use: coordination
    match:
      first: {via: attr}
      conjunct: {from: first, via: conj, lacks: case|nmod|acl, not: {has: {via: det, not: {Definite: Def}}}}
      modifier: {from: first, via: nmod, after: first, before: conjunct, has: case}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] daughter/NOUN [nmod [case of] Bo/PROPN] [conj [cc and] Cy/PROPN]"
        gives: Ada; is; daughter of Bo and Cy
        never: Ada; is; Cy

  - id: have-to
    doc: '"Have to" is "must".'
    stage: polarity
    match:
      verb: {lemma: have, has: {via: xcomp, has: {via: mark, form: to}}, lacks: [obj, {via: advmod, form: yet}]}
    do:
      - set: {verb: {modality: necessary}}
    examples:
      - tree: "[nsubj cats] have/VERB [xcomp [mark to/PART] eat]"
        marks: {have: modality=necessary}

  - id: opening-auxiliary
    doc: A sentence that opens with "should", "had" or "were" and asks nothing sets a condition.
    stage: stance
    match:
      auxiliary: {via: aux, form: [should, had, were], not: {previous: {upos: {not: PUNCT}}}}
      clause: {to: auxiliary, via: aux, is: {via: root}, lacks: {via: punct, form: "?"}}
      subject: {from: clause, via: nsubj, after: auxiliary}
    do:
      - scope: {node: clause, kind: condition, text: {word: auxiliary}}
    examples:
      - tree: "[aux Had] [nsubj we/PRON] won/VERB"
        gives: we; Had won [condition]

  - id: opening-condition
    doc: So it does if the parser did not see the clause that the word opens.
    stage: stance
    match:
      word: {form: [should, had, were], upos: AUX, is: first-word}
      phrase: {to: word, via: "aux?", is: {via: advcl|ccomp, side: left}, not: conditional}
      clause: {to: phrase, via: advcl|ccomp}
    do:
      - scope: {node: clause, kind: condition, text: {subtree: phrase}}
    examples:
      - tree: "[advcl [aux Should] [compound rain] fall/NOUN] [nsubj we/PRON] stay/VERB"
        gives: we; stay [condition]

  - id: unmarked-question
    doc: With any other auxiliary it asks, even with no question mark.
    stage: stance
    match:
      auxiliary: {form: [do, does, did, is, are, was, has, have, will, would, can, could], upos: AUX, is: first-word}
      clause: {to: auxiliary, via: "aux?", is: [predicate, {via: root}], lacks: {via: punct, form: "?"}}
      subject: {from: clause, via: nsubj, after: auxiliary}
    do:
      - scope: {node: clause, kind: question}
    examples:
      - tree: "[aux Did] [nsubj we/PRON] win/VERB"
        gives: we; Did win [question]

  - id: would-have
    doc: What "would have" happened did not, even if the condition is left unsaid.
    stage: stance
    match:
      would: {via: aux, form: [would, "'d", ’d]}
      clause: {to: would, has: {via: aux, form: [have, "'ve", ’ve]}, lacks: {via: advcl, is: conditional}}
    unless:
      - clause: {any: [conditional, {via: ccomp}]}
    do:
      - scope: {node: clause, kind: condition, text: {word: would}}
    examples:
      - tree: "[nsubj we/PRON] [aux would] [aux have] won/VERB"
        gives: we; would have won [condition]
      - tree: "[nsubj Bo/PROPN] said/VERB/say [ccomp [nsubj we/PRON] [aux would] [aux have] won]"
        fires: no
      - tree: "[advcl [mark if] [nsubj we/PRON] [aux would] [aux have] won] [nsubj Bo/PROPN] sings/VERB"
        fires: no

  - id: at-most
    doc: '"At most" and "at least" are one adverb, wherever the parser hung "at".'
    stage: repair
    match:
      bound: {form: [most, least], via: advmod, lacks: case|advmod}
      at: {just-before: bound, form: at, lacks: any}
    do:
      - attach: {node: at, to: bound, as: case}
    examples:
      - tree: "[advmod at] [nsubj [nummod [advmod most] ten] cats] swim/VERB"
        gives: at most ten cats; swim

  - id: on-the-other-hand
    doc: '"On the one hand" and "on the other hand" only connect.'
    stage: repair
    match:
      hand: {via: obl|nmod, form: hand, previous: {form: [one, other]}, has: {via: case, form: on}}
      head: {to: hand, via: obl|nmod}
    do:
      - relabel: {from: head, to: hand, as: discourse}
      - mark: {hand: connective}
    examples:
      - tree: "[obl [case on] [det the] [amod other] hand] [nsubj Ada/PROPN] sings/VERB"
        gives: Ada; sings

  - id: opening-comment
    doc: So do "in any case", "on the contrary" and "among other things" before the verb.
    stage: repair
    match:
      noun: {form: [case, event, rate, contrary, things, words, doubt, whole], via: obl, side: left, lacks: nmod|acl|conj}
      verb: {to: noun, via: obl}
    any:
      - noun: {previous: {form: [any, other]}}
      - noun: {form: [contrary, doubt, whole]}
    do:
      - relabel: {from: verb, to: noun, as: discourse}
      - mark: {noun: connective}
    examples:
      - tree: "[obl [case in] [det any] case] [nsubj Ada/PROPN] sings/VERB"
        gives: Ada; sings
      - tree: "[obl [case without] doubt] [nsubj Ada/PROPN] sings/VERB"
        gives: Ada; sings

  - id: as-follows
    doc: '"As follows" is an adverb.'
    stage: repair
    match:
      follows: {form: follows, previous: {form: as}, lacks: nsubj}
      verb: {to: follows, via: advcl|ccomp}
    do:
      - relabel: {from: verb, to: follows, as: advmod}
      - set: {follows: {upos: ADV}}
      - mark: {follows: marker}
    examples:
      - tree: "[nsubj:pass it/PRON] [aux:pass is] built/VERB [advcl [mark as] follows]"
        gives: it; is built as follows

  - id: for-and-infinitive
    doc: In "called for Bo to resign" the clause is what was called for.
    stage: repair
    match:
      for: {via: mark, form: for}
      clause: {to: for, is: {via: advcl}, has: [nsubj, {via: mark, form: to}]}
      verb: {to: clause, just-before: for, upos: [VERB, ADJ], lacks: obj|ccomp|xcomp, not: passive}
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[nsubj Ada/PROPN] called/VERB [advcl [mark for] [nsubj Bo/PROPN] [mark to/PART] resign]"
        gives: Ada; called; for Bo to resign

  - id: word-as-conditional-marker
    doc: '"Provided that", "assuming" and "on condition that" are conjunctions, although they look like verbs and nouns.'
    stage: repair
    match:
      word: {via: advcl|obl|acl, form: {in: conditional-markers}, lacks: nsubj|aux|obj|amod}
      clause: {from: word, via: ccomp|acl, side: right, has: nsubj}
      verb: {to: word, via: "obj|obl|nmod* advcl|obl|acl", is: clausal}
    any:
      - clause: {not: {via: "acl:relcl"}}
      - word: {before: verb, has: {via: case, form: in}}
    all:
      that: {from: clause, form: that, just-after: word}
    do:
      - relabel: {from: clause, to: that, as: mark}
      - attach: {node: clause, to: verb, as: advcl}
      - attach: {node: word, to: clause, as: mark}
    examples:
      - tree: "[nsubj we/PRON] sign/VERB [obj it/PRON] [advcl provided [ccomp [mark that] [nsubj Bo/PROPN] agrees]]"
        gives: ["we; sign; it [condition]", "Bo; agrees [condition]"]
      - tree: >-
          [obl [case in] [det the] event [acl:relcl [obj that/PRON] [nsubj it/PRON] rains]] [nsubj we/PRON] stay/VERB
        gives: we; stay [condition]

  - id: compound-without-hyphen
    doc: In "the cancer causing genes" it is the genes that cause cancer. Without the hyphen, neither reading is stated.
    before: presupposed-clause
    match:
      clause: {via: acl, is: predicate, form: {regex: ".+ing"}, lacks: aux|mark}
      noun: {to: clause, via: acl, just-before: clause, upos: NOUN, Number: Sing}
      object: {from: clause, via: obj, upos: NOUN, lacks: det|nummod|nmod:poss}
    do:
      - scope: {node: clause, kind: embedded, text: {name: noun}}
      - mark: {clause: restrictive}
    examples:
      - tree: "[nsubj we/PRON] found/VERB [obj [det the] [amod new] cancer/Number=Sing [acl causing [obj genes]]]"
        gives: [we; found; the new cancer causing genes, "the new cancer; causing; genes [embedded]"]

  - id: participle-with-preposition
    doc: '"Owing to", "according to" and "depending on" are prepositions, although their first word looks like a verb.'
    before: preposition-of-verb
    match:
      participle: {via: advcl|acl|xcomp, form: [owing, according, depending], lacks: nsubj|aux|mark|obj}
      noun: {from: participle, via: obl}
      preposition: {from: noun, via: case, just-after: participle}
      head: {to: participle}
    do:
      - attach: {node: noun, to: head, as: obl}
      - attach: {node: participle, to: noun, as: case}
      - attach: {node: preposition, to: participle, as: fixed}
    examples:
      - tree: "[nsubj sales] fell/VERB [advcl owing [obl [case to] rain]]"
        gives: sales; fell owing to; rain

  - id: when-as-conjunction
    doc: The "when" of an adverbial clause is a conjunction, although treebanks take it for an adverb.
    stage: repair
    match:
      when: {via: advmod, form: when, side: left}
      clause: {to: when, is: {via: advcl}, lacks: mark}
    do:
      - relabel: {from: clause, to: when, as: mark}
    examples:
      - tree: "[nsubj we/PRON] fled/VERB/Tense=Past [advcl [advmod when] [nsubj Bo/PROPN] came]"
        gives: we; fled when; Bo came

  - id: as-if
    doc: What is done "as if" something were so is done, and the other clause is neither stated nor a condition.
    before: conditional-clause
    match:
      clause: {is: predicate, via: advcl}
      as: {from: clause, via: mark|advmod, form: as, next: {form: [if, though]}}
      governor: {to: clause, via: advcl}
    do:
      - scope: {node: clause, under: governor, kind: embedded, text: {subordinators: clause}}
    examples:
      - tree: "[nsubj Bo/PROPN] acts/VERB [advcl [mark as] [mark if] [nsubj he/PRON] rules/VERB/VerbForm=Fin]"
        gives: ["he; rules [embedded]", Bo; acts as if; he rules]

  - id: as-long-as
    doc: In "as long as it rains" and "as soon as it rains" the adverb is the conjunction.
    stage: repair
    match:
      adverb: {form: [long, soon], via: advmod, previous: {form: [as, so]}}
      clause: {from: adverb, via: advcl|ccomp, is: clausal}
      verb: {to: adverb}
    do:
      - attach: {node: clause, to: verb, as: advcl}
      - attach: {node: adverb, to: clause, as: mark}
    examples:
      - tree: "[nsubj we/PRON] stay/VERB [advmod [advmod as] long [advcl [mark as] [nsubj it/PRON] rains]]"
        gives: it; rains [condition]
