version: 1
doc: Moods that the taggers of Spanish and Portuguese miss, and that the ending shows.
tested-with: es/conversion/ancora

rules:
  - id: conditional
    doc: The ending "-ría" or "-ria" is that of the conditional, unless the stem ends in "r".
    match:
      verb:
        upos: [VERB, AUX]
        is: conditional-ending
        lemma: {not: {regex: ".*(erir|uirir|querer|riar)"}}
    do:
      - set: {verb: {Mood: Cnd, VerbForm: Fin}}
      - unset: {verb: Tense}
    examples:
      - tree: "conocerían/VERB/conocer/Mood=Ind"
        marks: {conocerían: Mood=Cnd}
      - tree: "quería/VERB/querer/Mood=Ind"
        fires: no
      - tree: "venderiam/VERB/vender/Mood=Ind"
        tested-with: pt/conversion/bosque
        marks: {venderiam: Mood=Cnd}

  - id: subjunctive-by-ending
    doc: A verb that opens the sentence and ends in the vowel of the other conjugation is a subjunctive.
    match:
      verb:
        via: root
        upos: VERB
        Mood: Ind
        lacks: [{via: any, side: left, upos: {not: PUNCT}, not: negator}, {via: obl, form: {regex: "[12][0-9]{3}"}}]
    any:
      - verb: {form: {regex: ".{3,}e[nm]?"}, lemma: {regex: ".*(ar|e)"}}
      - verb: {form: {regex: ".{2,}[^ír]a[nm]?"}, lemma: {regex: ".*[eií]r"}}
    do:
      - set: {verb: {Mood: Sub, Tense: Pres}}
    examples:
      - tree: "Limpie/VERB/limpiar/Mood=Ind [obj filtros]"
        marks: {Limpie: Mood=Sub}
      - tree: "Añada/VERB/añadir/Mood=Ind [obj sal]"
        marks: {Añada: Mood=Sub}
