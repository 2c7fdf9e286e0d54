version: 1
doc: Contexts that a clause gets from its own words and dependents, wherever it stands.
tested-with: en/facts
stage: stance

marks:
  information-source:
    doc: A phrase that says whose claim its clause is. It is the context of the facts, and no part of them.
    public: yes

rules:
  - id: word-above-clause
    doc: A noun or an adjective stands in the context of its own clause, and hands it on to a clause below.
    match:
      clause: {is: predicate, not: presupposed, via: acl|advcl|ccomp|parataxis|conj}
      word: {to: clause, via: acl|advcl|ccomp|parataxis|conj, not: predicate}
      host:
        to: word
        via: nsubj|obj|iobj|obl|attr|advmod|advcl|parataxis|dep nmod|conj|appos|obl|amod|advmod|flat*
        is: predicate
    unless:
      # The subject that an infinitive borrows stands in the clause above.
      - host: {via: xcomp|advcl, has: {via: nsubj, same: word, shared: yes}}
    do:
      - scope: {node: word, under: host}
    examples:
      - tree: "[nsubj we/PRON] think/VERB [ccomp [nsubj [det a] cat [acl:relcl [nsubj that/PRON] swims]] left]"
        gives: a cat; swims [belief]
      - tree: >-
          [nsubj [det a] cat [acl:relcl [nsubj that/PRON] swims]] left/VERB [advcl [mark to/PART] eat/VerbForm=Inf]
        gives: a cat; swims

  - id: framed-quotation
    doc: The clause around or before "she said" is her claim.
    match:
      clause: {}
      frame: {from: clause, via: parataxis, is: [predicate, frame]}
    do:
      - scope: {node: clause, kind: attribution, text: {source: frame}}
    examples:
      - tree: "[nsubj it/PRON] landed/VERB [parataxis [punct ,] [nsubj she/PRON] said/VERB/say]"
        gives: "it; landed [attribution]"
      - tree: "[nsubj it/PRON] landed/VERB [parataxis [punct ,] [nsubj she/PRON] wrote/VERB/write [obj books]]"
        gives: it; landed
        fires: no
      - tree: "[nsubj it/PRON] landed/VERB [parataxis [punct ,] [nsubj she/PRON] informed/VERB/inform [obj reporters]]"
        gives: it; landed [attribution]

  - id: frame-inside-quotation
    doc: A parser may give "she said" the auxiliary of the quotation before it. Such a clause states nothing.
    match:
      verb: {has: aux, marks: {sense: {in: speech-words}}, previous: {form: ","}}
      subject: {from: verb, via: nsubj|obj, side: right}
      auxiliary: {from: verb, via: aux, before: verb}
    do:
      - scope: {node: verb, kind: embedded}
    examples:
      - tree: "[nsubj it/PRON] [aux will] [punct ,] said/VERB/say [nsubj Ada/PROPN]"
        gives: it; will said; Ada [embedded]

  - id: continued-report
    doc: In "she said that it landed, and nobody was hurt" the last clause may well be hers too.
    match:
      verb: {has: conj, marks: {sense: {in: [speech-words, belief-words]}}}
      report: {from: verb, via: ccomp, any: [{side: right}, {lacks: {via: punct, is: quotation-mark}}]}
      clause:
        from: verb
        via: conj
        after: report
        has: [{via: nsubj, shared: no}, {via: cc, word: {in: additive-conjunctions}}]
        lacks: ccomp
    do:
      - scope: {node: clause, kind: attribution, text: {source: verb}}
    examples:
      - tree: "[nsubj Bo/PROPN] said/VERB/say [ccomp [nsubj it/PRON] fell] [conj [cc and] [nsubj we/PRON] ran/VERB]"
        gives: we; ran [attribution]
      - tree: >-
          [nsubj Bo/PROPN] said/VERB/say [ccomp [punct “] [nsubj it/PRON] fell] [conj [cc and] [nsubj we/PRON] ran/VERB]
        gives: we; ran [attribution]
      - tree: "[ccomp [nsubj it/PRON] fell] [nsubj Bo/PROPN] said/VERB/say [conj [cc and] [nsubj we/PRON] ran/VERB]"
        gives: we; ran [attribution]

  - id: continued-claim
    doc: In "he claims to have sailed, and found gold" the last verb may be part of the claim, wherever it hangs.
    match:
      verb: {has: conj, marks: {sense: {in: [speech-words, belief-words, denial-words]}}}
      report: {from: verb, via: ccomp|xcomp, side: right, lacks: {via: punct, is: quotation-mark}}
      clause:
        from: verb
        via: conj
        after: report
        is: predicate
        lacks: [ccomp|aux, {via: nsubj, shared: no}, {via: cc, word: {in: corrective-conjunctions}}]
        marks: {sense: {not: {in: [speech-words, belief-words, command-words]}}}
    do:
      - scope: {node: clause, kind: attribution, text: {source: verb}}
    examples:
      - tree: "[nsubj Bo/PROPN] claims/VERB/claim [xcomp [aux have] sailed] [conj [cc and] found/VERB [obj gold]]"
        gives: Bo; found; gold [attribution]

  - id: continued-subjunctive
    doc: A subjunctive that follows a subjunctive complement belongs with it, whichever verb it hangs on.
    match:
      complement: {via: ccomp|csubj, is: subjunctive}
      verb: {to: complement, via: ccomp|csubj, not: subjunctive}
      clause: {from: verb, via: conj, after: complement, is: subjunctive}
    do:
      - scope: {node: clause, under: complement}
    examples:
      - tree: "puede/VERB [ccomp llueva/VERB/Mood=Sub] [conj [cc y] [nsubj Ada/PROPN] gane/VERB/Mood=Sub]"
        gives: Ada; gane [embedded]

  - id: comment-clause
    doc: With "as she claims" or "or so they say" the main clause is the claim.
    match:
      comment:
        via: advcl|conj
        marks: {sense: {in: [speech-words, belief-words]}}
        has: {via: nsubj, shared: no}
        lacks: ccomp|xcomp|obj|attr
      clause: {to: comment, via: advcl|conj, is: predicate}
    any:
      - marker: {from: comment, via: mark|advmod, word: {in: comment-markers}}
      - conjunction: {from: clause, via: conj cc, word: {in: disjunctions}}
    do:
      - scope: {node: clause, kind: attribution, text: {source: comment}}
    examples:
      - tree: "[advcl [mark as] [nsubj Ada/PROPN] claims/VERB/claim] [nsubj it/PRON] works/VERB"
        gives: it; works [attribution]
      - tree: "[nsubj it/PRON] works/VERB [conj [cc or] [advmod so] [nsubj they/PRON] say/VERB]"
        gives: ["it; works [attribution, embedded]"]

  - id: named-source
    doc: A phrase with "according to", or "in her opinion", says whose claim the clause is.
    match:
      clause: {is: predicate}
      source:
        from: clause
        via: xcomp* obl|advcl
        any:
          - has: {via: case|mark, word: {in: hearsay-prepositions}}
          - {form: {in: opinion-nouns}, has: [nmod, {via: case, form: {in: place-prepositions}}]}
          - {form: {in: opinion-nouns}, has: [{via: det, Poss: Yes}, case]}
          - {form: {in: fiction-nouns}, side: left, has: {via: case, form: {in: place-prepositions}}}
    unless:
      - {clause: {lemma: {in: sorting-verbs}}, source: {upos: NOUN, side: right, not: set-off}}
    do:
      - scope: {node: clause, kind: attribution, text: {subtree: source}}
      - mark: {source: information-source}
    examples:
      - tree: "[nsubj prices] vary/VERB [obl [case according [fixed to/ADP]] size]"
        gives: prices; vary according to; size
        fires: no
      - tree: "[obl [case according [fixed to/ADP]] Ada/PROPN] [nsubj it/PRON] hit/VERB [obj us/PRON]"
        gives: it; hit; us [attribution]
        never: it; hit us according to; Ada [attribution]
      - tree: "[obl [case in] [det the] opinion [nmod [case of] Ada/PROPN]] [nsubj it/PRON] works/VERB [obj wonders]"
        gives: it; works; wonders [attribution]
      - tree: "[obl [case to] [det my/DET/Poss=Yes] mind] [nsubj it/PRON] works/VERB [obj wonders]"
        gives: it; works; wonders [attribution]
      - tree: "[obl [case in] [det the] novel] [nsubj Ada/PROPN] kills/VERB [obj Bo/PROPN]"
        gives: Ada; kills; Bo [attribution]

  - id: source-on-argument
    doc: Parsers often hang such a phrase on the noun before it.
    match:
      preposition: {via: case, word: {in: hearsay-prepositions}}
      source: {to: preposition}
      noun: {to: source, via: nmod|obl, not: predicate}
      clause: {to: noun, via: xcomp* nsubj|obj|obl|attr nmod|amod|conj*, is: predicate}
    any:
      - source: {is: set-off}
      - source: {after: clause}
    do:
      - scope: {node: clause, kind: attribution, text: {subtree: source}}
      - mark: {source: information-source}
    examples:
      - tree: "[nsubj it/PRON] hit/VERB [obj ships [nmod [punct ,] [case according [fixed to/ADP]] Ada/PROPN]]"
        gives: it; hit; ships [attribution]
        never: it; hit ships according to; Ada [attribution]
      - tree: "[nsubj it/PRON] hit/VERB [obj ships [nmod [case according [fixed to/ADP]] Ada/PROPN]]"
        gives: it; hit; ships [attribution]
      - tree: "[nsubj ships [nmod [punct ,] [case according [fixed to/ADP]] Ada/PROPN]] sank/VERB"
        gives: ships; sank [attribution]

  - id: hearsay
    doc: With "allegedly" the clause is what others claim.
    match:
      clause: {is: predicate}
      adverb: {from: clause, via: advmod, word: {in: hearsay-words}}
    do:
      - scope: {node: clause, kind: attribution, text: {word: adverb}}
    examples:
      - tree: "[nsubj it/PRON] [advmod allegedly] hit/VERB [obj us/PRON]"
        gives: it; allegedly hit; us [attribution]

  - id: alternative-clauses
    doc: Of "sings or dances" neither is stated; of "does not sing and dance" neither is denied.
    match:
      first: {is: predicate}
      last: {from: first, via: conj, is: predicate}
      conjunction: {from: last, via: cc}
    any:
      - {conjunction: {word: {in: disjunctions}}, first: {not: negated}}
      - {conjunction: {word: {in: disjunctions}}, last: {has: {via: nsubj|aux, shared: no}, not: dependent-conjunct}}
      - conjunction: {word: {in: additive-conjunctions}}
        last:
          any: [{has: {via: advmod, shared: yes, is: negator}}, {has: {via: nsubj, shared: yes, is: negative-phrase}}]
    do:
      - scope: {node: first, kind: embedded, text: {word: conjunction}}
    examples:
      - tree: "[nsubj it/PRON] sank/VERB [conj [cc or] burnt/VERB]"
        gives: ["it; sank [embedded]", "it; burnt [embedded]"]
      - tree: "[nsubj nobody/PRON] sang/VERB [conj [cc and] danced/VERB]"
        gives: ["nobody; sang [embedded]", "nobody; danced [embedded]"]
      - tree: "[nsubj it/PRON] [advmod never] sank/VERB [conj [cc or] [nsubj Bo/PROPN] lied/VERB]"
        gives: Bo; lied [embedded]
      - tree: "[nsubj we/PRON] [aux do] [advmod not/PART] sing/VERB [conj [cc and] dance/VERB]"
        gives: we; do not sing [embedded]
      - tree: >-
          [nsubj it/PRON] [aux has/VerbForm=Fin] [advmod not/PART] started/VERB/VerbForm=Part [conj [cc or]
          [aux has/VerbForm=Fin] failed/VERB/VerbForm=Part]
        gives: it; has failed [embedded]
