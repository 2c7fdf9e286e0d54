# The words that raw Dutch text is read by. grammars/text.yaml explains each list.
openers: >-
  de het een deze die dit dat hij zij ze we wij ik je zijn haar hun er in op aan met voor na bij door over om uit
  volgens tijdens sinds als toen omdat maar en of ook daarna daarom echter nu vandaag
clause-openers: de het hij zij ze we
titles: dhr mevr mw dr drs prof mr ir ing st bijv bv o.a d.w.z m.a.w ca vgl zgn resp
abbreviations: enz etc b.v n.v blz art nr jl mln mld tel chr jan feb apr aug sept okt nov dec
subordinators: dat als indien mits tenzij wanneer omdat hoewel zodra zolang
conditionals: als indien mits tenzij wanneer zodra zolang
linkers: de het een van in met voor naar bij door tussen zonder te geen
conjunctions: en of maar noch en/of
disjunctions: of en/of
page: pagina blz
negators: niet nooit geen niets niemand nergens noch zonder nauwelijks
denials: >-
  onwaar onjuist onjuiste vals valse mythe mythes mythen fabel fabels fabeltjes leugen leugens gerucht geruchten
  misverstand misverstanden ontkent ontkennen ontkende bewering beweringen beschuldiging hypothese weerlegd
hedges: >-
  zegt zei beweert beweerde gelooft denkt vreest hoopt betwijfelt geval gevallen voorwaarde voorwaarden
  omstandigheden kan kunnen zou zouden mogelijke risico eist doelen verboden uitgesloten behalve volgens
pointers: volgende volgt onderstaande deze
yes: ja waar juist
no: nee neen nooit geen niet onwaar onjuist negatief onbekend misschien n.v.t. niet_van_toepassing weet_niet
notes: bron noot bewerken
prefixes: co ex
hyphen-after: ex oud niet
habits: closed-compounds
aside-labels: appos parataxis
name-labels: flat nummod fixed
