version: 1
doc: The names that parsers give to types of entity, as in `NER=B-ORG`. A name that is not listed counts as `other`.

entity-types:
  person: [PERSON, PER, PERS]
  organisation: [ORG, ORGANIZATION]
  place: [GPE, LOC, LOCATION, FAC]
  date: [DATE, TIME]
  amount: [MONEY, PERCENT, QUANTITY, CARDINAL]
  other: [MISC, NORP, PRODUCT, EVENT, WORK_OF_ART, LAW, LANGUAGE, ORDINAL]

marks:
  entity-type:
    doc: Set by the engine on each word of an entity that the parser found. The test `entity` reads it.
    public: yes
