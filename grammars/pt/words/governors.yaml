version: 1
doc: Portuguese verbs, adjectives and nouns by what they say of the clause that they govern.

lexicons:
  factive-words: [saber, lamentar, descobrir, notar, lembrar, recordar, perceber, compreender, constatar, conseguir,
    lograr, alegrar, surpreender, consciente, acabar, terminar, contente, orgulhoso]
  speech-words: [dizer, afirmar, declarar, assegurar, garantir, anunciar, informar, indicar, explicar, acrescentar,
    comentar, sustentar, alegar, argumentar, escrever, contar, relatar, responder, advertir, alertar, admitir,
    reconhecer, confessar, confirmar, destacar, sublinhar, salientar, frisar, ressaltar, apontar, insistir, denunciar,
    acusar, queixar, prometer, sugerir, revelar, concluir, reiterar, mencionar, referir, esclarecer, comunicar,
    noticiar, adiantar, gritar, observar, jurar, proclamar, avisar, testemunhar, insinuar, defender]
  belief-words: [acreditar, crer, pensar, achar, julgar, supor, suspeitar, considerar, estimar, calcular, esperar,
    temer, recear, imaginar, confiar, parecer, sentir, prever, sonhar, convencido, presumir, especular]
  denial-words: [negar, desmentir, duvidar, rejeitar, refutar, descartar, questionar, contestar, fingir, falso,
    improvável, impossível, simular, mentir]
  intention-words: [querer, planear, planejar, pretender, tencionar, tentar, procurar, buscar, desejar, decidir,
    resolver, propor, ameaçar, oferecer, preferir, aspirar, visar, disposto]
  command-words: [ordenar, mandar, pedir, exigir, solicitar, rogar, instar, aconselhar, recomendar, incentivar,
    convencer, persuadir, convidar, permitir, obrigar, autorizar]
  question-words: [perguntar, investigar, indagar, ignorar]
  avoidance-words: [recusar, esquecer, evitar, impedir, proibir, deixar, cessar, parar, renunciar, abster, falhar,
    fracassar, incapaz, carecer, cancelar, adiar, abandonar, dissuadir, resistir, omitir, desistir, vetar]
  subject-control-verbs: [prometer, ameaçar, oferecer, jurar]
  intransitive-verbs: [vir, ir, chegar, morrer, nascer, viver, crescer, cair, voltar, regressar, sair, entrar, rir,
    dormir, fugir, trabalhar]
  content-nouns: [rumor, boato, afirmação, acusação, alegação, crença, ideia, teoria, hipótese, impressão, suspeita,
    receio, medo, esperança, risco, possibilidade, mito, prova, indício, promessa, notícia, versão, tese, sensação,
    opinião, convicção, dúvida, probabilidade, perigo, sinal, argumento, declaração, garantia, aviso, condição, mentira,
    denúncia]
  restructuring-verbs: [ter, haver, querer, poder, dever, costumar, tentar, pretender, desejar, precisar, decidir, ir,
    acabar, começar, voltar, conseguir, pensar, esperar]
  two-complement-verbs: [dividir, pôr, colocar, converter, transformar, basear, privar, submeter, expor, dedicar,
    atribuir, confundir, dotar, comparar, vincular, destinar]
  role-verbs: [descrever, considerar, ver, tratar, definir, qualificar, classificar, apresentar, interpretar, citar,
    encarar]
  attitude-verbs: [odiar, amar, preferir, apoiar, temer, criticar, condenar, abolir, excluir, eliminar, castigar, taxar,
    boicotar, bloquear]
  interrogative-governors: [determinar, verificar, avaliar, examinar, ver, saber, decidir, averiguar, apurar, estudar,
    analisar, duvidar, esclarecer]
  resultative-participles: [causando, provocando, resultando, ocasionando, originando, gerando, permitindo, dando,
    seguido, seguida, comparado, comparada]
