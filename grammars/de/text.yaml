# The words that raw German text is read by. grammars/text.yaml explains each list.
openers: >-
  der die das den dem des ein eine einen einem einer dieser diese dieses diesem diesen dies er sie es wir ich man ihr
  ihre sein seine im in am an auf aus bei mit nach von vom zu zum zur für über unter vor durch seit um bis als wenn
  weil da doch aber und oder denn auch dann dort hier so danach dabei damit daher deshalb außerdem zudem allerdings
  jedoch heute später nun was wer wie wo während trotz laut nur viele alle kein keine nicht
clause-openers: der die das er sie es wir sein seine ihr ihre
titles: >-
  dr prof hr fr dipl ing med jur phil rer nat st hl z.b bzw ca vgl sog d.h u.a ggf evtl inkl zzgl bspw insb geb gest
  gem lt rd ehem engl lat frz griech
abbreviations: >-
  mio mrd tsd nr abs art bd usw etc str jh jhd chr co e.v jan feb febr apr aug sept okt nov dez tel abb tab kap min
  std max mind hrsg aufl ff bzgl allg dt kath ev röm ital span russ amerik österr europ verh bes eigtl urspr zus
after-ordinals: januar februar märz april mai juni juli august september oktober november dezember jahrhundert
lettered: vitamin plan anlage anhang klasse typ gruppe serie hepatitis
subordinators: dass daß wenn falls sofern soweit ob weil obwohl sobald solange bevor nachdem
conditionals: wenn falls sofern soweit sobald solange
linkers: >-
  der die das den dem des eine einen einem einer eines im am beim vom zum zur von für in mit bei gegen ohne durch
  zwischen als keine keinen
conjunctions: und oder sowie bzw aber sondern bis und/oder noch
disjunctions: oder und/oder bzw.
page: seite s
negators: nicht nie niemals kein keine keinen keinem keiner keines keinerlei nichts niemand weder ohne kaum keinesfalls
denials: >-
  falsch falsche falschen unwahr unwahre unzutreffend mythos mythen irrtum irrtümer lüge lügen gerücht gerüchte
  falschmeldung falschmeldungen falschbehauptungen widerlegt unbewiesen unbestätigt bestreitet bestreiten bestritt
  bestritten dementiert dementierte leugnet leugnete behauptung behauptungen vorwurf vorwürfe angeblich hypothese
  hypothesen erfunden
hedges: >-
  sagt sagte sagen behauptet behauptete behaupten glaubt glauben meint meinen vermutet befürchtet hofft bezweifelt
  erklärte angenommen annahme annahmen fall falle fälle fällen bedingung bedingungen voraussetzung voraussetzungen
  umständen szenario kann können könnte könnten soll sollen sollte möglich risiken plant pläne fordert forderungen
  empfiehlt ziele verboten untersagt ausgeschlossen außer entweder laut
pointers: folgende folgenden folgendes folgender folgendem folgt nachstehende nachstehenden diese
yes: ja j richtig wahr zutreffend trifft_zu
no: >-
  nein n nie niemals kein keine keiner nicht falsch negativ verneint unbekannt unklar vielleicht entfällt
  nicht_bekannt nicht_zutreffend trifft_nicht_zu nicht_mehr noch_nicht keine_angabe k.a.
notes: anm beleg quelle bearbeiten
acronyms: mit die
prefixes: ex co
hyphen-after: ex
habits: dotted-ordinals capitalised-nouns closed-compounds
aside-labels: par par
name-labels: nk
