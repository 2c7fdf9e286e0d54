version: 1
doc: >
  A subject that is split off from "Ada und Bo" is singular, and so its verb must be. Each language makes
  the form.
tested-with: de/facts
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
