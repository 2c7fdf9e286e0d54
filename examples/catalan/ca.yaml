version: 1
doc: A small grammar `facts` for Catalan, which docs/porting.md goes through.
extends: ca/facts

add-to-lexicons:
  relative-pronouns: [que, qui, què, qual, quals]
  relative-adverbs: ["on"]
  reciprocal-words: [mútuament]
  universal-words: [tot, cada, cadascun, qualsevol, tothom]
  selecting-adjectives: [primer, últim, darrer, únic, mateix]
  privative-words: [antic, ex, fals, presumpte, suposat, futur]
  connectives: [també, així, doncs, tanmateix, llavors]

  factive-words: [saber, lamentar, descobrir, adonar, aconseguir]
  intention-words: [voler, intentar, decidir, pretendre, preveure, planejar]
  command-words: [demanar, ordenar, exigir, permetre, prohibir]
  question-words: [preguntar]
  avoidance-words: [evitar, impedir, refusar]
  content-nouns: [rumor, acusació, idea, teoria, hipòtesi]
  causal-markers: [perquè, ja, atès]

  # With these, a list is split into facts unless it holds only as a whole.
  collective-predicates: [fusionar, casar, col·laborar, competir, coincidir, compartir, formar, unir, semblant,
    diferent, amic, soci]
  collective-object-verbs: [combinar, barrejar, unir, connectar, comparar, separar]
  collective-nouns: [combinació, barreja, fusió, aliança, diferència, frontera, fill]
  collective-prepositions: [entre]
  collective-adverbs: [junts, conjuntament, respectivament]

  titles: [president, presidenta, ministre, ministra, conseller, consellera, alcalde, alcaldessa, director, directora]
  months: [gener, febrer, març, abril, maig, juny, juliol, agost, setembre, octubre, novembre, desembre]
  time-nouns: [dilluns, dimarts, dimecres, dijous, divendres, dissabte, diumenge, dia, setmana, mes, any, segle]
  place-prepositions: [a, en]
  genitive-prepositions: [de, "d'", d]
  partner-prepositions: [amb, contra]
  light-verbs: [tenir, fer, donar, posar, prendre]
  light-verb-nouns: [lloc, part, falta, cas]

rules:
  - id: periphrastic-past
    doc: The present of "anar" with an infinitive is a past.
    stage: repair
    match:
      auxiliary: {via: aux, lemma: anar, Tense: Pres}
      verb: {to: auxiliary, VerbForm: Inf}
    do:
      - set: {auxiliary: {Tense: Past}}
    examples:
      - tree: >
          [nsubj Ada/PROPN] [aux va/AUX/anar/Mood=Ind|Tense=Pres|VerbForm=Fin] sortir/VERB/VerbForm=Inf
          [advcl [punct ,] [mark quan] [nsubj Bo/PROPN] dormia/VERB/Mood=Ind|Tense=Imp|VerbForm=Fin]
        marks: {sortir: past}
        gives: Bo; dormia

examples:
  - tree: "[nsubj Ada/PROPN] sap/VERB/saber [ccomp [mark que] [nsubj Bo/PROPN] estima [obj Roma/PROPN]]"
    gives: Bo; estima; Roma
  - tree: "[nsubj Ada/PROPN] visita [obj Roma/PROPN [conj [cc i] Pisa/PROPN]]"
    gives: [Ada; visita; Roma, Ada; visita; Pisa]
  - tree: "[nsubj Acme/PROPN [conj [cc i] Zenith/PROPN]] competeixen/VERB/competir"
    gives: Acme i Zenith; competeixen

laws:
  negation: {becomes: "[advmod no] WORD"}
  condition: {becomes: "[advcl [mark si] SENTENCE] [nsubj Ada/PROPN] surt/VERB/sortir/Mood=Ind|Tense=Pres"}
  denial: {becomes: "[nsubj Ada/PROPN] nega/VERB/negar [ccomp [mark que] SENTENCE]"}
  conjunction: {becomes: "SENTENCE [conj [cc i] OTHER]"}
