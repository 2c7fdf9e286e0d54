# The words that raw Italian text is read by. grammars/text.yaml explains each list.
openers: >-
  il lo la i gli le l un uno una questo questa questi queste egli lui lei essi loro io noi si in a al alla nel nella
  di del della da dal con su per tra dopo secondo durante se quando mentre ma e o non anche poi inoltre tuttavia oggi
clause-openers: il lo la i gli le l lui lei
titles: sig sigg sig.ra dott dott.ssa prof ing avv arch on sen mons cfr es ca vs
abbreviations: ecc s.p.a s.r.l art pag pagg cap vol fig tel sec a.c d.c gen feb apr ago sett ott nov dic mln mld
subordinators: che se qualora purché quando perché mentre sebbene benché
conditionals: se qualora purché quando
linkers: >-
  il lo la i gli le l' un uno una di del della dei delle a al alla da dal in nel nella con su per tra fra senza come
  è sono ha hanno si non
conjunctions: e ed o oppure né ma e/o
disjunctions: o oppure e/o
page: pagina pag
negators: non mai nessun nessuno nessuna niente nulla né senza neanche nemmeno
denials: >-
  falso falsa falsi false errate mito miti bufala bufale bugia bugie diceria dicerie nega negano negato negò
  smentisce smentito accusa accuse ipotesi infondate
hedges: >-
  dice detto afferma affermato affermazioni sostiene crede teme spera dubita caso casi condizione condizioni
  circostanze può possono potrebbe possibili rischi propone chiede obiettivi vietato esclude salvo secondo
pointers: seguente seguenti segue queste questi
yes: sì si vero
no: no mai nessuno nessuna falso negativo sconosciuto forse non_so non_noto non_applicabile
notes: senza nota modifica n
prefixes: co ex anti pre ri vice
hyphen-after: ex
aside-labels: appos parataxis
name-labels: flat compound amod nummod fixed
