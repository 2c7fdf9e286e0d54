version: 1
doc: What treats a condition, and what causes one. General parsers have no entity type for either, so word lists do.
extends: en/roles

lexicons:
  people: [patient, subject, participant, child, adult, man, woman, infant, mouse, rat, doctor, physician, nurse,
    group, we, they, he, she, i, you]

patterns:
  people: {word: {in: people}}

relations:
  treats:
    words: [treat, cure, relieve, alleviate, ease, be treatment of]
    roles:
      treatment: {from: subject, not: people}
      condition: {from: object, not: people}
      dose: {from: amount, type: amount, optional: yes}
      population: {from: [in, among], is: people, optional: yes}
    also:
      - {words: [treat, cure, manage], from: {treatment: with}}
      - {words: [prescribe, indicate], from: {treatment: object, condition: for}}
      - {words: be effective, from: {condition: [against, for]}}
  causes:
    words: [cause, induce, trigger, provoke, be cause of]
    roles:
      cause: {from: subject, not: people}
      effect: {from: object, not: people}
      population: {from: [in, among], is: people, optional: yes}
    also:
      - {words: lead, from: {effect: to}}
      - {words: result, from: {cause: from, effect: subject}}

examples:
  - tree: "[nsubj Aspirin] relieves/VERB/relieve [obj pain] [obl [case in] adults/NOUN/adult]"
    gives: {lemma: treats, treatment: Aspirin, condition: pain, population: adults}
  - tree: "[nsubj:pass Gout] [aux:pass is] treated/VERB/treat [obl [case with] colchicine]"
    gives: {lemma: treats, treatment: colchicine, condition: Gout}
  - tree: "[nsubj:pass Patients/NOUN/patient] [aux:pass were] treated/VERB/treat [obl [case with] colchicine]"
    never: {lemma: treats}
  - tree: "[nsubj Scurvy] results/VERB/result [obl [case from] malnutrition]"
    gives: {lemma: causes, cause: malnutrition, effect: Scurvy}
