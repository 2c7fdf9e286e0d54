version: 1
doc: Trees that treebanks draw in several ways, or parsers often draw wrongly, are brought into one shape.
tested-with: en/analysis
stage: repair

rules:
  - id: split-word
    doc: The parts of a word that a stray space has cut are one word.
    match:
      part: {via: goeswith}
      word: {to: part, via: goeswith}
    do:
      - absorb: {node: part, into: word}
    examples:
      - tree: "[nsubj Ada/PROPN] over/VERB [goeswith looked/X] [obj it/PRON]"
        gives: Ada; over looked; it
        tested-with: en/facts

  - id: particle-verb
    doc: A verb's particle is part of its lemma.
    match:
      verb: {upos: VERB}
      particle: {from: verb, via: "compound:prt", upos: {not: PRON}}
    do:
      - set: {verb: {lemma: "{verb.lemma} {particle.lemma}"}}
    examples:
      - tree: "[nsubj they/PRON] gave/VERB/give [compound:prt up/ADP]"
        marks: {gave: lemma=give up}

  - id: modifier-of-verb
    doc: A verb has obliques, not noun modifiers.
    match:
      verb: {upos: VERB, lacks: det}
      phrase: {from: verb, via: {exactly: nmod}}
    do:
      - relabel: {from: verb, to: phrase, as: obl}
    examples:
      - tree: "[nsubj cats] sleep/VERB [nmod [case on] mats]"
        edges: sleep -obl-> mats

  - id: preposition-of-verb
    doc: Before a verb, a preposition marks the clause, and the clause is no noun modifier or oblique.
    match:
      verb: {upos: VERB, lacks: det}
      preposition: {from: verb, via: case}
    optional:
      - noun: {to: verb, via: nmod}
      - governor: {to: verb, via: obl}
    do:
      - relabel: {from: verb, to: preposition, as: mark}
      - relabel: {from: noun, to: verb, as: acl}
      - relabel: {from: governor, to: verb, as: advcl}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [obl [case after] eating/VERB]"
        edges: [eating -mark-> after, left -advcl-> eating]

  - id: clause-of-noun
    doc: A noun has no complement clauses, and a participle that follows it with a phrase is a clause.
    match:
      noun: {upos: [NOUN, PROPN], lacks: cop}
      clause:
        from: noun
        via: xcomp|ccomp|amod
        any: [{via: xcomp|ccomp, is: clausal}, {side: right, has: obl, any: [{upos: VERB}, {VerbForm: Part}]}]
    do:
      - relabel: {from: noun, to: clause, as: acl}
    examples:
      - tree: "daños/NOUN [amod causados/VERB [obl [case por] lluvias]]"
        edges: daños -acl-> causados
      - tree: "[det the] claim/NOUN [ccomp [mark that] [nsubj cats] purr]"
        edges: claim -acl-> purr
      - tree: "[det the] claim/NOUN [ccomp [mark that] [nsubj cats] [cop are] wise/ADJ]"
        edges: claim -acl-> are
      - tree: "daños/NOUN [amod causados/VerbForm=Part [obl [case por] lluvias]]"
        edges: daños -acl-> causados

  - id: participle-in-brackets
    doc: A participle in brackets after a noun, as "(born in Bonn)", is a clause on that noun.
    match:
      participle: {via: parataxis|appos, side: right, upos: VERB, VerbForm: Part, lacks: nsubj|aux|mark}
      noun: {to: participle, upos: [NOUN, PROPN], lacks: cop}
    do:
      - relabel: {from: noun, to: participle, as: acl}
    examples:
      - tree: "Ada/PROPN [parataxis [punct (] born/VerbForm=Part [obl [case in] Bonn/PROPN] [punct )]]"
        gives: Ada; born in; Bonn
        tested-with: en/facts

  - id: reason-on-noun
    doc: A cause or a condition modifies the verb, although a parser may hang it on the nearest noun.
    match:
      clause: {via: advcl, side: right, has: {via: mark, word: {in: [causal-markers, conditional-markers]}}}
      noun: {to: clause, upos: [NOUN, PROPN], lacks: cop|nsubj}
      verb: {to: noun, via: nsubj|obj|obl nmod*, upos: VERB, before: noun}
    do:
      - attach: {node: clause, to: verb, as: advcl}
    examples:
      - tree: "[nsubj we/PRON] sell/VERB [obj maps [advcl [mark if] [nsubj it/PRON] rains]]"
        edges: sell -advcl-> rains

  - id: report-on-noun
    doc: In "announced in a statement that it sank" the clause is what was announced.
    match:
      that: {via: mark, word: {in: complementisers}}
      clause: {to: that, is: {via: acl}, has: nsubj}
      noun: {to: clause, has: {via: case, word: {in: locating-prepositions}}}
      verb: {to: noun, via: obl, lemma: {in: speech-words}, lacks: obj|ccomp|xcomp, not: passive}
    do:
      - attach: {node: clause, to: verb, as: ccomp}
    examples:
      - tree: "[nsubj Bo/PROPN] said/VERB/say [obl [case in] [det a] letter [acl [mark that] [nsubj it/PRON] sank]]"
        edges: said -ccomp-> sank

  - id: gerund-of-adjective
    doc: A gerund after a predicated adjective is about the subject.
    match:
      gerund: {via: acl, VerbForm: Ger}
      adjective: {to: gerund, upos: ADJ, lacks: det}
    do:
      - relabel: {from: adjective, to: gerund, as: advcl}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop es] feliz/ADJ [acl cantando/VERB/VerbForm=Ger]"
        edges: cantando -nsubj-> Ada

  - id: participle-as-verb
    doc: A participle that heads a clause on a noun is a verb, even where it is tagged as an adjective.
    match:
      participle: {via: acl, upos: ADJ, VerbForm: Part, lacks: cop}
    do:
      - set: {participle: {upos: VERB}}
    examples:
      - tree: "daños/NOUN [acl causados/ADJ/VerbForm=Part [obl [case por] lluvias]]"
        marks: {causados: upos=VERB}

  - id: complementiser-as-pronoun
    doc: In "the idea that zinc cures colds" the clause has all its arguments, so "that" stands for none.
    match:
      that: {via: nsubj|obj, side: left, form: {in: complementisers}}
      clause: {to: that, under: {via: acl, word: {in: content-nouns}}}
      subject: {from: clause, via: nsubj, after: that}
      object: {from: clause, via: obj|cop|ccomp, after: subject}
    do:
      - relabel: {from: clause, to: that, as: mark}
      - set: {that: {upos: SCONJ}}
      - unset: {that: PronType}
    examples:
      - tree: "[det the] idea/NOUN [acl:relcl [nsubj that/PRON] [nsubj zinc] cures [obj colds]]"
        gives: zinc; cures; colds [embedded]
        tested-with: en/facts

  - id: second-subject
    doc: A verb has one subject. Of two, the accusative or the relative pronoun is the object, or else the later one.
    match:
      verb: {lacks: cop}
      subject: {from: verb, via: nsubj}
      other: {from: verb, via: {exactly: [nsubj, "nsubj:pass"]}}
    any:
      - {other: {Case: Acc}, subject: {Case: {not: Acc}}}
      - {other: {is: relative-pronoun}, subject: {not: relative-pronoun}}
      - {other: {after: subject}, subject: {not: relative-pronoun, Case: {not: Acc}}}
    unless:
      - subject: {via: "nsubj:outer"}
      - other: {upos: PRON, Case: {not: Acc}, not: relative-pronoun}
    do:
      - relabel: {from: verb, to: other, as: obj}
    examples:
      - tree: "[nsubj Ada/PROPN] sah/VERB [nsubj Bo/PROPN]"
        edges: [sah -nsubj-> Ada, sah -obj-> Bo]
      - tree: "[nsubj Hund/Case=Acc] sah/VERB [nsubj Ada/PROPN/Case=Nom]"
        edges: [sah -obj-> Hund, sah -nsubj-> Ada]
      - tree: "[nsubj Hund/Case=Acc] sah/VERB [nsubj Kater/Case=Acc]"
        fires: no
      - tree: "maps/NOUN [acl:relcl [nsubj which/PRON] [nsubj Ada/PROPN] sold]"
        edges: sold -obj-> which
      - tree: "[nsubj:outer 象 [case は]] [nsubj 鼻 [case が]] 伸びる/VERB"
        fires: no

  - id: dislocated-subject
    doc: In "a prodigy, she won" the pronoun is the subject, and the phrase before it describes her.
    match:
      pronoun: {via: nsubj, side: left, upos: PRON, PronType: Prs, Case: {not: Acc}, Reflex: absent}
      verb: {to: pronoun}
      phrase: {from: verb, via: nsubj, before: pronoun, upos: [NOUN, PROPN, NUM], not: {via: "nsubj:outer"}}
    do:
      - relabel: {from: verb, to: phrase, as: dislocated}
    examples:
      - tree: "[nsubj [det a] prodigy [punct ,]] [nsubj she/PRON/PronType=Prs] won/VERB"
        edges: won -dislocated-> prodigy

  - id: adjunct-as-complement
    doc: A clause after "without" or "because", or a participle after a comma, is no complement.
    match:
      governor: {}
      clause:
        from: governor
        via: xcomp|ccomp
        any:
          - has: {via: mark, word: {in: adjunct-markers}}
          - {VerbForm: [Part, Ger], is: non-finite, lacks: nsubj|mark, any: [set-off, {previous: {form: ","}}]}
          - {via: xcomp, side: left, has: [mark, {via: punct, side: right, form: ","}]}
    do:
      - relabel: {from: governor, to: clause, as: advcl}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [xcomp [mark without] paying]"
        edges: left -advcl-> paying
      - tree: "[nsubj we/PRON] left/VERB [xcomp [punct --] singing/VerbForm=Ger]"
        edges: left -advcl-> singing
      - tree: "[nsubj we/PRON] left/VERB [punct ,] [xcomp singing/VerbForm=Ger]"
        edges: left -advcl-> singing
      - tree: "[xcomp [mark to/PART] win [punct ,]] [nsubj we/PRON] trained/VERB"
        edges: trained -advcl-> win

  - id: second-complement-clause
    doc: A verb has one complement clause. A later one without a subject is coordinated with the first.
    match:
      later: {via: ccomp, upos: VERB, lacks: nsubj|csubj|mark}
      verb: {to: later, via: ccomp}
      first: {from: verb, via: ccomp, after: verb, before: later, has: nsubj}
    do:
      - attach: {node: later, to: first, as: conj}
    examples:
      - tree: "[nsubj Bo/PROPN] says/VERB [ccomp [nsubj he/PRON] left] [ccomp [punct ,] slept]"
        edges: slept -nsubj-> he

  - id: conjunct-under-auxiliary
    doc: In "is ill and will rest and recover" the bare infinitive is coordinated with the verb that has an auxiliary.
    match:
      infinitive: {via: conj, VerbForm: Inf, lacks: aux|mark|nsubj}
      first: {to: infinitive, via: conj, VerbForm: {not: Inf}}
      nearer: {from: first, via: conj, before: infinitive, VerbForm: Inf, has: aux}
    do:
      - attach: {node: infinitive, to: nearer, as: conj}
    examples:
      - tree: >-
          [nsubj Bo/PROPN] fell/VERB [conj [cc and] [aux will] rest/VERB/VerbForm=Inf]
          [conj [cc and] recover/VERB/VerbForm=Inf]
        edges: recover -aux-> will

  - id: question-as-adjunct
    doc: In "asked her if it rains" and "to determine if it rains" the clause is a question, and no condition.
    match:
      marker: {via: mark, word: {in: question-markers}}
      clause: {to: marker, is: {via: advcl}, not: set-off}
      verb: {before: marker, lemma: {in: [question-words, interrogative-governors]}, lacks: ccomp|xcomp}
    any:
      - verb: {to: clause, lemma: {in: question-words}}
      - verb: {just-before: marker, upos: [VERB, ADJ]}
    do:
      - attach: {node: clause, to: verb, as: ccomp}
    examples:
      - tree: "[nsubj we/PRON] asked/VERB/ask [obj her/PRON] [advcl [mark if] [nsubj it/PRON] rains]"
        edges: asked -ccomp-> rains
      - tree: "[advcl [mark to/PART] test] [advcl [mark if] [nsubj it/PRON] works] [nsubj we/PRON] ran/VERB"
        edges: test -ccomp-> works

  - id: dependents-of-auxiliary
    doc: What hangs on an auxiliary belongs to its verb.
    match:
      verb: {}
      auxiliary: {from: verb, via: aux|cop, has: advmod|nsubj|obl|aux|expl}
    do:
      - move-dependents: {from: auxiliary, to: verb, via: advmod|nsubj|obl|aux|expl}
    examples:
      - tree: "[nsubj cats] [aux do [advmod not/PART]] bark/VERB"
        edges: bark -advmod-> not
