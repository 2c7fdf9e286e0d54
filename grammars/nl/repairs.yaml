version: 1
doc: What parsers of Dutch often draw wrongly, and treebanks in several ways.
tested-with: nl/facts
stage: repair

disable: particle-verb

patterns:
  not-nominative:
    doc: A pronoun whose form rules out that it is a subject.
    form: [mij, me, jou, hem, ons, hen, zich]
    upos: PRON
  transitive-verb: {doc: A verb that always has an object., lemma: {in: transitive-verbs}}
  particle-in-lemma:
    doc: A verb whose lemma begins with a separable particle.
    lemma:
      regex: "\\w+_\\w+|(aan|af|bekend|bij|binnen|door|in|los|mee|na|neer|om|onder|op|over|plaats|deel|samen|tegen|terug|\
        toe|uit|vast|voor|voort|vrij|weg)\\w{4,}"

rules:
  - id: lemma-of-common-verb
    doc: spaCy often gives such a verb no lemma, or one with another particle than it has.
    stage: rewrite
    match:
      verb: {upos: VERB, VerbForm: Fin, form: {in: infinitives}}
    do:
      - set: {verb: {lemma: "{infinitives[verb.word]}"}}
    examples:
      - tree: "[nsubj hij/PRON] legde/VERB/afleggen/VerbForm=Fin [obj werk] [compound:prt neer/ADP]"
        marks: {legde: lemma=neerleggen}

  - id: separable-particle
    doc: A particle is written before its verb. A lemma may have it already.
    before: finite-by-mood
    match:
      particle: {via: "compound:prt", upos: [ADP, ADV, ADJ, NOUN], lacks: fixed}
      verb: {to: particle, upos: VERB, not: particle-in-lemma}
    do:
      - set: {verb: {lemma: "{particle.word}{verb.lemma}"}}
    examples:
      - tree: "[nsubj hij/PRON] stapt/VERB/stappen [compound:prt op/ADP]"
        marks: {stapt: lemma=opstappen}
      - tree: "[nsubj hij/PRON] stapt/VERB/opstappen [compound:prt op/ADP]"
        marks: {stapt: lemma=opstappen}
        fires: no

  - id: indicative
    doc: The treebanks give no mood, since a finite verb is all but always indicative.
    match:
      verb: {VerbForm: Fin, Mood: absent}
    do:
      - set: {verb: {Mood: Ind}}
    examples:
      - tree: "[nsubj hij/PRON] komt/VERB/VerbForm=Fin"
        marks: {komt: Mood=Ind}

  - id: subject-after-object
    doc: A pronoun such as "hij" is a subject, whatever its place.
    match:
      pronoun: {via: obj, form: [ik, jij, hij, wij, we, men]}
      verb: {to: pronoun}
      phrase: {from: verb, via: nsubj, upos: {not: PRON}}
    do:
      - relabel: {from: verb, to: phrase, as: obj}
      - relabel: {from: verb, to: pronoun, as: nsubj}
    examples:
      - tree: "[nsubj brood] koopt/VERB [obj hij/PRON]"
        gives: hij; koopt; brood

  - id: antecedent-by-gender
    doc: The pronoun "dat" stands for a neuter singular, and "die" for any other noun.
    match:
      pronoun: {via: nsubj|obj, form: [die, dat]}
      clause: {to: pronoun, is: {via: "acl:relcl"}}
      noun: {to: clause, upos: NOUN, lacks: conj}
      other: {upos: NOUN, before: pronoun, any: [{to: noun, via: nmod+}, {from: noun, via: nmod+}]}
    any:
      - {pronoun: {form: dat}, noun: {Gender: {not: Neut}}, other: {Gender: Neut}}
      - {pronoun: {form: die}, noun: {Gender: {not: Com}, Number: Sing}, other: {Gender: {not: Neut}}}
    do:
      - attach: {node: clause, to: other, as: "acl:relcl"}
    examples:
      - tree: "plan/NOUN/Gender=Neut [nmod [case van] raad/Gender=Com [acl:relcl [nsubj dat/PRON] faalde]]"
        edges: plan -acl:relcl-> faalde
      - tree: "plan/NOUN/Gender=Neut|Number=Sing [nmod [case van] raad/Gender=Com] [acl:relcl [nsubj die/PRON] aftrad]"
        edges: raad -acl:relcl-> aftrad
