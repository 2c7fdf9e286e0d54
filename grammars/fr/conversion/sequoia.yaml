version: 1
doc: spaCy's French models learnt UD from Sequoia. They keep contractions whole, and miss some lemmas.
include: [rules/families/romance/conversion, fr/words]

labels: [
  case, det, punct, nmod, amod, obl, nsubj, advmod, root, obj, aux, conj, mark, cc, nummod, acl, fixed, flat,
  xcomp, cop, advcl, expl, appos, ccomp, iobj, dep, parataxis, vocative]

lexicons:
  lemmas: {
    entre: entre, sous: sous, durant: durant, cela: cela, puis: puis,
    c’: ce, d’: de, j’: je, l’: le, n’: ne, qu’: que}
  # Verbs that take a phrase with "de" and no object
  verbs-with-de: [parler, venir, provenir, dépendre, bénéficier, disposer, profiter, souffrir, sortir, partir, revenir,
    résulter, découler, dater, relever, jouir, manquer, hériter, rêver, douter, discuter, témoigner, traiter, servir,
    changer, mourir, vivre, naître, descendre, dériver, émaner, différer, démissionner, décider, convenir, abuser,
    user, augmenter, baisser, diminuer, chuter, progresser, reculer, passer, aller, tomber, arriver, rentrer,
    disparaître, jouer, répondre, débattre, approcher, triompher, écoper, regorger, surgir, émerger, rire, varier]
  relative-functions: {que: obj, qu': obj, qu’: obj, dont: obl, où: obl}
  pronoun-types:
    je: Prs
    tu: Prs
    il: Prs
    nous: Prs
    vous: Prs
    me: Prs
    te: Prs
    se: Prs
    le: Prs
    lui: Prs
    leur: Prs
    moi: Prs
    toi: Prs
    soi: Prs
    y: Prs
    en: Prs
    son: Prs
    mon: Prs
    ton: Prs
    notre: Prs
    votre: Prs
    ce: Dem
    cela: Dem
    celui: Dem
    "on": Ind

rules:
  - id: lemma-of-function-word
    doc: The lemmatiser takes some function words for nouns or verbs, and leaves elided ones as they are.
    match:
      word: {form: {in: lemmas}, upos: [ADP, ADV, PRON, CCONJ, SCONJ]}
    do:
      - set: {word: {lemma: "{lemmas[word.form]}"}}
    examples:
      - tree: "[case sous/ADP/sou] terre/NOUN"
        marks: {sous: lemma=sous}

  - id: lemma-of-regular-verb
    doc: A present in `-e` is left as its own lemma.
    match:
      verb: {upos: VERB, VerbForm: Fin, Tense: Pres, lemma: {regex: ".*[^r]e"}}
    do:
      - set: {verb: {lemma: "{verb.lemma}r"}}
    examples:
      - tree: "estime/VERB/Tense=Pres|VerbForm=Fin"
        marks: {estime: lemma=estimer}

  - id: conditional
    doc: The ending "-rait" is that of the conditional, after most stems.
    match:
      verb: {upos: [VERB, AUX], form: {regex: "(.*e|au|pour|dev|voud|faud)rai(t|ent)"}}
    do:
      - set: {verb: {Mood: Cnd, Tense: Pres, VerbForm: Fin}}
    examples:
      - tree: "[nsubj ils/PRON] trouveraient/VERB/Mood=Ind"
        marks: {trouveraient: Mood=Cnd}

  - id: pronoun-type
    doc: Sequoia does not say which pronouns are personal.
    match:
      pronoun: {upos: [PRON, DET], word: {in: pronoun-types}, PronType: absent}
    do:
      - set: {pronoun: {PronType: "{pronoun-types[pronoun.word]}"}}
    examples:
      - tree: "[nsubj elle/PRON/lui] chante"
        marks: {elle: PronType=Prs}

  - id: active-participle
    doc: "`est allé` has the auxiliary of a tense, and is no passive."
    match:
      verb: {Voice: Pass, has: "aux:tense", lacks: "aux:pass"}
    do:
      - unset: {verb: Voice}
    examples:
      - tree: "[aux:tense est] allé/VERB/Voice=Pass"
        marks: {allé: not Voice}

  - id: imperative
    doc: A verb in "-ez" or "-ons" without a subject commands.
    match:
      verb: {via: root, upos: VERB, form: {regex: ".+(ez|ons)"}, lacks: [aux, {via: nsubj|expl, side: left}]}
    do:
      - set: {verb: {Mood: Imp, VerbForm: Fin}}
    examples:
      - tree: "Fermez/VERB/Mood=Ind [obj tout/PRON]"
        marks: {Fermez: Mood=Imp}

  - id: subject-clause
    doc: The infinitive of "il est possible de" is the true subject.
    match:
      clause: {via: dep, VerbForm: Inf, has: mark}
      word: {to: clause, has: [cop, "expl:subj"]}
    do:
      - relabel: {from: word, to: clause, as: csubj}
    examples:
      - tree: "[expl:subj il] [cop est] bon/ADJ [dep [mark de] rire/VERB/VerbForm=Inf]"
        edges: bon -csubj-> rire

  - id: relative-as-subject
    doc: Only "qui" is a subject. After "que", "dont" or "où" the subject may follow the verb.
    match:
      pronoun: {via: nsubj, form: [que, qu', qu’, dont, où]}
      verb: {to: pronoun}
      noun: {from: verb, via: obj, side: right}
    do:
      - relabel: {from: verb, to: noun, as: nsubj}
      - relabel: {from: verb, to: pronoun, as: "{relative-functions[pronoun.form]}"}
    examples:
      - tree: "mal/NOUN [acl:relcl [nsubj dont/PRON] souffre [obj Léa/PROPN]]"
        edges: [souffre -nsubj-> Léa, souffre -obl-> dont]

  - id: inverted-pronoun-tag
    doc: A pronoun with a hyphen before it is a pronoun.
    match:
      pronoun: {form: {regex: "-(t-)?(ils?|elles?|on|je|tu|nous|vous|ce)"}, upos: {not: PRON}}
    do:
      - set: {pronoun: {upos: PRON, PronType: Prs}}
    examples:
      - tree: "va/VERB [nsubj -t-il/PUNCT]"
        marks: {-t-il: upos=PRON}

  - id: inverted-subject
    doc: The pronoun of "a-t-il dit" can only be the subject.
    stage: phrases
    match:
      pronoun: {form: {regex: "-(t-)?(ils?|elles?|on)"}, via: {not: [nsubj, expl, root]}}
      finite: {just-before: pronoun}
      verb:
        to: finite
        via: "aux|cop?"
        is: {via: {not: [aux, cop]}}
        lacks: nsubj|expl
        not: {from: pronoun, via: any+}
    do:
      - attach: {node: pronoun, to: verb, as: nsubj}
    examples:
      - tree: "[aux a] [nummod -t-il/PRON] dit/VERB/dire"
        edges: dit -nsubj-> -t-il

  - id: subject-after-relative-verb
    doc: In "le pain que vend Ada" the clause needs a subject, and the noun after its verb is no second object.
    stage: repairs
    match:
      clause: {via: acl, VerbForm: Fin, has: {via: obj, form: [que, qu', qu’]}, lacks: nsubj|expl}
      verb: {to: clause, via: obj acl}
      noun: {from: verb, via: obj, after: clause, upos: [NOUN, PROPN], lacks: case}
    do:
      - attach: {node: noun, to: clause, as: nsubj}
    examples:
      - tree: "[nsubj il/PRON] aime/VERB [obj pains [acl:relcl [obj que/PRON] vend/VerbForm=Fin]] [obj Ada/PROPN]"
        edges: vend -nsubj-> Ada

  - id: conjunct-without-de
    doc: French repeats "de" before each conjunct with an article. One that lacks it belongs further up.
    stage: repairs
    match:
      conjunct:
        via: conj
        upos: [NOUN, PROPN]
        has: {via: det, lemma: [le, un, son, ce], form: {not: [des, du]}}
        lacks: case|cop
      head: {to: conjunct, is: {via: nmod}, has: {via: case, lemma: de}}
      first: {to: head, via: nmod+, upos: [NOUN, PROPN], lacks: {via: case, lemma: de}}
    unless:
      - nearer: {from: first, via: nmod+, before: head, lacks: {via: case, lemma: de}}
    do:
      - attach: {node: conjunct, to: first, as: conj}
    examples:
      - tree: "[det le] port/NOUN [nmod [case de] Brest/PROPN [conj [cc et] [det la/DET/le] rade/NOUN]]"
        edges: port -conj-> rade
      - tree: "pont/NOUN [nmod [case sur] port [nmod [case de] Brest/PROPN [conj [cc et] [det la/DET/le] rade/NOUN]]]"
        edges: port -conj-> rade

  - id: partitive-object
    doc: Straight after a verb that takes no "de", "des" and "du" are the articles of its object.
    match:
      article: {via: case, form: [des, du], previous: {upos: [VERB, ADV]}}
      noun: {to: article, is: {via: obl|obj|nmod}, upos: NOUN, lacks: det, not: time}
      verb:
        to: noun
        upos: VERB
        lemma: {not: {in: verbs-with-de}}
        lacks: [expl|aux:pass|xcomp, {via: obj, besides: noun, not: after-comma}, {via: aux, lemma: être}]
        not: {VerbForm: Part, Tense: Past, lacks: aux}
    do:
      - relabel: {from: noun, to: article, as: det}
      - relabel: {from: verb, to: noun, as: obj}
      - set: {article: {upos: DET, Definite: Ind}}
    examples:
      - tree: "fabrique/VERB/fabriquer [obl [case des] vélos]"
        edges: [vélos -det-> des, fabrique -obj-> vélos]
      - tree: "parle/VERB/parler [obl [case des] vélos]"
        fires: no

  - id: de-as-article
    doc: >
      After a verb that takes no object, an adverb like "près", or a noun that is not the subject, they are
      prepositions.
    match:
      word: {via: det, form: [des, du, de, "d'"]}
      noun: {to: word, lacks: {via: case, is: linking-word}}
      head: {to: noun, via: obj|obl|nmod}
    any:
      - {noun: {via: obj}, head: {has: {via: expl, Reflex: Yes}, just-before: word}}
      - {noun: {via: obj}, head: {lemma: {in: objectless-verbs}, just-before: word}}
      - word:
          previous: {form: {in: [connector-adverbs, preposition-nouns]}, upos: {not: ADP}, via: {not: [obj, nsubj]}}
      - {word: {previous: {upos: NOUN, not: time}}, noun: {lacks: case}, head: {has: {via: obj, before: word}}}
      - noun: {via: nmod, lacks: case, side: right, not: set-off}
    do:
      - relabel: {from: noun, to: word, as: case}
      - set: {word: {upos: ADP}}
    examples:
      - tree: "[expl se/PRON/Reflex=Yes] moque/VERB [obj [det des] lois]"
        edges: lois -case-> des
      - tree: "vit/VERB [advmod près [obl [det des] ports]]"
        edges: ports -case-> des
      - tree: "prix/NOUN [nmod [det des] ports]"
        edges: ports -case-> des
      - tree: "paie/VERB [obj [det un] montant] [obj [det de] [nummod cent] euros]"
        edges: euros -case-> de
      - tree: "vient/VERB/venir [obj [det des] îles]"
        edges: îles -case-> des

  - id: partitive-article
    doc: Before a subject, or a conjunct of a subject or an object, "des", "du" and "de" are articles.
    match:
      article: {via: case, form: [des, du, de, "d'"]}
      noun:
        to: article
        lacks: det
        any: [{via: nsubj}, {via: conj, under: {via: conj, is: {via: nsubj|obj}, lacks: case|nmod}}]
    do:
      - relabel: {from: noun, to: article, as: det}
      - set: {article: {upos: DET, Definite: Ind}}
    examples:
      - tree: "[nsubj [case des] renforts] arrivent"
        edges: renforts -det-> des
      - tree: "vend [obj [det du] pain [conj [cc et] [case des] œufs/NOUN]]"
        edges: œufs -det-> des

  - id: l-on
    doc: The article of "l'on" is no subject or object.
    match:
      article: {form: ["l'", l’], next: {form: "on"}}
      pronoun: {just-after: article, lacks: any}
      verb: {to: pronoun, upos: [VERB, AUX]}
    do:
      - attach: {node: article, to: pronoun, as: det}
      - relabel: {from: verb, to: pronoun, as: nsubj}
    examples:
      - tree: "[nsubj l'/PRON] [nsubj on/PRON] rit"
        edges: on -det-> l'

  - id: verb-after-comma
    doc: French drops no subject, so a finite verb without one, after a comma, is a conjunct of the verb before.
    stage: repairs
    match:
      verb: {via: advcl|parataxis|ccomp|xcomp, side: right, is: verb-without-subject, not: introduced}
      start: {from: verb, via: "aux|cop|expl|iobj|obj|advmod?", upos: [VERB, AUX, PRON, ADV], previous: {form: ","}}
      first: {to: verb, is: [finite, {via: root|conj}], has: {via: nsubj, side: left}, before: start}
    unless:
      - verb: {lemma: {in: [speech-words, belief-words, factive-words]}}
    do:
      - relabel: {from: first, to: verb, as: conj}
    examples:
      - tree: "[nsubj il/PRON] rit/VERB/VerbForm=Fin [advcl [punct ,] chante/VERB/VerbForm=Fin]"
        edges: rit -conj-> chante
      - tree: >-
          [nsubj il/PRON] rit/VERB/VerbForm=Fin [parataxis [punct ,] constate/VERB/constater/VerbForm=Fin [obj
          Bo/PROPN]]
        fires: no

  - id: speaker-as-object
    doc: >
      So the noun after a verb that has no subject is the speaker, if the verb is one of saying or follows a quotation.
    stage: repairs
    match:
      speaker: {via: obj|xcomp, side: right, upos: [NOUN, PROPN], lacks: case|cop}
      verb: {to: speaker, is: [verb-without-subject, {via: parataxis|advcl|root}]}
    any:
      - verb: {lemma: {in: [speech-words, belief-words, factive-words]}}
      - {verb: {via: parataxis}, mark: {form: ["»", "”", "\""], before: verb}, speaker: {upos: PROPN}}
    do:
      - relabel: {from: verb, to: speaker, as: nsubj}
    examples:
      - tree: "[nsubj il/PRON] rit/VERB [parataxis [punct ,] constate/VERB/constater/VerbForm=Fin [obj Bo/PROPN]]"
        edges: constate -nsubj-> Bo
      - tree: >-
          [nsubj il/PRON] rit/VERB [punct »] [parataxis [punct ,] réagit/VERB/réagir/VerbForm=Fin [xcomp Bo/PROPN]]
        edges: réagit -nsubj-> Bo

  - id: genitive-as-subject
    doc: In "les raies des zèbres brillent" there is one subject.
    stage: repairs
    match:
      article: {via: det, form: [des, du], previous: {upos: [NOUN, ADJ]}}
      noun: {to: article, is: {via: nsubj, side: left}}
      verb: {to: noun}
      first: {from: verb, via: nsubj, before: noun, upos: NOUN}
    do:
      - attach: {node: noun, to: first, as: nmod}
      - relabel: {from: noun, to: article, as: case}
      - set: {article: {upos: ADP, lemma: de}}
    examples:
      - tree: "[nsubj [det les] raies] [nsubj [det des] zèbres] brillent/VERB"
        edges: raies -nmod-> zèbres

  - id: simple-past
    doc: No infinitive or participle ends as "traversa", "combattit" or "parut" does.
    stage: labels
    match:
      verb: {upos: VERB, VerbForm: [Inf, Part], form: {regex: "\\p{Ll}{2,}(a|[^adru]it|[^o]ut)"}, lacks: aux|mark}
    do:
      - set: {verb: {VerbForm: Fin, Mood: Ind, Tense: Past, Number: Sing, Person: "3"}}
      - unset: {verb: [Gender, Voice]}
    examples:
      - tree: "[nsubj il/PRON] traversa/VERB/VerbForm=Inf"
        marks: {traversa: VerbForm=Fin}

  - id: preposition-as-verb
    doc: The tagger takes a rare preposition for a verb, and the parser gives it an object.
    stage: labels
    match:
      word: {form: [envers, outre, hormis, durant, parmi, via], upos: VERB}
      noun: {from: word, via: obj|obl, side: right, lacks: case}
      head: {to: word}
    do:
      - attach: {node: noun, to: head, as: nmod}
      - move-dependents: {from: word, to: noun}
      - attach: {node: word, to: noun, as: case}
      - set: {word: {upos: ADP}}
      - unset: {word: VerbForm}
    examples:
      - tree: "dette/NOUN [acl envers/VERB [obj Bo/PROPN]]"
        edges: [dette -nmod-> Bo, Bo -case-> envers]

  - id: adjective-as-participle
    doc: A word after "être" that is not spelt like a participle is predicated.
    stage: labels
    match:
      auxiliary: {via: aux, lemma: être}
      word:
        to: auxiliary
        not: [participle-ending, {VerbForm: [Inf, Fin]}]
        lacks: expl:pv|expl:comp|expl:pass|cop|obj
    all:
      phrases: {from: word, via: "obl:arg"}
    do:
      - relabel: {from: word, to: auxiliary, as: cop}
      - relabel: {from: word, to: phrases, as: nmod}
      - set: {word: {upos: ADJ}}
      - unset: {word: [VerbForm, Voice, Tense]}
    examples:
      - tree: "[nsubj:pass elle/PRON] [aux:pass fut/AUX/être] championne/VERB/VerbForm=Part"
        edges: championne -cop-> fut

  - id: partitive-de
    doc: Before an object, "de" is an article too, as in "gagne de l'argent".
    stage: repairs
    match:
      de: {via: case, form: [de, "d'", d’], lacks: fixed}
      noun: {to: de, upos: NOUN, is: {via: obj}, lacks: [nummod, {via: det, form: {not: [la, "l'", l’]}}]}
      verb:
        to: noun
        lemma: {not: {in: verbs-with-de}}
        lacks: expl:comp|expl:pv|expl:pass|aux:pass
        not: {VerbForm: Part, Tense: Past, lacks: aux}
    do:
      - relabel: {from: noun, to: de, as: det}
      - set: {de: {upos: DET, Definite: Ind}}
    examples:
      - tree: "gagne/VERB/gagner [obj [case de] [det l'] argent]"
        edges: argent -det-> de

  - id: participle-joined-to-perfect
    doc: After "avoir" a participle does not agree. In "a reçu des fonds, affectés au port" it is the object's.
    stage: repairs
    match:
      participle: {via: conj, VerbForm: Part, form: {regex: ".*(ée|és|ées)"}, lacks: cc|aux|nsubj|obj}
      verb: {to: participle, has: {via: aux, lemma: avoir}, lacks: "aux:pass"}
      object: {from: verb, via: obj, after: verb, before: participle}
    do:
      - attach: {node: participle, to: object, as: acl}
    examples:
      - tree: "[aux a/AUX/avoir] reçu/VERB [obj fonds] [conj [punct ,] affectés/VERB/VerbForm=Part]"
        edges: fonds -acl-> affectés

  - id: participle-after-avoir
    doc: In "d'avoir pollué" the infinitive is an auxiliary, although the participle is tagged as an adjective.
    stage: repairs
    match:
      auxiliary: {form: avoir, via: xcomp|advcl|acl, has: xcomp}
      word: {from: auxiliary, via: xcomp, just-after: auxiliary, is: participle-ending}
      head: {to: auxiliary}
    do:
      - attach: {node: word, to: head, as: "{auxiliary.label}"}
      - move-dependents: {from: auxiliary, to: word, via: any}
      - attach: {node: auxiliary, to: word, as: aux}
      - set: {word: {upos: VERB, VerbForm: Part}, auxiliary: {upos: AUX}}
    examples:
      - tree: "accusée/VERB [xcomp [mark d'] avoir/VERB [xcomp pollué/ADJ] [obj [det la] rivière]]"
        edges: pollué -obj-> rivière

  - id: a-moins-que-as-root
    doc: A sentence that opens with "à moins que" has its main clause after the comma.
    stage: repairs
    match:
      moins: {form: moins, via: fixed}
      first: {to: moins, is: {via: root}}
      clause: {from: first, via: ccomp}
      main: {from: clause, via: conj, lacks: cc, has: nsubj}
    do:
      - attach: {node: main, as: root}
      - attach: {node: first, to: main, as: advmod}
    examples:
      - tree: "À/ADP [fixed moins/ADV] [ccomp [mark qu'] [nsubj il/PRON] pleuve [conj [nsubj Ada/PROPN] partira/VERB]]"
        edges: partira -advmod-> À
