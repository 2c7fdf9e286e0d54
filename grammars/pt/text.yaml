# The words that raw Portuguese text is read by. grammars/text.yaml explains each list.
openers: >-
  o a os as um uma este esta estes estas isto isso esse essa ele ela eles elas eu nós seu sua em no na nos nas ao de
  do da com por para sem sobre entre desde até após segundo durante se quando embora como mas e ou não já também
  depois porém hoje ontem assim é foi há
clause-openers: o a os as ele ela eles seu sua
titles: sr sra srs dr dra prof profa eng av exmo exma sto sta p.ex ex cf vs
abbreviations: etc s.a ltda lda cia art pág págs cap vol fig tel séc a.c d.c jan fev abr jun jul ago set out nov dez
subordinators: que se quando porque embora enquanto salvo
conditionals: se quando salvo
linkers: >-
  o a os as um uma de do da dos das em no na nos nas ao aos à com por pelo pela para sem sobre entre desde até como é
  são foi não
conjunctions: e ou nem mas e/ou
disjunctions: ou e/ou
page: página pág
negators: não nunca jamais nada ninguém nenhum nenhuma nem sem tampouco
denials: >-
  falso falsa falsos falsas incorretas mito mitos boato boatos mentira mentiras rumor rumores nega negam negou
  desmente desmentiu acusação acusações alegação alegações supostamente hipótese hipóteses infundadas
hedges: >-
  diz disse afirma afirmou afirmações alega alegou acredita teme espera duvida caso casos condição condições
  requisitos circunstâncias pode podem poderá poderia possíveis riscos propõe exige objetivos proibido exclui exceto
  segundo
pointers: seguinte seguintes abaixo estas estes
yes: sim verdadeiro
no: não nao nunca nenhum nenhuma falso negativo nega desconhecido talvez não_sei não_se_aplica não_informado
notes: carece nota editar
prefixes: co ex anti pré pós vice
hyphen-after: ex pré pós vice recém
hyphen-before: se lhe lhes
aside-labels: appos parataxis
name-labels: flat compound amod nummod fixed
