version: 1
doc: The singular of Dutch verbs. Their stems change in spelling, so all but the weak past must be listed.
tested-with: nl/facts
include: rules/families/verb-bracket/conjugation
stage: descriptions

lexicons:
  plural-ending: [n]
  singular-forms: {
    zijn: is, waren: was, hebben: heeft, hadden: had, worden: wordt, werden: werd, zullen: zal, zouden: zou,
    kunnen: kan, konden: kon, moeten: moet, moesten: moest, willen: wil, mogen: mag, mochten: mocht, gaan: gaat,
    gingen: ging, komen: komt, kwamen: kwam, staan: staat, stonden: stond, doen: doet, deden: deed, maken: maakt,
    blijven: blijft, bleven: bleef, krijgen: krijgt, kregen: kreeg, nemen: neemt, namen: nam, geven: geeft, gaven: gaf,
    zien: ziet, zagen: zag, vinden: vindt, vonden: vond, houden: houdt, hielden: hield, liggen: ligt, lagen: lag,
    zitten: zit, zaten: zat, spelen: speelt, werken: werkt, zeggen: zegt, zeiden: zei, laten: laat, lieten: liet,
    winnen: wint, wonnen: won, verloren: verloor, begonnen: begon, sloten: sloot, spraken: sprak, weten: weet,
    wisten: wist, brachten: bracht, dachten: dacht, kochten: kocht, vormen: vormt, behoren: behoort, lijken: lijkt}

rules:
  - id: singular-of-weak-past
    doc: A weak past, which mostly has a consonant before its "-den" or "-ten", loses the "-n".
    use: verb-of-singulars
    match:
      finite: {Tense: Past, form: {regex: "(?!.*(cht|ond|ield)en$).*[^aeiou][dt]en"}}
    do:
      - set: {finite: {singular-form: "{finite.form - plural-ending}"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc en] Bo/PROPN]] steunden/VERB/Number=Plur|Tense=Past|VerbForm=Fin [obj Cas]"
        gives: Bo; steunde; Cas

  - id: listed-singular
    doc: The auxiliaries and the commonest verbs are listed.
    use: verb-of-singulars
    match:
      finite: {form: {in: singular-forms}}
    do:
      - set: {finite: {singular-form: "{singular-forms[finite.word]}"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc en] Bo/PROPN]] [aux hebben/Number=Plur|VerbForm=Fin] gelachen/VERB"
        gives: Bo; heeft gelachen
