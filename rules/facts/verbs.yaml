version: 1
doc: >
  The facts of a verb, one for each of its dependents. The complement gives the first, and stands in the relation
  of the others: (Ada; sold; maps), (Ada; sold maps in; Rome).
tested-with: en/facts

patterns:
  inner-object:
    doc: An object that stands in the relation, because another phrase is the complement.
    via: obj|iobj|attr
    is: overt-argument
    not: [{via: complement}, {via: iobj, has: case}]
  opening-phrase:
    doc: An oblique before the subject.
    via: obl
    side: left
    lacks: ref
    has: case
    next: {upos: {not: [VERB, AUX]}}
  negated-phrase:
    doc: A phrase or a clause that the negation of its verb may reach.
    any:
      - {via: obl|iobj, is: overt-argument, not: distributive}
      - {via: advcl, side: right, not: [set-off, conditional]}

rules:
  - id: complement
    doc: A verb with its complement, whose preposition ends the relation.
    use: clause
    match:
      verb: {not: downward}
      complement: {from: verb, via: complement}
    unless:
      - complement: {upos: [ADJ, ADV], via: attr}
        phrase:
          from: verb
          via: obl|advcl
          not: {via: "obl:agent"}
          any: [{via: obl}, {is: [circumstantial-clause, non-finite]}]
        preposition:
          from: phrase
          via: case|mark
          any: [{just-after: complement}, {previous: {via: advmod, just-after: complement}}]
      - {complement: {via: attr}, verb: {has: ccomp}}
      # "She told him" says nothing beside "she told him that it rains".
      - {complement: {via: obj}, verb: {has: ccomp, lemma: {in: speech-words}}}
      - verb: {has: xcomp}
    optional:
      - object: {from: verb, via: obj|iobj, is: inner-object}
      - attribute: {from: verb, via: attr, is: inner-object}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation: [{verb-words: verb}, {phrase-in-relation: [object, attribute]}, {preposition: complement}]
      lemma: ["{verb.lemma}", {head-words: attribute}, {preposition: complement}]
      object: {compact-phrase: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] works/VERB [obl [case for] Acme/PROPN]"
        gives: Ada; works for; Acme
      - tree: "[nsubj it/PRON] [cop is] due/ADJ [obl [case in] May/PROPN]"
        never: it; is; due
        fires: no
      - tree: "[nsubj it/PRON] [cop is] due/ADJ [obl [advmod only] [case in] May/PROPN]"
        never: it; is; due
        fires: no
      - tree: "[nsubj Ada/PROPN] hurt/VERB [obj herself/PRON/Reflex=Yes [conj [cc and] Bo/PROPN]]"
        gives: [Ada; hurt; herself, Ada; hurt; Bo]
      - tree: "[nsubj Ada/PROPN] [cop is] good/ADJ [advcl [mark at] singing/VerbForm=Ger]"
        never: Ada; is; good
        fires: no
      - tree: "[nsubj Ada/PROPN] [cop is] sure/ADJ [ccomp [nsubj it/PRON] flies]"
        never: Ada; is; sure
        fires: no
      - tree: "[nsubj Ada/PROPN] told/VERB/tell [obj Bo/PROPN] [ccomp [nsubj it/PRON] flies]"
        never: Ada; told; Bo
        fires: no
      - tree: "[nsubj Ada/PROPN] asked/VERB [obj Bo/PROPN] [xcomp [mark to/PART] sing [conj [cc or] dance/VERB]]"
        never: Ada; asked; Bo
        fires: no

  - id: oblique
    doc: Each further phrase gives a fact whose relation holds the complement.
    use: clause
    match:
      verb: {not: downward, lacks: ccomp}
      oblique: {from: verb, via: obl|iobj, is: overt-argument, not: [inner-object, {from: verb, via: complement}]}
    unless:
      # Who is "known for singing" in Rome is not just "known in Rome".
      - verb: {lacks: obj|attr, has: {via: advcl, has: {via: mark, just-after: verb, word: {in: governed-markers}}}}
      # Examples of a noun say nothing of the verb.
      - oblique: {has: {via: case, word: {in: example-prepositions}}, is: set-off}
    optional:
      - leading: {from: verb, via: complement, is: preverbal}
      - complement: {from: verb, via: complement, not: preverbal}
        unless:
          - {oblique: {is: time, after: verb, before: complement}, verb: {lacks: obj|attr}}
          - {oblique: {via: "obl:agent"}, verb: {lacks: obj|attr, lemma: {not: {in: two-complement-verbs}}}}
      - object: {from: verb, via: obj|iobj, is: inner-object}
      - attribute: {from: verb, via: attr, is: inner-object}
      # The "to" of "from 1990 to 1995" is not understood alone.
      - oblique: {any: [time, {upos: NUM}], has: {via: case, form: {in: goal-prepositions}}}
        start:
          from: verb
          via: obl
          before: oblique
          has: {via: case, form: {in: source-prepositions}}
          is: time
          not: [distributive, {via: complement}]
      # A phrase that gives no place or time may modify the one before it, wherever the parser hung it.
      - oblique:
          after: verb
          has: {via: case, word: {not: {in: [locating-prepositions, role-prepositions]}}}
          not: [time, set-off, distributive, {via: "obl:agent"}]
        all:
          earlier:
            from: verb
            via: obl
            after: verb
            before: oblique
            has: case
            not: [time, set-off, distributive, {via: complement}]
    emit:
      status: top
      subject: {use: subject-phrase}
      relation:
        - {verb-words: verb, phrase-in-relation: leading}
        - {phrase-in-relation: [object, attribute, complement, earlier]}
        - {phrase-in-relation: start}
        - {preposition: oblique}
      lemma: ["{verb.lemma}", {head-words: [leading, attribute, complement]}, {preposition: oblique}]
      object: {compact-phrase: oblique}
    examples:
      - tree: "[nsubj Ada/PROPN] sold/VERB [obj maps] [obl [case in] Rome/PROPN]"
        gives: Ada; sold maps in; Rome
      - tree: "[nsubj Ada/PROPN] went/VERB [obl [case in] May/PROPN] [obl [case to] Rome/PROPN]"
        gives: Ada; went in; May
      - tree: >-
          [nsubj:pass it/PRON] [aux:pass was] built/VERB [obl [case in] Rome/PROPN] [obl:agent [case by] Ada/PROPN]
        gives: it; was built by; Ada
      - tree: "[nsubj Ada/PROPN] led/VERB [obj it/PRON] [obl [case from] 1990/NUM] [obl [case to] 1995/NUM]"
        gives: [Ada; led it from; 1990, Ada; led it from 1990 to; 1995]
      - tree: "[nsubj Ada/PROPN] led/VERB [obj it/PRON] [obl [case from] May/PROPN [nummod 16]] [obl [case to] 20/NUM]"
        gives: [Ada; led it from; May 16, Ada; led it from May 16 to; 20]
      - tree: "[nsubj Ada/PROPN] led/VERB [obj it/PRON] [obl [case from] May/PROPN] [obl [case to] June/PROPN]"
        gives: [Ada; led it from; May, Ada; led it from May to; June]
      - tree: "[nsubj Ada/PROPN] sent/VERB [obj maps] [obl [case to] [det a] school] [obl [case for] pilots]"
        gives: [Ada; sent maps to; a school, Ada; sent maps to a school for; pilots]
      - tree: "[obl [case in] Rome/PROPN] [nsubj Ada/PROPN] insists/VERB [advcl [mark on] paying/VerbForm=Ger]"
        never: Ada; insists in; Rome
        fires: no
      - tree: "[nsubj we/PRON] met/VERB [obj friends] [obl [punct ,] [case including] Bo/PROPN]"
        never: we; met friends including; Bo
        fires: no

  - id: negated-phrase-as-complement
    doc: Who "in Rome did not sing", or "did not sing because it rained", may sing elsewhere or for other reasons.
    stage: complements
    match:
      verb: {is: [predicate, downward], lacks: complement|ccomp|xcomp}
      phrase: {from: verb, via: obl|iobj|advcl, is: negated-phrase}
    do:
      - link: {from: verb, to: phrase, as: complement}
    examples:
      - tree: "[obl [case in] Rome/PROPN] [nsubj Ada/PROPN] [advmod never] sang/VERB"
        gives: Ada; never sang in; Rome
      - tree: "[nsubj Ada/PROPN] [advmod never] sang/VERB [advcl [mark because] [nsubj it/PRON] rained]"
        gives: Ada; never sang because; it rained
      - tree: >-
          [obl [case in] May/PROPN] [nsubj Ada/PROPN] [advmod never] sang/VERB [advcl [mark because]
          [nsubj it/PRON] rained]
        gives: Ada; never sang in; May because it rained
        edges: not sang -complement-> rained

  - id: whole-clause
    doc: Under a negation nothing may be left out, so the clause gives one fact.
    use: clause
    match:
      verb: {is: downward, lacks: ccomp|xcomp}
    optional:
      - complement: {from: verb, via: complement, not: distributive}
      - relative: {from: verb, via: obl, has: [ref, case], not: {via: complement}}
    all:
      objects: {from: verb, via: obj|iobj|attr, is: inner-object, not: distributive}
      phrases:
        from: verb
        via: obj|attr|obl|iobj
        not: [clitic, distributive, inner-object, opening-phrase, {via: complement}, {has: [ref, case]}]
      opening:
        from: verb
        via: obl
        is: opening-phrase
        not: [distributive, {via: complement}]
        lacks: {via: case, word: {in: concessive-conjunctions}}
      reduced: {from: verb, via: advcl, is: [negated-phrase, non-finite], not: {via: complement}}
      clauses: {from: verb, via: advcl, is: negated-phrase, not: [non-finite, {via: complement}]}
    emit:
      status: top
      subject: [{whole-phrase: subject}, {owner: subject}]
      relation: [{verb-words: verb}, {marked-whole: objects}, {preposition: complement}]
      lemma: ["{verb.lemma}", {preposition: complement}]
      object:
        - whole-phrase: complement
        - {marked-whole: phrases, subtree: reduced}
        - marked-whole: opening
        - subtree: clauses
        - preposition: relative
        - whole-phrase: relative
    examples:
      - tree: "[nsubj Ada/PROPN] [advmod never] flew/VERB [obl [case to] Rome/PROPN] [obl [case in] May/PROPN]"
        gives: Ada; never flew to; Rome in May
      - tree: "[obl [case in] May/PROPN] [nsubj Ada/PROPN] [advmod never] sent/VERB [obj maps] [obl [case to] Bo/PROPN]"
        gives: Ada; never sent; maps to Bo in May
      - tree: "[obl [case despite] threats] [nsubj Ada/PROPN] [advmod never] sent/VERB [obj maps]"
        gives: Ada; never sent; maps

  - id: intransitive
    doc: A verb that needs nothing more.
    use: clause
    match:
      verb: {is: bare-verb, not: [downward, final-infinitive]}
    unless:
      - verb: {via: acl|advcl, is: non-finite}
      # "As you can see" points at the main clause.
      - verb:
          via: advcl
          side: left
          has: [{via: mark, word: {in: role-prepositions}}, {via: nsubj, Person: ["1", "2"]}]
      # Two words in brackets are a name rather than a clause.
      - verb: {via: parataxis, next: {form: ")"}, previous: {previous: {form: "("}}}
      - clause: {from: verb, via: advcl, is: circumstantial-clause, side: right}
      - clause: {from: verb, via: advcl, has: {via: mark, just-after: verb, word: {in: governed-markers}}}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation: {verb-words: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] sings/VERB"
        gives: Ada; sings
      - tree: "[advcl [mark as] [nsubj you/PRON/Person=2] see/VERB] [nsubj we/PRON] sell/VERB [obj maps]"
        fires: no
      - tree: "myrrh/NOUN [parataxis [punct (] [nsubj Commiphora/PROPN] myrrha/VERB [punct )]]"
        fires: no
      - tree: "[nsubj Ada/PROPN] left/VERB [obj Rome/PROPN] [advcl singing/VerbForm=Ger]"
        never: Ada; singing
        fires: no
      - tree: "[nsubj Ada/PROPN] left/VERB [advcl [mark because] [nsubj Bo/PROPN] sang [obj hymns]]"
        never: Ada; left
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] relied/VERB [advcl [mark on] [nsubj Bo/PROPN] [mark to/PART] sell/VerbForm=Inf [obj maps]]
        never: Ada; relied
        fires: no

  - id: infinitive-as-object
    doc: In some languages an infinitive with no complement of its own is the object.
    use: clause
    match:
      verb: {is: final-infinitive, not: downward}
      governor: {from: verb, via: governor}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation: [{governor-words: governor}, {preposition: verb}]
      lemma: "{governor.lemma}"
      object: {last-verb: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] empezó/VERB [xcomp [mark a] cantar]"
        gives: Ada; empezó a; cantar
        tested-with: es/facts
