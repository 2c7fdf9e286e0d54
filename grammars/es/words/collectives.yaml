version: 1
doc: Spanish words that speak of a group as a whole.

lexicons:
  collective-predicates: [fusionar, divorciar, separar, diferir, diferenciar, acordar, pactar, enfrentar, unir, aliar,
    asociar, juntar, converger, cruzar, alternar, compartir, intercambiar, formar, constituir, componer, sumar, rodear,
    empatar, besar, abrazar, reconciliar, conocer, similar, parecido, diferente, distinto, igual, idéntico, amigo,
    enemigo, rival, socio, vecino, hermano, gemelo, primo, colega, aliado, pareja, acuerdo, tratado, alianza, contrato,
    matrimonio, entrelazar, confluir, convivir, coexistir, divergir, congregar, totalizar, equivaler, concordar,
    congeniar, intercalar, semejante, equivalente, paralelo, opuesto, complementario, inseparable, casado, novio,
    esposo, amante, compañero, pariente, competidor, adversario, disputa, tregua, pacto, paz, boda, coalición, fusión,
    empate, amistad, relación, convenio, colisión, duelo]
  collective-object-verbs: [combinar, mezclar, fusionar, unir, conectar, enlazar, vincular, comparar, confundir,
    separar, distinguir, intercambiar, conciliar, integrar, alternar, dividir, consistir, componer, constar,
    entrelazar, relacionar, equilibrar, juntar, fundir, reunir, emparejar, casar, reconciliar, unificar, diferenciar,
    equiparar, contrastar, compaginar, sumar, comunicar, enfrentar, aunar]
  collective-nouns: [combinación, mezcla, fusión, unión, matrimonio, alianza, coalición, suma, diferencia,
    comparación, cruce, confluencia, frontera, pareja, hijo, hija]
  collective-prepositions: [entre]
  collective-adverbs: [juntos, juntas, conjuntamente, respectivamente, mutuamente]
  collective-adjectives: [mismo, común, conjunto, mutuo, diferente, distinto]
  reciprocal-words: [sí, juntos, juntas, unos, unas]
  reciprocal-predicates: [reunir, casar, chocar, colisionar, coincidir, cooperar, colaborar, competir, pelear,
    discutir, negociar, hablar, conversar, luchar, encontrar, compatible, incompatible, discrepar, rivalizar, dialogar,
    debatir, charlar, conspirar, interactuar, reaccionar, reñir, romper, contrastar, limitar]
  colours: [blanco, negro, rojo, verde, azul, amarillo, naranja, morado, rosa, marrón, gris, dorado]
  reflexive-pronouns: [se, nos, os]
  reflexive-verbs: [mudar, trasladar, quejar, negar, rendir, retirar, jubilar, graduar, quedar, ir, marchar, dirigir,
    presentar, convertir, dedicar, ubicar, situar, instalar, establecer, clasificar, incorporar, sumar, oponer,
    abstener, comprometer, recuperar, mantener, mostrar, declarar, beneficiar, encargar, utilizar, usar, vender,
    producir, cultivar, celebrar, extender, hundir, registrar]
