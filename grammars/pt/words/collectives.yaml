version: 1
doc: Portuguese words that speak of a group as a whole.

lexicons:
  collective-predicates: [fundir, divorciar, separar, diferir, acordar, pactuar, enfrentar, unir, aliar, associar,
    juntar, convergir, cruzar, alternar, partilhar, compartilhar, trocar, formar, constituir, compor, somar, rodear,
    empatar, beijar, abraçar, reconciliar, conhecer, conviver, coexistir, divergir, totalizar, equivaler, concordar,
    semelhante, parecido, diferente, distinto, igual, idêntico, equivalente, paralelo, oposto, complementar,
    inseparável, casado, amigo, inimigo, rival, sócio, vizinho, irmão, gémeo, gêmeo, primo, colega, aliado, casal, par,
    namorado, parente, adversário, acordo, tratado, aliança, contrato, casamento, trégua, pacto, paz, coligação,
    coalizão, fusão, empate, amizade, relação]
  collective-object-verbs: [combinar, misturar, fundir, unir, ligar, conectar, comparar, confundir, separar, distinguir,
    trocar, conciliar, integrar, alternar, dividir, consistir, compor, relacionar, equilibrar, juntar, reunir, casar,
    reconciliar, unificar, diferenciar, equiparar, somar]
  collective-nouns: [combinação, mistura, fusão, união, casamento, aliança, coligação, soma, diferença, comparação,
    cruzamento, confluência, fronteira, casal, filho, filha]
  collective-prepositions: [entre]
  collective-adverbs: [juntos, juntas, conjuntamente, respetivamente, respectivamente, mutuamente]
  collective-adjectives: [mesmo, comum, conjunto, mútuo, diferente, distinto]
  reciprocal-words: [si, juntos, juntas, uns, umas]
  reciprocal-predicates: [reunir, casar, chocar, colidir, coincidir, cooperar, colaborar, competir, brigar, discutir,
    negociar, falar, conversar, lutar, encontrar, compatível, incompatível, discordar, rivalizar, dialogar, debater,
    conspirar, interagir, reagir, contrastar]
  colours: [branco, preto, vermelho, verde, azul, amarelo, laranja, roxo, rosa, castanho, cinzento, dourado]
  reflexive-pronouns: [se, nos, vos]
  reflexive-verbs: [mudar, queixar, negar, recusar, render, retirar, aposentar, reformar, dirigir, apresentar, tornar,
    dedicar, localizar, situar, instalar, estabelecer, classificar, opor, abster, comprometer, recuperar, manter,
    mostrar, declarar, utilizar, usar, vender, produzir, realizar, estender, afundar, registar]
