version: 1
doc: >
  The brackets after a person's name: "(born 1950 in Bonn)" and "(4 March 1921 – 9 June 1998)". No two parsers draw
  them alike, so these rules go by the order of the words.
tested-with: en/events
stage: implied

marks:
  life-event: The word, sign or dash that tells of a birth or a death.

labels:
  - bearer  # from an opening bracket to the name before it
  - date-part  # from the year of a date to its other words
  - closer  # and to its closing bracket

lexicons:
  life-words:
    doc: The words and signs that open a birth or a death, each with `born` or `died`.
    words: {"*": born, "†": died}
  date-links:
    doc: Words inside a date, as the "de" of "4 de marzo de 1921".
    words: []

patterns:
  year-number: {form: {regex: "[0-9]{3,4}"}}
  day: {form: {regex: '[0-9]{1,2}(\.|st|nd|rd|th|er|º)?'}}
  date-word:
    any:
      - year-number
      - {word: {in: months}}
      - {is: day, any: [{next: {word: {in: [months, date-links]}}}, {previous: {word: {in: months}}}]}
      - {form: ",", previous: {is: day}, next: {is: year-number}}
      - form: {in: date-links}
        any: [{previous: {is: day}, next: {word: {in: months}}}, {previous: {word: {in: months}}, next: {is: year-number}}]
  place-before-date:
    doc: The name and the comma of "(Bonn, 4 de marzo de 1950)".
    any: [{upos: PROPN, next: {form: ","}}, {form: ",", previous: {upos: PROPN}}]
  dash: {form: ["-", "–", "—", "--"]}
  bracket-after-name:
    match:
      opening: {has: bearer}
      name: {from: opening, via: bearer}
      closing: {from: opening, via: closer}

rules:
  - id: bracket-after-name
    doc: Finds the head of the name, and the end of the bracket.
    match:
      opening: {form: "(", previous: {upos: [PROPN, X, NUM]}}
      last: {just-before: opening}
      name: {to: last, via: flat|compound*, upos: PROPN, not: [{via: flat|compound}, date], before: opening}
      closing: {form: ")", after: opening}
    unless:
      - earlier: {form: [")", "("], after: opening, before: closing}
    do:
      - link: {from: opening, to: name, as: bearer}
      - link: {from: opening, to: closing, as: closer}
    examples:
      - tree: "[nsubj Ada/PROPN [punct (] [acl born [obl 1950/NUM]] [punct )]] sang/VERB"
        edges: ( -bearer-> Ada
      - tree: "[nsubj Ada/PROPN [punct (] [appos wife [punct (] [amod first] [punct )]]] sang/VERB"
        fires: no

  - id: stated-life-event
    doc: A word or a sign says whether the date is of the birth or of the death.
    use: bracket-after-name
    match:
      word: {form: {in: life-words}, after: opening, before: closing}
    all:
      words: {after: opening, before: closing, not: {under: {via: compound|flat, after: opening, before: closing}}}
    do:
      - set: {word: {life-event: "{life-words[word.word]}"}}
      - mark: {words: promoted, opening: promoted, closing: promoted, word: promoted}
      - link: {from: word, to: name, as: bearer}
      - link: {from: word, to: closing, as: closer}
      - unset: {word: predicate}
    examples:
      - tree: "[nsubj Ada/PROPN [punct (] [acl born [obl 1950/NUM]] [punct )]] sang/VERB"
        gives: {lemma: be born, subject: Ada, time: 1950}

  - id: span-of-life
    doc: Two dates with a dash are a birth and a death. After a ruler or an officer, bare years may be those in office.
    use: bracket-after-name
    match:
      opening: {form: "("}
      dash: {is: dash, after: opening, before: closing, previous: {is: year-number}}
      year: {is: year-number, just-before: closing, after: dash}
    any:
      - month: {word: {in: months}, after: opening, before: dash}
      - name: {entity: person, has: flat|compound, lacks: {via: described-as, word: {in: titles}}}
        unless:
          - ordinal: {from: name, via: "flat|nummod?", form: {regex: '[IVX]+\.?'}}
    unless:
      - name: {entity: [organisation, place, other]}
      - name: {has: det}
      - word: {after: dash, before: year, not: [date-word, place-before-date]}
      - word: {marks: {life-event: present}, after: opening, before: closing, next: {is: date-word}}
    all:
      words: {after: opening, before: closing, not: {under: {via: compound|flat, after: opening, before: closing}}}
    do:
      - set: {opening: {life-event: born}, dash: {life-event: died}}
      - mark: {words: promoted, opening: promoted, closing: promoted, dash: promoted, year: promoted}
      - link: {from: dash, to: name, as: bearer}
      - link: {from: dash, to: closing, as: closer}
    examples:
      - tree: >
          [nsubj Ada/PROPN [punct (] [nmod May/PROPN [nummod 1921]] [punct –] [nmod June/PROPN [nummod 1998]] [punct )]]
          sang/VERB
        gives: [Ada; was born; May 1921, Ada; died; June 1998]
      - tree: >
          [nsubj Ada/PROPN/entity=person [flat Roth/PROPN/entity=person] [punct (] [nmod 1801/NUM] [punct –] [nmod
          1870/NUM] [punct )]] sang/VERB
        gives: [Ada Roth; was born; 1801, Ada Roth; died; 1870]
      - tree: >
          [nsubj Otto/PROPN/entity=person [flat IV/PROPN/entity=person] [punct (] [nmod 1801/NUM] [punct –] [nmod
          1870/NUM] [punct )]] ruled
        fires: no
      - tree: >
          [nsubj Acme/PROPN/entity=organisation [punct (] [nmod May/PROPN [nummod 1801]] [punct –] [nmod 1870/NUM]
          [punct )]] grew
        fires: no
      - tree: >
          [nsubj [det The] Regency/PROPN [punct (] [nmod May/PROPN [nummod 1801]] [punct –] [nmod 1870/NUM] [punct
          )]] ended
        fires: no
      - tree: >
          [nsubj Ada/PROPN [punct (] [nmod May/PROPN [nummod 1801]] [punct –] [nmod [amod missing] 1870/NUM] [punct
          )]] sang/VERB
        fires: no
      - tree: >
          [nsubj Ada/PROPN [punct (] [acl died [obl May/PROPN [nummod 1801]]] [punct –] [nmod 1802/NUM] [punct )]]
          sang/VERB
        fires: no
      - tree: >
          [nsubj Ada/PROPN [punct (] [nmod May/PROPN [nummod 1801]] [punct –] [nmod Bonn/PROPN] [punct ,] [nmod
          1870/NUM] [punct )]] sang/VERB
        gives: Ada; died; 1870

  - id: unsigned-birth
    doc: A full date and a place after a person's name are those of the birth, also where the "*" has been lost.
    use: bracket-after-name
    match:
      name: {entity: person}
      day: {just-after: opening, is: day}
      month: {just-after: day, word: {in: months}}
      year: {just-after: month, is: year-number, next: {word: {in: place-prepositions}}}
    do:
      - set: {opening: {life-event: born}}
    examples:
      - tree: >
          [nsubj Ada/PROPN/entity=person
          [appos [punct (] [nummod 4] May/PROPN [nummod 1950] [nmod [case in] Bonn/PROPN] [punct )]]] sang/VERB
        gives: {lemma: be born, subject: Ada, time: 4 May 1950, place: Bonn}

  - id: implied-life-event
    doc: Its date is the first one that follows, and its place the name after "in".
    match:
      sign: {marks: {life-event: present}}
      name: {from: sign, via: bearer}
      closing: {from: sign, via: closer}
      year: {is: year-number, after: sign, before: closing}
    unless:
      - nearer: {after: sign, before: year, is: year-number}
      - other: {after: sign, before: year, marks: {life-event: present}, next: {is: date-word}}
      # "Born about 1950" gives no exact year.
      - word: {after: sign, before: year, upos: [PROPN, NOUN, ADV], not: [date-word, place-before-date]}
        sign: {not: {form: "("}}
    optional:
      preposition: {just-after: year, word: {in: locating-prepositions}}
      place: {to: preposition, via: case, is: proper-name, before: closing}
    all:
      words: {is: date-word, after: sign, before: year}
    do:
      - add: {node: verb, upos: VERB, after: sign}
      - set: {verb: {wording: "{implied-wordings[sign.life-event]}", action: "{implied-actions[sign.life-event]}"}}
      - set: {verb: {event: yes, implied: life}}
      - add: {node: date, upos: NUM, before: year}
      - set: {date: {role: time}, place: {role: place, preposition: "{preposition.lemma}"}}
      - link: {from: year, to: words, as: date-part}
      - link: {from: date, to: year, as: date}
      - link: {from: verb, to: name, as: deep-subject}
      - link: {from: verb, to: date, as: deep-oblique}
      - link: {from: verb, to: place, as: deep-oblique}
    examples:
      - tree: "[nsubj Ada/PROPN [punct (] [acl born [obl 1950/NUM] [obl [case in] Bonn/PROPN]] [punct )]] sang/VERB"
        gives: {lemma: be born, subject: Ada, time: 1950, place: Bonn}
      - tree: "[nsubj Ada/PROPN [punct (] [acl born [obl [advmod about] 1950/NUM]] [punct )]] sang/VERB"
        fires: no
      - tree: >
          [nsubj Ada/PROPN [punct (] [acl born [obl 1950/NUM] [conj wed/VERB [obl 1970/NUM]]] [punct )]] sang/VERB
        never: {lemma: be born, time: 1950 1970}
      - tree: "[nsubj Ada/PROPN [punct (] [acl born [conj died/VERB [obl 1970/NUM]]] [punct )]] sang/VERB"
        never: {lemma: be born}
      - tree: "[nsubj Ada/PROPN [punct (] [acl born [obl [nummod 4] May/PROPN [nummod 1950]]] [punct )]] sang/VERB"
        gives: Ada; was born; 4 May 1950
      - tree: >
          [nsubj Ada/PROPN [punct (] [acl born [obl May/PROPN [nummod 4] [punct ,] [nummod 1950]]] [punct )]]
          sang/VERB
        gives: "Ada; was born; May 4 , 1950"
      - tree: >
          [nsubj Ada/PROPN [punct (] [acl nacida [obl 4/NUM [nmod [case de] mayo [nmod [case de] 1950/NUM]]]] [punct
          )]] canta
        tested-with: es/events
        gives: Ada; nació; 4 de mayo de 1950
