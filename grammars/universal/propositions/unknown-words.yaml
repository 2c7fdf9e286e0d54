version: 1
doc: Any adverb may mean "allegedly", any particle "not" and any conjunction "or". Features say when it does not.
tested-with: universal/facts

disable: detached-adverb

patterns:
  quotative-order:
    doc: A verb beside a clause that has nothing to speak of may well report that clause.
    replaces: yes
    any: [{has: {via: nsubj, side: right}}, {has: nsubj, lacks: obl|advcl|expl}]
  final-infinitive: {has: governor, is: bare-verb}
  verbless-predicate:
    doc: Many languages predicate an adjective without a verb too.
    replaces: yes
    any: [nominal, {upos: ADJ, lacks: aux|ccomp|xcomp|csubj|expl}]

add-to-patterns:
  weak-pronoun:
    doc: A personal pronoun just before a verb that does not end its clause.
    or:
      PronType: Prs
      next: {upos: [VERB, AUX, PRON]}
      under: {via: obj|iobj|obl, side: right, has: {via: obj|obl|xcomp|ccomp, side: right}}

rules:
  - id: possible-negator
    doc: Not every treebank gives its negators a feature. Nothing is left out of a clause with a bare particle.
    after: negating-word
    match:
      particle: {via: advmod, upos: PART, Polarity: absent, PronType: absent}
      verb: {to: particle, is: predicate}
    do:
      - mark: {verb: downward, particle: marker}
    examples:
      - tree: "[advmod لم/PART] يزر/VERB [nsubj علي/PROPN] [obj روما/PROPN] [obl [case في] مايو]"
        gives: علي; لم يزر; روما في مايو

  - id: possible-exception
    doc: After "all", a phrase that is set off may take back part of the claim.
    after: exception
    match:
      phrase: {via: obl, side: right, is: set-off}
      verb: {to: phrase, has: {via: nsubj|obj, is: quantified}}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj [det tutti/DET/PronType=Tot] medici] hanno/VERB [obj armi] [obl [punct ,] [case tranne] me/PRON]"
        gives: tutti medici; hanno; armi tranne me

  - id: possible-alternatives
    doc: A conjunction before both clauses is most often "either … or" or "neither … nor".
    stage: stance
    match:
      last: {via: conj, is: predicate}
      first: {to: last, via: conj, is: predicate, not: {via: conj}}
      opening: {from: first, via: cc, side: left}
      conjunction: {from: last, via: cc, word: {not: {in: additive-conjunctions}}}
    any:
      - opening: {via: "cc:preconj"}
      - opening: {lemma: {same: conjunction}}
    do:
      - scope: {node: first, kind: embedded, text: {word: conjunction}}
    examples:
      - tree: "[nsubj Ada/PROPN] [cc или] поёт/VERB [conj [cc или] спит/VERB]"
        gives: ["Ada; поёт [embedded]", "Ada; спит [embedded]"]
      - tree: "[nsubj Ada/PROPN] [cc:preconj либо] поёт/VERB [conj [cc или] спит/VERB]"
        gives: ["Ada; поёт [embedded]", "Ada; спит [embedded]"]

  - id: reported-evidence
    doc: Some verb forms say that the speaker has it from others.
    stage: stance
    match:
      clause: {is: predicate, any: [{Evident: Nfh}, {Mood: Qot}]}
    do:
      - scope: {node: clause, kind: attribution}
    examples:
      - tree: "[nsubj Ada/PROPN] gelmiş/VERB/Evident=Nfh"
        gives: Ada; gelmiş [attribution]
      - tree: "[nsubj Ada/PROPN] tulevat/VERB/Mood=Qot"
        gives: Ada; tulevat [attribution]

examples:
  - tree: "[nsubj Ada/PROPN] canta/VERB [parataxis [punct ,] dice/VERB [obl [case a] Roma/PROPN] [nsubj Bo/PROPN]]"
    never: Ada; canta
  - tree: "[nsubj Ada/PROPN] canta/VERB [parataxis [punct ,] [nsubj Bo/PROPN] dice/VERB]"
    never: Ada; canta
  - tree: "[nsubj Ada/PROPN] [iobj gli/PRON/PronType=Prs] vende/VERB [obj pane]"
    gives: Ada; gli vende; pane
