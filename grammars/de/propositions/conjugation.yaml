version: 1
doc: A subject that is split off from "Ada und Bo" is singular, and so its verb must be.
tested-with: de/facts
stage: descriptions

marks:
  singular-form: The singular of a plural verb.

lexicons:
  plural-ending: [en, n]
  singular-forms: {
    sind: ist, haben: hat, werden: wird, wurden: wurde, würden: würde, wären: wäre, seien: sei, können: kann,
    müssen: muss, sollen: soll, wollen: will, dürfen: darf, mögen: mag, wissen: weiß, tun: tut, geben: gibt,
    nehmen: nimmt, sehen: sieht, sprechen: spricht, gelten: gilt, halten: hält, enthalten: enthält, erhalten: erhält,
    tragen: trägt, lassen: lässt, treten: tritt, treffen: trifft, fahren: fährt, laufen: läuft, helfen: hilft,
    vertreten: vertritt, betreffen: betrifft, entsprechen: entspricht, verlassen: verlässt, betragen: beträgt,
    fallen: fällt, wachsen: wächst, schlagen: schlägt, werfen: wirft, übernehmen: übernimmt, empfehlen: empfiehlt}

patterns:
  verb-of-singulars:
    doc: A plural verb whose subject was split into singulars.
    match:
      conjunct: {via: conj, is: distributive}
      subject: {to: conjunct, via: conj, Number: {not: Plur}, lacks: {via: conj, Number: Plur}}
      verb: {to: subject, via: "nsubj ref?", lacks: {via: nsubj, Number: Plur, lacks: ref}}
      finite: {from: verb, via: "aux?", VerbForm: Fin, Number: Plur}

add-to-spans:
  finite-verb: {spelt: singular-form}
  verb-words: {spelt: singular-form}
  governor-words: {spelt: singular-form}

flaws:
  singular-with-plural-verb:
    doc: Beside a plural conjunct the verb must stay plural, and then does not fit the singular one.
    at: subject
    match:
      head:
        Number: Sing
        any: [distributive, {has: {via: conj, is: distributive}}]
        not: {upos: NOUN, lacks: det, form: {regex: ".*e[lnr]"}}  # which may well be plural
      verb: {to: head, via: nsubj}
      finite: {from: verb, via: "aux?", VerbForm: Fin, Number: Plur, not: singular-form}
    confidence: 0.3
    examples:
      - tree: >-
          [nsubj Ada/PROPN/Number=Sing [conj [cc und] Freunde/NOUN/Number=Plur]]
          lachen/VERB/Number=Plur|Tense=Pres|VerbForm=Fin
        gives: Freunde; lachen
        never: Ada; lachen

rules:
  - id: singular-of-past
    doc: The plural of the past only adds "-n", or "-en" if the verb is strong.
    use: verb-of-singulars
    match:
      finite: {Tense: Past}
    do:
      - set: {finite: {singular-form: "{finite.form - plural-ending}"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc und] Bo/PROPN]] kamen/VERB/Number=Plur|Tense=Past|VerbForm=Fin"
        gives: [Ada; kam, Bo; kam]

  - id: singular-of-weak-past
    doc: A weak past ends in "-te".
    match:
      finite: {is: singular-form, form: {regex: "(?!.*(ielt|[rtb]at|itt|bot|galt|riet)en$).*ten"}}
    do:
      - set: {finite: {singular-form: "{finite.singular-form}e"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc und] Bo/PROPN]] lachten/VERB/Number=Plur|Tense=Past|VerbForm=Fin"
        gives: Bo; lachte

  - id: singular-of-present
    doc: The present ends in "-t". Verbs that change their vowel must be listed.
    use: verb-of-singulars
    match:
      finite:
        Tense: Pres
        form:
          regex: "(?!.*([dt]|[cfgbd]h?[mn]|geb|nehm|seh|[pb]rech|treff|helf|werf|[tw]erb|les|ess|pfehl|scheh|melz|berg|\
            trag|schlag|fahr|fall|lass|lauf|fang|wachs|wasch|schlaf|grab|stoß)en$).*n"
    do:
      - set: {finite: {singular-form: "{finite.form - plural-ending}t"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc und] Bo/PROPN]] lachen/VERB/Number=Plur|Tense=Pres|VerbForm=Fin"
        gives: Bo; lacht

  - id: singular-after-dental
    doc: After a "d" or "t" it is "-et".
    use: verb-of-singulars
    match:
      finite: {Tense: Pres, form: {regex: "(?!.*(halt|tret|gelt|rat|lad|werd)en$).*([dt]|[cfg]h?n)en"}}
    do:
      - set: {finite: {singular-form: "{finite.form - plural-ending}et"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc und] Bo/PROPN]] baden/VERB/Number=Plur|Tense=Pres|VerbForm=Fin"
        gives: Bo; badet

  - id: listed-singular
    doc: The auxiliaries and the commonest such verbs are.
    use: verb-of-singulars
    match:
      finite: {form: {in: singular-forms}}
    do:
      - set: {finite: {singular-form: "{singular-forms[finite.word]}"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc und] Bo/PROPN]] [aux haben/Number=Plur|VerbForm=Fin] gelacht/VERB"
        gives: Bo; hat gelacht
