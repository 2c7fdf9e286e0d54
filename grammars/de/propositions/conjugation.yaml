version: 1
doc: The singular of German verbs.
tested-with: de/facts
include: rules/families/verb-bracket/conjugation
stage: descriptions

lexicons:
  plural-ending: [en, n]
  singular-forms: {
    sind: ist, haben: hat, werden: wird, wurden: wurde, würden: würde, wären: wäre, seien: sei, können: kann,
    müssen: muss, sollen: soll, wollen: will, dürfen: darf, mögen: mag, wissen: weiß, tun: tut, geben: gibt,
    nehmen: nimmt, sehen: sieht, sprechen: spricht, gelten: gilt, halten: hält, enthalten: enthält, erhalten: erhält,
    tragen: trägt, lassen: lässt, treten: tritt, treffen: trifft, fahren: fährt, laufen: läuft, helfen: hilft,
    vertreten: vertritt, betreffen: betrifft, entsprechen: entspricht, verlassen: verlässt, betragen: beträgt,
    fallen: fällt, wachsen: wächst, schlagen: schlägt, werfen: wirft, übernehmen: übernimmt, empfehlen: empfiehlt}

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
