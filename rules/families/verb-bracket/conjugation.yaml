version: 1
doc: >
  A subject that is split off from "Ada und Bo" is singular, and so its verb must be. Each language makes
  the form.
tested-with: de/facts
include: rules/families/verb-bracket/propositions
stage: descriptions

marks:
  singular-form: The singular of a plural verb.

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
    doc: A verb that stays plural does not fit a singular conjunct.
    at: subject
    match:
      head:
        Number: Sing
        is: {any: [{upos: PROPN}, {has: det}]}  # the number of a bare noun is a guess
        any: [distributive, {has: {via: conj, is: distributive}}]
      verb: {to: head, via: nsubj}
      finite: {from: verb, via: "aux?", VerbForm: Fin, Number: Plur, not: singular-form}
    confidence: 0.3
    examples:
      - tree: >-
          [nsubj Ada/PROPN/Number=Sing [conj [cc und] Freunde/NOUN/Number=Plur]]
          lachen/VERB/Number=Plur|Tense=Pres|VerbForm=Fin
        gives: Freunde; lachen
        never: Ada; lachen
