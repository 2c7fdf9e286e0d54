version: 1
doc: What `atomic`, `stanford` and `props` need to know of German.

patterns:
  existential: {lemma: geben, has: {via: expl|nsubj, form: [es, "'s"]}, lacks: iobj|compound}

lexicons:
  reciprocal-verbs: [kämpfen, streiten, heiraten, ringen, kollidieren, fusionieren]
  comitative-prepositions: [mit]
  have-forms: {"": hat, Sing: hat, Plur: haben}

  new-predicates: {exists: existiert, same: SameAs, have: haben, and: und}
  existential-words: [es, "'s"]
  agent-prepositions: [von, vom]
  outcome-markers: [falls, wenn, sofern, da, weil, obwohl, um, während]
  copular-verbs: [sein]
  source-verbs: [aussehen, scheinen, erscheinen, wirken]
  part-adjectives: [nördlich, südlich, östlich, westlich, ober, unter, ländlich, früh, spät, ander, übrig, ganz]
  owners: {mein: ich, meine: ich, meinem: ich, meinen: ich, meiner: ich, meines: ich,
    dein: du, deine: du, deinem: du, deinen: du, deiner: du, deines: du,
    sein: er, seine: er, seinem: er, seinen: er, seiner: er, seines: er,
    ihr: sie, ihre: sie, ihrem: sie, ihren: sie, ihrer: sie, ihres: sie,
    unser: wir, unsere: wir, unserem: wir, unseren: wir, unserer: wir, unseres: wir,
    euer: ihr, eure: ihr, eurem: ihr, euren: ihr, eurer: ihr, eures: ihr}

  indirect-speech-verbs: [sagen, erzählen, berichten, behaupten, denken, glauben, meinen, vermuten]
  proportional-words: [meist, meiste, meisten, Hälfte, Mehrheit]
  negative-prepositions: [ohne]
  comparative-markers: [als]
  free-choice-words: [irgendein, beliebig, jeglich]
  existential-determiners: [einige, einig, manche, manch, mehrere]
  institution-nouns: [Bank, Universität, Republik, Golf, Schlacht, Vertrag, Herzog, Graf]
