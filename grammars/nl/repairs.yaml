version: 1
doc: What parsers of Dutch often draw wrongly, and treebanks in several ways.
tested-with: nl/facts
stage: repair

disable: particle-verb

patterns:
  not-nominative:
    doc: A phrase whose form rules out that it is a subject.
    any: [{upos: PRON, form: [mij, me, jou, hem, ons, hen, zich]}, {has: {via: case|mark, form: [als, zoals]}}]
  transitive-verb: {doc: A verb that always has an object., lemma: {in: transitive-verbs}}
  particle-in-lemma:
    doc: A verb whose lemma begins with a separable particle.
    lemma:
      regex: "\\w+_\\w+|(aan|af|bekend|bij|binnen|door|in|los|mee|na|neer|om|onder|op|over|plaats|deel|\
        samen|tegen|terug|\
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

  - id: verb-with-subject
    doc: A verb that has a subject and no auxiliary is finite, although "verstuurt" sounds like a participle.
    stage: rewrite
    match:
      verb:
        upos: VERB
        VerbForm: [Part, Inf]
        via: root|ccomp|advcl|parataxis|acl:relcl
        has: nsubj
        lacks: [aux|cop, {via: mark, form: te}]
        form: {not: {regex: '(?i).*ge\w{2,}(d|t|en)'}}
    do:
      - set: {verb: {VerbForm: Fin}}
    examples:
      - tree: "[nsubj hij/PRON] verstuurt/VERB/VerbForm=Part [obj post]"
        marks: {verstuurt: VerbForm=Fin}

  - id: second-finite-verb
    doc: After a finite auxiliary, a verb that looks like a plural is an infinitive.
    stage: rewrite
    match:
      finite: {via: aux|cop, VerbForm: Fin}
      clause: {to: finite}
      verb: {from: clause, via: "aux|cop?", after: finite, VerbForm: Fin, form: {regex: ".*n"}}
    do:
      - set: {verb: {VerbForm: Inf}}
      - unset: {verb: [Number, Tense]}
    examples:
      - tree: "[nsubj hij/PRON] [aux zou/VerbForm=Fin] [aux hebben/VerbForm=Fin] gelogen/VERB"
        marks: {hebben: VerbForm=Inf}

  - id: question-taken-for-alternative
    doc: Right after a verb of asking or knowing, "of" means "whether".
    match:
      of: {via: cc, form: of}
      clause: {to: of, has: nsubj}
      verb: {to: clause, via: conj, lemma: {in: [question-words, factive-words]}, lacks: obj|ccomp}
    do:
      - relabel: {from: clause, to: of, as: mark}
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[nsubj hij/PRON] vraagt/VERB/vragen [conj [cc of] [nsubj het/PRON] regent/VERB]"
        gives: het; regent [question]

  - id: object-of-raising-verb
    doc: Such a verb has no object. The phrase before it is that of its infinitive.
    match:
      verb: {lemma: [hoeven, dienen, lijken, blijken, schijnen, proberen, weigeren, beginnen, durven]}
      object: {from: verb, via: obj}
      infinitive: {from: verb, via: xcomp, upos: VERB, lacks: obj}
    do:
      - attach: {node: object, to: infinitive, as: obj}
    examples:
      - tree: "[nsubj hij/PRON] hoeft/VERB/hoeven [obj huur] [xcomp [mark te/ADP] betalen]"
        gives: hij; hoeft te betalen; huur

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

  - id: compound-lemma
    doc: The treebanks part the halves of a compound's lemma, as in `mee_delen`.
    after: separable-particle
    match:
      word: {upos: [VERB, NOUN, ADJ], lemma: {regex: '.+_.+'}}
    do:
      - set: {word: {lemma: "{word.lemma without _}"}}
    examples:
      - tree: "[nsubj hij/PRON] deelt/VERB/mee_delen [compound:prt mee/ADP]"
        marks: {deelt: lemma=meedelen}

  - id: indicative
    doc: The treebanks give no mood, since a finite verb is all but always indicative.
    match:
      verb: {VerbForm: Fin, Mood: absent}
    do:
      - set: {verb: {Mood: Ind}}
    examples:
      - tree: "[nsubj hij/PRON] komt/VERB/VerbForm=Fin"
        marks: {komt: Mood=Ind}

  - id: time-taken-for-subject
    doc: Of two subjects, one that says when is none.
    before: second-subject
    match:
      time: {via: nsubj, upos: NOUN, is: time, side: left}
      verb: {to: time, has: {via: nsubj, side: right}}
    do:
      - relabel: {from: verb, to: time, as: obl}
    examples:
      - tree: "[nsubj [det Die] week] had/VERB [nsubj ik/PRON] [obj pech]"
        edges: had -obl-> week

  - id: infinitive-as-noun
    doc: An infinitive with a preposition and no "te" is a noun, as in "begon met reizen".
    before: preposition-of-verb
    match:
      noun: {via: obl, upos: VERB, has: case, lacks: mark|aux|nsubj|obj}
    do:
      - set: {noun: {upos: NOUN}}
    examples:
      - tree: "[nsubj ik/PRON] begon/VERB [obl [case met] reizen/VERB]"
        marks: {reizen: upos=NOUN}

  - id: night-between-days
    doc: In "de nacht van zaterdag op zondag" the two days name one night.
    match:
      second: {via: obl|nmod, is: time, has: {via: case, form: op}}
      op: {from: second, via: case}
      first: {just-before: op, is: time, has: {via: case, form: van}}
    do:
      - attach: {node: second, to: first, as: nmod}
      - mark: {second: restrictive}
    examples:
      - tree: "brandde/VERB [obl [case in] nacht [nmod [case van] zaterdag]] [obl [case op] zondag]"
        edges: zaterdag -nmod-> zondag

  - id: name-after-role
    doc: A name that follows a noun at once is that noun's, where the parser gave it no preposition and no place.
    match:
      name: {via: obl, upos: PROPN, lacks: case|det|mark, not: time}
      noun: {just-before: name, upos: NOUN, not: time}
    do:
      - attach: {node: name, to: noun, as: appos}
    examples:
      - tree: "[nsubj hij/PRON] leerde/VERB [obl [case van] gitarist] [obl Berg/PROPN]"
        edges: gitarist -appos-> Berg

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

examples:
  - {tree: "hem/PRON", marks: {hem: not-nominative}}
  - {tree: "[case als] Ada/PROPN", marks: {Ada: not-nominative}}
