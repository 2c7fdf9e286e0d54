version: 1
doc: ClearNLP has a title and a person's name as one compound. In UD the name is flat, and its first word the head.
include: en/words/nouns
tested-with: en/conversion/clearnlp

lexicons:
  # What ends the name of a place or body that is called after someone.
  named-things: [
    academy, airport, association, avenue, award, bank, bay, bridge, building, center, centre, church, city,
    club, college, committee, company, corp., corporation, county, foundation, fund, group, hall, high, hospital,
    hotel, house, inc., institute, island, lake, library, ltd., museum, park, party, prize, river, road, school,
    society, square, stadium, station, street, theater, theatre, trust, university]

stage: names

rules:
  - id: name-after-title
    doc: A name after a title is that of a person. The entity recogniser shows where an unlisted title ends.
    match:
      last: {upos: PROPN, Number: {not: Plur}, lacks: det, word: {not: {in: [titles, named-things]}}}
      title: {from: last, via: compound+}
      first: {from: last, via: compound+, upos: PROPN, just-after: title, word: {not: {in: titles}}}
    any:
      - title: {word: {in: [titles, forms-of-address]}}
      - {title: {upos: NOUN, entity: absent}, first: {entity: person}}
    all:
      middle: {from: last, via: compound+, after: first}
    do:
      - attach: {node: title, to: last, as: compound}
      - attach: {node: middle, to: last, as: flat}
      - attach: {node: first, to: last, as: flat}
      - unlink: {from: last, to: first}
      - move-heads: {from: last, to: first}
      - move-dependents: {from: last, to: first}
      - attach: {node: last, to: first, as: flat}
    examples:
      - tree: "[nsubj [compound President/PROPN] [compound Ada/PROPN] Lane/PROPN] spoke"
        edges: ["spoke -nsubj-> Ada", "Ada -flat-> Lane", "Ada -compound-> President"]
      - tree: "[compound lineman] [compound Bo/PROPN/entity=person] Lane/PROPN"
        edges: ["Bo -compound-> lineman"]
      - tree: "[compound Prince/PROPN] [compound Edward/PROPN] Island/PROPN"
        fires: no
