version: 1
doc: >
  A clause in "-ing" is seldom a progressive. "After winning" says that she "won", and "land belonging to Bo" that it
  "belongs" to him. One with "not" keeps its "is" or "was".
tested-with: en/events
stage: events

lexicons:
  final-ing: [ing]
  final-ying: [ying]
  final-y: [y]
  irregular-pasts: {arise: arose, bear: bore, beat: beat, become: became, begin: began, bend: bent, bind: bound,
    bite: bit, bleed: bled, blow: blew, break: broke, breed: bred, bring: brought, broadcast: broadcast, build: built,
    burst: burst, buy: bought, cast: cast, catch: caught, choose: chose, cling: clung, come: came, cost: cost,
    cut: cut, deal: dealt, die: died, dig: dug, do: did, draw: drew, drink: drank, drive: drove, eat: ate, fall: fell,
    feed: fed, feel: felt, fight: fought, find: found, flee: fled, fly: flew, forbid: forbade, forget: forgot,
    freeze: froze, get: got, give: gave, go: went, grow: grew, hang: hung, have: had, hear: heard, hide: hid, hit: hit,
    hold: held, hurt: hurt, keep: kept, know: knew, lay: laid, lead: led, leave: left, lend: lent, let: let, lie: lay,
    lose: lost, make: made, mean: meant, meet: met, overcome: overcame, oversee: oversaw, overtake: overtook,
    overthrow: overthrew, pay: paid, put: put, quit: quit, read: read, rebuild: rebuilt, ride: rode, ring: rang,
    rise: rose, run: ran, say: said, see: saw, seek: sought, sell: sold, send: sent, set: set, shake: shook,
    shed: shed, shoot: shot, shut: shut, sing: sang, sink: sank, sit: sat, sleep: slept, slide: slid, speak: spoke,
    spend: spent, spin: spun, split: split, spread: spread, stand: stood, steal: stole, stick: stuck, strike: struck,
    swear: swore, sweep: swept, swim: swam, swing: swung, take: took, teach: taught, tear: tore, tell: told,
    think: thought, throw: threw, tie: tied, undergo: underwent, understand: understood, undertake: undertook,
    uphold: upheld, wake: woke, wear: wore, win: won, withdraw: withdrew, write: wrote}

patterns:
  ing-clause:
    match:
      verb: {is: progressive, marks: {support: present}, not: [turned, negated], lemma: {not: {regex: .*...ing}}}

rules:
  - id: past-of-participle
    doc: Under a past verb it is a past.
    before: plural-auxiliary
    use: ing-clause
    match:
      verb: {marks: {support: was}}
    optional:
      - y-verb: {same: verb, form: {regex: ".*[^aeiou]ying"}}
      - e-verb: {same: verb, lemma: {regex: .*e}}
      - irregular: {same: verb, lemma: {in: irregular-pasts}}
    do:
      - unset: {verb: support}
      - set: {verb: {respelt: "{verb.word - final-ing}ed"}}
      - set: {e-verb: {respelt: "{verb.lemma}d"}}
      - set: {y-verb: {respelt: "{verb.word - final-ying}ied"}}
      - set: {irregular: {respelt: "{irregular-pasts[verb.lemma]}"}}
    examples:
      - tree: "[nsubj Ada] left/VERB/Tense=Past [advcl [mark after] winning/VERB/win/VerbForm=Ger [obj it/PRON]]"
        gives: Ada; won; it
      - tree: "[nsubj Ada] left/VERB/Tense=Past [advcl [punct ,] carrying/VERB/carry/VerbForm=Ger [obj maps]]"
        gives: Ada; carried; maps

  - id: present-of-participle
    doc: Otherwise it is a present.
    before: plural-auxiliary
    use: ing-clause
    optional:
      - y-verb: {same: verb, lemma: {regex: ".*[^aeiou]y"}}
      - s-verb: {same: verb, lemma: {regex: ".*([sxzo]|[cs]h)"}}
      - have: {same: verb, lemma: have}
      - plural: {same: verb, any: [has-plural-subject, {has: {via: nsubj, Person: [1, 2]}}]}
    do:
      - unset: {verb: support}
      - set: {verb: {respelt: "{verb.lemma}s"}}
      - set: {y-verb: {respelt: "{verb.lemma - final-y}ies"}, s-verb: {respelt: "{verb.lemma}es"}, have: {respelt: has}}
      - set: {plural: {respelt: "{verb.lemma}"}}
    examples:
      - tree: "land/NOUN [acl belonging/VERB/belong/VerbForm=Ger [obl [case to] Bo/PROPN]]"
        gives: land; belongs; to Bo
      - tree: "roads/NOUN/Number=Plur [acl crossing/VERB/cross/VerbForm=Ger [obj Peru/PROPN]]"
        gives: roads; cross; Peru
      - tree: "[nsubj I/PRON/Person=1] rest [advcl [mark after] crossing/VERB/cross/VerbForm=Ger [obj Peru/PROPN]]"
        gives: I; cross; Peru
