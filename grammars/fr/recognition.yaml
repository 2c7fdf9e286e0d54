# How the language is recognised: its commonest words, and a pattern for other words spelt its way.
fr:
  words: >-
    le la les l' un une des du ce cet cette ces c' tout tous toute toutes autre autres chaque aucun même je j' tu
    il elle on nous vous ils elles me m' te se s' lui leur leurs y en mon ma mes son sa ses notre nos votre cela ça
    qui que qu' quoi dont où -il -elle -t-il -ce -vous de d' à au aux dans par pour sur avec sans sous entre vers
    chez depuis pendant contre après avant selon et ou mais ni si car comme quand donc ne n' pas plus jamais rien
    non oui très aussi bien encore déjà toujours ici alors ainsi est sont était étaient été être suis sommes sera
    fut soit a ont ai avons avez avait avoir peut peuvent doit faut fait faire dit va veut aime mange deux trois
    ans monsieur merci
  spelling: >-
    [èêâîôûœ]|ç[aou]|(é|ée|és|ées|aient|ait|eur|eurs|eux|euse|ique|iques|ement|aux|eau|oir|oire|aire|ez|ons)$|^é|é.*[et]s?$|oi[nst]|ou[cjpv]|ill?es?$
