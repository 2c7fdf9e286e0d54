version: 1
doc: Italian verbs, adjectives and nouns by what they say of the clause that they govern.

lexicons:
  factive-words: [sapere, rimpiangere, scoprire, notare, ricordare, accorgere, capire, comprendere, constatare,
    riuscire, rallegrare, sorprendere, consapevole, finire, contento, orgoglioso]
  speech-words: [dire, affermare, dichiarare, assicurare, annunciare, informare, segnalare, indicare, spiegare,
    aggiungere, commentare, sostenere, asserire, argomentare, scrivere, raccontare, riferire, rispondere, avvertire,
    ammettere, riconoscere, confessare, confermare, sottolineare, precisare, insistere, denunciare, accusare, lamentare,
    promettere, suggerire, rivelare, concludere, ribadire, menzionare, chiarire, comunicare, riportare, gridare,
    osservare, giurare, replicare, proclamare, testimoniare, insinuare, proseguire, rilevare]
  belief-words: [credere, pensare, ritenere, supporre, sospettare, considerare, stimare, calcolare, sperare, temere,
    immaginare, confidare, sembrare, parere, sentire, prevedere, sognare, sicuro, convinto, presumere, ipotizzare]
  denial-words: [negare, smentire, dubitare, respingere, confutare, escludere, contestare, fingere, falso, improbabile,
    impossibile, simulare, mentire]
  intention-words: [volere, intendere, progettare, pianificare, tentare, cercare, provare, desiderare, decidere,
    proporre, minacciare, offrire, preferire, aspirare, mirare, puntare, disposto, pronto]
  command-words: [ordinare, chiedere, richiedere, esigere, pretendere, pregare, esortare, consigliare, raccomandare,
    incoraggiare, convincere, persuadere, invitare, permettere, consentire, obbligare, costringere, imporre]
  question-words: [domandare, indagare, ignorare]
  avoidance-words: [rifiutare, dimenticare, evitare, impedire, vietare, proibire, smettere, cessare, rinunciare,
    astenere, fallire, mancare, incapace, annullare, rinviare, rimandare, abbandonare, dissuadere, resistere, omettere,
    trascurare]
  subject-control-verbs: [promettere, minacciare, offrire, giurare]
  intransitive-verbs: [venire, andare, arrivare, morire, nascere, vivere, crescere, cadere, tornare, uscire, entrare,
    ridere, dormire, fuggire, lavorare]
  content-nouns: [voce, diceria, affermazione, accusa, credenza, idea, teoria, ipotesi, impressione, sospetto, timore,
    paura, speranza, rischio, possibilità, mito, prova, indizio, promessa, notizia, versione, tesi, sensazione,
    opinione, convinzione, dubbio, probabilità, pericolo, segno, argomento, dichiarazione, garanzia, condizione, bugia]
  restructuring-verbs: [volere, potere, dovere, sapere, cercare, tentare, intendere, desiderare, decidere, andare,
    finire, cominciare, iniziare, tornare, riuscire, pensare, sperare]
  two-complement-verbs: [dividere, suddividere, mettere, porre, collocare, convertire, trasformare, basare, privare,
    sottoporre, esporre, dedicare, attribuire, confondere, dotare, paragonare, collegare, destinare]
  role-verbs: [descrivere, considerare, vedere, trattare, definire, qualificare, classificare, presentare, percepire,
    interpretare, citare]
  attitude-verbs: [odiare, amare, preferire, sostenere, temere, criticare, condannare, abolire, escludere, eliminare,
    punire, tassare, boicottare, bloccare]
  interrogative-governors: [determinare, stabilire, verificare, valutare, esaminare, vedere, sapere, decidere,
    accertare, studiare, analizzare, dubitare, chiarire, chiedere]
  resultative-participles: [causando, provocando, generando, determinando, permettendo, dando, seguito, seguita]
