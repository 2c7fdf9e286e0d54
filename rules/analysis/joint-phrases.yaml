version: 1
doc: The reasons to keep a coordinated phrase whole.
tested-with: en/analysis
stage: phrases

patterns:
  coordination:
    doc: The first conjunct of a coordinated phrase that may still be split.
    match:
      first: {has: conj, not: [predicate, collective]}
  reciprocal:
    doc: A word for "each other".
    any: [{PronType: Rcp}, {word: {in: reciprocal-words}}, {has: {via: fixed, word: {in: reciprocal-words}}}]

rules:
  - id: joint-by-conjunction
    doc: Only "and", or a list with no conjunction, says that each part holds.
    match:
      first: {not: [predicate, collective]}
      conjunct: {from: first, via: conj}
    any:
      - conjunction: {from: conjunct, via: cc, word: {not: {in: [additive-conjunctions, corrective-conjunctions]}}}
      - conjunct: {has: {via: punct, side: left, form: ["/", "-", "–"]}, lacks: cc}
      - conjunct: {any: [{upos: NUM}, negative-phrase]}
      - first: {form: {regex: ".+-"}}
      - first: {next: {form: "-"}}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj we/PRON] drink/VERB [obj tea [conj [cc or] coffee/NOUN]]"
        marks: {tea: collective}
      - tree: "[nsubj we/PRON] need/VERB [obj trains [conj [punct –] buses/NOUN]]"
        marks: {trains: collective}
      - tree: "[nsubj we/PRON] need/VERB [obj bus [conj [cc and] two/NUM]]"
        marks: {bus: collective}
      - tree: "[nsubj we/PRON] have/VERB [obj tea [conj [cc and] [det no] milk/NOUN]]"
        marks: {tea: collective}
      - tree: "[nsubj we/PRON] sell/VERB [obj in- [conj [cc and] exports/NOUN]]"
        marks: {in-: collective}
      - tree: "[nsubj we/PRON] sell/VERB [obj in [punct -] [conj [cc and] exports/NOUN]]"
        marks: {in: collective}

  - id: joint-without-lemmas
    doc: Without lemmas, a collective verb cannot be told from any other.
    use: coordination
    match:
      first: {is: no-lemma, via: nsubj}
    do:
      - mark: {first: collective}
    examples:
      - conllu: |
          1 Acme   _ PROPN _ _ 4 nsubj _ _
          2 and    _ CCONJ _ _ 3 cc    _ _
          3 Zenith _ PROPN _ _ 1 conj  _ _
          4 merged _ VERB  _ _ 0 root  _ _
        marks: {Acme: collective}

  - id: joint-by-contrast
    doc: Between nouns, "but" makes an exception unless it follows "not" or "not only".
    use: coordination
    match:
      first: {upos: [NOUN, PROPN, PRON], not: excluded}
      conjunction: {from: first, via: conj cc, word: {in: corrective-conjunctions}}
    unless:
      - not-only: {is: [connective, negator], before: conjunction}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj we/PRON] sell/VERB [obj everything/PRON [conj [cc but] tea/NOUN]]"
        marks: {everything: collective}
      - tree: "[nsubj we/PRON] sell/VERB [obj [advmod not/PART] [advmod only] tea [conj [cc but] coffee/NOUN]]"
        fires: no

  - id: joint-by-determiner
    doc: A number, a quantifier or "former" before the first conjunct may reach over a bare second one.
    use: coordination
    match:
      conjunct: {from: first, via: conj, lacks: det|nummod}
    any:
      - first:
          has:
            via: nummod|det|amod|advmod
            any: [{via: nummod}, quantifier, {word: {in: [privative-words, restrictors]}, not: connective}]
      - first: {has: nmod, any: [{upos: NUM}, {word: {in: quantity-nouns}}]}
        conjunct: {upos: NOUN, word: {not: {in: quantity-nouns}}}
      # "The lake and park have a dock."
      - first: {via: nsubj, upos: NOUN, Number: Sing, has: det}
        conjunct: {upos: NOUN, Number: Sing, previous: {via: cc}}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj [nummod ten] men [conj [cc and] women/NOUN]] sang/VERB"
        marks: {men: collective}
      - tree: "[nsubj ten/NUM [nmod [case of] cats] [conj [cc and] dogs/NOUN]] swim/VERB"
        marks: {ten: collective}
      - tree: "[nsubj [det the] lake/Number=Sing [conj [cc and] park/NOUN/Number=Sing]] have/VERB [obj docks]"
        marks: {lake: collective}
      - tree: "[nsubj [det all] men [conj [cc and] women/NOUN]] sang/VERB"
        marks: {men: collective}
      - tree: "[nsubj [amod former] kings [conj [cc and] queens/NOUN]] sang/VERB"
        marks: {kings: collective}
      - tree: "[nsubj lots/NOUN/lot [nmod [case of] cats] [conj [cc and] dogs/NOUN]] swim/VERB"
        marks: {lots: collective}

  - id: joint-by-form
    doc: A quoted title or a pair of colours is one thing, and an adjective beside a noun is often a clause cut short.
    use: coordination
    match:
      conjunct: {from: first, via: conj, not: predicate}
    any:
      - first: {is: opens-quotation}
        conjunct: {lacks: {via: punct, side: left, is: quotation-mark}}
      - {first: {upos: ADJ, via: attr, lacks: det|case}, conjunct: {upos: [NOUN, PROPN, PRON], lacks: case}}
      - {first: {upos: [NOUN, PROPN], via: obj|obl}, conjunct: {upos: [ADJ, ADV], lacks: det|case}}
      - {first: {is: time, has: nummod}, conjunct: {is: time, has: nummod, lacks: case, lemma: {not: {same: first}}}}
      - first:
          upos: [NOUN, PROPN, PRON]
          Number: Sing
          lacks: case
          under: {via: attr, upos: AUX, any: [plural-verb, {has: {via: nsubj, Number: Plur}}]}
      - {first: {word: {in: colours}}, conjunct: {word: {in: colours}}}
      - {first: {via: attr}, conjunct: {has: {via: appos|nmod, lacks: case, has: det, not: set-off}}}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj we/PRON] read/VERB [obj [punct ``] War [conj [cc and] Peace/NOUN] [punct '']]"
        marks: {War: collective}
      - tree: "[nsubj prices] [cop are] high/ADJ [conj [cc and] wages/NOUN]"
        marks: {high: collective}
      - tree: "[nsubj we/PRON] keep/VERB [obj cats [conj [cc and] happy/ADJ]]"
        marks: {cats: collective}
      - tree: >-
          [nsubj we/PRON] waited/VERB [obl [case for] [nummod two] years/NOUN/year [conj [cc and]
          [nummod six] days/NOUN/day]]
        marks: {years: collective}
      - tree: "[nsubj you/PRON] [cop are/VerbForm=Fin|Number=Plur] husband/NOUN/Number=Sing [conj [cc and] wife/NOUN]"
        marks: {husband: collective}
      - tree: "[nsubj they/PRON/Number=Plur] [cop were] husband/NOUN/Number=Sing [conj [cc and] wife/NOUN]"
        marks: {husband: collective}
      - tree: "[nsubj films] [cop were] black/ADJ [conj [cc and] white/ADJ]"
        marks: {black: collective}
      - tree: "[nsubj Ada/PROPN] [cop is] [det a] pilot/NOUN [conj [cc and] Bo/PROPN [appos [det a] poet]]"
        marks: {pilot: collective}

  - id: joint-by-identity
    doc: If "the main goal is peace and trade", neither alone is the goal.
    use: coordination
    match:
      first: {via: attr, upos: [NOUN, PROPN], lacks: [case, {via: det, not: {Definite: Def}}]}
      copula: {to: first, via: attr, upos: AUX}
      subject: {from: copula, via: "nsubj ref?", upos: [NOUN, ADJ, NUM], is: definite}
    any:
      - subject: {any: [ranked, {word: {in: functional-nouns}}]}
      - subject: {has: nummod}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj [det the] purpose] [cop is] peace/NOUN [conj [cc and] trade/NOUN]"
        marks: {peace: collective}
      - tree: "[nsubj [det the] [amod main] crop] [cop is] tea/NOUN [conj [cc and] rice/NOUN]"
        marks: {tea: collective}
      - tree: "[nsubj [det the] [nummod two] largest/ADJ] [cop are] Rome/PROPN [conj [cc and] Milan/PROPN]"
        marks: {Rome: collective}

  - id: joint-by-shared-head
    doc: In "the Catholic and Anglican churches" the first conjunct lacks its noun, although a parser takes it for one.
    use: coordination
    match:
      conjunct: {from: first, via: conj, upos: [NOUN, PROPN], lacks: det|case|nummod|nmod:poss}
      modifier: {from: conjunct, via: amod|compound, side: left}
    any:
      - first: {upos: ADJ, not: {via: attr}}
      - {first: {upos: PROPN, Number: Sing, has: det, lacks: nmod|acl}, conjunct: {Number: Plur}}
      - first: {upos: NOUN, Number: Sing, has: {via: det, Definite: Ind}, next: {via: cc}, not: {via: attr}}
        conjunct: {upos: NOUN, Number: Sing, has: compound}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj we/PRON] sell/VERB [obj green/ADJ [conj [cc and] [amod black] tea/NOUN]]"
        marks: {green: collective}
      - tree: >-
          [nsubj we/PRON] saw/VERB [obj [det the] Rhine/PROPN/Number=Sing
          [conj [cc and] [compound Elbe/PROPN] rivers/NOUN/Number=Plur]]
        marks: {Rhine: collective}
      - tree: >-
          [nsubj [det a/Definite=Ind] truth/Number=Sing [conj [cc and] [compound justice] forum/NOUN/Number=Sing]] sat/VERB
        marks: {truth: collective}

  - id: joint-by-name
    doc: The entity recogniser, or one article before "the Song and Dance Company", shows that this is one name.
    match:
      conjunction: {via: cc, word: {in: additive-conjunctions}}
      conjunct: {to: conjunction, upos: PROPN, lacks: det|case}
      first: {to: conjunct, via: conj, upos: PROPN, not: collective, lacks: {via: conj, besides: conjunct}}
    any:
      - conjunction: {is: inside-name}
      - first: {just-before: conjunction, has: det, Number: {not: Plur}, word: {not: {in: titles}}}
        conjunct: {has: compound, entity: {not: [person, place]}}
    do:
      - mark: {first: collective}
    examples:
      - tree: "read/VERB [obj Pride/PROPN/NER=B-WORK_OF_ART [conj [cc and/NER=I-WORK_OF_ART] Prejudice/PROPN]]"
        marks: {Pride: collective}
      - tree: "joined/VERB [obj [det the] Song/PROPN [conj [cc and] [compound Dance/PROPN] Company/PROPN]]"
        marks: {Song: collective}

  - id: joint-by-own-words
    doc: As after "between", with "only", or in a name such as "the Food and Drug Agency".
    use: coordination
    any:
      - preposition: {from: first, via: case, word: {in: [collective-prepositions, exceptive-prepositions]}}
      - adverb: {from: first, via: "conj? advmod", word: {in: [collective-adverbs, restrictors]}, not: connective}
      - noun:
          to: first
          via: nmod
          any: [{word: {in: [collective-nouns, quantity-nouns]}}, {upos: [NUM, PRON]}, ranked]
      - name: {to: first, via: nmod, upos: PROPN}
        first: {upos: PROPN}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj it/PRON] lies/VERB [obl [case between] Rome/PROPN [conj [cc and] Naples/PROPN]]"
        marks: {Rome: collective}
      - tree: "[nsubj we/PRON] sell/VERB [obj tea [conj [cc and] milk/NOUN [advmod combined]]]"
        marks: {tea: collective}
      - tree: "[det a] merger/NOUN [nmod [case with] Acme/PROPN [conj [cc and] Zenith/PROPN]]"
        marks: {Acme: collective}
      - tree: "ten/NUM [nmod [case from] [det the] cats [conj [cc and] [det the] dogs/NOUN]]"
        marks: {cats: collective}
      - tree: "[det the] [amod tallest/Degree=Sup] tower/NOUN [nmod [case in] Europe/PROPN [conj [cc and] Asia/PROPN]]"
        marks: {Europe: collective}
      - tree: "[det the] [amod fifth/NumType=Ord] city/NOUN [nmod [case in] Europe/PROPN [conj [cc and] Asia/PROPN]]"
        marks: {Europe: collective}
      - tree: "[det the] [amod [advmod most] famous] city/NOUN [nmod [case in] Europe/PROPN [conj [cc and] Asia/PROPN]]"
        marks: {Europe: collective}
      - tree: >-
          [det the] [amod [advmod best/Degree=Sup] known] city/NOUN [nmod [case in] Europe/PROPN [conj
          [cc and] Asia/PROPN]]
        marks: {Europe: collective}
      - tree: "Ministry/PROPN [nmod [case for] Trade/PROPN [conj [cc and] Industry/PROPN]]"
        marks: {Trade: collective}

  - id: joint-by-predicate
    doc: Under negation, or with "together" or "respectively", no argument is split.
    use: coordination
    match:
      verb:
        to: first
        via: nsubj|obj|iobj|obl|attr ref?
        any: [downward, {has: {via: advmod, word: {in: collective-adverbs}}}]
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] sing/VERB [advmod together]"
        marks: {Ada: collective}
      - tree: "[nsubj we/PRON] [advmod never] mix/VERB [obl [case with] cats [conj [cc and] dogs/NOUN]]"
        marks: {cats: collective}

  - id: collective-subject
    doc: They merge, meet, help each other, make one thing, or have a sum between them.
    use: coordination
    match:
      verb: {to: first, via: "nsubj ref?"}
    any:
      - verb: {marks: {sense: {in: collective-predicates}}}
      - verb:
          marks: {sense: {in: reciprocal-predicates}}
          lacks: [obj, {via: obl, has: {via: case, word: {in: partner-prepositions}}}]
      - verb: {is: passive, word: {in: collective-object-verbs}}
      - word: {from: verb, via: obj|iobj|obl|expl|attr, is: reciprocal}
      - word: {from: verb, via: obj|iobj|obl|expl, form: {in: reflexive-pronouns}, lacks: case}
        first: {any: [{before: verb}, {upos: PROPN}]}
        verb: {marks: {sense: {not: {in: reflexive-verbs}}}}
      - word: {from: verb, via: obj|obl|attr|advmod|compound, lemma: {in: collective-predicates}, upos: {not: PROPN}}
      - {verb: {lemma: {in: yielding-verbs}}, first: {upos: NOUN, Number: Sing, lacks: det}}
      - word: {from: verb, via: attr, upos: NOUN, Number: Sing, lacks: case}
      - word: {from: verb, via: attr, is: ranked}
      - word: {from: verb, via: obj|attr, any: [{has: nummod}, {upos: NUM, lacks: nmod}]}
      - word: {from: verb, via: obj|obl|attr, has: {via: amod|det, word: {in: collective-adjectives}}}
      - {verb: {is: singular-verb, after: first}, first: {upos: PROPN}}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Acme/PROPN [conj [cc and] Zenith/PROPN]] merged/VERB/merge"
        marks: {Acme: collective}
      - tree: "[nsubj tin/NOUN/Number=Sing [conj [cc and] copper/NOUN]] make/VERB [obj bronze]"
        marks: {tin: collective}
      - tree: "[nsubj Ada/PROPN [conj [cc und] Bo/PROPN]] halfen/VERB [obj sich/PRON]"
        marks: {Ada: collective}
        tested-with: de/analysis
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] met/VERB/meet"
        marks: {Ada: collective}
      - tree: "[nsubj:pass oil [conj [cc and] fat/NOUN]] [aux:pass are] confused/VERB/confuse"
        marks: {oil: collective}
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] help/VERB [obj [det each] other]"
        marks: {Ada: collective}
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] help/VERB [obj each/DET [fixed other/ADJ]]"
        marks: {Ada: collective}
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] help/VERB [obj oneanother/PRON/PronType=Rcp]"
        marks: {Ada: collective}
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] got/VERB [xcomp engaged/ADJ]"
        marks: {Ada: collective}
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] [cop are] [det a] team/NOUN/Number=Sing"
        marks: {Ada: collective}
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] [cop are] [det the] [amod first] pilots/NOUN"
        marks: {Ada: collective}
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] own/VERB [obj [nummod ten] ships]"
        marks: {Ada: collective}
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] earned/VERB [obj millions/NUM]"
        marks: {Ada: collective}
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] have/VERB [obj [amod similar] views]"
        marks: {Ada: collective}
      - tree: "[nsubj Marks/PROPN [conj [cc and] Sons/PROPN]] sells/VERB/VerbForm=Fin|Number=Sing [obj tea]"
        marks: {Marks: collective}
      - tree: "[nsubj Katzen [conj [cc und] Hunde/NOUN]] halfen/VERB [obj sich/PRON]"
        marks: {Katzen: collective}
        tested-with: de/analysis
      - tree: "[advmod oft] halfen/VERB [obj sich/PRON] [nsubj Ada/PROPN [conj [cc und] Bo/PROPN]]"
        marks: {Ada: collective}
        tested-with: de/analysis

  - id: collective-object
    doc: What is mixed or compared is so together.
    use: coordination
    match:
      verb: {to: first, via: obj|obl, word: {in: collective-object-verbs}}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj we/PRON] mix/VERB [obj oil [conj [cc and] water/NOUN]]"
        marks: {oil: collective}
