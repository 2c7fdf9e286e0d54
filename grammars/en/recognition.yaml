# How the language is recognised: its commonest words, and a pattern for other words spelt its way.
en:
  words: >-
    the a an this that these those some any all each every no both other another such many much more most few
    i you he she it we they me him her us them my your his its our their who which what whose how why when where
    there here of in to for on with at by from as into about over after before between through during under
    against without up out off down than and or but if because while although so nor not n't never also only
    very too just now then still be is are was were been being am 's 're 've 'll 'm 'd have has had do does did
    will would can could may might must should shall said says say one two three new first last people year
    years time like likes get got go goes went make made take took give gave see saw know knew think want
    wants eat eats ate left won wrote bought sold came became met ran lives loves works born good well yes please
  spelling: >-
    ..(ed|ing|ings|ly|ity|ness|ful|ous|ship)$|[^aeiou]y$|ay$|^wh|^wr|^th|th$|^sh|[^c]sh$|ght|ee[dklmnpt]s?$|oo[dkl]s?$|[aeo]ws?$|[kw]s$|ea[dkmt]s?$|[aio]kes?$|[clnr]k$|[bdgmp]s$
