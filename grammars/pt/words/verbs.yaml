version: 1
doc: Portuguese verbs and adjectives by their form and by the arguments that they take.

patterns:
  conditional-ending: {doc: An infinitive and "-ia"., form: {regex: ".*(ar|er|ir)iam?(-\\w+)?"}}
  participle-ending: {doc: Regular and common irregular endings., form: {regex: ".{2,}([aií]d|eit|ost|ert|rit|ist)[oa]s?"}}

lexicons:
  transitive-verbs: [ter, fazer, dar, comprar, vender, escrever, publicar, apresentar, receber, obter, realizar, levar,
    trazer, ver, conhecer, usar, utilizar, querer, procurar, encontrar, criar, construir, fundar, dirigir, produzir,
    oferecer, enviar, assinar, sofrer, possuir, ocupar, manter, tomar, pôr, deixar, pagar, pedir, propor, defender,
    considerar, chamar, dizer, descrever, mencionar, lançar, gravar, compor, pintar, projetar, adquirir, eleger,
    cometer, causar, provocar, incluir, conter, representar, desenvolver, aprovar, anunciar, descobrir, abandonar,
    abrir, aceitar, adotar, alcançar, atingir, apoiar, assumir, atacar, conquistar, conseguir, constituir, controlar,
    cobrir, derrotar, destruir, exercer, estabelecer, estudar, evitar, exigir, fabricar, formar, ganhar, gerar,
    inaugurar, introduzir, invadir, inventar, liderar, matar, mostrar, organizar, perder, permitir, proteger, rejeitar,
    reduzir, substituir, superar, transportar, visitar, acolher, aplicar, editar, emitir, financiar, impor, instalar,
    promover, revelar, exportar, importar, alugar]
  causative-verbs: [fazer, deixar, mandar]
  verb-homographs: [conta, forma, marca, causa, falta, destaca, limita, busca, dura, ajuda, mostra, critica, denuncia,
    luta, ameaça, supera, visita]
  obligation-verbs: [ter, haver]
  softened-verbs: [querer, gostar, desejar, adorar, preferir, convir]
  supplying-verbs: [equipar, dotar, cobrir, encher, substituir]
  objectless-verbs: [nascer, morrer, ir, vir, chegar, sair, entrar, cair, ocorrer, acontecer, aparecer, surgir,
    permanecer, residir, pertencer, consistir, depender, participar, falecer, regressar, viajar, fugir, provir, carecer]
  prepositional-adjectives: [interessado, pertencente, semelhante, parecido, próximo, proveniente, oriundo, relativo,
    referente, superior, inferior, contrário, equivalente, correspondente, anterior, posterior, paralelo, favorável,
    alheio, idêntico, inerente, fiel, sensível, resistente, apto, rico, compatível, diferente, capaz, responsável,
    residente, existente]
  strictly-transitive-verbs: [ter, incluir, conter, implicar, usar, utilizar, querer, criar, receber, representar,
    causar, possuir, requerer, significar, descrever, obter, constituir, fazer, realizar, comprar, publicar, apresentar,
    trazer, construir, fundar, ocupar, manter, adquirir, cometer, provocar, abranger, inaugurar, estabelecer, produzir,
    abandonar]
  imperative-forms: [abra, feche, carregue, pressione, selecione, escolha, adicione, junte, misture, corte, limpe, lave,
    desligue, ligue, insira, retire, coloque, guarde, verifique, instale, apague, aqueça, envie, leia, tome, use,
    clique, abre, fecha, carrega, pressiona, seleciona, escolhe, adiciona, junta, mistura, corta, limpa, lava, desliga,
    liga, introduz, insere, retira, tira, coloca, guarda, verifica, instala, descarrega, reinicia, copia, cola, apaga,
    aquece, bate, descasca, chama, envia, lê, olha, ouve, toma, traz]
