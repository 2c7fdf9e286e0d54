version: 1
doc: The safety words of Greek.
include: universal/safety/words
tested-with: el/facts

add-to-lexicons:
  added-words: {is: είναι, has: έχει}
  added-lemmas: {is: είμαι, has: έχω}
  negators: [δεν, μην, μη, όχι, ποτέ, ουδέποτε, καθόλου]
  negative-words: [κανείς, κανένας, κανένα, καμία, καμιά, τίποτα, τίποτε]
  downward-words: [σπάνια, ελάχιστοι, λίγοι]
  restrictors: [μόνο, μόνον]
  privative-prepositions: [χωρίς, δίχως]
  exceptive-prepositions: [εκτός, πλην]
  additive-conjunctions: [και, κι]
  disjunctions: [ή, είτε]
  negative-conjunctions: [ούτε, μήτε]
  corrective-conjunctions: [αλλά, όμως]
  conditional-markers: [αν, εάν, άμα, εφόσον]
  conditional-prepositions: [περίπτωση, προϋπόθεση, όρο]
  temporal-markers: [όταν, ενώ, μόλις]
  factual-markers: [επειδή, γιατί, διότι, αφού, καθώς, μολονότι, παρότι]
  purpose-markers: [για, να, ώστε]
  neutral-markers: [πριν, προτού, μέχρι, όπως, σαν]
  complementisers: [ότι, πως]
  question-markers: [αν, εάν, μήπως]
  possibility-words: [μπορώ, μπορεί, ίσως, πιθανώς, ενδεχομένως]
  necessity-words: [πρέπει]
  hedges: [σχεδόν]
  hearsay-words: [δήθεν, τάχα, σύμφωνα, φέρεται]
  speech-words: [λέω, λέγω, δηλώνω, ισχυρίζομαι, ισχυρίζεται, υποστηρίζω, αναφέρω, ανακοινώνω, απαντώ, κατηγορώ]
  belief-words: [πιστεύω, νομίζω, θεωρώ, υποθέτω, ελπίζω, φοβάμαι, υποψιάζομαι]
  denial-words: [αρνούμαι, αρνείται, αρνήθηκε, διαψεύδω, διέψευσε, αμφιβάλλω, αμφισβητώ, ψευδής, μύθος, μύθοι]

rules:
  - id: greek-question-mark
    doc: The question mark looks like a semicolon.
    match:
      sign: {form: [";", "\u037E"]}
    do:
      - set: {sign: {form: "?"}}
    examples:
      - tree: "[nsubj Ada/PROPN] τραγουδά/VERB [punct ;]"
        gives: Ada; τραγουδά [question]

examples:
  - tree: "[nsubj Ada/PROPN] [advmod δεν] τραγουδά/VERB"
    gives: {reads: Ada; δεν τραγουδά, negated: yes}
  - tree: "[nsubj Ada/PROPN] τραγουδά/VERB [conj [cc ή] χορεύει/VERB]"
    gives: Ada; χορεύει [embedded]
  - tree: "[nsubj Ada/PROPN] τραγουδά/VERB [advcl [mark αν] [nsubj Bo/PROPN] χορεύει]"
    gives: Ada; τραγουδά [condition]
