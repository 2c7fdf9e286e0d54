version: 1
doc: Spanish verbs, adjectives and nouns by what they say of the clause that they govern.

lexicons:
  factive-words: [saber, lamentar, descubrir, notar, recordar, enterar, comprender, averiguar, lograr, conseguir,
    alegrar, sorprender, consciente]
  speech-words: [decir, afirmar, declarar, asegurar, anunciar, informar, señalar, indicar, explicar, añadir, agregar,
    comentar, sostener, alegar, argumentar, manifestar, expresar, escribir, contar, relatar, responder, contestar,
    advertir, admitir, reconocer, confesar, confirmar, destacar, subrayar, recalcar, apuntar, precisar, insistir,
    denunciar, acusar, quejar, prometer, predecir, sugerir, revelar, concluir, reiterar, mencionar, aclarar,
    comunicar, reportar, aseverar, gritar, observar, jurar]
  belief-words: [creer, pensar, suponer, sospechar, considerar, opinar, estimar, calcular, esperar, temer, imaginar,
    confiar, parecer, sentir, prever, soñar, seguro, convencido]
  denial-words: [negar, desmentir, dudar, rechazar, refutar, descartar, cuestionar, fingir, falso, improbable, imposible]
  intention-words: [querer, planear, planificar, pretender, intentar, tratar, procurar, buscar, desear, decidir,
    acordar, proponer, amenazar, ofrecer, preferir, aspirar, necesitar, dispuesto]
  command-words: [ordenar, mandar, pedir, exigir, solicitar, rogar, instar, aconsejar, recomendar, animar, convencer,
    persuadir, invitar, permitir, obligar]
  question-words: [preguntar, investigar, ignorar]
  avoidance-words: [rehusar, olvidar, evitar, impedir, prohibir, dejar, cesar, renunciar, abstener, fracasar,
    incapaz, carecer]
  subject-control-verbs: [prometer, amenazar, ofrecer, jurar]
  intransitive-verbs: [venir, ir, llegar, morir, nacer, vivir, crecer, caer, volver, regresar, salir, entrar, reír,
    dormir, huir, trabajar]
  content-nouns: [rumor, afirmación, acusación, creencia, idea, teoría, hipótesis, impresión, sospecha, temor, miedo,
    esperanza, riesgo, posibilidad, mito, prueba, indicio, promesa]
