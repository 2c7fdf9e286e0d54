# The words that raw Spanish text is read by. grammars/text.yaml explains each list.
openers: >-
  el la los las lo un una unos unas este esta estos estas esto ese esa eso él ella ellos ellas yo nosotros su sus se
  en a al de del con por para sin sobre entre desde hasta según durante tras si cuando aunque como pero y o no ya
  también además después luego hoy ayer así es fue hay todo todos muchos cada qué quién
clause-openers: el la los las él ella ellos su sus este esta
titles: sr sra srta sres dr dra dña prof lic ing gral sto sta avda av p.ej ej aprox excmo mons cf vs
abbreviations: >-
  etc s.a s.l ee uu ud uds núm pág págs art cap vol fig tel cía ltda dpto admón hab máx mín ene feb abr ago sept oct
  nov dic a.c d.c inc
lettered: vitamina plan anexo clase tipo grupo serie hepatitis
subordinators: que si cuando porque aunque mientras salvo
conditionals: si cuando salvo
linkers: >-
  el la los las un una unos unas de del a al en con por para sin sobre entre desde hasta según contra como su sus se
  es son fue ha han había no nunca
conjunctions: y e o u ni pero sino y/o
disjunctions: o u y/o
page: página pág
negators: no nunca jamás nada nadie ningún ninguna ninguno ni tampoco sin
denials: >-
  falso falsa falsos falsas incorrecto incorrectas erróneo erróneas mito mitos bulo bulos mentira mentiras rumor
  rumores desmentido desmentidas desmiente desmintió niega niegan negó negaron acusación acusaciones supuestamente
  presuntamente hipótesis falsedades infundadas
hedges: >-
  dice dicen dijo afirma afirman afirmó afirmación afirmaciones alega alegó asegura aseguró sostiene cree creen teme
  espera duda rechaza rechazó supongamos supuesto supuestos caso casos condición condiciones requisitos
  circunstancias puede pueden podrá podrán podría posible posibles riesgos propone recomienda exige pide objetivos
  prohibido prohíbe excluye excepto según
pointers: siguiente siguientes continuación estas estos
yes: sí si verdadero cierto correcto
no: >-
  no nunca jamás ninguno ninguna falso negativo niega desconocido quizás ns/nc no_aplica no_procede no_consta no_sabe
  no_se_sabe ya_no todavía_no
notes: cita nota editar n
prefixes: co ex anti pre re sub vice auto
hyphen-after: ex
aside-labels: appos parataxis
name-labels: flat compound amod nummod fixed
stand-in-verbs: an=poseen en=poseen a=posee e=posee ó=adquirió
finite-tags: VerbForm=Fin
infinitive-endings: r
