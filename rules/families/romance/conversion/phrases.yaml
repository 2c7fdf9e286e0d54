version: 1
doc: Prepositions, and the label that they give their phrase.
tested-with: es/conversion/ancora
stage: phrases

rules:
  - id: preposition-of-comparison
    doc: Before a noun phrase, "como" or "según" is a preposition.
    match:
      marker: {via: mark, form: {in: [role-prepositions, hearsay-prepositions]}}
      noun: {to: marker, upos: [NOUN, PROPN, PRON, NUM, ADJ], lacks: [cop, nsubj]}
    optional:
      verb: {to: noun, via: xcomp|obj|advcl}
    do:
      - relabel: {from: noun, to: marker, as: case}
      - relabel: {from: verb, to: noun, as: obl}
      - set: {marker: {upos: ADP}}
    examples:
      - tree: "trabaja [obj [mark como] médica]"
        edges: [médica -case-> como, trabaja -obl-> médica]

  - id: preposition-after-adverb
    doc: In "justo a las afueras" the preposition is the noun's, and the adverb modifies the phrase.
    match:
      adverb: {via: advmod, upos: ADV, word: {not: {in: approximating-words}}}
      preposition: {from: adverb, via: case, side: right}
      noun: {from: adverb, via: nmod|obl, after: preposition, lacks: case}
      head: {to: adverb}
    do:
      - attach: {node: noun, to: head, as: nmod}
      - attach: {node: preposition, to: noun, as: case}
      - attach: {node: adverb, to: noun, as: advmod}
      - move-dependents: {from: adverb, to: noun, via: punct}
    examples:
      - tree: "vive [advmod justo [case en] [nmod [det el] centro]]"
        edges: [centro -case-> en, centro -advmod-> justo]

  - id: end-of-preposition
    doc: In "a partir del lunes" the first words are no adverb, but the start of the preposition.
    match:
      first: {via: advmod, upos: ADP}
      last: {from: first, via: fixed, form: {in: [preposition-nouns, connector-adverbs]}}
      link: {just-after: last, via: case, is: linking-word}
      noun: {to: link, not: {to: first, via: any+}}
      head: {to: first}
    do:
      - attach: {node: noun, to: head, as: nmod}
      - attach: {node: first, to: noun, as: case}
    examples:
      - tree: "abre [advmod a/ADP [fixed partir/NOUN]] [obl [case del] lunes]"
        edges: lunes -case-> a

  - id: phrase-of-adverb
    doc: The phrase after "autour" or "peu" is an oblique, whatever label the parser had left for it.
    match:
      noun: {via: dep, upos: [NOUN, PROPN, PRON, NUM], has: case}
      head: {to: noun, upos: [VERB, ADJ, ADV]}
    do:
      - relabel: {from: head, to: noun, as: obl}
    examples:
      - tree: "cerca/ADV [dep [case de] Lima/PROPN]"
        edges: cerca -obl-> Lima

  - id: whole-after-part
    doc: The phrase with "de" straight after a share or a quantity says of what.
    match:
      preposition: {via: case, word: {in: genitive-prepositions}, previous: {word: {in: quantity-nouns}}}
      whole: {to: preposition, is: {via: obl|obj}}
      part: {just-before: preposition, upos: [NOUN, SYM], not: {from: whole, via: any+}}
    do:
      - attach: {node: whole, to: part, as: nmod}
    examples:
      - tree: "come [obj [det la] mitad] [obl [case del] pan]"
        edges: mitad -nmod-> pan

  - id: prepositional-complement
    doc: An object or a predicated noun takes no preposition, but for the personal "a" and the partitive "de".
    match:
      noun: {via: obj|xcomp, upos: [NOUN, PROPN, PRON, NUM, SYM], has: case, lacks: cop}
      verb: {to: noun}
    unless:
      - noun: {via: obj, has: {via: case, lemma: {in: object-prepositions}}, not: time}
        verb: {lacks: [{via: obj, lacks: case}, {via: expl, Reflex: Yes}]}
    do:
      - relabel: {from: verb, to: noun, as: "obl:arg"}
    examples:
      - tree: "depende [obj [case de] ella/PRON]"
        edges: depende -obl:arg-> ella
      - tree: "vio [obj [case a] Ana/PROPN]"
        fires: no

  - id: subject-with-preposition
    doc: A subject takes none either, unless it belongs to an amount.
    match:
      noun: {via: nsubj, upos: [NOUN, PROPN], lacks: nummod|advmod}
      preposition: {from: noun, via: case, side: left, lemma: {not: {in: genitive-prepositions}}}
      verb: {to: noun}
    do:
      - relabel: {from: verb, to: noun, as: obl}
    examples:
      - tree: "[nsubj [case en] Lima/PROPN] llueve"
        edges: llueve -obl-> Lima

  - id: genitive-after-oblique
    doc: A phrase with "de" straight after a noun goes on with that noun, unless it tells how.
    match:
      preposition: {via: case, word: {in: genitive-prepositions}}
      phrase: {to: preposition, is: {via: obl}, upos: [NOUN, PROPN], not: time}
      last: {just-before: preposition}
      noun:
        to: last
        via: "amod|flat?"
        upos: [NOUN, PROPN]
        any: [{via: obl|nmod|obj|xcomp}, {has: cop}]
        not: [time, {from: phrase, via: any+}]
    unless:
      - phrase: {word: {in: circumstance-nouns}}
    do:
      - attach: {node: phrase, to: noun, as: nmod}
    examples:
      - tree: "vive [obl [case en] Irlanda/PROPN] [obl [case del] Norte/PROPN]"
        edges: Irlanda -nmod-> Norte
      - tree: "vive [obl [case en] Irlanda/PROPN] [obl [case de] forma [amod ilegal]]"
        fires: no
      - tree: "[cop es] rey/NOUN [obl [case de] Prusia/PROPN]"
        edges: rey -nmod-> Prusia

  - id: two-numbers-of-noun
    doc: In "entre 1 y 3 cm" the conjunction joins the numbers.
    match:
      conjunction: {via: cc, previous: {upos: NUM}, next: {via: nummod}}
      first: {just-before: conjunction, via: nummod, not: [{from: conjunction, via: any+}, {from: second, via: any+}]}
      second: {just-after: conjunction}
    do:
      - attach: {node: second, to: first, as: conj}
      - attach: {node: conjunction, to: second, as: cc}
    examples:
      - tree: "[case entre] [nummod 1] [cc y] [nummod 3] cm/NOUN"
        edges: [1 -conj-> 3, 3 -cc-> y]

  - id: closing-quotation-mark
    doc: It belongs to the phrase that has the opening one.
    stage: repairs
    match:
      closing: {form: ["»", "”"], via: punct, lacks: any}
      last: {just-before: closing}
      phrase: {to: last, via: any*, has: {via: punct, side: left, form: ["«", "“"]}}
    do:
      - attach: {node: closing, to: phrase, as: punct}
    examples:
      - tree: "[nsubj [det el] nombre [appos [punct «] Sol/PROPN]] [punct »] gusta"
        edges: Sol -punct-> »

  - id: phrase-of-adjective
    doc: The phrase straight after "similar" or "proche" completes that adjective.
    match:
      adjective: {upos: ADJ, lemma: {in: prepositional-adjectives}, via: amod|acl, side: right}
      preposition: {just-after: adjective, via: case}
      phrase: {to: preposition, is: {via: nmod|obl}, not: [time, {to: adjective, via: any+}]}
    do:
      - attach: {node: phrase, to: adjective, as: nmod}
    examples:
      - tree: "casa/NOUN [amod similar] [nmod [case a] [det un] barco]"
        edges: similar -nmod-> barco

  - id: phrase-before-subject
    doc: A phrase with a preposition before the subject modifies the clause.
    match:
      phrase:
        via: nmod|advmod|obl
        side: left
        any: [{has: case, not: {word: {in: quantity-nouns}}}, {upos: ADP, has: fixed}, {upos: NOUN, is: time, has: det}]
      subject: {to: phrase, upos: [NOUN, PROPN], is: {via: nsubj}, lacks: nummod|case}
      verb: {to: subject, after: subject}
    unless:
      - phrase: {upos: [ADV, PRON], lacks: {via: case, side: left}}
    do:
      - attach: {node: phrase, to: verb, as: "{phrase.label}"}
    examples:
      - tree: "[nsubj [nmod [case en] 1940/NUM] Lima/PROPN] creció"
        edges: creció -nmod-> 1940
      - tree: "[nsubj [advmod a/ADP [fixed menudo/NOUN]] Lima/PROPN] crece"
        edges: crece -advmod-> a
      - tree: "[nsubj [advmod más [case de]] media] crece"
        fires: no
      - tree: "[nsubj [nmod [det este] año] [det el] río] creció"
        edges: creció -nmod-> año

  - id: adverb-before-participle
    doc: In "un nombre a menudo usado" the adverb is the participle's.
    match:
      adverb: {via: advmod, side: right, next: {via: acl|amod}}
      word: {just-after: adverb}
      noun: {to: adverb, upos: [NOUN, PROPN], has: {via: acl|amod, same: word}}
    do:
      - attach: {node: adverb, to: word, as: advmod}
    examples:
      - tree: "nombre/NOUN [advmod muy] [acl usado]"
        edges: usado -advmod-> muy

  - id: standard-of-comparison
    doc: In "la misma época que Roma" the last phrase completes the comparison, and is no argument of the verb.
    match:
      that: {via: mark|case, word: {in: complementisers}}
      standard: {to: that, upos: [NOUN, PROPN, PRON], lacks: cop|nsubj, is: {via: obj|obl|ccomp|advcl|dep}}
      noun:
        just-before: that
        upos: NOUN
        has: {via: amod|advmod|det, word: {in: comparing-words}}
        not: {from: standard, via: any+}
    do:
      - attach: {node: standard, to: noun, as: nmod}
    examples:
      - tree: "nació [obl [case en] [amod misma/ADJ/mismo] época] [obj [mark que] Roma/PROPN]"
        edges: época -nmod-> Roma

  - id: second-complement-on-object
    doc: In "convirtió la villa en un puerto" the last phrase is the one that the verb needs.
    match:
      verb: {lemma: {in: two-complement-verbs}, lacks: [xcomp, {via: obl, side: right}]}
      object: {from: verb, via: obj, side: right}
      phrase: {from: object, via: nmod, side: right, not: time, has: {via: case, word: {in: place-prepositions}}}
    do:
      - attach: {node: phrase, to: verb, as: obl}
    examples:
      - tree: "convirtió/VERB/convertir [obj [det la] villa [nmod [case en] [det un] puerto]]"
        edges: convirtió -obl-> puerto

  - id: predicate-on-object
    doc: In "consideró a Lima parte del reino" the bare noun is what the name is taken to be.
    match:
      verb: {lemma: {in: role-verbs}, lacks: xcomp|ccomp}
      object: {from: verb, via: obj, side: right, upos: PROPN}
      noun: {from: object, via: appos|nmod, side: right, upos: NOUN, lacks: det|case, not: [capitalised, after-comma]}
    do:
      - attach: {node: noun, to: verb, as: xcomp}
    examples:
      - tree: "consideró/VERB/considerar [obj Lima/PROPN [appos parte/NOUN]]"
        edges: consideró -xcomp-> parte

  - id: phrase-of-preposition-noun
    doc: In "en honor a su tierra" the last phrase completes the noun.
    match:
      noun: {form: {in: preposition-nouns}, via: obl|nmod, has: case, lacks: det|amod|nmod, next: {via: case}}
      preposition: {just-after: noun, word: {in: [dative-prepositions, partner-prepositions]}}
      phrase: {to: preposition, is: {via: obl|nmod|obj}, not: [time, {to: noun, via: any+}]}
    unless:
      - verb: {to: noun, lemma: {in: light-verbs}}
    do:
      - attach: {node: phrase, to: noun, as: nmod}
    examples:
      - tree: "canta/VERB [obl [case en] honor] [obl [case a] Bo/PROPN]"
        edges: honor -nmod-> Bo
      - tree: "pone/VERB/poner [obl [case en] contra] [obl [case a] Bo/PROPN]"
        fires: no

  - id: comparison-after-copula
    doc: What "es como una pistola" is no pistol.
    match:
      copula: {via: cop, next: {form: {in: role-prepositions}}}
      like: {just-after: copula, via: mark|advmod}
      noun: {to: like, has: {via: cop, same: copula}}
    do:
      - relabel: {from: noun, to: like, as: case}
      - set: {like: {upos: ADP}}
    examples:
      - tree: "[nsubj esto/PRON] [cop es] [mark como] [det una] pistola/NOUN"
        edges: pistola -case-> como

  - id: measure-before-preposition
    doc: The "poco" of "poco tras la guerra" modifies that phrase, not the verb.
    match:
      adverb: {via: advmod, form: {in: distance-adverbs}, lacks: {via: any, side: right}}
      preposition: {just-after: adverb, via: case|mark, word: {in: [sequence-markers, connector-adverbs]}}
      phrase: {to: preposition, not: {from: adverb, via: any+}}
    do:
      - attach: {node: adverb, to: preposition, as: advmod}
    examples:
      - tree: "[advmod poco] [obl [case tras] [det la] guerra] murió/VERB"
        edges: tras -advmod-> poco
