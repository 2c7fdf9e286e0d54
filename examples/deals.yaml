version: 1
doc: Who bought which company, for how much, and when.
extends: en/roles

relations:
  acquired:
    words: [acquire, buy, purchase, take over, buy out, snap up]
    roles:
      buyer: {from: subject, type: organisation}
      target: {from: object, type: organisation}
      price: {from: amount, type: amount, optional: yes}
      date: {from: time, type: date, optional: yes}
    also:
      - {words: sell, from: {buyer: to}}

examples:
  - tree: >
      [nsubj:pass Zenith/PROPN/entity=organisation] [aux:pass was] bought/VERB/buy
      [obl [case by] Acme/PROPN/entity=organisation] [obl [case for] $/SYM [nummod 3]] [obl [case in] 2019/NUM]
    gives: {lemma: acquired, buyer: Acme, target: Zenith, price: $ 3, date: 2019}
  - tree: "[nsubj Orbit/PROPN] sold/VERB/sell [obj Zenith/PROPN] [obl [case to] Acme/PROPN]"
    gives: {lemma: acquired, buyer: Acme, target: Zenith}
  - tree: "[nsubj Acme/PROPN] [aux did] [advmod not] buy [obj Zenith/PROPN]"
    gives: {reads: Acme; not acquired; Zenith, negated: yes}
  - tree: "[nsubj Mary/PROPN/entity=person] bought/VERB/buy [obj Zenith/PROPN]"
    never: {lemma: acquired}
