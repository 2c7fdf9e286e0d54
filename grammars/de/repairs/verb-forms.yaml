version: 1
doc: The features, tags and particles of verbs, which treebanks describe in different ways.
tested-with: de/analysis
stage: repair

rules:
  - id: finite-by-tense
    doc: Only a finite verb is in the present.
    after: finite-by-mood
    match:
      verb: {upos: [VERB, AUX], VerbForm: absent, Tense: Pres}
    do:
      - set: {verb: {VerbForm: Fin}}
    examples:
      - tree: "[nsubj Ada/PROPN] singt/VERB/Tense=Pres"
        marks: {singt: VerbForm=Fin}

  - id: bare-infinitive
    doc: Some treebanks give an infinitive no features.
    after: finite-by-mood
    match:
      verb:
        upos: [VERB, AUX]
        VerbForm: absent
        Tense: absent
        form: {regex: '.*n'}
        not: {form: [worden, gewesen]}
        any:
          - has: aux|mark
            lacks: {via: aux, lemma: [haben, sein]}
            not: {has: nsubj, lacks: aux}
          - {via: aux|cop, side: right}
          - {via: xcomp}
          - {form: {regex: '\w+zu\w+n'}, lacks: nsubj}
    do:
      - set: {verb: {VerbForm: Inf}}
    examples:
      - tree: "[mark um] abzureisen/VERB"
        marks: {abzureisen: VerbForm=Inf}
      - tree: "[mark zu/PART] gehen/VERB"
        marks: {gehen: VerbForm=Inf}
      - tree: "[nsubj es/PRON] [aux soll] gebaut/VERB [aux werden]"
        marks: {werden: VerbForm=Inf}
      - tree: "[nsubj er/PRON] lernt/VERB [xcomp schwimmen]"
        marks: {schwimmen: VerbForm=Inf}
      - tree: "Plan/NOUN [acl abzureisen]"
        marks: {abzureisen: VerbForm=Inf}

  - id: last-of-cluster
    doc: The verb that ends a subordinate clause is finite, although "müssen" or "werden" looks like an infinitive.
    after: bare-infinitive
    match:
      auxiliary: {via: aux|cop, side: right, VerbForm: Inf, not: [{next: {upos: AUX}}, {previous: {form: zu}}]}
      verb: {to: auxiliary, via: aux|cop, has: nsubj, lacks: {via: aux|cop, VerbForm: Fin}, not: {via: root|conj}}
    do:
      - set: {auxiliary: {VerbForm: Fin}}
    examples:
      - tree: "[advcl [mark weil] [nsubj wir/PRON] gehen [aux müssen/VerbForm=Inf]] [nsubj Ada/PROPN] weint/VERB"
        marks: {müssen: VerbForm=Fin}

  - id: stray-particle
    doc: A word that closes the clause of a finite verb and is no conjunction is the verb's particle.
    stage: rewrite
    match:
      verb: {upos: VERB, lacks: aux|compound:prt}
      particle:
        from: verb
        via: mark|advmod|xcomp|case
        side: right
        form: {in: particles}
        lacks: {via: {not: punct}}
        next: {upos: [PUNCT, CCONJ]}
    do:
      - relabel: {from: verb, to: particle, as: "compound:prt"}
    examples:
      - tree: "[nsubj Ada/PROPN] gab/VERB/geben [obj es/PRON] [mark bekannt/ADJ] [punct .]"
        marks: {gab: lemma=bekanntgeben}

  - id: particle-before-verb
    doc: So is such a word right before the verb, where the spelling parts the two, as in "offen gelegt".
    stage: rewrite
    match:
      particle: {via: advmod|xcomp, upos: [ADV, ADJ], form: {in: loose-particles}, lacks: any}
      verb: {to: particle, upos: VERB, just-after: particle, lacks: "compound:prt", lemma: {not: [sein, werden]}}
    do:
      - relabel: {from: verb, to: particle, as: "compound:prt"}
    examples:
      - tree: "[nsubj:pass es/PRON] [aux:pass wurde] [advmod offen/ADJ] gelegt/VERB/legen"
        marks: {gelegt: lemma=offenlegen}

  - id: participle-with-auxiliary
    doc: A participle under a passive auxiliary is a verb, although it is tagged as an adjective.
    before: modifier-of-verb
    match:
      participle: {upos: ADJ, has: "aux:pass", lacks: cop, VerbForm: Part}
    do:
      - set: {participle: {upos: VERB, VerbForm: Part}}
    examples:
      - tree: "[nsubj es/PRON] [aux:pass wurde] [nmod [case von] Ada/PROPN] gewürzt/ADJ"
        edges: gewürzt -obl-> Ada

  - id: participle-by-form
    doc: An adjective whose lemma has the shape of a participle is one.
    before: participle-with-auxiliary
    match:
      adjective: {upos: ADJ, VerbForm: absent, lemma: {regex: '(\w*ge|be|ver|er|ent|zer)\w{3,}(t|en)|\w+iert'}}
    do:
      - set: {adjective: {VerbForm: Part}}
    examples:
      - tree: "[nsubj es/PRON] [cop ist] gewürzt/ADJ"
        marks: {gewürzt: VerbForm=Part}

  - id: auxiliary-as-copula
    doc: Before any other adjective, "werden" makes no passive.
    match:
      auxiliary: {via: "aux:pass"}
      adjective: {to: auxiliary, upos: ADJ, lacks: cop}
    do:
      - relabel: {from: adjective, to: auxiliary, as: cop}
    examples:
      - tree: "[nsubj es/PRON] [aux:pass wurde] sichtbar/ADJ"
        edges: wurde -attr-> sichtbar
