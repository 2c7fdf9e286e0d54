version: 1
doc: Spanish verbs and adjectives by their form and by the arguments that they take.

patterns:
  conditional-ending: {doc: An infinitive and "-ía"., form: {regex: "..+(ar|er|ir|dr)ía(n|s|mos)?"}}
  finite-ending: {doc: Third persons of the past., form: {regex: "\\p{Ll}{3,}(ó|aron|ieron|aban)"}}
  participle-ending:
    doc: Regular and common irregular endings.
    form: {regex: ".{2,}([aií]d|ch|[ui]est|ert|elt|rit)[oa]s?"}

lexicons:
  transitive-verbs: [tener, hacer, dar, comprar, vender, escribir, publicar, presentar, recibir, obtener, realizar,
    llevar, traer, ver, conocer, usar, utilizar, necesitar, querer, buscar, encontrar, crear, construir, fundar,
    dirigir, producir, ofrecer, enviar, firmar, sufrir, poseer, ocupar, mantener, tomar, poner, dejar, pagar, pedir,
    proponer, defender, considerar, llamar, decir, contar, describir, mencionar, lanzar, grabar, componer, pintar,
    diseñar, adquirir, elegir, cometer, causar, provocar, incluir, contener, representar, desarrollar, aprobar,
    anunciar, descubrir, prometer, merecer, abandonar, abrir, aceptar, adoptar, alcanzar, apoyar, asumir, atacar,
    comprender, conquistar, conseguir, conservar, constituir, controlar, cubrir, derrotar, destruir, ejercer, emplear,
    establecer, estudiar, evitar, exigir, fabricar, formar, ganar, generar, impulsar, inaugurar, introducir, invadir,
    inventar, liderar, lograr, matar, mostrar, organizar, otorgar, perder, permitir, protagonizar, proporcionar,
    proteger, rechazar, recuperar, reducir, reemplazar, requerir, sacar, solicitar, superar, sustituir, transportar,
    visitar, abarcar, albergar, aplicar, aportar, cruzar, denunciar, editar, emitir, estrenar, expresar, financiar,
    imponer, instalar, interpretar, promover, recorrer, registrar, retirar, revelar, suponer]
  causative-verbs: [hacer, dejar]
  verb-homographs: [cuenta, forma, marca, causa, falta, destaca, limita, busca, consta, dura, cura, ayuda, muestra,
    estudia, critica, denuncia, lucha, amenaza, alberga, supera, nace, muere, fallece, cursa, debuta, habita, alcanza]
  obligation-verbs: [tener, haber]
  softened-verbs: [querer, gustar, desear, encantar, preferir, convenir]
  supplying-verbs: [equipar, dotar, cubrir, llenar, sustituir, reemplazar]
  objectless-verbs: [nacer, morir, ir, venir, llegar, salir, entrar, caer, ocurrir, suceder, aparecer, surgir,
    permanecer, residir, pertenecer, consistir, depender, participar, fallecer, acudir, regresar, viajar, huir,
    provenir, carecer, existir, arder, influir, bastar, sobrar, abundar, predominar, acontecer, estallar, proceder,
    transcurrir, fluir, desembocar, emerger, brotar, sobrevivir, competir, colaborar, intervenir, desaparecer,
    coincidir, prevalecer, persistir, discurrir, sobresalir, yacer, radicar, reinar, florecer, escasear, corresponder,
    equivaler, acceder, recurrir, renunciar, crecer]
  prepositional-adjectives: [perteneciente, similar, parecido, cercano, próximo, procedente, proveniente, relativo,
    referente, superior, inferior, contrario, equivalente, correspondiente, anterior, posterior, paralelo, adyacente,
    favorable, ajeno, idéntico, semejante, inherente, fiel, sensible, resistente, apto, rico, compatible, distinto,
    diferente, originario, capaz, consistente, residente, existente]
  strictly-transitive-verbs: [tener, incluir, contener, implicar, usar, utilizar, necesitar, querer, crear, recibir,
    representar, causar, poseer, requerir, significar, describir, obtener, constituir, hacer, dar, realizar, comprar,
    publicar, presentar, traer, buscar, construir, fundar, ofrecer, enviar, ocupar, mantener, poner, adquirir, cometer,
    provocar, presidir, abarcar, albergar, inaugurar, proporcionar, establecer, producir, abandonar, impedir]
  imperative-forms: [abre, cierra, pulsa, presiona, selecciona, elige, añade, agrega, mezcla, corta, limpia, lava,
    apaga, enciende, conecta, desconecta, introduce, inserta, retira, quita, coloca, guarda, revisa, comprueba, instala,
    descarga, reinicia, copia, pega, borra, calienta, vierte, bate, pela, llama, envía, lee, mira, escucha, toma, trae]
  having-verbs: [tener]
  linking-verbs: [estar, encontrar, hallar, quedar, permanecer, resultar, ver, seguir, aparecer, venir, mantener,
    sentir, parecer]
