version: 1
doc: >
  Word order does not say which phrase is the subject, so parsers often take the wrong one. Case, agreement and the
  place of the finite verb tell.
tested-with: de/analysis
stage: repair

patterns:
  not-nominative:
    doc: A phrase whose form rules out that it is a subject.
    any:
      - form: [ihn, ihm, mich, mir, dich, dir, uns, euch, ihnen, den, dem, denen, wen, wem, sich]
      - has: {via: det, form: {regex: "(?i)(de|k?eine|diese|jene|jede|[mds]eine|ihre|unsere)[nm]|des|eines"}}
      - {upos: NOUN, form: {regex: "(?!.*(([sS]pr|[sS]chw)ung|pion)$).*(ung|heit|keit|schaft|ion|tät)"}, has: {via: det,
          form: [der, einer]}}
  transitive-verb:
    doc: A verb that always has an object.
    any:
      - lemma: {in: transitive-verbs}
      - {lemma: {in: speech-words}, previous: {form: ","}, has: {via: nsubj, side: right}}
      - {lemma: {regex: "be[^i].*|.*stellen|.*bringen"}, word: {not: {in: intransitive-be-verbs}}}
  nominative:
    doc: A phrase whose form says that it is a subject.
    any:
      - form: [ich, du, er, wir, man, wer]
      - {Gender: Masc, Number: Sing, has: {via: det, form: [der, dieser, jeder]}}
  singular-phrase: {upos: NOUN, Number: Sing, lacks: conj|nummod, word: {not: {in: quantity-nouns}}}
  plural-phrase: {upos: NOUN, Number: Plur}

rules:
  - id: dative-object
    doc: An oblique in the dative without a preposition is an indirect object.
    match:
      verb: {}
      object: {from: verb, via: "obl:arg", lacks: case}
    do:
      - relabel: {from: verb, to: object, as: iobj}
    examples:
      - tree: "[nsubj Ada/PROPN] hilft/VERB [obl:arg Bo/PROPN]"
        edges: hilft -iobj-> Bo

  - id: recipient-of-passive
    doc: A passive has no object. What it seems to have beside its subject is the one who is given something.
    after: second-subject
    match:
      verb: {has: ["aux:pass", nsubj], lemma: {in: giving-verbs}}
      object: {from: verb, via: obj}
    do:
      - relabel: {from: verb, to: object, as: iobj}
    examples:
      - tree: "[nsubj Rom/PROPN] [aux:pass wurde] [obj Ada/PROPN] überlassen/VERB/überlassen"
        edges: überlassen -iobj-> Ada

  - id: first-of-two-objects
    doc: Who "nennt ihn einen Dieb" does not name each of the two.
    after: second-subject
    match:
      verb: {lemma: {in: two-object-verbs}}
      first: {from: verb, via: obj, not: {Reflex: Yes}}
      second: {from: verb, via: obj, after: first, not: {Reflex: Yes}}
    do:
      - relabel: {from: verb, to: first, as: iobj}
    examples:
      - tree: "[nsubj Ada/PROPN] nennt/VERB/nennen [obj Bo/PROPN] [obj [det einen] Dieb]"
        edges: nennt -iobj-> Bo

  - id: measured-noun
    doc: In "eine Menge Sachen" the second noun is no second object.
    match:
      measure: {via: obj, upos: NOUN, word: {in: quantity-nouns}}
      noun: {just-after: measure, via: obj, upos: NOUN}
    do:
      - attach: {node: noun, to: measure, as: appos}
    examples:
      - tree: "[nsubj er/PRON] kauft/VERB [obj [det eine] Menge] [obj Sachen]"
        edges: Menge -appos-> Sachen

  - id: swapped-arguments
    doc: The phrase whose case or number does not fit a subject is the object.
    after: second-subject
    match:
      verb: {upos: VERB, lacks: [cop, {via: obj, form: sich}]}
      subject: {from: verb, via: nsubj}
      object: {from: verb, via: obj, lacks: case, not: not-nominative}
    any:
      - subject: {is: not-nominative}
      - {object: {is: nominative}, subject: {not: nominative}, verb: {lemma: {not: {in: linking-verbs}}}}
      - {verb: {is: singular-verb}, subject: {is: plural-phrase, lacks: nummod}, object: {is: singular-phrase}}
      - {verb: {is: plural-verb}, subject: {is: singular-phrase, before: verb}, object: {is: plural-phrase}}
      - {verb: {is: plural-verb}, subject: {form: [der, das, es, er, dies], lacks: conj}, object: {is: plural-phrase}}
      - {verb: {is: singular-verb}, subject: {is: plural-phrase, before: verb}, object: {upos: PROPN, Number: Sing}}
      - {verb: {is: singular-verb}, subject: {has: conj}, object: {form: [das, dies], before: verb}}
      - {subject: {form: es, just-after: verb}, object: {upos: PROPN, before: verb}, verb: {lemma: {not: geben}}}
    do:
      - relabel: {from: verb, to: subject, as: obj}
      - relabel: {from: verb, to: object, as: nsubj}
    examples:
      - tree: "[nsubj [det Den] Preis] gewann/VERB [obj Ada/PROPN]"
        edges: [gewann -nsubj-> Ada, gewann -obj-> Preis]
      - tree: "[nsubj Kritik/Number=Sing] übten/VERB/VerbForm=Fin|Number=Plur [obj Bauern/Number=Plur]"
        edges: übten -nsubj-> Bauern
      - tree: "[nsubj Brot] kaufte/VERB [obj er/PRON]"
        edges: kaufte -nsubj-> er
      - tree: "[nsubj Brot] kaufte/VERB [obj [det der] Koch/Gender=Masc|Number=Sing]"
        edges: kaufte -nsubj-> Koch
      - tree: "[nsubj Fehler/Number=Plur] machte/VERB/VerbForm=Fin|Number=Sing [obj Team/Number=Sing]"
        edges: machte -nsubj-> Team
      - tree: "Boot/NOUN [acl [nsubj das/PRON] [obj Fischer/Number=Plur] bauten/VerbForm=Fin|Number=Plur]"
        edges: bauten -nsubj-> Fischer
      - tree: "[nsubj ihn/PRON] traf/VERB [obj Ada/PROPN]"
        edges: traf -nsubj-> Ada
      - tree: "[nsubj [det der] Regierung] drohte/VERB [obj Streit]"
        edges: drohte -nsubj-> Streit
      - tree: "[obj Dies/PRON] freute/VERB/VerbForm=Fin|Number=Sing [nsubj Ada/PROPN [conj [cc und] Bo/PROPN]]"
        edges: freute -nsubj-> Dies
      - tree: "[obj Ada/PROPN] hielt/VERB [nsubj es/PRON] [obl [case für] Unsinn]"
        edges: hielt -nsubj-> Ada
      - tree: "[nsubj Boote/Number=Plur] kaufte/VERB/VerbForm=Fin|Number=Sing [obj Berg/PROPN/Number=Sing]"
        edges: kaufte -nsubj-> Berg

  - id: missing-subject
    doc: A finite clause has a subject. Where the parser found none, it is a nominative object or a bare name.
    match:
      verb: {via: root|acl|advcl|ccomp, upos: VERB, lacks: nsubj|csubj|expl}
      finite: {from: verb, via: "aux?", VerbForm: Fin, Mood: {not: Imp}}
      phrase: {from: verb, via: obj|iobj|obl, lacks: case, not: [not-nominative, time]}
    any:
      - phrase: {via: obj, Case: Nom}
      - {phrase: {via: obj}, verb: {has: "aux:pass"}}
      - phrase: {via: {exactly: [obl, iobj]}, is: bare-name}
    do:
      - relabel: {from: verb, to: phrase, as: nsubj}
    examples:
      - tree: "[advmod Dann] floh/VERB/VerbForm=Fin [obj [det das] Trio/Case=Nom]"
        edges: floh -nsubj-> Trio
      - tree: "[obl [case Zur] Region] gehört/VERB/VerbForm=Fin [obl Triest/PROPN]"
        edges: gehört -nsubj-> Triest
      - tree: "[advmod Dann] [aux:pass wurde/VerbForm=Fin] [obj Brot] verkauft/VERB"
        edges: verkauft -nsubj-> Brot

  - id: maker-after-verb
    doc: Works do not make people. In "Die Musik schrieb Ada Berg" the person is the subject.
    match:
      verb: {lemma: {in: making-verbs}}
      person: {from: verb, via: obj, upos: PROPN, entity: person}
      work: {from: verb, via: nsubj, upos: NOUN, before: verb, has: det, not: [nominative, classifying-noun]}
    do:
      - relabel: {from: verb, to: work, as: obj}
      - relabel: {from: verb, to: person, as: nsubj}
    examples:
      - tree: "[nsubj [det Die] Musik] schrieb/VERB/schreiben [obj Ada/PROPN/entity=person]"
        edges: schrieb -nsubj-> Ada

  - id: object-taken-for-apposition
    doc: A verb that needs an object finds it in the bare noun after its subject, as in "dass das Mittel Krebs auslöst".
    match:
      object: {via: appos, upos: [NOUN, PROPN], lacks: det|punct}
      subject: {to: object, via: appos, upos: NOUN, just-before: object}
      verb: {to: subject, via: nsubj, after: object, is: transitive-verb, lacks: obj|iobj|ccomp|xcomp|obl}
    unless:
      - verb: {any: [passive, {lemma: {in: speech-words}}]}
    do:
      - attach: {node: object, to: verb, as: obj}
    examples:
      - tree: "[mark dass] [nsubj [det das] Mittel [appos Krebs]] auslöst/VERB/auslösen"
        edges: auslöst -obj-> Krebs
      - {tree: "[mark wie] [nsubj [det das] Amt [appos Destatis]] mitteilt/VERB/mitteilen", fires: no}
      - tree: "[mark dass] [nsubj [det das] Mittel [appos Aspirin]] ausgelöst/VERB/auslösen [aux:pass wird]"
        fires: no
