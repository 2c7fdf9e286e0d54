version: 1
doc: >
  The words that the entity rules ask a language for. Beside these they use its `months`, `time-nouns`, `titles`,
  `quantity-nouns` and `speech-words`.

lexicons:
  agreement-classes:
    doc: What a pronoun and its antecedent must share, each with the features that a noun of the class has.
    words: {masc: Gender=Masc|Number=Sing, fem: Gender=Fem|Number=Sing, neut: Gender=Neut|Number=Sing,
      masc-plural: Gender=Masc|Number=Plur, fem-plural: Gender=Fem|Number=Plur, neut-plural: Gender=Neut|Number=Plur}
  preposition-labels: {doc: The labels of the words that make a preposition., words: [case, fixed]}
  certainty:
    doc: >
      How likely an entity must be for an anaphor to be resolved. `thing-in-crowd` is for a pronoun that would stand for
      something without a name that is no person, in sentences with many mentions.
    words: {description: 0.75, pronoun: 0.75, thing-in-crowd: 0.75}
  entity-wording:
    doc: '`owned` is what "her husband" is called once it is known who she is; `owned-after-s` after that letter.'
    words: {owned: "{thing} ({owner})"}

  personal-pronouns: {doc: "Those of the third person, each with its agreement classes.", words: {}}
  possessives: {doc: "The same for possessives, with the classes of the owner.", words: {}}
  reflexives: {doc: Pronouns that always stand for the subject., words: []}
  speech-participants: {doc: "The forms of the first and second person, each with `i`, `we` or `you`.", words: {}}
  impersonal-verbs: {doc: 'Verbs whose subject is nobody, as "rain".', words: []}
  impersonal-markers: {doc: 'Words that make any verb impersonal, as the French "y" does.', words: []}
  presenting-verbs: {doc: 'Verbs whose real subject may follow and look like an object, as "occur".', words: []}
  vague-verbs: {doc: 'Verbs with which "it" is usually a whole situation, as "do".', words: []}
  nameless-pronouns: {doc: 'Pronouns such as "everyone", each with its agreement classes.', words: {}}
  impersonal-predicates: {doc: 'The same for what follows a copula, as "late".', words: []}

  definite-articles: {doc: Articles and their contractions with a preposition., words: []}
  demonstratives: {doc: 'Determiners such as "this".', words: []}
  quantifiers: {doc: 'Determiners that belong to the name of a description, as "most".', words: []}
  negative-determiners: {doc: 'After these, as after "no", a noun refers to nothing.', words: []}
  contrasting-words: {doc: 'Adjectives that ask for a different entity, as "other".', words: []}
  genitive-markers: {doc: 'Words such as "of".', words: []}
  locative-prepositions: {doc: 'Words such as "in".', words: []}
  reflexive-prepositions: {doc: 'After these a plain pronoun may be the subject, as in "took it with him".', words: []}
  defining-verbs: {doc: 'Verbs that define a term, as "mean".', words: []}
  term-introducers: {doc: 'What may stand before a term in a bracket, as "hereinafter called".', words: []}
  quotation-marks: ['"', "“", "”", "„", "«", "»", "‘", "’", "'", "``", "''"]

  male-titles: {doc: Titles before a man's name., words: []}
  female-titles: {doc: Titles before a woman's name., words: []}
  other-titles: {doc: Titles for anyone that are not among `titles`., words: []}
  male-nouns: {doc: Nouns for a man., words: []}
  female-nouns: {doc: Nouns for a woman., words: []}
  person-nouns: {doc: Other nouns for a person., words: []}
  company-nouns: {doc: Nouns for any firm., words: []}
  trade-words:
    doc: Words that end the names of firms, and may be left out. The English ones are used everywhere.
    words: [airlines, airways, analytics, biotech, brewery, capital, chemicals, communications, electric, electronics,
      energy, engineering, enterprises, entertainment, farms, foods, freight, holding, holdings, industries,
        instruments,
      insurance, laboratories, labs, logistics, mining, motor, motors, partners, pharma, pharmaceuticals, robotics,
      shipping, software, solutions, steel, systems, technologies, telecom, textiles, ventures]
  organisation-nouns: {doc: Nouns for other bodies., words: []}
  city-nouns: {doc: Nouns for a settlement., words: []}
  country-nouns: {doc: Nouns for a country., words: []}
  site-nouns: {doc: Nouns for other places., words: []}
  countries: {doc: The names of countries that are one word., words: []}
  weekdays: {doc: The days of the week., words: []}
  units: {doc: Units of money and of measure., words: [$, €, £, ¥, "%", usd, eur, gbp, chf, km, kg, cm, mm, km², m²,
    mw, kw]}

  male-names: {doc: Given names of men., words: []}
  female-names: {doc: Given names of women., words: []}
  legal-forms:
    doc: The legal forms of firms, in any language. The spellings of one form share a value.
    words: {
      inc: inc, inc.: inc, incorporated: inc, corp: corp, corp.: corp, corporation: corp, co: co, co.: co, ltd: ltd,
      ltd.: ltd, limited: ltd, llc: llc, l.l.c.: llc, llp: llp, l.p.: lp, plc: plc, p.l.c.: plc, pty: pty,
      gmbh: gmbh, gmbh.: gmbh, mbh: gmbh, ag: ag, kg: kg, kgaa: kgaa, ohg: ohg, se: se, e.v.: ev, ug: ug,
      sa: sa, s.a.: sa, s.a: sa, sl: sl, s.l.: sl, s.l: sl, s.a.u.: sau, sarl: sarl, s.a.r.l.: sarl, sas: sas,
        s.a.s.: sas,
      spa: spa, s.p.a.: spa, srl: srl, s.r.l.: srl, lda: lda, lda.: lda, ltda: ltda, ltda.: ltda,
      nv: nv, n.v.: nv, bv: bv, b.v.: bv, ab: ab, asa: asa, a/s: as, oy: oy, oyj: oyj}
