version: 1
doc: >
  A fact has its whole object in one slot. Where a part of that is coordinated, or has a second name, each
  alternative gives a fact of its own.
tested-with: de/facts
stage: descriptions

marks:
  alternative: A conjunct inside a phrase that holds in place of the first one.

patterns:
  quantity-phrase:
    doc: A phrase that changes its meaning if its modifiers do, as "three novels by A and B" would.
    any: [{has: nummod}, ranked, quantified, {upos: {not: NOUN}}, {word: {in: [quantity-nouns, collective-nouns]}}]
  stranded-conjunction:
    doc: The conjunction or comma before a conjunct that stands alone.
    under: {via: cc|punct, side: right, is: alternative}

spans:
  inner-phrase:
    replaces: yes
    take: [case, {via: det, under: {is: alternative}}, {via: acl|advcl|ccomp|xcomp, shared: no, as: subtree}, all]
    skip: [{via: cc|punct, is: stranded-conjunction}, {is: omissible}, {via: punct, under: {upos: DET}}]
    instead: {via: conj, is: alternative}

rules:
  - id: inner-conjunct
    doc: Who collects "Karten von Rom und Bern" collects maps of each.
    match:
      first: {has: conj, via: nmod|amod, not: collective}
      noun: {to: first, via: nmod|amod, shared: no, lacks: {via: case, word: {in: collective-prepositions}}}
      phrase: {to: noun, via: nmod*, lacks: {via: case, word: {in: collective-prepositions}}}
      verb: {to: phrase, via: obj|obl|attr, not: downward, lemma: {not: {in: collective-object-verbs}}}
      last:
        from: first
        via: conj+
        has: {via: cc, word: {in: additive-conjunctions}, not: {form: {in: example-prepositions}}}
    unless:
      - above: {to: first, via: nmod* nmod|amod, any: [quantity-phrase, opens-quotation, {word: {in: titles}}]}
      - first: {via: nmod, lacks: case, has: [amod, {via: conj, lacks: det}]}  # a genitive that shares its adjective
      - clause: {to: verb, via: xcomp|conj*, is: restrictive}
      # "Institut für Chemie und Physik"
      - {noun: {Number: Sing}, first: {has: {via: case, form: {in: purpose-prepositions}}, lacks: det}}
      - conjunct: {from: first, via: conj*, has: nmod|acl}
      # In "einen Text über Rom und sein Werk" the last phrase may be the verb's object.
      - {verb: {has: {via: obj, same: noun}}, first: {Case: Acc, has: {via: conj, has: det}}}
    all:
      conjuncts: {from: first, via: conj+, not: predicate}
    do:
      - mark: {last: alternative, conjuncts: alternative}
    examples:
      - tree: "[nsubj Ada/PROPN] sammelt/VERB [obj Karten [nmod [case von] Rom/PROPN [conj [cc und] Bern/PROPN]]]"
        gives: [Ada; sammelt; Karten von Rom, Ada; sammelt; Karten von Bern]
      - tree: "[nsubj Ada/PROPN] zahlt/VERB [obj [amod direkte [conj [cc und] indirekte/ADJ]] Steuern]"
        gives: [Ada; zahlt; direkte Steuern, Ada; zahlt; indirekte Steuern]
      - tree: "[nsubj Ada/PROPN] hat/VERB [obj [nummod drei] [amod alte [conj [cc und] neue/ADJ]] Karten]"
        fires: no
      - tree: "[nsubj Ada/PROPN] kennt/VERB [obj Not [nmod [det der] [amod alten] Stadt [conj [cc und] Au/NOUN]]]"
        fires: no
      - tree: >-
          [nsubj [det alle] Leute [acl [nsubj die/PRON] [obj Karten [nmod [case von] Rom/PROPN [conj [cc und]
          Bern/PROPN]]] haben]] lachen/VERB
        fires: no
      - tree: "[nsubj Ada/PROPN] leitet/VERB [obj Amt/Number=Sing [nmod [case für] Bau [conj [cc und] Verkehr/NOUN]]]"
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] hat/VERB [obj Karten [nmod [case von] Rom/PROPN [conj [cc und] Teilen/NOUN [nmod
          Berns/PROPN]]]]
        fires: no
      - tree: "[nsubj Ada/PROPN] hat/VERB [obj [amod ost- [conj [cc und] westdeutsche/ADJ]] Karten]"
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] liest/VERB [obj [punct „] Geschichte [nmod [case von] Rom/PROPN [conj [cc und] Bern/PROPN]]
          [punct “]]
        fires: no
      - tree: "[nsubj Ada/PROPN] traf/VERB [obj König [nmod [case von] Rom/PROPN [conj [cc und] Bern/PROPN]]]"
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] hat/VERB [obj [amod beste/Degree=Sup] Karten [nmod [case von] Rom/PROPN [conj [cc und]
          Bern/PROPN]]]
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] hat/VERB [obj [det alle] Karten [nmod [case von] Rom/PROPN [conj [cc und] Bern/PROPN]]]
        fires: no
      - tree: "[nsubj Ada/PROPN] traf/VERB [obj Bo/PROPN [nmod [case von] Rom/PROPN [conj [cc und] Bern/PROPN]]]"
        fires: no
      - tree: "[nsubj Ada/PROPN] plant/VERB [obj Fusion [nmod [case von] Rom/PROPN [conj [cc und] Bern/PROPN]]]"
        fires: no
      - tree: "[nsubj Ada/PROPN] hat/VERB [obj [amod beste/Degree=Sup] [amod alte [conj [cc und] neue/ADJ]] Karten]"
        fires: no
      - tree: "[nsubj Ada/PROPN] mag/VERB [obj [amod alte [conj [cc und] neue/ADJ]] Bo/PROPN]"
        fires: no
      - tree: "[nsubj Ada/PROPN] plant/VERB [obj [amod alte [conj [cc und] neue/ADJ]] Mischung]"
        fires: no
      - tree: >-
          [nsubj er/PRON] druckt/VERB [obj Texte [nmod [case über] Rom/Case=Acc [conj [cc und] [det sein] Werk/NOUN]]]
        fires: no

  - id: article-of-alternative
    doc: In "die Regeln der Stadt und Region" the second noun shares the article that makes it a genitive.
    match:
      conjunct: {is: alternative, upos: NOUN, lacks: det|case|nummod|appos|flat}
      first: {to: conjunct, via: conj, is: {via: nmod}, lacks: case, Number: {same: conjunct}, Gender: {same: conjunct}}
      article: {from: first, via: det}
    do:
      - link: {from: conjunct, to: article, as: det}
    examples:
      - tree: >-
          [nsubj Ada/PROPN] kennt/VERB [obj Regeln [nmod [det der] Stadt/Number=Sing|Gender=Fem [conj [cc und]
          Region/NOUN/Number=Sing|Gender=Fem]]]
        gives: [Ada; kennt; Regeln der Stadt, Ada; kennt; Regeln der Region]

  - id: name-as-antecedent
    doc: A clause on "der Maler Berg" is about Berg. That he is a painter is a fact of its own.
    after: implicit-verbs
    match:
      name: {via: appos, upos: PROPN, has: described-as, not: non-restrictive, lacks: det}
      noun: {to: name, via: appos, is: {from: name, via: described-as}}
      pronoun: {to: noun, via: ref}
    do:
      - unlink: {from: pronoun, to: noun}
      - link: {from: pronoun, to: name, as: ref}
    examples:
      - tree: "[det der] Maler/NOUN [appos Berg/PROPN] [acl [nsubj der/PRON] [obl [case in] Rom/PROPN] lebt]"
        gives: Berg; lebt; in Rom

  - id: second-name
    doc: What holds of "der Arzt, Berg," holds of Berg.
    match:
      other:
        via: appos
        is: non-restrictive
        lacks: [case|conj|advmod, {via: punct, form: "("}]
        not: {previous: {form: "("}}
      phrase: {to: other, via: appos, is: definite, lacks: conj, not: time}
      verb: {to: phrase, via: nsubj|obj, is: predicate, not: downward}
    any:
      - {phrase: {upos: NOUN, Number: {not: Plur}}, other: {upos: PROPN}}
      - {phrase: {upos: PROPN}, other: {is: [descriptive-noun, definite]}}
      - phrase: {upos: NOUN, Number: {not: Plur}}
        other: {is: [descriptive-noun, definite], has: det, Number: {not: Plur}}
      - {phrase: {via: obj}, other: {is: [descriptive-noun, referring], has: det}}
    do:
      - link: {from: verb, to: other, as: "{phrase.label}"}
    examples:
      - tree: "[nsubj [det der/DET/der] Arzt [appos [punct ,] Berg/PROPN]] kauft/VERB [obj Brot]"
        gives: [der Arzt; kauft; Brot, Berg; kauft; Brot]
      - tree: "[nsubj Berg/PROPN [appos [punct ,] [det der/DET/der] Arzt]] kauft/VERB [obj Brot]"
        gives: der Arzt; kauft; Brot
      - tree: "[nsubj Ada/PROPN] kauft/VERB [obj Aurora/PROPN [appos [punct ,] [det ein] Boot]]"
        gives: Ada; kauft; ein Boot
      - tree: >-
          [nsubj [det der/DET/der] Arzt/Number=Sing [appos [punct ,] [det der/DET/der] Sohn/Number=Sing]] kauft/VERB
          [obj Brot]
        gives: der Sohn; kauft; Brot

  - id: clause-on-indefinite
    doc: Who takes "einen Teil, der …" takes a part, whichever it is.
    match:
      clause: {via: acl, is: [restrictive, relative]}
      noun: {to: clause, via: acl, has: {via: det, Definite: Ind}, not: {via: nsubj|attr}}
    unless:
      - noun: {word: {in: circumstance-nouns}, lacks: amod|nmod}
    do:
      - unset: {clause: restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN] nahm/VERB [obj [det einen/Definite=Ind] Teil [acl:relcl [nsubj der/PRON] fehlte]]"
        gives: Ada; nahm; einen Teil
      - tree: "[nsubj Ada/PROPN] fand/VERB [obj [det einen/Definite=Ind] Ort [acl:relcl [nsubj der/PRON] passte]]"
        fires: no

  - id: clause-after-bracket
    doc: A relative clause that waits until the verbs have closed the clause is left to its own fact.
    match:
      clause: {via: acl, is: [restrictive, relative]}
      noun:
        to: clause
        via: acl
        upos: NOUN
        lacks: {via: case, form: {in: role-markers}}
        not: [quantified, ranked, {via: attr}, {word: {in: circumstance-nouns}}]
      phrase: {to: noun, via: nmod|conj*, any: [{via: obj|iobj|obl}, {via: nsubj, under: {is: past}}]}
      verb: {to: phrase, via: nsubj|obj|iobj|obl, not: downward}
      end: {from: verb, via: "aux|compound?", after: noun, before: clause}
    do:
      - unset: {clause: restrictive}
    examples:
      - conllu: |
          1 er    _ PRON _ _            5 nsubj _ _
          2 hat   _ AUX  _ VerbForm=Fin 5 aux   _ _
          3 das   der DET _ _           4 det   _ _
          4 Brot  _ NOUN _ _            5 obj   _ _
          5 geholt _ VERB _ _           0 root  _ _
          6 das   _ PRON _ _            7 nsubj _ _
          7 fehlte _ VERB _ VerbForm=Fin 4 acl  _ _
        gives: er; hat geholt; das Brot
      - conllu: |
          1 der    der DET  _ _                       2 det   _ _
          2 Gast   _   NOUN _ _                       3 nsubj _ _
          3 kam    _   VERB _ Tense=Past|VerbForm=Fin 0 root  _ _
          4 der    _   PRON _ _                       5 nsubj _ _
          5 fehlte _   VERB _ VerbForm=Fin            2 acl   _ _
        gives: der Gast; kam
