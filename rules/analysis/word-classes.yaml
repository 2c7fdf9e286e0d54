version: 1
doc: Kinds of word and clause that several rules ask about.
tested-with: en/facts

patterns:
  nominal:
    doc: A noun, a name, a pronoun or a number.
    public: yes
    upos: [NOUN, PROPN, PRON, NUM, SYM, X]
  non-finite:
    doc: An infinitive, participle or gerund that no finite auxiliary helps.
    public: yes
    VerbForm: [Inf, Part, Ger, Conv, Vnoun]
    lacks: {via: aux, VerbForm: {not: [Inf, Part, Ger]}}
  infinitive:
    doc: An infinitive that no finite auxiliary helps.
    public: yes
    VerbForm: Inf
    is: non-finite
  passive:
    doc: A verb in the passive voice.
    public: yes
    any: [{has: "aux:pass|nsubj:pass|csubj:pass"}, {Voice: Pass}]
  past:
    doc: A clause in the past indicative.
    public: yes
    any:
      - {Tense: [Past, Imp, Pqp], VerbForm: {not: Part}, Mood: {not: [Sub, Cnd]}}
      - {VerbForm: Part, has: {via: aux, Tense: [Past, Imp], Mood: {not: [Sub, Cnd]}}}
      - VerbForm: Part
        has: {via: {exactly: [aux, "aux:tense"]}, Tense: Pres, Mood: Ind, not: future}
        not: {Tense: Pres, lacks: {via: aux, VerbForm: Part}}
      - {VerbForm: Inf, has: {via: aux, Tense: Past, Mood: Ind}}
      - {Aspect: Perf, Tense: absent, VerbForm: Fin, Mood: {not: [Sub, Cnd, Jus, Imp]}}
      - {VerbForm: absent, has: {via: aux, any: [{Tense: Past}, {Aspect: Perf, Tense: absent}]}}
  future:
    doc: An auxiliary of the future that its features do not show to be one.
    public: yes
    Tense: Fut
  subjunctive:
    doc: A verb in the subjunctive, or one whose auxiliary is.
    public: yes
    any: [{Mood: Sub}, {has: {via: aux, Mood: Sub}}]
  clausal:
    doc: A word that heads a clause, as the parser leaves it.
    public: yes
    any: [{upos: [VERB, AUX]}, {has: cop|nsubj|csubj}]
  relative-pronoun:
    doc: A relative pronoun, by its features or by its form.
    public: yes
    any: [{PronType: Rel}, {form: {in: relative-pronouns}, lacks: det, not: {via: det}}]
    upos: {not: [NOUN, PROPN, VERB]}
  negator:
    doc: A word that negates, as "not" or "never".
    public: yes
    any: [{Polarity: Neg}, {PronType: Neg}, {word: {in: negators}}]
  negative:
    doc: A negative determiner or pronoun.
    any: [{PronType: Neg}, {word: {in: negative-words}}]
  definite:
    doc: A noun phrase that takes for granted that its referent exists.
    public: yes
    any:
      - upos: PROPN
      - {upos: PRON, PronType: Prs}
      - Definite: Def
      - has: {via: det|case, any: [{Definite: Def}, {PronType: Dem}, {Poss: Yes}, {word: {in: definite-words}}]}
      - has: "nmod:poss"
    not: quantified
  quantified:
    doc: A noun phrase that speaks of all, most, few or none of a kind.
    public: yes
    any:
      - {upos: [PRON, DET, ADJ], is: quantifier}
      - has: {via: det|amod, is: quantifier}
  quantifier:
    doc: A word for all, most, few or none.
    any: [{PronType: [Tot, Neg]}, {word: {in: [universal-words, negative-words, downward-words]}}]
  ranked:
    doc: A noun that a superlative or an ordinal picks out from a set, which its modifiers define.
    public: yes
    has:
      via: amod|advmod
      any:
        - Degree: Sup
        - NumType: Ord
        - word: {in: selecting-adjectives}
        - has: {via: advmod, any: [{Degree: Sup}, {word: {in: selecting-adjectives}}]}
  time:
    doc: A phrase that says when or for how long.
    public: yes
    any:
      - word: {in: [months, time-nouns]}
      - form: {regex: "[12][0-9]{3}s?"}
      - {upos: [NUM, NOUN, ADJ], form: {regex: "[0-9].*"}, has: {via: nmod|flat|compound, word: {in: months}}}
  quotation-mark:
    doc: An opening or closing quotation mark.
    public: yes
    form: ["\"", "'", "“", "”", "„", "‘", "’", "«", "»", "``", "''", "`", 「, 」]
    upos: PUNCT
  inside-name:
    doc: A preposition that the parser found to be part of a name, as in "Bank of Italy".
    entity: [organisation, place, other]
    misc: {NER: {regex: I-.*}}
  hyphen:
    doc: A sign that joins the parts of a word or a name.
    form: ["-", "‐", "/", "&"]
  opens-quotation:
    doc: The head of a quoted phrase that goes on after it.
    has: {via: punct, side: left, is: quotation-mark}
    not: {next: {is: quotation-mark}}
  set-off:
    doc: A phrase that a comma, a dash or a bracket introduces.
    public: yes
    any:
      - has: {via: punct, side: left, form: [",", "(", "-LRB-", "[", "--", "–", "—", ":", ";", "，", "（", "،"]}
      - has: {via: case, side: left, previous: {form: ","}, not: {under: {is: {via: obl, side: left}}}}

examples:
  - tree: "[nsubj Ada/PROPN] [advmod ni/PronType=Neg] canta/VERB"
    marks: {canta: negated}
  - tree: "[nsubj nessuno/PRON/PronType=Neg] canta/VERB"
    marks: {canta: negated}
  - tree: "[nsubj hus] byggs/VERB/Voice=Pass"
    marks: {byggs: passive}
  - tree: "[nsubj Ada/PROPN] [aux had/Tense=Past] left/VerbForm=Part"
    marks: {left: past}
  - tree: "[nsubj Ada/PROPN] [aux has/Tense=Pres|Mood=Ind] left/VerbForm=Part"
    marks: {left: past}
  - tree: "[nsubj Ada/PROPN] [aux is/Tense=Pres|Mood=Ind] leaving/VerbForm=Part|Tense=Pres"
    marks: {leaving: not past}
  - tree: "[nsubj Ada/PROPN] [aux did/Tense=Past|Mood=Ind] leave/VerbForm=Inf"
    marks: {leave: past}
  - tree: "كتب/VERB/Aspect=Perf|VerbForm=Fin [nsubj علي/PROPN]"
    marks: {كتب: past}
  - tree: "[nsubj 花子/PROPN] 書い/VERB [aux た/Tense=Past]"
    marks: {書い: past}
  - tree: "[nsubj 她/PRON] 走/VERB [aux 了/Aspect=Perf]"
    marks: {走: past}
  - tree: "[nsubj Ada/PROPN] [aux habe/Mood=Sub] gesungen"
    marks: {gesungen: subjunctive}
  - tree: "[nsubj she/PRON/PronType=Prs] sang"
    marks: {she: definite}
  - tree: "[nsubj huset/Definite=Def] brann"
    marks: {huset: definite}
  - tree: "[nsubj [nmod:poss Ada/PROPN] house] burnt"
    marks: {house: definite}
  - tree: "[nsubj [det la/Definite=Def] casa] arde"
    marks: {casa: definite}
  - tree: "[nsubj [det questa/PronType=Dem] casa] arde"
    marks: {casa: definite}
  - tree: "[nsubj [det mi/Poss=Yes] casa] arde"
    marks: {casa: definite}
  - tree: "[nsubj everyone/PRON] sang"
    marks: {everyone: quantified}
  - tree: "[nsubj Ada/PROPN] sang [punct ,] [obl [case unlike] Bo/PROPN]"
    marks: {Bo: set-off}
