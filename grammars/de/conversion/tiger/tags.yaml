version: 1
doc: Tags and features that the parser guesses, although the form of the word or of its article settles them.
tested-with: de/conversion/tiger
stage: rewrite

lexicons:
  article-genders: {den: Masc, einen: Masc, das: Neut, die: Fem, eine: Fem, einer: Fem, der: Fem}
  lemmas: {
    muss: müssen, musst: müssen, müsst: müssen, musste: müssen, mussten: müssen, müsste: müssen, müssten: müssen,
    muß: müssen, mußte: müssen, mußten: müssen, möchte: mögen, möchten: mögen, bin: sein, bist: sein, sei: sein,
    seid: sein, hab: haben, hast: haben, habt: haben, kannst: können, willst: wollen, darfst: dürfen,
    sollst: sollen, wirst: werden, lässt: lassen, schloss: schließen, beschloss: beschließen, verlässt: verlassen,
    fing: fangen, schufen: schaffen, wuchsen: wachsen, hingen: hängen, floss: fließen, verstarb: versterben}

patterns:
  plural-form:
    doc: A finite verb with the ending of the plural.
    form: {regex: "(?i)(?!.*schien$).*[elr]n|sind|tun"}

rules:
  - id: lemma-of-irregular-verb
    doc: The lemmatiser misses some forms of the auxiliaries and of strong verbs.
    match:
      verb: {upos: [VERB, AUX], form: {in: lemmas}}
    do:
      - set: {verb: {lemma: "{lemmas[verb.form]}"}}
    examples:
      - tree: "[sb sie/PRON] musste/VERB/mussen [oc gehen/VERB]"
        marks: {musste: lemma=müssen}
        edges: ["gehen -aux-> musste"]

  - id: conjunction-taken-for-root
    doc: The models do not know "sodass", which the old spelling wrote as two words. The clause before it is the root.
    match:
      conjunction: {form: [sodass, sodaß], via: root}
      main: {from: conjunction, via: "any any?", before: conjunction, VerbForm: Fin, lacks: cp, not: {via: rc}}
    do:
      - attach: {node: main, as: root}
      - attach: {node: conjunction, to: main, as: mo}
    examples:
      - tree: >-
          [oc [sb es/PRON] fror/VERB/VerbForm=Fin] sodass/VERB [oc [sb Rohre/NOUN] platzten/VERB/VerbForm=Fin]
        edges: ["ROOT -root-> fror", "fror -advcl-> platzten"]

  - id: conjunction-taken-for-verb
    doc: And the verb after it heads its clause.
    match:
      conjunction: {form: [sodass, sodaß], upos: {not: SCONJ}}
      verb: {from: conjunction, via: any, side: right, any: [{VerbForm: Fin}, {via: oc}]}
      main: {to: conjunction}
    do:
      - attach: {node: verb, to: main, as: mo}
      - move-dependents: {from: conjunction, to: verb}
      - attach: {node: conjunction, to: verb, as: cp}
      - set: {conjunction: {upos: SCONJ, lemma: sodass}}
      - unset: {conjunction: [VerbForm, Mood, Tense, Person, Number]}
    examples:
      - tree: "[sb es/PRON] fror [cj sodass/VERB [oc [sb Rohre/NOUN] platzten/VERB/VerbForm=Fin]]"
        edges: ["fror -advcl-> platzten", "platzten -mark-> sodass"]
      - tree: "[sb es/PRON] goss [cj sodass/VERB [mo [sb Wege/NOUN] versanken/VERB/VerbForm=Fin]]"
        edges: ["goss -advcl-> versanken", "versanken -mark-> sodass"]
      - tree: "[sb es/PRON] goss [cj sodass/VERB [oc [sb Wege/NOUN] versanken/VERB]]"
        edges: ["goss -advcl-> versanken", "versanken -mark-> sodass"]

  - id: verb-taken-for-adjective
    doc: A word with a subject, and with an object or the opening of a subordinate clause, is a finite verb.
    match:
      verb: {upos: [ADJ, ADV], has: sb, lacks: nk, form: {regex: '\p{Ll}+'}, any: [{has: oa|cp}, {via: rc}]}
    do:
      - set: {verb: {upos: VERB, VerbForm: Fin}}
      - unset: {verb: [Degree, Case, Gender, Number]}
    examples:
      - tree: "[sb sie/PRON] befreiten/ADJ [oa Rom/PROPN]"
        marks: {befreiten: [upos=VERB, VerbForm=Fin]}
      - tree: "Baum/NOUN [rc [sb der/PRON] abstarb/ADV]"
        marks: {abstarb: upos=VERB}

  - id: verb-taken-for-noun
    doc: So is a word that opens a condition, although its capital makes it look like a noun.
    match:
      verb: {via: mo, upos: [NOUN, PROPN], has: {via: sb, side: right}, lacks: nk,
        not: {previous: {upos: {not: PUNCT}}}}
    do:
      - set: {verb: {upos: VERB, VerbForm: Fin}}
      - unset: {verb: [Case, Gender, Number]}
    examples:
      - tree: "[mo Steigen/NOUN [sb Kurse/NOUN]] [punct ,] lacht/VERB [sb er/PRON]"
        edges: lacht -advcl-> Steigen

  - id: participle-taken-for-adjective
    doc: What completes "haben" is a participle.
    match:
      verb: {via: oc, upos: [ADJ, ADV], form: {regex: '\p{Ll}+(t|en)'}, under: {lemma: haben}}
    do:
      - set: {verb: {upos: VERB, VerbForm: Part}}
      - unset: {verb: Degree}
    examples:
      - tree: "[sb er/PRON] hat/AUX/haben [oc [oa Bo/PROPN] beleidigt/ADV]"
        marks: {beleidigt: [upos=VERB, VerbForm=Part]}

  - id: participle-as-adverb
    doc: A participle with no phrase of its own and no comma says how, as in "klingt recht gereizt". It is no clause.
    match:
      word:
        via: mo
        xpos: VVPP
        lacks: {upos: {not: [ADV, PART, PUNCT]}}
        previous: {upos: {not: PUNCT}}
        under: {upos: [VERB, AUX]}
    do:
      - set: {word: {upos: ADV, xpos: ADJD}}
      - unset: {word: [VerbForm]}
    examples:
      - conllu: |
          1 er      _ PRON _    _ 2 sb   _ _
          2 klingt  _ VERB _    _ 0 root _ _
          3 recht   _ ADV  _    _ 4 mo   _ _
          4 gereizt _ VERB VVPP _ 2 mo   _ _
        edges: klingt -advmod-> gereizt

  - id: infinitive-with-subject
    doc: A verb that has a subject and no auxiliary is finite, although its plural looks like the infinitive.
    match:
      verb: {VerbForm: Inf, has: sb, lacks: pm, not: {via: oc, lacks: cp, under: {upos: AUX, lacks: pd}}}
    do:
      - set: {verb: {VerbForm: Fin}}
    examples:
      - tree: "[cp weil/SCONJ] [sb Beamte/NOUN] streiken/VERB/VerbForm=Inf"
        marks: {streiken: VerbForm=Fin}

  - id: participle-with-subject
    doc: So is one that looks like a participle, as "verteilt" does, unless it has the "ge" of one.
    match:
      verb: {VerbForm: Part, via: root|cj|rc|mo|oc, form: {not: {regex: "(?i).*ge.{2,}(t|en)|worden"}}}
    any:
      - verb: {has: sb, not: {via: oc, lacks: cp, under: {upos: AUX}}}
      - first: {to: verb, via: "cd? cj", upos: VERB, VerbForm: Fin, not: {via: oc, lacks: sb}}
    do:
      - set: {verb: {VerbForm: Fin}}
      - unset: {verb: Number}
    examples:
      - tree: "[sb es/PRON] verteilt/VERB/VerbForm=Part [oa Last/NOUN]"
        marks: {verteilt: VerbForm=Fin}
      - tree: "[sb es/PRON] federt/VERB/VerbForm=Fin [cd und/CCONJ [cj verteilt/VERB/VerbForm=Part [oa Last/NOUN]]]"
        marks: {verteilt: VerbForm=Fin}

  - id: finite-verb-under-auxiliary
    doc: A verb that an auxiliary supports is not finite. It is a participle, unless the next rule knows better.
    match:
      verb: {via: oc, VerbForm: Fin, lacks: sb|cp|ep}
      auxiliary: {to: verb, is: auxiliary, lacks: {via: oc, before: verb}}
    do:
      - set: {verb: {VerbForm: Part}}
      - unset: {verb: [Mood, Tense, Person, Number]}
    examples:
      - tree: "[sb wir/PRON] haben/AUX [oc bestellt/VERB/VerbForm=Fin]"
        marks: {bestellt: VerbForm=Part}

  - id: infinitive-under-auxiliary
    doc: A modal takes an infinitive, and so does "werden" if the verb has an object.
    match:
      verb: {via: oc, VerbForm: Part, form: {regex: ".*n"}, lacks: oc}
      auxiliary: {to: verb, is: auxiliary, lemma: {not: [haben, sein]}}
    any:
      - auxiliary: {lemma: {not: werden}}
      - verb: {has: oa, form: {not: {regex: ".*ge.{3,}"}}}
      - verb: {form: {not: {regex: ".*(ge|be|ver|er|ent|zer|emp|über|unter|miss|voll|wider).{3,}|worden"}}}
    do:
      - set: {verb: {VerbForm: Inf}}
    examples:
      - tree: "[sb wir/PRON] müssen/AUX [oc verlassen/VERB/VerbForm=Part]"
        marks: {verlassen: VerbForm=Inf}
      - tree: "[sb wir/PRON] werden/AUX [oc [oa Geld/NOUN] erhalten/VERB/VerbForm=Part]"
        edges: erhalten -nsubj-> wir
        marks: {erhalten: VerbForm=Inf}
      - tree: "[sb sie/PRON] werden/AUX [oc kommen/VERB/VerbForm=Part]"
        marks: {kommen: VerbForm=Inf}

  - id: form-of-conjunct
    doc: >
      Where the participle looks like the infinitive, as "übergeben" does, it has the form of the verb it is joined to.
    match:
      verb: {via: cj, VerbForm: [Inf, Part], lacks: pm|sb|oc, form: {regex: "(be|ver|er|ent|zer|über|unter)[^z].*en"}}
      first: {to: verb, via: "cd? cj", upos: VERB, VerbForm: [Inf, Part], not: {VerbForm: {same: verb}}}
    do:
      - set: {verb: {VerbForm: "{first.VerbForm}"}}
    examples:
      - tree: "gebaut/VERB/VerbForm=Part [cd und/CCONJ [cj übergeben/VERB/VerbForm=Inf]]"
        marks: {übergeben: VerbForm=Part}

  - id: plural-by-ending
    doc: The ending of a finite verb shows its number.
    match:
      verb: {VerbForm: Fin, Number: {not: Plur}, is: plural-form}
    do:
      - set: {verb: {Number: Plur}}
    examples:
      - tree: "[sb sie/PRON] kamen/VERB/Number=Sing|VerbForm=Fin"
        marks: {kamen: Number=Plur}

  - id: singular-by-ending
    doc: So does the lack of it.
    match:
      verb: {VerbForm: Fin, Number: {not: Sing}, Person: {not: "2"}, not: plural-form}
    do:
      - set: {verb: {Number: Sing}}
    examples:
      - tree: "[sb sie/PRON] starb/VERB/Number=Plur|VerbForm=Fin"
        marks: {starb: Number=Sing}

  - id: singular-by-article
    doc: Many nouns are alike in both numbers, but their articles are not.
    match:
      noun: {Number: Plur, has: nk, lacks: {via: nk, form: [paar, Paar, Dutzend]}}
      article: {from: noun, via: nk, upos: DET}
    any:
      - article: {form: {regex: "(?i)das|de[ms]|ein(e[mnrs]?)?|[ks]ein|ihr|diese[ms]"}}
      - {article: {form: der}, noun: {via: sb}}
    do:
      - set: {noun: {Number: Sing}, article: {Number: Sing}}
    examples:
      - tree: "[nk das/DET] Messer/NOUN/Number=Plur"
        marks: {Messer: Number=Sing}
      - tree: "[sb [nk der/DET] Lehrer/NOUN/Number=Plur] kam"
        marks: {Lehrer: Number=Sing}

  - id: adjective-taken-for-verb
    doc: The fine tag knows an adjective before a noun better than the coarse one.
    match:
      adjective: {upos: VERB, xpos: ADJA, via: nk}
    do:
      - set: {adjective: {upos: ADJ}}
    examples:
      - conllu: |
          1 bedingte _ VERB ADJA _ 2 nk   _ _
          2 Winde    _ NOUN _    _ 0 root _ _
        marks: {bedingte: upos=ADJ}

  - id: pronoun-taken-for-article
    doc: A "das" that is a phrase of its own, with no noun in sight, is a pronoun.
    match:
      pronoun: {via: sb|oa, upos: DET, form: [der, das], lacks: any, next: {upos: [ADV, ADP, VERB, AUX, PART, PRON]}}
    do:
      - set: {pronoun: {upos: PRON, PronType: Dem}}
      - unset: {pronoun: Definite}
    examples:
      - tree: "[mo nun/ADV] hilft/VERB [sb das/DET] [mo sehr/ADV]"
        marks: {das: upos=PRON}

  - id: plural-by-verb
    doc: With "die" and a plural verb, a noun like "Wechsel" or "Lehrer" is plural too.
    match:
      noun: {via: sb, Number: Sing, Gender: [Masc, Neut], has: {via: nk, form: die}, lacks: cd|cj}
      verb: {to: noun, Number: Plur}
    do:
      - set: {noun: {Number: Plur}}
    examples:
      - tree: "[sb [nk die/DET] Wechsel/NOUN/Gender=Masc|Number=Sing] kamen/VERB/Number=Plur"
        marks: {Wechsel: Number=Plur}

  - id: description-taken-for-name
    doc: One word with a phrase of its own, after a person's name and a comma, says what the person is.
    match:
      noun: {via: app, upos: PROPN, previous: {form: ","}, has: mnr|ag|pg, lacks: pnc, entity: {not: [place, person]}}
      name: {to: noun, upos: PROPN, has: pnc}
    do:
      - set: {noun: {upos: NOUN}}
    examples:
      - tree: "[pnc Ada/PROPN] Berg/PROPN [punct ,] [app Analystin/PROPN [mnr bei/ADP [nk Vonau/PROPN]]]"
        marks: {Analystin: upos=NOUN}

  - id: singular-by-verb
    doc: With a singular verb, a noun that has no ending of a plural is singular.
    match:
      noun: {via: sb, Number: Plur, form: {not: {regex: ".*([aeins]|e[lr])"}}, under: {Number: Sing}}
    do:
      - set: {noun: {Number: Sing}}
    examples:
      - tree: "[sb [nk die/DET] Group/NOUN/Number=Plur] kam/VERB/Number=Sing"
        marks: {Group: Number=Sing}

  - id: gender-by-article
    doc: Some articles show the gender of a singular noun. "Der" does outside the nominative.
    match:
      article: {via: nk, upos: DET, form: {in: article-genders}}
      noun: {to: article, Number: {not: Plur}}
    unless:
      - {article: {form: der}, noun: {not: [{via: ag|da, Case: {not: Nom}}, {under: {upos: ADP}}]}}
    do:
      - set: {noun: {Gender: "{article-genders[article.word]}", Number: Sing}}
    examples:
      - tree: "[nk den/DET] Wall/NOUN/Gender=Neut|Number=Sing"
        marks: {Wall: Gender=Masc}
      - tree: "mit/ADP [nk [nk der/DET] Band/NOUN/Gender=Masc|Number=Sing]"
        marks: {Band: Gender=Fem}
      - {tree: "[sb [nk der/DET] Band/NOUN/Gender=Masc|Number=Sing] fehlt", fires: no}

  - id: gender-by-adjective
    doc: Only a masculine nominative has "der" and then an adjective in "-e".
    match:
      adjective: {via: nk, upos: ADJ, form: {regex: '\p{Ll}+e'}, previous: {form: der, via: nk}}
      noun: {to: adjective, upos: NOUN, not: {under: {upos: ADP}}}
    do:
      - set: {noun: {Case: Nom, Gender: Masc, Number: Sing}}
    examples:
      - tree: "[nk der/DET] [nk reiche/ADJ] Industrielle/NOUN/Case=Dat|Gender=Fem"
        marks: {Industrielle: [Case=Nom, Gender=Masc]}
