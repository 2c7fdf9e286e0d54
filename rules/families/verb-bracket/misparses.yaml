version: 1
doc: >
  Trees that break a law of the clause after all repairs. Word order is too free to tell what was meant, so their
  facts are given only on request.
tested-with: de/facts
stage: misparses

patterns:
  unmarked-clause:
    doc: A finite clause with no conjunction and no asking word.
    any: [{VerbForm: Fin}, {has: {via: aux, VerbForm: Fin}}]
    lacks: [mark, {PronType: [Int, Rel]}, {has: {PronType: [Int, Rel]}}, {form: {in: relative-adverbs}}]
  own-phrase: {doc: A phrase of the parser's tree that is no conjunct., not: [distributive, added, {Reflex: Yes}]}

rules:
  - id: two-subjects
    doc: A verb has one subject.
    match:
      subject: {via: nsubj, is: own-phrase}
      verb: {to: subject, via: nsubj, shared: no, has: {via: nsubj|csubj, shared: no, besides: subject, is: own-phrase}}
    do:
      - set: {verb: {misparsed: two-subjects}}
    examples:
      - tree: "[nsubj sie/PRON] [cop ist] [nsubj er/PRON] müde/ADJ"
        marks: {ist: misparsed=two-subjects}

  - id: two-objects
    doc: And one object, or one predicated phrase.
    match:
      object: {via: obj|attr, is: own-phrase}
      verb: {to: object, via: obj|attr, shared: no, lemma: {not: {in: two-object-verbs}}}
      other: {from: verb, via: obj|attr, shared: no, after: object, is: own-phrase}
    any:
      - {object: {via: obj}, other: {via: obj}}
      - {object: {via: attr}, other: {via: attr}}
      - {verb: {upos: AUX}, object: {upos: [NOUN, PROPN]}, other: {upos: [NOUN, PROPN]}}
    do:
      - set: {verb: {misparsed: two-objects}}
    examples:
      - tree: "[nsubj er/PRON] sah/VERB [obj Ada/PROPN] [obj [det das] Haus]"
        marks: {sah: misparsed=two-objects}
      - tree: "[nsubj er/PRON] wurde/VERB [xcomp Arzt/NOUN] [xcomp alt/ADJ]"
        marks: {wurde: misparsed=two-objects}
      - tree: "[nsubj er/PRON] [cop ist] [obj Ada/PROPN] Arzt/NOUN"
        marks: {ist: misparsed=two-objects}

  - id: unmarked-subject-clause
    doc: A finite clause that serves as a subject opens with a conjunction or an asking word.
    match:
      clause: {via: csubj, is: [predicate, unmarked-clause]}
      verb: {to: clause, via: csubj, after: clause}
    do:
      - set: {verb: {misparsed: unmarked-clause}}
    examples:
      - tree: "[csubj lachte/VerbForm=Fin] beschrieb/VERB [obj es/PRON]"
        marks: {beschrieb: misparsed=unmarked-clause}

  - id: unmarked-complement
    doc: One that serves as a complement does so too, unless it is somebody's words or thoughts.
    match:
      clause: {via: ccomp, is: [predicate, unmarked-clause]}
      verb: {to: clause, via: ccomp, shared: no}
    any:
      - clause: {lacks: nsubj|csubj|expl, Mood: {not: Imp}, not: {has: {is: quotation-mark}, under: {side: left}}}
      - verb:
          marks: {sense: {not: {in: [speech-words, belief-words, command-words, question-words]}}}
          has: {via: obj|attr, upos: NOUN}
        clause: {not: subjunctive}
        unless:
          - quote: {is: quotation-mark}
      - verb: {lemma: {in: intransitive-verbs}, lacks: expl}
        clause: {side: right}
    do:
      - set: {verb: {misparsed: unmarked-clause}}
    examples:
      - tree: "[nsubj er/PRON] sagt/VERB/sagen [ccomp wolle/VerbForm=Fin]"
        marks: {sagt: misparsed=unmarked-clause}
      - tree: "[nsubj er/PRON] kauft/VERB [obj Brot] [ccomp [nsubj es/PRON] regnet/VerbForm=Fin]"
        marks: {kauft: misparsed=unmarked-clause}
      - tree: "[nsubj er/PRON] sagt/VERB/sagen [ccomp [aux habe/VerbForm=Fin] gelacht]"
        marks: {sagt: misparsed=unmarked-clause}
      - tree: >-
          [nsubj er/PRON] würdigt/VERB [obj Spieler] [punct :] [punct „] [ccomp [nsubj sie/PRON] siegen/VerbForm=Fin]
        fires: no
      - tree: "[nsubj er/PRON] kam/VERB/kommen [ccomp [nsubj es/PRON] regnet/VerbForm=Fin]"
        marks: {kam: misparsed=unmarked-clause}

  - id: antecedent-that-is-no-noun
    doc: A relative pronoun stands for a noun.
    match:
      pronoun: {has: {via: ref, upos: [ADJ, ADV, VERB, ADP, DET], lacks: det|nmod}}
      verb: {to: pronoun, is: predicate}
    do:
      - set: {verb: {misparsed: no-antecedent}}
    examples:
      - tree: "neue/ADJ [acl:relcl [nsubj die/PRON] sinken]"
        marks: {sinken: misparsed=no-antecedent}

  - id: relative-without-pronoun
    doc: A finite clause on a noun opens with a pronoun, an adverb or a conjunction.
    match:
      clause:
        is: relative
        not: [non-finite, {is: antecedent-found, lacks: {via: nsubj|obj, is: added}}]
        lacks: [mark, {via: nsubj|obj|iobj|obl|attr, has: ref, not: added}]
    do:
      - set: {clause: {misparsed: no-relative-pronoun}}
    examples:
      - tree: "Haus/NOUN [acl:relcl [nsubj Ada/PROPN] kaufte/VerbForm=Fin]"
        marks: {kaufte: misparsed=no-relative-pronoun}
      - tree: "Haus/NOUN [acl:relcl [nsubj Ada/PROPN] [obj Land] kaufte/VerbForm=Fin]"
        marks: {kaufte: misparsed=no-relative-pronoun}

  - id: verbless-clause
    doc: Nothing is predicated without a verb.
    match:
      word: {is: predicate, upos: {not: [VERB, AUX]}}
    do:
      - set: {word: {misparsed: no-verb}}
    examples:
      - tree: "[nsubj hij/PRON] Berg/PROPN [obj brood]"
        marks: {Berg: misparsed=no-verb}

  - id: name-without-role
    doc: A name is no oblique without a preposition.
    match:
      name: {via: obl, upos: PROPN, lacks: case|mark|ref, not: time}
    do:
      - set: {name: {misparsed: bare-name}}
    examples:
      - tree: "[nsubj er/PRON] wohnt/VERB [obl Rom/PROPN]"
        marks: {Rom: misparsed=bare-name}

  - id: article-as-argument
    doc: An article is no phrase. The parser has missed its noun.
    match:
      article: {via: nsubj|obj|iobj|obl|attr, upos: DET, any: [{PronType: Art}, {Poss: Yes}], lacks: nmod|acl|ref}
      verb: {to: article, is: predicate}
    do:
      - set: {verb: {misparsed: bare-article}}
    examples:
      - tree: "[nsubj er/PRON] sah/VERB [obj ein/DET/PronType=Art]"
        marks: {sah: misparsed=bare-article}
      - tree: "[nsubj er/PRON] sah/VERB [obj seinen/DET/Poss=Yes]"
        marks: {sah: misparsed=bare-article}

  - id: loose-phrase-in-clause
    doc: A noun phrase in the midst of a clause has some role. If it got none, the clause lacks it.
    match:
      phrase: {via: dep|appos|conj, upos: [NOUN, PROPN], not: [predicate, set-off], lacks: orphan}
      verb:
        to: phrase
        via: dep|appos|conj
        is: predicate
        after: phrase
        any: [{has: {via: aux|mark, before: phrase}}, relative]
    do:
      - set: {verb: {misparsed: loose-phrase}}
    examples:
      - tree: "[nsubj er/PRON] [aux hat] [dep Ada/PROPN] gesehen/VERB"
        marks: {gesehen: misparsed=loose-phrase}
      - tree: "Mann/NOUN [acl:relcl [nsubj der/PRON] [dep Ada/PROPN] sah]"
        marks: {sah: misparsed=loose-phrase}

  - id: two-finite-verbs
    doc: A clause has one finite verb.
    match:
      auxiliary: {via: aux, shared: no, VerbForm: Fin}
      verb: {to: auxiliary, via: aux, VerbForm: Fin}
    do:
      - set: {verb: {misparsed: two-finite-verbs}}
    examples:
      - tree: "[nsubj er/PRON] [aux hat/VerbForm=Fin] bot/VERB/VerbForm=Fin"
        marks: {bot: misparsed=two-finite-verbs}

  - id: finite-verb-in-phrase
    doc: A finite verb heads a clause, and is no part of a noun phrase or of another verb.
    match:
      finite: {via: nmod|amod|flat|compound|det|case|advmod|obl|obj, upos: [VERB, AUX], VerbForm: Fin}
      head: {to: finite, via: "nsubj|obj|iobj|obl|attr? nmod|amod|conj* any", is: predicate}
    do:
      - set: {head: {misparsed: finite-verb-in-phrase}}
    examples:
      - tree: "[nsubj er/PRON] sah/VERB [obj Ada/PROPN [nmod ging/VERB/VerbForm=Fin]]"
        marks: {sah: misparsed=finite-verb-in-phrase}

  - id: participle-as-object
    doc: Nor is a bare participle an object.
    match:
      participle: {via: obj, upos: VERB, VerbForm: Part, lacks: det}
      verb: {to: participle, via: obj}
    do:
      - set: {verb: {misparsed: verb-as-object}}
    examples:
      - tree: "[nsubj er/PRON] [aux hat] [obj gekündigt/VERB/VerbForm=Part] verlängert/VERB"
        marks: {verlängert: misparsed=verb-as-object}

  - id: passive-with-object
    doc: The object of a passive verb has become its subject.
    match:
      verb: {has: ["aux:pass", {via: obj, upos: [NOUN, PROPN], not: [time, {Case: Gen}]}],
        lemma: {not: {in: two-object-verbs}}}
    do:
      - set: {verb: {misparsed: passive-with-object}}
    examples:
      - tree: "[nsubj es/PRON] [aux:pass wurde] [obj Brot] verkauft/VERB"
        marks: {verkauft: misparsed=passive-with-object}

  - id: missing-object
    doc: Some verbs say nothing without an object.
    match:
      verb:
        is: [predicate, transitive-verb]
        lacks: [obj|ccomp|xcomp|attr|expl|aux:pass, {via: compound, not: {via: "compound:prt"}}, {via: obl,
          is: governed}]
        any: [{lacks: iobj}, {lemma: {in: speech-words}}]
        not:
          - {via: xcomp}
          - {has: {via: obl, lacks: case, has: nummod}}
          - {has: {via: obl, lacks: case, upos: NUM}}
          - {has: {via: advmod, form: {in: amount-words}}}
    unless:
      - verb: {any: [frame, {VerbForm: Part, lacks: {via: aux, lemma: {in: perfect-auxiliaries}}}]}
    do:
      - set: {verb: {misparsed: missing-object}}
    examples:
      - tree: "[nsubj er/PRON] beträgt/VERB/betragen"
        marks: {beträgt: misparsed=missing-object}
      - tree: "[nsubj es/PRON] hilft/VERB [parataxis [punct ,] betont/VERB/betonen [nsubj er/PRON]]"
        fires: no
      - tree: "[nsubj es/PRON] [aux ist/AUX/sein] bebaut/VERB/bebauen/VerbForm=Part"
        fires: no
      - tree: "[nsubj er/PRON] erzielt/VERB/erzielen [obl [case in] Rom/PROPN]"
        marks: {erzielt: misparsed=missing-object}
      - tree: "[punct ,] warnt/VERB/warnen [nsubj er/PRON]"
        marks: {warnt: misparsed=missing-object}
      - tree: "[nsubj er/PRON] erklärt/VERB/erklären [iobj uns/PRON]"
        marks: {erklärt: misparsed=missing-object}

  - id: subject-in-wrong-case
    doc: A subject is in the nominative, and has no preposition.
    match:
      subject: {via: nsubj, is: not-nominative}
      verb: {to: subject, via: nsubj, not: {via: xcomp|ccomp, is: non-finite}}
    do:
      - set: {subject: {misparsed: case}}
    examples:
      - tree: "[nsubj [det den] Mann] lacht/VERB"
        marks: {Mann: misparsed=case}

  - id: subject-in-wrong-number
    doc: A subject agrees with its verb.
    match:
      subject: {via: nsubj, upos: NOUN, lacks: conj|nummod, word: {not: {in: quantity-nouns}}, not: distributive}
      verb: {to: subject, via: nsubj, lacks: {via: attr, upos: NOUN}}
    any:
      - {subject: {Number: Sing, has: det}, verb: {is: plural-verb}}
      - {subject: {Number: Plur, entity: absent}, verb: {is: singular-verb}}
    do:
      - set: {verb: {misparsed: agreement}}
    examples:
      - tree: "[nsubj [det das] Kind/Number=Sing] lachen/VERB/Number=Plur|VerbForm=Fin"
        marks: {lachen: misparsed=agreement}
      - tree: "[nsubj Kinder/Number=Plur] lacht/VERB/Number=Sing|VerbForm=Fin"
        marks: {lacht: misparsed=agreement}

  - id: antecedent-in-wrong-number
    doc: So does the noun of a relative pronoun.
    match:
      pronoun: {via: nsubj, has: ref}
      noun: {from: pronoun, via: ref, lacks: conj|nummod, word: {not: {in: quantity-nouns}}, not: {via: conj}}
      verb: {to: pronoun, via: nsubj}
    any:
      - {noun: {Number: Sing}, verb: {is: plural-verb}}
      - {noun: {Number: Plur}, verb: {is: singular-verb}}
    do:
      - set: {verb: {misparsed: agreement}}
    examples:
      - tree: "Kind/NOUN/Number=Sing [acl [nsubj die/PRON] lachen/Number=Plur|VerbForm=Fin]"
        marks: {lachen: misparsed=agreement}
      - tree: "Kinder/NOUN/Number=Plur [acl [nsubj das/PRON] lacht/Number=Sing|VerbForm=Fin]"
        marks: {lacht: misparsed=agreement}

  - id: no-finite-verb
    doc: A clause with a subject has a finite verb.
    match:
      verb: {is: [predicate, non-finite], via: root|conj|parataxis|advcl|ccomp, has: nsubj}
      first:
        to: verb
        via: "conj?"
        lacks: mark
        not: [{via: conj|xcomp|acl}, {via: ccomp, lacks: {via: nsubj, shared: no}}]
    do:
      - set: {verb: {misparsed: no-finite-verb}}
    examples:
      - tree: "[nsubj er/PRON] kam/VERB/VerbForm=Fin [conj gefolgt/VERB/VerbForm=Part [obl [case von] Bo/PROPN]]"
        marks: {gefolgt: misparsed=no-finite-verb}
      - {tree: "[nsubj er/PRON] rät/VERB [iobj uns/PRON] [ccomp gehen/VerbForm=Inf]", fires: no}

  - id: two-phrases-before-verb
    doc: Nor do two arguments stand before the finite verb of a main clause.
    use: verb-second
    match:
      first: {from: clause, via: nsubj|obj|iobj|obl, shared: no, before: finite}
      second: {from: clause, via: nsubj|obj|iobj, shared: no, after: first, before: finite}
    do:
      - set: {clause: {misparsed: verb-third}}
    examples:
      - tree: "[nsubj Ada/PROPN] [obj Bücher] kauft/VERB/VerbForm=Fin"
        marks: {kauft: misparsed=verb-third}

  - id: borrowed-subject-after-phrase
    doc: A main clause that opens with a phrase has a subject of its own, after the verb.
    use: verb-second
    match:
      clause: {via: conj|parataxis, has: {via: nsubj, shared: yes}, lacks: {via: nsubj, shared: no}}
      finite: {not: {via: aux, shared: yes}}
      opener: {from: clause, via: obj|iobj|obl|attr, shared: no, before: finite}
    do:
      - set: {clause: {misparsed: missing-subject}}
    examples:
      - tree: "[nsubj er/PRON] kam/VERB [conj [cc und] [obl [case in] Rom/PROPN] regnete/VERB/VerbForm=Fin]"
        marks: {regnete: misparsed=missing-subject}

  - id: phrase-beyond-other-clause
    doc: A phrase is not parted from its verb by the finite verb of a clause beside that one.
    match:
      verb: {is: predicate, has: conj|parataxis}
      other: {from: verb, via: conj|parataxis, after: verb, VerbForm: Fin, has: {via: nsubj, shared: no}}
      phrase: {from: verb, via: obj|obl|attr|nsubj, shared: no, after: other, not: frame}
    unless:
      - other: {is: frame}
    do:
      - set: {verb: {misparsed: crossing}}
    examples:
      - tree: "[nsubj er/PRON] kam/VERB [conj [nsubj sie/PRON] sang/VERB/VerbForm=Fin] [obj Lieder]"
        marks: {kam: misparsed=crossing}
      - tree: "[nsubj er/PRON] mag/VERB [parataxis sagt/VERB/sagen/VerbForm=Fin [nsubj sie/PRON]] [obj Lieder]"
        fires: no

  - id: misparsed-chain
    doc: What is wrong with a verb is wrong with the infinitive that completes it.
    match:
      verb: {is: misparsed}
      infinitive: {from: verb, via: xcomp+ conj*, is: predicate}
    do:
      - set: {infinitive: {misparsed: "{verb.misparsed}"}}
    examples:
      - tree: "[nsubj Kinder/Number=Plur] plant/VERB/Number=Sing|VerbForm=Fin [xcomp [mark zu/PART] gehen]"
        marks: {gehen: misparsed=agreement}
