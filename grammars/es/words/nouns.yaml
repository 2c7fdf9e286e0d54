version: 1
doc: Spanish nouns of quantity, circumstance and office, and those of fixed phrases.

lexicons:
  quantity-nouns: [montón, número, docena, decena, ciento, centenar, mil, millar, millón, mayoría, minoría, mitad,
    tercio, cuarto, "%", parte, resto, par, cantidad, tipo, clase, variedad, serie, total, falta, ausencia, miles,
    cientos, decenas, porcentaje, puñado, multitud]
  circumstance-nouns: [vez, día, año, mes, semana, noche, momento, tiempo, época, manera, forma, modo, razón, lugar,
    hecho]
  forms-of-address: [señor, señora, sr., sra., don, doña, dr., dra., san, santa]
  titles: [presidente, presidenta, ministro, ministra, canciller, senador, gobernador, alcalde, alcaldesa, rey, reina,
    príncipe, emperador, papa, obispo, juez, general, profesor, director, secretario, embajador, entrenador, portavoz,
    senadora, gobernadora, diputado, diputada, secretaria, directora, princesa, cardenal, coronel, capitán, comisario,
    fiscal]
  preposition-nouns: [favor, través, causa, pesar, partir, términos, relación, respecto, base, función, medio, torno,
    cambio, raíz, nombre, honor, comparación, cuanto, lugar, contra, finales, principios, mediados, cargo, caso,
    excepción, acuerdo, falta, ausencia]
  light-verb-nouns: [lugar, cuenta, parte, cabo, manifiesto, marcha, frente, falta, caso, cargo, uso, referencia,
    hincapié, atención, fin, paso, clic, práctica, prueba, vista]
  light-verbs: [tener, dar, hacer, poner, llevar, tomar, formar, prestar, echar, llegar]
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  connective-nouns: [ejemplo, embargo, hecho, cambio, supuesto, tanto, consiguiente, efecto, resultado]
  time-nouns: [lunes, martes, miércoles, jueves, viernes, sábado, domingo, minuto, hora, día, semana, mes, año, década,
    siglo, mañana, tarde, noche, primavera, verano, otoño, invierno, momento, vez, época, periodo, período, temporada,
    madrugada, mediodía, medianoche, trimestre, tiempo]
  opinion-nouns: [opinión, palabras, juicio, ojos, parecer, entender, criterio]
  fiction-nouns: [novela, cuento, película, episodio, sueño, leyenda, mito]
  opening-nouns: [parte, lado]
  adverbial-nouns: [teoría, principio, parte, general, vano, apariencia, promedio]
  eponymous-nouns: [premio, administración, gobierno, caso, ley, plan, informe, familia, era, doctrina, efecto, método,
    síndrome, copa, trofeo, fundación, comisión, régimen, dinastía, clan, estilo, modelo, generación]
  owned-nouns: [hijo, hija, padre, madre, hermano, hermana, esposo, esposa, marido, novio, novia, abuelo, abuela,
    nieto, nieta, tío, tía, sobrino, sobrina, primo, amigo, abogado, abogada, portavoz, asesor, coche, automóvil,
    avión, yate, perro, gato, teléfono, ordenador, filial]
