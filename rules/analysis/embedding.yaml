version: 1
doc: >
  A subordinate clause inherits the context of the clause above, and gains one unless the sentence vouches for it.
  For each clause only the first rule that matches fires; the last catches all that no other knows.
tested-with: en/facts
stage: embedding

patterns:
  complement:
    match:
      clause: {is: predicate}
      governor: {to: clause, via: ccomp|xcomp|csubj, shared: no}
  adverbial:
    match:
      clause: {is: predicate}
      governor: {to: clause, via: advcl}
  noun-clause:
    doc: A clause on a noun, and the clause in which the noun stands.
    match:
      clause: {is: predicate}
      noun: {to: clause, via: acl}
  reported:
    doc: A complement, or a quotation that follows its verb of saying.
    match:
      clause: {is: predicate}
      governor: {to: clause, via: ccomp|xcomp|csubj|parataxis, shared: no}
  frame:
    doc: The "she said" inside or after a quotation.
    via: parataxis
    lacks: ccomp|xcomp
    any:
      - marks: {sense: {in: [speech-words, belief-words, denial-words, question-words]}}
      - {upos: VERB, lacks: obj|attr|aux|cc, has: {via: nsubj, side: right}}
  condition:
    doc: A clause with "if", with "when" outside the past, with its verb first, or with a marker that we do not know.
    any:
      - has: {via: mark|advmod, word: {in: conditional-markers}}
        lacks: {via: mark, word: {in: neutral-markers}}
      - has: {via: mark|advmod, side: left, word: {in: temporal-markers}}
        not: [past, non-finite, {under: {via: advcl, is: past}}]
      - {lacks: [mark, {via: advmod, PronType: present}], is: verb-first}
      - has: mark
        lacks: {via: mark, is: known-marker}
        not: [non-finite, {under: {via: advcl, is: past}}]
  known-marker:
    word:
      in: [factual-markers, temporal-markers, purpose-markers, negative-markers, neutral-markers, question-markers,
           complementisers]
  verb-first:
    any:
      - {VerbForm: Fin, has: {via: nsubj, side: right, shared: no}, lacks: {via: {not: [punct, cc]}, side: left}}
      - has: {via: aux, side: left, VerbForm: Fin, not: {previous: {upos: {not: [PUNCT, CCONJ]}}}}
        is: {has: {via: nsubj, side: left, shared: no}}
  doubtful:
    doc: A clause that cannot vouch for what it governs.
    any: [downward, {marks: {modality: present}}]

spans:
  source:
    doc: Who says or thinks it, and the verb.
    take: [{via: nsubj|attr, as: name}, {via: aux|expl|compound}, {via: advmod, is: marker}]
    then: word
  name:
    replace: ref
    take: det|amod|compound|flat|nummod|nmod|fixed
    then: subtree
  markers:
    words: none
    take: [mark, {via: advmod, side: left, word: {in: [temporal-markers, conditional-markers, negative-markers]}}]
    then: subtree

rules:
  - id: conjunct-clause
    doc: A coordinated clause stands where the first one does.
    match:
      clause: {is: predicate}
      first: {to: clause, via: conj, is: predicate}
    do:
      - scope: {node: clause, under: first}
    examples:
      - tree: "[nsubj we/PRON] hope/VERB [ccomp [nsubj it/PRON] lands [conj [cc and] stops/VERB]]"
        gives: it; stops [belief]

  - id: embedded-question
    use: complement
    any:
      - marker: {from: clause, via: mark, word: {in: question-markers}}
      - governor: {marks: {sense: {in: question-words}}}
        clause: {via: ccomp}
      - word: {from: clause, via: nsubj|obj|obl|advmod|attr det|advmod?, PronType: Int}
        clause: {via: ccomp|xcomp}
    do:
      - scope: {node: clause, under: governor, kind: question, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] know/VERB [ccomp [mark whether] [nsubj it/PRON] landed]"
        gives: it; landed [question]

  - id: factive-complement
    doc: Who knows or regrets something takes it for true.
    use: complement
    match:
      governor: {marks: {sense: {in: factive-words}}, not: doubtful}
    unless:
      - {clause: {via: xcomp}, governor: {is: passive}}
    do:
      - scope: {node: clause, under: governor}
    examples:
      - tree: "[nsubj we/PRON] know/VERB [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed

  - id: denied-complement
    use: reported
    match:
      governor: {marks: {sense: {in: [denial-words, avoidance-words]}}}
    do:
      - scope: {node: clause, under: governor, kind: denial, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] deny/VERB [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed [denial]

  - id: commanded-complement
    use: complement
    match:
      governor: {marks: {sense: {in: command-words}}}
    unless:
      - {clause: {not: [non-finite, subjunctive]}, governor: {marks: {sense: {in: speech-words}}}}
    do:
      - scope: {node: clause, under: governor, kind: command, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] demand/VERB [ccomp [mark that] [nsubj it/PRON] land]"
        gives: it; land [command]

  - id: reported-complement
    use: reported
    match:
      governor: {marks: {sense: {in: speech-words}}}
    do:
      - scope: {node: clause, under: governor, kind: attribution, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] say/VERB [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed [attribution]

  - id: believed-complement
    use: reported
    match:
      governor: {marks: {sense: {in: belief-words}}}
    do:
      - scope: {node: clause, under: governor, kind: belief, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] think/VERB [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed [belief]

  - id: intended-complement
    use: complement
    match:
      governor: {marks: {sense: {in: intention-words}}}
    do:
      - scope: {node: clause, under: governor, kind: intention, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] intend/VERB [ccomp [mark that] [nsubj it/PRON] land]"
        gives: it; land [intention]

  - id: conditional-clause
    use: adverbial
    match:
      clause: {is: condition}
    do:
      - scope: {node: clause, under: governor, kind: condition, text: {subtree: clause}}
      - mark: {clause: conditional}
    examples:
      - tree: "[advcl [mark if] [nsubj it/PRON] rains] [nsubj we/PRON] leave/VERB"
        gives: it; rains [condition]

  - id: avoided-clause
    doc: What happens "without" or "instead of" something is not that.
    use: adverbial
    match:
      marker: {from: clause, via: mark|advmod|case, word: {in: negative-markers}}
    do:
      - scope: {node: clause, under: governor, kind: denial, text: {markers: clause}}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark without] [nsubj Ada/PROPN] noticing]"
        gives: Ada; noticing [denial]

  - id: purpose-clause
    use: adverbial
    match:
      clause:
        any: [infinitive, subjunctive, {has: {via: mark, has: fixed}}, {VerbForm: absent}, {marks: {modality: present}}]
        has: {via: mark, word: {in: purpose-markers}}
    do:
      - scope: {node: clause, under: governor, kind: intention, text: {markers: clause}}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark so [fixed that/SCONJ]] [nsubj Ada/PROPN] sleeps]"
        gives: Ada; sleeps [intention]

  - id: factual-clause
    doc: A cause, a concession, a past time or an accompanying event is stated along with its main clause.
    use: adverbial
    match:
      clause:
        any:
          - has: {via: mark|advmod, word: {in: [factual-markers, temporal-markers]}}
          - {lacks: mark, not: [infinitive, subjunctive], VerbForm: present}
        lacks: {via: mark, word: {in: [neutral-markers, question-markers]}}
    unless:
      - {clause: {is: non-finite}, governor: {is: doubtful}}
    do:
      - scope: {node: clause, under: governor}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark because] [nsubj it/PRON] rained]"
        gives: it; rained

  - id: presupposed-clause
    doc: A clause on a definite noun, or one that is set off, holds whatever is said of the noun.
    use: noun-clause
    match:
      clause: {any: [relative, resolved], not: [subjunctive, infinitive]}
    any:
      - noun: {is: definite, not: selected}
      - {noun: {is: definite}, clause: {is: past}}
      - {clause: {is: aside}, noun: {not: quantified}}
    unless:
      - noun: {not: definite}
        host: {to: noun, via: nsubj|obj|iobj|obl|attr nmod|conj*, any: [doubtful, {via: xcomp|ccomp|advcl}]}
    do:
      - mark: {clause: presupposed}
    examples:
      - tree: "[nsubj we/PRON] deny/VERB [ccomp [nsubj [det the] cat [acl:relcl [nsubj that/PRON] purrs]] left]"
        gives: the cat; purrs

  - id: hypothetical-relative
    doc: Nothing need exist that fits "no cat that swims", "any cat that swims" or "seeks a cat that swims".
    use: noun-clause
    any:
      - noun: {is: quantified}
      - clause: {is: subjunctive}
      - host:
          to: noun
          via: nsubj|obj|iobj|obl|attr nmod|conj*
          any: [doubtful, {marks: {sense: {in: [intention-words, command-words, avoidance-words]}}}]
    do:
      - scope: {node: clause, under: noun, kind: embedded, text: {name: noun}}
    examples:
      - tree: "[nsubj [det no] cat [acl:relcl [nsubj that/PRON] swims]] purrs/VERB"
        gives: no cat; swims [embedded]

  - id: relative-on-indefinite
    doc: Otherwise a clause on an indefinite noun is as true as the clause that the noun stands in.
    use: noun-clause
    match:
      clause: {any: [relative, resolved], not: infinitive}
    do:
      - scope: {node: clause, under: noun}
    examples:
      - tree: "[nsubj we/PRON] think/VERB [ccomp [nsubj [det a] cat [acl:relcl [nsubj that/PRON] swims]] left]"
        gives: a cat; swims [belief]

  - id: juxtaposed-clause
    doc: A clause beside another is stated too, unless a colon or quotation marks make it the other's content.
    match:
      clause:
        is: predicate
        lacks: [mark, {via: punct, form: [":", "\"", "“", "„", "«", "``"], side: left}]
        not: infinitive
      other: {to: clause, via: parataxis, any: [predicate, {not: {via: parataxis|ccomp}}]}
    unless:
      - clause: {is: frame}
    do:
      - scope: {node: clause, under: other}
    examples:
      - tree: "[nsubj it/PRON] rained/VERB [parataxis [punct ;] [nsubj we/PRON] left]"
        gives: we; left

  - id: unknown-embedding
    doc: The sentence does not vouch for any other subordinate clause.
    match:
      clause: {is: predicate, not: [frame, {via: root}]}
      head: {to: clause, shared: no}
    unless:
      - {clause: {via: conj, has: nsubj, not: non-finite}, head: {via: root}}
    do:
      - scope: {node: clause, under: head, kind: embedded, text: {source: head}}
    examples:
      - tree: "[nsubj we/PRON] dreamt/VERB/glimpse [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed [embedded]

marks:
  conditional: A clause that sets a condition for the one above it.
  presupposed: A clause that stays asserted under any other.
