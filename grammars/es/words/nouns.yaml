version: 1
doc: Spanish nouns of quantity, circumstance and office, and those of fixed phrases.

lexicons:
  quantity-nouns: [montón, número, docena, decena, ciento, centenar, mil, millar, millón, mayoría, minoría, mitad,
    tercio, cuarto, "%", parte, resto, par, cantidad, tipo, clase, variedad, serie, total, falta, ausencia, miles,
    cientos, decenas, porcentaje, puñado, multitud, totalidad, conjunto, infinidad, sinfín, treintena, veintena,
    centena, billón]
  circumstance-nouns: [vez, día, año, mes, semana, noche, momento, tiempo, época, manera, forma, modo, razón, lugar,
    hecho, zona, sitio, punto, motivo, situación]
  forms-of-address: [señor, señora, sr., sra., don, doña, dr., dra., san, santa]
  titles: [presidente, presidenta, ministro, ministra, canciller, senador, gobernador, alcalde, alcaldesa, rey, reina,
    príncipe, emperador, papa, obispo, juez, general, profesor, director, secretario, embajador, entrenador, portavoz,
    senadora, gobernadora, diputado, diputada, secretaria, directora, princesa, cardenal, coronel, capitán, comisario,
    fiscal, actor, actriz, cantante, escritor, escritora, poeta, pintor, compositor, arquitecto, ingeniero, periodista,
    doctor, conde, duque, marqués, almirante, teniente, sargento, líder, jefe, vicepresidente, arzobispo, candidato,
    candidata, emperatriz, virrey, sultán, zar, comandante, mariscal, concejal, consejero, consejera, rector, gerente,
    responsable, técnico, seleccionador, propietario, dueño, fundador, fundadora, subdirector, titular, vocero,
    mandatario, dirigente, coordinador, administrador, delegado, representante, abad, barón, condesa, duquesa]
  preposition-nouns: [favor, través, causa, pesar, partir, términos, relación, respecto, base, función, medio, torno,
    cambio, raíz, nombre, honor, comparación, cuanto, lugar, contra, finales, principios, mediados, cargo, caso,
    excepción, acuerdo, falta, ausencia, parte, virtud, razón, consecuencia, diferencia, espera, busca, dirección,
    compañía, calidad, materia, motivo, beneficio, detrimento, defensa, recuerdo, memoria, homenaje, manos, bordo,
    comienzos, inicios, fines, largo, lado, respuesta, presencia, ayuda, orillas, seno, colaboración, consonancia,
    contraste, expensas, instancias]
  light-verb-nouns: [lugar, cuenta, parte, cabo, manifiesto, marcha, frente, falta, caso, cargo, uso, referencia,
    hincapié, atención, fin, paso, clic, práctica, prueba, vista, inicio, comienzo, origen, muerte, éxito, acceso, pie,
    forma, honor, gala, eco, conocimiento, posesión, contacto, duda, peligro, riesgo, venta, relieve, término, nota,
    sentido, vida, prioridad, libertad, evidencia, acción, vigor, servicio, funcionamiento, pena, ganas, razón, nombre,
    presión, gracia, gracias, igual, órbita, escena, juego, común, consideración, objetivo, misión, finalidad, sede,
    cabida, alta, baja, luz]
  light-verbs: [tener, dar, hacer, poner, llevar, tomar, formar, prestar, echar, llegar, entrar]
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  connective-nouns: [ejemplo, embargo, hecho, cambio, supuesto, tanto, consiguiente, efecto, resultado, realidad,
    definitiva, resumen, consecuencia, concreto, particular, cierto, contra, maneras, modos, obstante]
  time-nouns: [lunes, martes, miércoles, jueves, viernes, sábado, domingo, minuto, hora, día, semana, mes, año, década,
    siglo, mañana, tarde, noche, primavera, verano, otoño, invierno, momento, vez, época, periodo, período, temporada,
    madrugada, mediodía, medianoche, trimestre, tiempo]
  opinion-nouns: [opinión, palabras, juicio, ojos, parecer, entender, criterio]
  fiction-nouns: [novela, cuento, película, episodio, sueño, leyenda, mito]
  opening-nouns: [parte, lado, eso, ello, todo]
  adverbial-nouns: [teoría, principio, parte, general, vano, apariencia, promedio, frecuencia, vivo, directo,
    exclusiva, masa, profundidad, absoluto, nuevo, común, serio, pronto, repente, inmediato, secreto, público, privado,
    persona, conjunto, total, ocasiones, exceso]
  owned-nouns: [hijo, hija, padre, madre, hermano, hermana, esposo, esposa, marido, novio, novia, abuelo, abuela,
    nieto, nieta, tío, tía, sobrino, sobrina, primo, amigo, abogado, abogada, portavoz, asesor, coche, automóvil,
    avión, yate, perro, gato, teléfono, ordenador, filial]
  population-nouns: [ratón, rata, roedor, animal, mamífero, primate, mono, conejo, perro, gato, cerdo, mosca, humano,
    paciente, adulto, niño, niña, bebé, lactante, adolescente, hombre, mujer, varón, macho, hembra, fumador, diabético,
    atleta, voluntario, participante, individuo, anciano, embarazada, célula]
  place-nouns: [ciudad, pueblo, aldea, localidad, provincia, región, distrito, condado, país, municipio, comuna, isla,
    río, lago, montaña, valle, costa, zona, barrio, capital, calle, parroquia, territorio, península, bahía, mar,
    parque, comarca, departamento]
  functional-nouns: [papel, puesto, cargo, función, razón, motivo, manera, forma, nombre, título, rasgo, condición,
    circunstancia, factor, asunto, cosa, término, ocasión, caso, nivel, tamaño, edad, precio, tema, aspecto, afición]
  name-suffixes: [s.a., s.l., inc., jr.]
  relational-nouns: [cambio, aumento, incremento, descenso, caída, reducción, mejora, demanda, necesidad, base, causa,
    razón, efecto, impacto, influencia, reacción, respuesta, solución, vínculo, conexión, relación, correlación,
    asociación, diferencia, acceso, interés, papel, derecho, ataque, apoyo, acuerdo, lucha, visita, viaje, resistencia,
    tendencia, transición, información, referencia, dependencia, participación, inversión, lealtad, oposición,
    alternativa, amenaza, contribución, crítica, victoria, derrota, triunfo, guerra, alianza, contacto, ventaja,
    confianza, control, poder, presión, homenaje, aproximación, adaptación, conversión, transformación, sustitución,
    traducción, entrada, llegada, regreso, vuelta, salto, obstáculo, requisito, motivo, oportunidad, capacidad,
    permiso, parecido, similitud, semejanza, éxito, fascinación, pasión, gusto, afición, preferencia, admiración,
    respeto, preocupación]
  described-nouns: [película, serie, novela, libro, obra, álbum, disco, canción, sencillo, revista, periódico, diario,
    empresa, compañía, grupo, banda, club, equipo, partido, barco, buque, satélite, planeta, género, especie, montaña,
    volcán, río, lago, isla, ciudad, pueblo, localidad, océano, dios, diosa, personaje, jugador, futbolista, delantero,
    piloto, científico, químico, físico, matemático, filósofo, historiador, músico, guitarrista, productor, empresario,
    político, sacerdote, explorador, investigador, autor, autora, fundador, médico, botánico, astrónomo, faraón,
    sultán, dictador, cadena, agencia, organización, asociación, festival, ópera, poema, videojuego, capital, artista,
    escultor, dramaturgo, novelista, cineasta, guionista, fotógrafo, pianista, violinista, baterista, bajista,
    vocalista, rapero, presentador, presentadora, locutor, comediante, economista, sociólogo, psicólogo, antropólogo,
    arqueólogo, biólogo, geólogo, geógrafo, naturalista, zoólogo, teólogo, lingüista, inventor, astronauta, navegante,
    conquistador, misionero, monje, fraile, reformador, activista, analista, experto, especialista, crítico, editor,
    diseñador, militar, soldado, atleta, ciclista, tenista, boxeador, luchador, centrocampista, portero, defensa,
    árbitro, campeón, héroe, magnate, banquero, erudito, estudioso, noble, caudillo, califa, sociedad, firma,
    editorial, aerolínea, emisora, canal, discográfica, sindicato, misión, sonda, nave, asteroide, estrella, huracán,
    programa, documental, comedia, cortometraje, juego]
  eponymous-nouns: [premio, administración, gobierno, caso, ley, plan, informe, familia, era, doctrina, efecto, método,
    síndrome, copa, trofeo, fundación, comisión, régimen, dinastía, clan, estilo, modelo, generación, nombre, apodo,
    título, palabra, término]
  eras: [c., a.c., d.c., a. c., d. c.]
  share-nouns: [mayoría, totalidad, medida, parte, conjunto]
  incomplete-objects: [nombre, origen, sede, base, raíz, fuente, centro, acento, énfasis, mirada, vista, atención,
    paso, nacimiento, equivalente, explicación, culpa]
  turn-nouns: [vez]
