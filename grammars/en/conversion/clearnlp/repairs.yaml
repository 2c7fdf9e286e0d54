version: 1
doc: The regular mistakes of spaCy's English models. The labels here are already those of UD.
include: [rules/conversion/stages, en/conversion/clearnlp/complements]
tested-with: en/conversion/clearnlp
stage: repairs

patterns:
  singular-verb: {any: [{Person: "3", Number: Sing, Tense: Pres}, {form: was}]}
  plural-verb: {any: [{Tense: Pres, VerbForm: Fin, Person: absent}, {form: were}]}

lexicons:
  objects-by-tag: {ADP: pobj, VERB: dobj}

rules:
  - id: time-as-subject
    doc: In `she retired and the next year wrote a book`, the year writes nothing.
    match:
      verb: {via: conj, upos: VERB, has: [cc, obj], lemma: {not: [be, bring, have, mark, see, witness]}}
      time: {from: verb, via: nsubj, lemma: [day, week, month, year], has: amod}
    do:
      - relabel: {from: verb, to: time, as: "obl:unmarked"}
    examples:
      - tree: "[nsubj Ada/PROPN] left [cc and] [conj [nsubj [amod next] year] wrote/VERB [dobj books/NOUN]]"
        edges: ["wrote -obl:unmarked-> year"]

  - id: participle-tagged-as-past
    doc: A past tense with an agent, on a noun without a subject, or bare after a passive, is a passive participle.
    match:
      verb:
        upos: VERB
        VerbForm: Fin
        Tense: Past
        lacks: nsubj|obj|aux
        any:
          - has: "obl:agent"
          - via: {exactly: acl}
          - {under: {via: conj, has: "aux:pass"}, lacks: {via: {not: [cc, punct]}}, lemma: {not: {in: intransitive-verbs}}}
    do:
      - set: {verb: {VerbForm: Part, Voice: Pass}}
      - unset: {verb: Mood}
    examples:
      - tree: "cars/NOUN [acl made/VERB/Tense=Past|VerbForm=Fin]"
        marks: {made: Voice=Pass}
      - tree: "built [cc and] [conj opened/VERB/Tense=Past|VerbForm=Fin [agent by/ADP [pobj Ada/PROPN]]]"
        marks: {opened: VerbForm=Part}
      - tree: "[auxpass was/AUX] built [cc and] [conj sold/VERB/Tense=Past|VerbForm=Fin]"
        marks: {sold: VerbForm=Part}

  - id: tensed-conjunct-of-untensed
    doc: In `began as a school, founded in 1969, and became a college`, a finite verb joins only a finite one.
    match:
      conjunct: {via: conj, is: tensed, has: cc}
      first: {to: conjunct, via: conj, upos: VERB, not: tensed, is: {via: acl|advcl|xcomp}}
      main: {to: first, via: "xcomp|obj|obl|nmod|acl|advcl+", is: tensed, before: first}
    unless:
      - nearer: {to: first, via: any+, is: [tensed, {from: main, via: any+}]}
      - conjunct: {Tense: Past, lacks: nsubj|obj|xcomp|ccomp|aux}
        first: {Tense: Past}
    do:
      - attach: {node: conjunct, to: main, as: conj}
    examples:
      - tree: "began/VERB/VerbForm=Fin [advcl singing [cc and] [conj won/VERB/VerbForm=Fin]]"
        edges: ["began -conj-> won"]
      - tree: >
          left/VERB/VerbForm=Fin [advcl [mark as] [nsubj it/PRON] began/VERB/VerbForm=Fin
          [xcomp raining [cc and] [conj froze/VERB/VerbForm=Fin]]]
        edges: ["began -conj-> froze", "not left -conj-> froze"]
      - tree: >
          saw/VERB/VerbForm=Fin [dobj cars/NOUN [acl made/VERB/Tense=Past|VerbForm=Part [cc and]
          [conj sold/VERB/Tense=Past|VerbForm=Fin]]]
        fires: no

  - id: infinitive-after-modal
    doc: In `she could save and earn more` the last verb has no ending, so it stands under the modal too.
    match:
      modal: {via: aux, VerbType: Mod}
      first: {to: modal, VerbForm: Inf, has: {via: nsubj, Number: Sing, lacks: conj}}
      verb: {from: first, via: conj, upos: VERB, is: plural-verb, Tense: Pres, lacks: nsubj|aux}
    do:
      - set: {verb: {VerbForm: Inf}}
      - unset: {verb: [Tense, Mood]}
    examples:
      - tree: >
          [nsubj Ada/PROPN/Number=Sing] [aux could/AUX/VerbType=Mod] save/VERB/VerbForm=Inf [cc and]
          [conj earn/VERB/Tense=Pres|VerbForm=Fin]
        marks: {earn: VerbForm=Inf}

  - id: subject-as-apposition
    doc: In `despite its success, interest faded`, what follows the comma is the subject that the verb lacks.
    match:
      verb: {via: root, is: tensed, lacks: nsubj|csubj|expl, Mood: {not: Imp}}
      subject: {from: verb, via: "obl|advcl obj|obl|nmod* appos", before: verb, lacks: case}
    unless:
      - later: {from: verb, via: "any+", after: subject, before: verb, is: {via: appos}, not: {from: subject, via: any+}}
    do:
      - attach: {node: subject, to: verb, as: nsubj}
    examples:
      - tree: "[prep despite/ADP [pobj success/NOUN [punct ,] [appos interest]]] faded/VERB/VerbForm=Fin"
        edges: ["faded -nsubj-> interest"]
      - tree: "[prep in/ADP [pobj Rome/PROPN [appos Italy/PROPN] [appos interest]]] faded/VERB/VerbForm=Fin"
        edges: ["faded -nsubj-> interest", "Rome -appos-> Italy"]

  - id: subject-before-apposition
    doc: In `Ada Lane, OBE, is a poet` the subject is the first phrase, which the parser could not place.
    match:
      first: {via: dep, upos: [NOUN, PROPN], lacks: case, next: {form: ","}}
      verb: {to: first, via: dep}
      second: {from: verb, via: nsubj, after: first, before: verb, upos: [NOUN, PROPN]}
    do:
      - attach: {node: first, to: verb, as: "{second.label}"}
      - attach: {node: second, to: first, as: appos}
    examples:
      - tree: "[dep Ada/PROPN] [punct ,] [nsubj OBE/PROPN] sings"
        edges: ["sings -nsubj-> Ada", "Ada -appos-> OBE"]

  - id: word-in-three-tokens
    doc: The models learnt `pseudo-science` as one token, so they give its three tokens one head and one label.
    match:
      hyphen: {form: "-", via: {not: punct}}
      head: {to: hyphen}
      first: {from: head, just-before: hyphen}
      last: {from: head, just-after: hyphen}
    do:
      - move-dependents: {from: first, to: last}
      - attach: {node: first, to: last, as: compound}
      - attach: {node: hyphen, to: last, as: punct}
      - set: {hyphen: {upos: PUNCT}}
    examples:
      - tree: "sells [dobj [det a] pseudo/NOUN] [dobj -/NOUN] [dobj cure/NOUN]"
        edges: ["cure -compound-> pseudo", "cure -det-> a"]

  - id: conjunct-without-label
    doc: A conjunction with no conjunct joins the noun phrase after it to the one before, whatever label that has.
    match:
      conjunction: {via: cc, side: right, form: [and, or, as]}
      first: {to: conjunction, via: cc, upos: [NOUN, PROPN], lacks: {via: conj, after: conjunction}}
      start: {from: conjunction, via: "fixed?", next: {not: {via: fixed}}}
      opening: {just-after: start}
      second: {to: opening, via: "det|amod|compound|nummod|nmod*", upos: [NOUN, PROPN], lacks: case, after: start}
      head: {to: second, via: obj|obl|appos|dep|xcomp, is: {to: first, via: any+}, before: conjunction}
    unless:
      - second: {to: first, via: any+}
    do:
      - attach: {node: second, to: first, as: conj}
      - attach: {node: conjunction, to: second, as: cc}
    examples:
      - tree: "known [prep for/ADP [pobj guns/NOUN [cc and]]] [dobj [amod big] rockets/NOUN]"
        edges: ["guns -conj-> rockets", "rockets -cc-> and"]
      - tree: "sells [dobj [compound tea/NOUN [cc and]] cups/NOUN]"
        fires: no

  - id: name-as-punctuation
    doc: A name that ends the sentence with `Inc.` is taken for its full stop, and its governor lacks an object.
    stage: rewrite
    match:
      name: {via: punct, upos: PROPN}
      start: {from: name, via: "compound|nmod|amod|det*"}
      governor: {just-before: start, upos: [ADP, VERB], lacks: pobj|dobj, not: {from: name, via: any+}}
    do:
      - attach: {node: name, to: governor, as: "{objects-by-tag[governor.upos]}"}
    examples:
      - tree: "belongs [prep to/ADP] [punct [compound Acme/PROPN] Inc./PROPN]"
        edges: ["belongs -obl-> Inc."]

  - id: relative-clause-by-number
    doc: In `forms of the plague, which last longer`, the plural verb speaks of the plural noun.
    match:
      clause: {via: "acl:relcl", has: {via: nsubj, PronType: Rel}}
      near: {to: clause, via: acl, upos: [NOUN, PROPN], Number: Sing, lacks: conj, not: {via: conj}}
      far: {to: near, via: nmod+, upos: [NOUN, PROPN], Number: Plur, lacks: conj, before: near}
      verb: {from: clause, via: "aux|cop?", is: plural-verb}
    do:
      - attach: {node: clause, to: far, as: "acl:relcl"}
    examples:
      - tree: >
          forms/NOUN/Number=Plur [prep of/ADP [pobj flu/NOUN/Number=Sing
          [relcl [nsubj which/PRON] kill/VERB/Tense=Pres|VerbForm=Fin]]]
        edges: ["forms -acl:relcl-> kill"]
      - tree: >
          forms/NOUN/Number=Plur [prep of/ADP [pobj flu/NOUN/Number=Sing
          [relcl [nsubj which/PRON] were/AUX/be/VerbForm=Fin [acomp mild/ADJ]]]]
        edges: ["forms -acl:relcl-> mild"]

  - id: conjunction-in-name
    doc: The singular verb in `Marks and Spencer sells tea`, or the entity recogniser, shows that this is one name.
    match:
      conjunction: {via: cc, form: [and, "&"], previous: {upos: PROPN}, next: {upos: PROPN}}
      second: {to: conjunction, via: cc, upos: PROPN}
      first: {to: second, via: conj, upos: PROPN}
    unless:
      - other: {from: first, via: conj, besides: second}
    any:
      - conjunction: {entity: organisation}
      - clause: {to: first, via: nsubj}
        verb: {from: clause, via: "aux|cop?", is: singular-verb}
    do:
      - relabel: {from: first, to: second, as: flat}
    examples:
      - tree: "[nsubj Ada/PROPN [cc and] [conj Co/PROPN]] was/AUX/be [acomp rich/ADJ]"
        edges: ["Ada -flat-> Co"]
      - tree: "[nsubj Ada/PROPN [cc and] [conj Co/PROPN]] sells/VERB/Number=Sing|Person=3|Tense=Pres"
        edges: ["Ada -flat-> Co"]
      - tree: "Ada/PROPN/NER=B-ORG [cc and/NER=I-ORG] [conj Co/PROPN/NER=I-ORG]"
        edges: ["Ada -flat-> Co"]
      - tree: "Ada/PROPN [punct ,] [conj Eve/PROPN/NER=B-ORG [cc and/NER=I-ORG] [conj Bo/PROPN/NER=I-ORG]]"
        fires: no

  - id: subject-as-compound
    doc: In `loss of zinc increases risk`, a finite verb has a subject where the parser saw a compound.
    match:
      noun: {via: {exactly: compound}, side: left, upos: [NOUN, PROPN], not: {next: {form: "-"}}}
      verb: {to: noun, via: compound, upos: VERB, VerbForm: Fin, lacks: nsubj|csubj|expl, is: {via: root}}
    do:
      - relabel: {from: verb, to: noun, as: nsubj}
    examples:
      - tree: "[compound loss] increases/VERB/VerbForm=Fin [dobj risk/NOUN]"
        edges: ["increases -nsubj-> loss"]

  - id: phrase-after-between
    doc: In `a link between smoking and damage to cells`, the last phrase belongs to the noun before it.
    match:
      between: {via: case, form: between}
      first: {to: between, via: case}
      last: {from: first, via: conj, upos: NOUN, lacks: nmod}
      noun: {to: first, via: nmod}
      phrase: {from: noun, via: nmod, after: last, has: {via: case, just-after: last}}
    do:
      - attach: {node: phrase, to: last, as: nmod}
    examples:
      - tree: >
          link/NOUN [prep between/ADP [pobj smoking/NOUN [cc and] [conj damage/NOUN]]] [prep to/ADP [pobj cells/NOUN]]
        edges: ["damage -nmod-> cells"]

  - id: have-with-counted-object
    doc: In `the port has 40 registered ships`, the number is no second subject, and `has` no auxiliary.
    match:
      number: {via: nsubj, upos: NUM}
      participle: {to: number, via: nsubj, just-after: number}
      have: {from: participle, via: aux, lemma: have, before: number}
      subject: {from: participle, via: "aux? nsubj", before: have}
      noun: {from: participle, via: obj}
    do:
      - unlink: {from: participle, to: have}
      - move-heads: {from: participle, to: have}
      - move-dependents: {from: participle, to: have}
      - attach: {node: participle, to: noun, as: amod}
      - attach: {node: number, to: noun, as: nummod}
      - set: {have: {upos: VERB}}
    examples:
      - tree: "[nsubj it/PRON] [aux has/AUX/have] [nsubj 40/NUM] registered [dobj ships/NOUN]"
        edges: ["has -obj-> ships", "ships -amod-> registered", "ships -nummod-> 40"]

  - id: verbs-as-nouns
    doc: In `they design, manufacture and market toys`, what is joined to a verb without an object are verbs.
    match:
      verb: {upos: VERB, has: [nsubj, conj], lacks: obj|obl|xcomp|ccomp, next: {form: ","}}
      middle: {from: verb, via: conj, upos: NOUN, lacks: any, previous: {form: ","}, next: {upos: CCONJ}}
      conjunction: {just-after: middle, via: cc}
      object: {from: verb, via: conj, upos: [NOUN, PROPN], after: conjunction}
      last: {from: object, via: compound|amod, upos: [NOUN, VERB], just-after: conjunction}
    all:
      others: {from: verb, via: conj, upos: [NOUN, PROPN], after: object}
    do:
      - attach: {node: last, to: verb, as: conj}
      - attach: {node: conjunction, to: last, as: cc}
      - attach: {node: object, to: last, as: obj}
      - attach: {node: others, to: object, as: conj}
      - set: {middle: {upos: VERB, VerbForm: "{verb.VerbForm}"}, last: {upos: VERB, VerbForm: "{verb.VerbForm}"}}
    examples:
      - tree: "[nsubj we/PRON] design [punct ,] [conj manufacture/NOUN [cc and] [conj [compound market] toys/NOUN]]"
        edges: ["design -conj-> market", "market -obj-> toys"]
