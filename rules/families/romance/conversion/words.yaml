version: 1
doc: Tags and lemmas. spaCy's tagger and its parser decide apart, and where they disagree the parser is mostly right.
tested-with: fr/conversion/sequoia
stage: labels

rules:
  - id: contraction-as-article
    doc: A contraction is a preposition, also at the end of "a través del".
    match:
      word: {via: det, form: {in: contracted-prepositions}, not: {form: {in: partitive-articles}}}
      noun: {to: word}
    do:
      - relabel: {from: noun, to: word, as: case}
      - set: {word: {upos: ADP}}
    examples:
      - tree: "[case grâce] [det au] vent/NOUN"
        edges: vent -case-> au

  - id: contraction
    doc: A preposition that holds an article has the lemma of the plain one.
    match:
      preposition: {upos: ADP, form: {in: contracted-prepositions}}
    do:
      - set: {preposition: {lemma: "{contracted-prepositions[preposition.form]}", Definite: Def}}
    examples:
      - tree: "[case au/ADP] port/NOUN"
        marks: {au: [lemma=à, Definite=Def]}

  - id: pronoun-on-verb
    doc: A verb that ends in a clitic has that pronoun's features.
    match:
      verb: {upos: [VERB, AUX], PronType: present}
    do:
      - unset: {verb: [PronType, PrepCase, Case, Reflex]}
    examples:
      - tree: "verse/VERB/PronType=Prs|Reflex=Yes|VerbForm=Inf"
        marks: {verse: [not PronType, VerbForm=Inf]}

  - id: participle-after-auxiliary
    doc: What follows an auxiliary and is spelt like a participle is one.
    match:
      word: {upos: [NOUN, PROPN, ADJ, ADV, X], has: aux, lacks: cop|det, is: participle-ending}
    do:
      - set: {word: {upos: VERB, VerbForm: Part, Tense: Past}}
    examples:
      - tree: "[nsubj:pass paix] [aux:pass est] garantie/NOUN"
        marks: {garantie: [upos=VERB, VerbForm=Part]}

  - id: noun-after-auxiliary
    doc: Any other noun is the object of "have", as in "a tendance à".
    match:
      noun: {upos: NOUN, lacks: cop}
      verb: {from: noun, via: aux, side: left, lemma: {not: {in: passive-auxiliaries}}}
    do:
      - move-heads: {from: noun, to: verb}
      - unlink: {from: noun, to: verb}
      - attach: {node: noun, to: verb, as: obj}
      - move-dependents: {from: noun, to: verb, via: nsubj|aux|expl|iobj|mark|cc|advmod|obl|advcl|conj|parataxis|punct}
      - set: {verb: {upos: VERB}}
    examples:
      - tree: "[nsubj Léa/PROPN] [aux a/AUX/avoir] peur/NOUN"
        edges: [a -obj-> peur, a -nsubj-> Léa]

  - id: word-after-subject
    doc: A bare word with a subject and no copula is a finite verb.
    match:
      word:
        upos: [NOUN, PROPN, ADJ, ADV, ADP]
        form: {regex: "\\p{Ll}{3,}"}
        has: [{via: nsubj, side: left}, {via: obj|obl|ccomp|xcomp, side: right}]
        lacks: cop|aux|det|case|nummod
    do:
      - set: {word: {upos: VERB, VerbForm: Fin}}
      - unset: {word: [Gender, Number]}
    examples:
      - tree: "[nsubj il/PRON] attirait/ADJ [obj [det les] foules]"
        marks: {attirait: [upos=VERB, VerbForm=Fin]}

  - id: verb-inside-subject
    doc: In a sentence without a verb, "le groupe compte cent membres" was read as one noun phrase.
    match:
      subject: {via: root, upos: [NOUN, PROPN], lacks: cop|case|nsubj}
      verb:
        from: subject
        via: nmod|appos* amod|nmod|appos|acl
        side: right
        upos: [NOUN, ADJ, VERB]
        form: {in: verb-homographs}
        lacks: det|case|nsubj|aux
        next: {upos: [DET, ADP, NUM, ADV]}
    all:
      rest: {from: subject, via: nmod|appos* any, after: verb, under: {not: {after: verb}}}
    do:
      - attach: {node: verb, as: root}
      - attach: {node: subject, to: verb, as: nsubj}
      - attach: {node: rest, to: verb, as: "{rest.label}"}
      - set: {verb: {upos: VERB, VerbForm: Fin, Tense: Pres, Mood: Ind}}
      - unset: {verb: Gender}
    examples:
      - tree: "[det le] groupe/NOUN [nmod compte] [nmod [nummod cent] membres]"
        edges: [compte -nsubj-> groupe, compte -obj-> membres]

  - id: noun-after-verb
    doc: The noun that such a verb was given as a modifier is its object.
    match:
      verb: {upos: VERB, lacks: obj|xcomp|ccomp|aux:pass|expl:pv, lemma: {not: {in: intransitive-verbs}}}
      noun: {from: verb, via: nmod, side: right, upos: [NOUN, PROPN], lacks: case|mark, not: [time, set-off]}
    do:
      - relabel: {from: verb, to: noun, as: obj}
    examples:
      - tree: "[nsubj il/PRON] vend/VERB [nmod [det le] port]"
        edges: vend -obj-> port

  - id: participle-with-agent
    doc: Only a participle has an agent.
    match:
      word: {upos: [NOUN, ADJ], has: "obl:agent", lacks: cop|det|case, is: participle-ending}
      noun: {to: word, via: appos|amod|nmod|acl}
    do:
      - set: {word: {upos: VERB, VerbForm: Part, Tense: Past}}
      - relabel: {from: noun, to: word, as: acl}
    examples:
      - tree: "armée/NOUN [appos endurcie [obl:agent [case par] [det la] guerre]]"
        edges: armée -acl-> endurcie

  - id: unlabelled-clitic
    doc: A weak pronoun before its verb is part of it.
    match:
      pronoun: {via: dep, side: left, upos: PRON, form: {in: clitics}, lacks: any}
      verb: {to: pronoun, upos: VERB}
    do:
      - relabel: {from: verb, to: pronoun, as: "expl:comp"}
    examples:
      - tree: "[nsubj il/PRON] [dep y/PRON] va"
        edges: va -expl:comp-> y

  - id: punctuation-by-form
    doc: A quotation mark, a bracket or a dash is punctuation, whatever else the parser made of it.
    match:
      sign: {form: ["«", "»", "“", "”", "\"", "(", ")", "–", "—", "--", ",", ";", ":"], via: {not: [punct, root]}}
      head: {to: sign}
    all:
      phrases: {from: sign, via: any}
    do:
      - attach: {node: phrases, to: head, as: "{sign.label}"}
      - relabel: {from: head, to: sign, as: punct}
      - set: {sign: {upos: PUNCT}}
    examples:
      - tree: "écrit/VERB [obj «/NOUN [flat Nana]]"
        edges: [écrit -punct-> «, écrit -obj-> Nana]

  - id: first-name-as-adjective
    doc: A capitalised word between a common noun and a name begins the name.
    match:
      word:
        via: amod|nmod
        side: right
        upos: [ADJ, NOUN]
        is: capitalised
        previous: {upos: NOUN, not: capitalised}
        next: {upos: PROPN}
    do:
      - set: {word: {upos: PROPN}}
    examples:
      - tree: "[det le] peintre/NOUN [amod Aimé] [appos Morot/PROPN]"
        edges: [peintre -appos-> Aimé, Aimé -flat-> Morot]

  - id: participle-of-clause
    doc: A word that is spelt like a participle, has an oblique and stands where a clause does is one.
    match:
      word:
        upos: ADJ
        via: conj|advcl
        is: participle-ending
        lacks: cop|det|case|nsubj
        any: [{has: {via: obl|nmod, side: right, has: case}}, {under: {via: conj, has: "aux:pass"}}]
      head: {to: word, upos: [VERB, NOUN, ADJ]}
    unless:
      - {word: {via: conj}, head: {VerbForm: {not: Part}}}
    do:
      - set: {word: {upos: VERB, VerbForm: Part, Tense: Past}}
    examples:
      - tree: "élu/VERB/VerbForm=Part [conj [cc et] réélu/ADJ [obl [case en] mai]]"
        marks: {réélu: upos=VERB}
      - tree: "[cop est] grand/ADJ [conj [cc et] connu/ADJ [obl [case en] ville]]"
        fires: no
      - tree: "[aux:pass est] vendu/VERB/VerbForm=Part [conj [cc puis] démoli/ADJ]"
        marks: {démoli: upos=VERB}

  - id: verb-by-ending
    doc: A word that ends as only a finite verb does is one, if no word of a noun phrase leads up to it.
    match:
      word:
        is: finite-ending
        VerbForm: {not: Fin}
        via: root|conj|advcl|acl|ccomp|parataxis
        lacks: aux|cop
        not: {previous: {upos: [DET, ADP]}}
    do:
      - set: {word: {upos: VERB, VerbForm: Fin, Mood: Ind, Tense: Past}}
      - unset: {word: [Gender, Number]}
    examples:
      - tree: "[nsubj ils/PRON] combattirent/VERB/VerbForm=Part"
        marks: {combattirent: VerbForm=Fin}

  - id: word-after-pronoun
    doc: So is a noun straight after its subject pronoun, or after "se".
    match:
      pronoun: {via: nsubj|expl, upos: PRON, next: {upos: [NOUN, ADJ, PROPN]}}
      word: {just-after: pronoun, has: {via: any, same: pronoun}, lacks: cop|aux|det|case|mark, not: capitalised}
    do:
      - set: {word: {upos: VERB, VerbForm: Fin}}
      - unset: {word: [Gender, Number]}
    examples:
      - tree: "[nsubj elle/PRON] lutte/NOUN"
        marks: {lutte: upos=VERB}

  - id: participle-without-auxiliary
    doc: After its subject, with no auxiliary, "écrit" or "fait" is the present.
    match:
      verb:
        VerbForm: Part
        form: {in: verb-homographs}
        via: root|conj|ccomp|advcl
        lacks: aux|cop
        has: [{via: nsubj, side: left}]
    do:
      - set: {verb: {VerbForm: Fin, Mood: Ind, Tense: Pres, Person: "3"}}
      - unset: {verb: Gender}
    examples:
      - tree: "[nsubj il/PRON] écrit/VERB/VerbForm=Part [obj tout/PRON]"
        marks: {écrit: VerbForm=Fin}

  - id: clitic-as-article
    doc: An article is no object. Before a verb it is the pronoun that is spelt alike.
    match:
      word: {via: obj|iobj, side: left, upos: DET, form: {in: clitics}, lacks: any}
    do:
      - set: {word: {upos: PRON, PronType: Prs}}
      - unset: {word: Definite}
    examples:
      - tree: "[nsubj on/PRON] [obj la/DET] trouve/VERB"
        marks: {la: upos=PRON}

  - id: conjunction-as-adverb
    doc: An opening "pero" is a conjunction like any other.
    match:
      word: {via: advmod, side: left, upos: CCONJ, lacks: fixed}
      head: {to: word}
    do:
      - relabel: {from: head, to: word, as: cc}
    examples:
      - tree: "[advmod Mais/CCONJ] [nsubj il/PRON] rit/VERB"
        edges: rit -cc-> Mais

  - id: quantifier-as-adverb
    doc: In "parcourir tout le littoral" the "tout" is the noun's.
    match:
      word: {via: advmod|obj, side: right, form: {in: universal-words}, lacks: any, next: {via: det}}
      article: {just-after: word}
      noun: {to: article, upos: NOUN, lacks: case}
    do:
      - attach: {node: word, to: noun, as: det}
    examples:
      - tree: "voit/VERB [advmod tout] [obj [det le] port]"
        edges: port -det-> tout

  - id: name-as-function-word
    doc: A capitalised word straight after a noun is a name, and no adverb or preposition.
    match:
      word:
        via: advmod|case|mark|dep
        form: {regex: "\\p{Lu}.{2,}"}
        previous: {upos: [NOUN, PROPN], not: {previous: {upos: ADP}, is: time}}
        lacks: any
      head: {to: word}
    do:
      - set: {word: {upos: PROPN}}
      - relabel: {from: head, to: word, as: dep}
    examples:
      - tree: "[nsubj [det la] société] [advmod Zenith/ADV] vend/VERB"
        edges: société -appos-> Zenith
