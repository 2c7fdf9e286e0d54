# The words that raw French text is read by. grammars/text.yaml explains each list.
openers: >-
  le la les l un une des ce cet cette ces c cela il elle ils elles on nous je j vous son sa ses leur leurs en à au
  aux de du d dans par pour sur avec sans sous depuis pendant après avant selon si quand lorsque comme mais et ou or
  puis ensuite cependant toutefois ainsi alors tout tous chaque plusieurs
clause-openers: le la les l il elle ils elles on son sa ses ce cette
titles: mm mme mmes mlle dr pr mgr ste cf p.ex ex env vs
abbreviations: >-
  etc s.a cie av apr j.-c bd art chap vol fig éd pp tél hab janv févr avr juil sept oct nov déc min max st inc
lettered: vitamine plan annexe classe type groupe série hépatite
subordinators: que qu' si lorsque lorsqu' quand puisque quoique
conditionals: si lorsque lorsqu' quand
linkers: >-
  le la les l' un une des de du d' à au aux en dans par pour sur avec sans sous entre vers chez selon contre comme
  son sa ses leur leurs ce cette ces se ne est sont a ont avait qui dont
conjunctions: et ou ni mais et/ou
disjunctions: ou et/ou soit
page: page
negators: ne n' pas jamais aucun aucune rien nul nulle ni non sans guère
denials: >-
  faux fausse fausses inexact inexactes erroné erronées mythe mythes intox infox mensonge mensonges rumeur rumeurs
  reçue reçues dément démenti démenties nie nient nié réfuté allégation allégations accusation accusations
  prétendument hypothèse hypothèses infondées
hedges: >-
  dit disent affirme affirment affirmé affirmation affirmations prétend prétendent déclaré soutient croit pense
  craint espère doute conteste contesté rejette supposons cas condition conditions circonstances critères peut
  peuvent pourra pourrait possible possibles risques propose recommande exige demande objectifs interdit exclut
  exclus sauf selon
pointers: suivant suivante suivants suivantes suit dessous voici ces
yes: oui vrai exact
no: >-
  non jamais aucun aucune faux négatif inconnu néant peut-être nsp sans_objet ne_sait_pas non_renseigné pas_encore
  pas_du_tout non_applicable
notes: réf note n source modifier quand qui
acronyms: ce
prefixes: co ex anti pré re ré
hyphen-after: ex rendez
hyphen-before: même mêmes là ci t
clitics: il elle ils elles on je tu nous vous ce t moi toi le la les lui leur y en
habits: whole-compounds
aside-labels: appos parataxis
name-labels: flat amod nummod fixed
stand-in-verbs: ent=possèdent e=possède it=possède
finite-tags: VerbForm=Fin
infinitive-endings: r
