version: 1
doc: Spanish verbs, adjectives and nouns by what they say of the clause that they govern.

lexicons:
  factive-words: [saber, lamentar, descubrir, notar, recordar, enterar, comprender, averiguar, lograr, conseguir,
    alegrar, sorprender, consciente, darse cuenta, dar cuenta, acabar, terminar, contento, orgulloso]
  speech-words: [decir, afirmar, declarar, asegurar, anunciar, informar, señalar, indicar, explicar, añadir, agregar,
    comentar, sostener, alegar, argumentar, manifestar, expresar, escribir, contar, relatar, responder, contestar,
    advertir, admitir, reconocer, confesar, confirmar, destacar, subrayar, recalcar, apuntar, precisar, insistir,
    denunciar, acusar, quejar, prometer, predecir, sugerir, revelar, concluir, reiterar, mencionar, aclarar, comunicar,
    reportar, aseverar, gritar, observar, jurar, apostillar, resaltar, puntualizar, replicar, proclamar, pronosticar,
    vaticinar, avisar, notificar, testificar, resumir, bromear, exclamar, insinuar, defender, rumorear, sentenciar,
    detallar, especificar]
  belief-words: [creer, pensar, suponer, sospechar, considerar, opinar, estimar, calcular, esperar, temer, imaginar,
    confiar, parecer, sentir, prever, soñar, seguro, convencido, presumir, intuir, especular, figurar]
  denial-words: [negar, desmentir, dudar, rechazar, refutar, descartar, cuestionar, fingir, falso, improbable,
    imposible, simular, aparentar, desestimar, mentir]
  intention-words: [querer, planear, planificar, pretender, intentar, tratar, procurar, buscar, desear, decidir,
    acordar, proponer, amenazar, ofrecer, preferir, aspirar, necesitar, dispuesto]
  command-words: [ordenar, mandar, pedir, exigir, solicitar, rogar, instar, aconsejar, recomendar, animar, convencer,
    persuadir, invitar, permitir, obligar, forzar, incitar, inducir, autorizar, urgir]
  question-words: [preguntar, investigar, ignorar]
  avoidance-words: [rehusar, olvidar, evitar, impedir, prohibir, dejar, cesar, renunciar, abstener, fracasar, incapaz,
    carecer, cancelar, aplazar, posponer, abandonar, disuadir, resistir, reacio, omitir, declinar, desistir, descuidar,
    vetar]
  subject-control-verbs: [prometer, amenazar, ofrecer, jurar]
  intransitive-verbs: [venir, ir, llegar, morir, nacer, vivir, crecer, caer, volver, regresar, salir, entrar, reír,
    dormir, huir, trabajar]
  content-nouns: [rumor, afirmación, acusación, creencia, idea, teoría, hipótesis, impresión, sospecha, temor, miedo,
    esperanza, riesgo, posibilidad, mito, prueba, indicio, promesa, noticia, versión, tesis, sensación, opinión,
    convicción, duda, probabilidad, peligro, señal, argumento, declaración, garantía, advertencia, condición, mentira,
    suposición, denuncia]
  restructuring-verbs: [tener, haber, querer, poder, deber, soler, intentar, pretender, desear, necesitar, decidir, ir,
    acabar, empezar, comenzar, volver, lograr, conseguir, pensar, esperar]
  two-complement-verbs: [poner, colocar, convertir, transformar, basar, privar, someter, exponer, dedicar, atribuir,
    confundir, despojar, dotar, comparar, vincular, destinar]
  role-verbs: [describir, considerar, ver, tratar, definir, calificar, clasificar, presentar, percibir, interpretar,
    citar, tomar]
  attitude-verbs: [odiar, amar, preferir, apoyar, temer, criticar, condenar, abolir, excluir, eliminar, castigar,
    gravar, boicotear, bloquear]
  interrogative-governors: [determinar, comprobar, verificar, evaluar, examinar, ver, saber, decidir, averiguar,
    estudiar, analizar, dudar, aclarar]
  resultative-participles: [causando, provocando, resultando, ocasionando, originando, generando, permitiendo, dando,
    seguido, seguida, comparado, comparada]
