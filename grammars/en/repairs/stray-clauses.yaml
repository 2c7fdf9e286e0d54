version: 1
doc: Clauses that a parser has hung on the wrong word, or given the wrong role.
tested-with: en/facts
stage: repair

rules:
  - id: past-after-infinitive
    doc: In "tried to rest and left" a past form is coordinated with the finite verb, and not with its infinitive.
    match:
      other: {via: conj, upos: VERB, Tense: Past, lacks: aux|mark}
      infinitive: {to: other, is: {via: xcomp}, lacks: aux, has: {via: mark, form: to}}
      governor: {to: infinitive, via: xcomp}
    do:
      - attach: {node: other, to: governor, as: conj}
    examples:
      - tree: >-
          [nsubj Bo/PROPN] tried/VERB [xcomp [mark to/PART] rest [conj [cc and] left/VERB/Tense=Past [obj us/PRON]]]
        gives: Bo; left; us

  - id: clause-beside-full-verb
    doc: A verb with an object or in the passive takes a clause without "that" only if it reports. Else both are stated.
    match:
      clause: {via: ccomp, has: nsubj, lacks: [mark, {via: punct, is: quotation-mark}], not: non-finite}
      verb:
        to: clause
        upos: VERB
        any:
          - has: {via: obj, upos: [NOUN, PROPN]}
          - has: {via: nsubj, upos: NUM}
          - has: aux
          - {lemma: {in: intransitive-verbs}, not: {lemma: [agree, begin, continue, go, laugh, smile, start]}}
        lemma: {not: {in: [speech-words, belief-words, factive-words, denial-words, question-words, command-words]}}
      subject: {from: verb, via: nsubj, after: clause, before: verb}
    do:
      - relabel: {from: verb, to: clause, as: parataxis}
    examples:
      - tree: "[ccomp [nsubj shares] rose [punct ,]] [nsubj Acme/PROPN] hired/VERB [obj staff]"
        gives: [shares; rose, Acme; hired; staff]
        never: Acme; hired staff; shares rose
      - tree: "[ccomp [nsubj shares] rose [punct ,]] [nsubj:pass maps] [aux:pass were] sold/VERB"
        gives: shares; rose
      - tree: "[ccomp [nsubj shares] rose [punct ,]] [nsubj ten/NUM] fell/VERB"
        gives: shares; rose
      - tree: "[ccomp [nsubj shares] rose [punct ,]] [nsubj bonds] fall/VERB"
        gives: shares; rose
      - tree: "[ccomp [nsubj shares] rose [punct ,]] [nsubj bonds] [aux could] slump/VERB"
        gives: shares; rose

  - id: unplaced-relative
    doc: In "the town in which she lives" the pronoun has a preposition, so it is an oblique.
    match:
      pronoun: {via: dep, form: [which, whom], has: case}
      verb: {to: pronoun, via: dep}
    do:
      - relabel: {from: verb, to: pronoun, as: obl}
    examples:
      - tree: "[det the] town [acl:relcl [dep [case in] which/PRON/PronType=Rel] [nsubj Ada/PROPN] lives/VERB]"
        edges: lives -obl-> which

  - id: impersonal-relative
    doc: '"Which" stands for no person, so its clause belongs to the noun above the name.'
    match:
      pronoun: {form: which, via: nsubj|obj}
      clause: {to: pronoun, is: {via: acl}}
      name: {to: clause, via: acl, upos: PROPN, entity: person, has: {via: case, form: [about, by, from, on, with]}}
      noun: {to: name, via: nmod, upos: NOUN}
    do:
      - attach: {node: clause, to: noun, as: "{clause.label}"}
    examples:
      - tree: "[det a] song/NOUN [nmod [case by] Ada/PROPN/entity=person [acl:relcl [nsubj which/PRON] sold/VERB]]"
        edges: which -ref-> song

  - id: relative-after-date
    doc: In "released a film in May, which won prizes" it is the film that won.
    match:
      pronoun: {form: which, via: nsubj, previous: {form: ","}}
      clause: {to: pronoun, is: {via: acl}, upos: VERB, lemma: {not: [see, mark, be]}}
      date: {to: clause, via: acl, is: time, has: {via: case, form: [in, on]}}
      verb: {to: date, via: obl}
      object: {from: verb, via: obj, upos: [NOUN, PROPN], lacks: conj|acl}
    do:
      - attach: {node: clause, to: object, as: "{clause.label}"}
    examples:
      - tree: >-
          [nsubj we/PRON] released/VERB [obj Dawn/PROPN] [obl [case in] May/PROPN
          [acl:relcl [punct ,] [nsubj which/PRON] won/VERB [obj prizes]]]
        gives: Dawn; won; prizes

  - id: relative-after-region
    doc: In "a school in Austin, Texas that opened in May" it is the school that opened.
    match:
      pronoun: {form: that, via: nsubj, previous: {upos: PROPN, entity: place}}
      clause: {to: pronoun, is: {via: acl}}
      place: {to: clause, via: acl, upos: PROPN, entity: place, lacks: det}
      noun: {to: place, via: "nmod|obl appos?", upos: NOUN}
    do:
      - attach: {node: clause, to: noun, as: "{clause.label}"}
    examples:
      - tree: "[det a] school/NOUN [nmod [case in] Waco/PROPN/entity=place [acl:relcl [nsubj that/PRON] opened/VERB]]"
        edges: that -ref-> school

  - id: report-as-adverbial
    doc: A clause without a conjunction straight after "said" is what was said.
    match:
      verb: {lemma: [say, add, claim, believe, think], has: advcl, lacks: ccomp|obj|xcomp, next: {upos: {not: PUNCT}}}
      clause:
        from: verb
        via: advcl
        side: right
        has: nsubj
        lacks: [mark, {via: advmod, word: {in: relative-adverbs}}]
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[nsubj Ada/PROPN] said/VERB/say [advcl [nsubj it/PRON] sank/VERB]"
        gives: it; sank [attribution]

  - id: infinitive-after-order
    doc: One is obliged or urged to do something, so that infinitive states no purpose.
    match:
      verb: {lemma: [oblige, compel, force, enable, allow, persuade, urge, encourage], has: advcl, lacks: xcomp|ccomp}
      clause: {from: verb, via: advcl, side: right, is: infinitive, not: set-off, lacks: nsubj}
      object: {from: verb, via: obj, before: clause}
    do:
      - relabel: {from: verb, to: clause, as: xcomp}
    examples:
      - tree: "[nsubj it/PRON] obliges/VERB/oblige [obj us/PRON] [advcl [mark to/PART] pay/VERB/VerbForm=Inf]"
        edges: obliges -xcomp-> pay

  - id: pair-of-conditions
    doc: '"Unless and until" and "if and when" open one condition.'
    match:
      first: {form: [if, unless], via: {not: mark}, lacks: any}
      conjunction: {form: [and, or], just-after: first}
      second: {via: mark|advmod, form: [until, when], just-after: conjunction}
      clause: {to: second, is: {via: conj}}
      verb: {to: clause, via: conj}
    do:
      - relabel: {from: verb, to: clause, as: advcl}
      - attach: {node: first, to: clause, as: mark}
      - attach: {node: conjunction, to: first, as: fixed}
      - attach: {node: second, to: first, as: fixed}
    examples:
      - tree: "[nsubj we/PRON] wait/VERB [obl unless/SCONJ] [conj [cc and] [mark until] [nsubj Ada/PROPN] agrees/VERB]"
        never: Ada; agrees
