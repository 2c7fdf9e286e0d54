version: 1
doc: Dates and amounts. Each is called by its own words, and no pronoun stands for one.
include: rules/entities/inventory
tested-with: en/entities
stage: mentions

rules:
  - id: amount
    doc: A number with its unit, or standing alone.
    match:
      amount:
        is: phrase-head
        upos: [NOUN, PROPN, NUM, SYM]
        not: mention
        any:
          - {word: {in: units}, has: nummod|compound}
          - {upos: NUM, entity: {not: date}, form: {regex: '[\d.,]+'}, not: year, lacks: {via: nmod,
              word: {in: months}}}
          - {upos: [NUM, SYM], entity: amount, lacks: nmod}
    do:
      - set: {amount: {mention: value, type: amount, agrees: none, constant: yes}}
    examples:
      - tree: "[nsubj Ada/PROPN] paid [obj $/SYM [nummod [compound 3/NUM] billion]] [obl [case for] 12.5/NUM]"
        refers: ["$ 3 billion = $ 3 billion (amount)", "12.5 = 12.5 (amount)"]
      - tree: "[nsubj Ada/PROPN] won [obj twelve/NUM/entity=amount]"
        refers: "twelve = twelve (amount)"

  - id: date
    doc: A year, a month or a day, or what the parser takes for a time.
    match:
      date:
        is: phrase-head
        upos: [NOUN, PROPN, NUM]
        not: mention
        any:
          - year
          - {word: {in: [months, weekdays]}}
          - {entity: date}
          - {has: {via: nmod|compound|flat|appos, word: {in: months}}, upos: NUM}
          - {word: {in: time-nouns}, has: {via: nummod|nmod|appos, upos: NUM}}
    do:
      - set: {date: {mention: value, type: date, agrees: none, constant: yes}}
    examples:
      - tree: "[nsubj Ada/PROPN] left [obl [case in] 1960/NUM] [obl [case on] [nummod 3] May/PROPN]"
        refers: ["1960 = 1960 (date)", "3 May = 3 May (date)"]
      - tree: "[nsubj Ada/PROPN] left [obl [case on] [det the] 3/NUM [nmod [case of] May/PROPN]] [obl
          [case at] dusk/entity=date]"
        refers: ["the 3 of May = 3 of May (date)", "dusk = dusk (date)"]
      - tree: "[nsubj Ada/PROPN [appos 1801/NUM [nmod [punct -] 1870/NUM]]] wrote [obl 1820/NUM [nmod
          [punct –] 1830/NUM]]"
        refers: ["1801 = 1801", "1820 = 1820"]
      - tree: "[nsubj Ada/PROPN] stayed [obl [case for] [nummod ten] years/year]"
        refers: "ten years = ten years (date)"

patterns:
  year: {doc: Four digits that may be a year., form: {regex: '(1\d|20)\d\d(s|er)?'}}
