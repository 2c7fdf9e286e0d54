version: 1
doc: >
  For languages whose verbs enclose the clause, as German's do. The relation gathers the verbs from both ends and
  spells them as a main clause would: the finite one, its reflexive pronoun, then the rest.
tested-with: de/facts
include: [rules/families/verb-bracket/fields, rules/families/verb-bracket/misparses]
stage: complements

disable: [detached-adverb, oblique-as-complement, adverb-as-complement]

marks:
  obligatory: An oblique without which its clause would say something else.
  verb-last: A verb that has its separable particle in front, and so must stay at the end of its relation.
  government: The sense of an oblique's verb, and the oblique's preposition.

patterns:
  role-phrase: {doc: What something is taken to be., via: obl, lacks: det, has: {via: case, form: {in: role-markers}}}
  relation-adverb:
    replaces: yes
    doc: A negation or a word of modality, an adverb beside a negation, and the "in vain" of "tried to".
    any: [marker, beside-negation, {is: scopal-adverb, under: {is: governing}}]
  beside-negation:
    doc: An adverb whose place shows its scope, as "often not" is not "not often".
    any:
      - next: {any: [{is: [marker, negator]}, {word: {in: polarity-items}, next: {is: [marker, negator]}}]}
      - previous: {any: [{is: [marker, negator]}, {word: {in: polarity-items}, previous: {is: [marker, negator]}}]}
    not: linking-adverb
  governed:
    doc: An oblique that its verb cannot do without.
    marks: {government: {in: prepositional-verbs}}
    not: time
  needs-oblique:
    doc: A verb that says nothing without an oblique.
    lemma: {in: locating-verbs}
    lacks: compound
  prepositional-relative: {doc: A relative pronoun with a preposition., has: [ref, case]}
  finite-auxiliary:
    doc: It comes before its verb, or last of all.
    VerbForm: {not: [Inf, Part]}
    any: [{under: {side: right}}, {not: {next: {upos: AUX}}}]

add-to-patterns:
  # "The biggest town that has no port" is not the biggest town.
  unresolved-pronoun: {or: {upos: PRON, has: {via: ref, any: [{is: [ranked, {via: attr}]}, role-phrase]}}}

spans:
  finite-verb:
    doc: The finite verb of a chain of verbs, if it may come first.
    replace:
      - governor
      - {via: aux, is: finite-auxiliary, as: word}
      - {via: nsubj|csubj, under: {same: head, is: verb-last}, as: no-words}
    words: own
  no-words: {doc: Nothing., words: none}
  reflexive:
    doc: The reflexive pronoun of the first verb of a chain.
    words: none
    replace: governor
    take: {via: obj|iobj|expl, is: clitic, as: word}
  adverbs:
    doc: The adverbs of a verb and of those that govern it, unless they belong to the relation or only connect.
    words: none
    take: [{via: advmod, not: [relation-adverb, linking-adverb], as: subtree}, governor]

add-to-spans:
  antecedent: {skip: {is: connective}}

slots:
  verb-complex:
    doc: The verbs of a clause in the order of a main clause.
    parts: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}]

rules:
  - id: government
    doc: The lexicon of selected prepositions is looked up by this mark.
    stage: descriptions
    match:
      oblique: {via: obl}
      verb: {to: oblique, via: obl}
      preposition: {from: oblique, via: case, side: left}
    do:
      - set: {oblique: {government: "{verb.sense} {preposition.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] wartet/VERB/warten [obl [case auf] Bo/PROPN]"
        marks: {Bo: government=warten auf}

  - id: government-of-modifier
    doc: >
      A phrase that the parser hung on an object, or on a subject that ends its clause, may be one that the verb
      selects.
    stage: arguments
    match:
      verb: {upos: VERB, is: predicate}
      noun:
        from: verb
        via: obj|nsubj
        shared: no
        any: [{via: obj}, {side: right, under: {lacks: {via: obl, not: time}}}]
      phrase: {from: noun, via: "conj? nmod", after: noun, not: [time, restrictive]}
      preposition: {from: phrase, via: case, side: left}
    do:
      - set: {phrase: {government: "{verb.lemma} {preposition.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] hält/VERB/halten [obj Pläne [nmod [case für] Unsinn]]"
        marks: {Unsinn: government=halten für}
      - tree: "[advmod dort] fehlt/VERB/fehlen [nsubj Geld [nmod [case für] Brot]]"
        marks: {Brot: government=fehlen für}
      - tree: "[nsubj Geld [nmod [case für] Brot]] fehlt/VERB/fehlen"
        fires: no
      - tree: "[nsubj Ada/PROPN] [aux hat] [obj Pläne [nmod [case für] Unsinn]] gehalten/VERB/halten"
        marks: {Unsinn: government=halten für}

  - id: idiom-on-noun
    doc: The end of a fixed phrase, such as "ums Leben" of "kam in Rom ums Leben", says nothing of the noun before it.
    stage: arguments
    match:
      phrase: {via: nmod, form: {in: idiom-nouns}, has: case, lacks: amod|nmod|det|appos|conj|acl, side: right}
      verb: {to: phrase, via: "obl|obj nmod+", lemma: {in: [placing-verbs, locating-verbs]}, upos: VERB}
    unless:
      - later: {from: verb, via: obj|obl, after: phrase}
    do:
      - attach: {node: phrase, to: verb, as: obl}
    examples:
      - tree: "[nsubj er/PRON] kam/VERB/kommen [obl [case in] Rom/PROPN [nmod [case ums] Leben]]"
        edges: kam -obl-> Leben
      - tree: >-
          [nsubj er/PRON] kam/VERB/kommen [obl [case vom] Kampf [nmod [case ums] Leben]] [obl [case nach] Rom/PROPN]
        fires: no

  - id: governed-modifier
    doc: Then it is the verb's, unless that has such a phrase already, or the preposition may be a genitive.
    stage: arguments
    match:
      phrase: {via: nmod, marks: {government: {in: prepositional-verbs}}}
      preposition: {from: phrase, via: case, lemma: {not: {in: genitive-prepositions}}}
      verb: {to: phrase, via: "obj|nsubj conj? nmod"}
    unless:
      - other: {from: verb, via: obl case, lemma: {same: preposition}}
    do:
      - attach: {node: phrase, to: verb, as: obl}
    examples:
      - tree: "[nsubj Ada/PROPN] hält/VERB/halten [obj Pläne [nmod [case für] Unsinn]]"
        never: Ada; hält; Pläne
      - tree: "[nsubj Ada/PROPN] hält/VERB/halten [obj Pläne [nmod [case für] Rom/PROPN]] [obl [case für] Unsinn]"
        fires: no

  - id: closing-phrase
    doc: Who "brings the ball to the line" or "sees him as a rival" does not just bring or see it.
    before: object-as-complement
    match:
      oblique: {via: obl, has: case, not: [time, afterthought, distributive, {via: "obl:agent"}]}
      verb: {to: oblique, via: obl, upos: VERB}
      argument: {from: verb, via: obj|iobj|nsubj, before: oblique}
    any:
      - oblique: {has: {via: case, form: {in: result-prepositions}}}
      - {verb: {lemma: {in: placing-verbs}}, argument: {via: obj|nsubj:pass}}
      - {argument: {via: iobj}, oblique: {Case: Acc}}
      - oblique:
          any: [{form: {in: idiom-nouns}}, {form: {in: light-verb-nouns}, lacks: det}]
          lacks: [amod|nmod|nummod|appos, {via: det, Definite: {not: Def}}]
    unless:
      - later: {from: verb, via: obj|obl|attr, after: oblique, not: [distributive, afterthought]}
    do:
      - mark: {oblique: obligatory}
    examples:
      - tree: "[nsubj Ada/PROPN] malt/VERB [obj Bo/PROPN] [obl [case als] Engel]"
        gives: Ada; malt; Bo als Engel
        never: Ada; malt; Bo
      - tree: "[nsubj Ada/PROPN] wirft/VERB/werfen [obj Geld] [obl [case aus] Fenstern]"
        never: Ada; wirft; Geld
      - tree: "[nsubj Ada/PROPN] malt/VERB [obl [case als] Kind] [obj Engel]"
        fires: no
      - tree: "[nsubj er/PRON] schaut/VERB [iobj uns/PRON] [obl [case über] [det die] Mauer/Case=Acc]"
        never: er; schaut; uns
      - tree: "[nsubj er/PRON] behält/VERB [obj Rom/PROPN] [obl [case im] Auge]"
        never: er; behält; Rom
      - tree: "[nsubj er/PRON] behält/VERB [obj Rom/PROPN] [obl [case in] Besitz]"
        never: er; behält; Rom

  - id: closing-modifier
    doc: That phrase is needed too where the parser hung it on the object, or on the noun that something is said to be.
    stage: descriptions
    match:
      modifier: {via: nmod, side: right, has: case, not: restrictive}
      noun: {to: modifier, via: nmod, upos: NOUN}
    any:
      - noun: {via: obj, under: {lemma: {in: placing-verbs}, not: {lemma: {in: perfect-auxiliaries}}}}
      - noun: {via: obj, has: {via: det, Poss: Yes}, under: {lemma: {in: perfect-auxiliaries}}}
      - noun: {via: attr, is: definite}
    do:
      - mark: {modifier: restrictive}
    examples:
      - tree: "[nsubj er/PRON] legt/VERB/legen [obj Briefe [nmod [case neben] Bo/PROPN]]"
        never: er; legt; Briefe
      - tree: "[nsubj es/PRON] hat/VERB/haben [obj [det seine/Poss=Yes] Quelle [nmod [case in] Tirol/PROPN]]"
        never: es; hat; seine Quelle
      - tree: "[nsubj es/PRON] [cop ist] [det das/DET/der] Amt/NOUN [nmod [case für] Bau]"
        never: es; ist; das Amt

  - id: needed-oblique
    doc: >
      What is "the best film in 2007" need not be the best film, and "is in Rome with us" needs both phrases. An oblique
      with no preposition is more likely an object, or says how.
    before: object-as-complement
    match:
      oblique: {via: obl, not: [afterthought, distributive]}
      verb: {to: oblique, via: obl}
    any:
      - complement: {from: verb, via: attr|obj, any: [ranked, {via: attr, has: {via: nmod, is: ranked, lacks: case}}]}
      - {verb: {upos: AUX, lacks: attr|compound}, oblique: {not: time}}
      - {oblique: {upos: NOUN, lacks: case|nummod, not: time}, verb: {upos: VERB}}
      - oblique: {upos: [ADJ, ADV], lacks: [case|advcl|punct, {is: time}], not: time}
        earlier: {from: verb, via: nsubj, before: oblique}
        unless: {later: {from: verb, via: obj|obl|attr, after: oblique}}
      - {oblique: {is: time, lacks: case, has: nummod}, verb: {lemma: {in: spending-verbs}}}
    do:
      - mark: {oblique: obligatory}
    examples:
      - tree: "[obl 2007/NUM] [cop war] [nsubj es/PRON] [det der] [amod beste/Degree=Sup] Film/NOUN"
        never: es; war; der beste Film
      - tree: "[nsubj er/PRON] war/AUX/sein [obl [case in] Rom/PROPN] [obl [case mit] uns/PRON]"
        never: er; war; mit uns
      - tree: "[nsubj es/PRON] bietet/VERB [obj uns/PRON] [obl Spaß]"
        never: es; bietet; uns
      - tree: "[obl 2007/NUM] [cop war] [nsubj es/PRON] Teil/NOUN [nmod [det des] [amod besten/Degree=Sup] Films]"
        never: es; war; Teil des besten Films
      - tree: "[nsubj er/PRON] findet/VERB [obj Tee] [obl besser/ADJ [obl [case als] Bier]]"
        never: er; findet; Tee
      - tree: >-
          [nsubj er/PRON] verbrachte/VERB/verbringen [obl [nummod vier] Jahre/NOUN/Jahr] [obl [case in] Rom/PROPN]
        never: er; verbrachte; in Rom
      - tree: "[nsubj er/PRON] findet/VERB [obl leichter/ADJ [obl [case als] Bo/PROPN]] [obj Tee]"
        fires: no

  - id: verb-last
    doc: A verb such as "anhielt" cannot open a main clause, so its negation and its reflexive pronoun stay before it.
    match:
      verb: {is: [predicate, joined-particle], lacks: aux|compound|governor}
    do:
      - mark: {verb: verb-last}
    examples:
      - tree: "[mark weil] [nsubj Ada/PROPN] [obj Bo/PROPN] [advmod nicht/PART] anhielt/VERB/anhalten"
        gives: Ada; nicht anhielt; Bo

  - id: adjective-in-bracket
    doc: A predicated participle, or an adjective that selects a preposition, closes the bracket as a verb does.
    before: object-as-complement
    match:
      adjective: {via: attr, upos: ADJ, lacks: conj|case|acl|advcl|nmod}
      verb: {to: adjective, via: attr, any: [{upos: AUX}, {lemma: {in: linking-verbs}}], lacks: obj}
    any:
      - oblique: {from: verb, via: obl, is: governed}
      - {adjective: {VerbForm: Part}, oblique: {from: verb, via: obl}}
      - oblique: {from: verb, via: obl, has: case, after: subject, before: adjective, not: time}
        subject: {from: verb, via: nsubj}
    do:
      - relabel: {from: verb, to: adjective, as: compound}
      - set: {verb: {lemma: "{adjective.lemma} {verb.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop ist] [obl [case auf] Bo/PROPN] stolz/ADJ"
        gives: Ada; ist stolz; auf Bo
      - tree: "[obl [case Auf] Bo/PROPN] [cop ist] [nsubj Ada/PROPN] angewiesen/ADJ/angewiesen"
        gives: Ada; ist angewiesen; Auf Bo
      - tree: "[obl [case Auf/ADP/auf] Bo/PROPN] [cop ist] [nsubj Ada/PROPN] stolz/ADJ"
        gives: Ada; ist stolz; Auf Bo
      - tree: "[obl [case Von] Bo/PROPN] [cop ist] [nsubj Ada/PROPN] begeistert/ADJ"
        gives: Ada; ist begeistert; Von Bo
      - tree: "[nsubj Ada/PROPN] wurde/VERB/werden [obl [case auf] Bo/PROPN] [xcomp böse/ADJ]"
        gives: Ada; wurde böse; auf Bo

  - id: governed-complement
    doc: A verb without an object leans on the oblique that it selects.
    match:
      oblique: {via: obl, is: overt-argument, any: [governed, obligatory], not: distributive}
      verb: {to: oblique, via: obl, is: predicate, lacks: complement|ccomp|xcomp}
    all:
      conjuncts: {from: oblique, via: conj+, is: [distributive, overt-argument]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] wartet/VERB/warten [obl [case in] Rom/PROPN] [obl [case auf] Bo/PROPN]"
        gives: ["Ada; wartet; auf Bo", "Ada; wartet; in Rom auf Bo"]
        never: Ada; wartet; in Rom
      - tree: "[nsubj Ada/PROPN] lebt/VERB [obl [case in] Rom/PROPN] [obl [case als] Malerin]"
        edges: lebt -complement-> Malerin

  - id: indirect-complement
    doc: Or else on its indirect object.
    match:
      object: {via: iobj, is: overt-argument}
      verb: {to: object, via: iobj, is: predicate, lacks: {via: complement|ccomp|xcomp, not: {via: iobj}}}
    do:
      - link: {from: verb, to: object, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] hilft/VERB [iobj Bo/PROPN]"
        edges: hilft -complement-> Bo

  - id: last-oblique-as-complement
    doc: Or else on the last phrase of its bracket that is no time.
    match:
      verb: {is: [predicate, needs-oblique], lacks: complement|ccomp|xcomp}
      oblique: {from: verb, via: obl, has: case, is: overt-argument, not: [distributive, time]}
    unless:
      - later: {from: verb, via: obl, has: case, after: oblique, is: overt-argument, not: [distributive, time, set-off]}
    all:
      conjuncts: {from: oblique, via: conj+, is: [distributive, overt-argument]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] bleibt/VERB/bleiben [obl [case mit] Bo/PROPN] [obl [case in] Rom/PROPN]"
        edges: bleibt -complement-> Rom

  - id: infinitive-as-clause
    doc: An infinitive that follows its governor's object, correlate or "es" is too far away to join the relation.
    stage: descriptions
    match:
      clause: {via: xcomp, is: [predicate, marked-infinitive]}
      verb: {to: clause, via: xcomp}
    any:
      - object: {from: verb, via: obj|iobj|expl|attr, upos: {not: ADJ}, not: clitic}
      - oblique: {from: verb, via: obl, is: governed}
      - es: {from: verb, via: nsubj, is: dummy-subject}
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[nsubj Ada/PROPN] bat/VERB/bitten [obj Bo/PROPN] [xcomp [obj Brot] [mark zu/PART] kaufen]"
        gives: Ada; bat Bo; Brot zu kaufen
      - tree: "[nsubj Ada/PROPN] bat/VERB/bitten [obj Bo/PROPN] [xcomp abzureisen]"
        gives: Ada; bat Bo; abzureisen
      - tree: "[nsubj Ada/PROPN] warnt/VERB/warnen [obl [case vor] Plänen] [xcomp [mark zu/PART] bauen]"
        edges: warnt -ccomp-> bauen
      - tree: "[nsubj es/PRON] hilft/VERB [xcomp [mark zu/PART] bauen]"
        edges: hilft -ccomp-> bauen

examples:
  - tree: "[nsubj Ada/PROPN] singt/VERB [advmod noch] [advmod nicht/PART]"
    gives: Ada; singt noch nicht
  - tree: "[nsubj Ada/PROPN] singt/VERB [advmod nicht/PART] [advmod wieder]"
    gives: Ada; singt nicht wieder
  - tree: "[nsubj Ada/PROPN] versucht/VERB [advmod vergeblich] [xcomp [obj Brot] [mark zu/PART] backen]"
    gives: Ada; versucht vergeblich zu backen; Brot
  - tree: "[mark weil] [nsubj Ada/PROPN] gehen/VERB [aux müssen] [aux wird]"
    gives: Ada; wird gehen müssen
  - tree: "[aux Hat] [aux können] [nsubj Ada/PROPN] gehen/VERB [punct ?]"
    gives: Ada; Hat können gehen [question]
  - tree: "[nsubj Ada/PROPN] singt/VERB [advmod oft] [advmod gar] [advmod nicht/PART]"
    gives: Ada; singt oft gar nicht
  - tree: "[nsubj Ada/PROPN] singt/VERB [advmod nicht/PART] [advmod mehr] [advmod oft]"
    gives: Ada; singt nicht mehr oft
  - tree: >-
      [nsubj Au/PROPN] bleibt/VERB/bleiben [xcomp [det die] [amod größte/Degree=Sup] Stadt/NOUN
      [acl [nsubj die/PRON] [obj Zoll] erhebt]]
    gives: Au; bleibt; die größte Stadt die Zoll erhebt
    never: die größte Stadt; erhebt; Zoll
  - tree: "[nsubj Ada/PROPN] gilt/VERB/gelten [obl [case als] Ärztin [acl [nsubj die/PRON] [obj Kinder] heilt]]"
    never: Ärztin; heilt; Kinder
