version: 1
doc: Spanish nouns of events, relations, places and measures. The files of `rules/roles` explain the lists.

lexicons:
  transitive-nouns: {compra: comprar, adquisición: adquirir, absorción: absorber, venta: vender, invasión: invadir,
    conquista: conquistar, anexión: anexionar, ocupación: ocupar, destrucción: destruir, construcción: construir,
    creación: crear, fundación: fundar, invención: inventar, descubrimiento: descubrir, introducción: introducir,
    publicación: publicar, aprobación: aprobar, firma: firmar, abolición: abolir, nombramiento: nombrar,
    detención: detener, captura: capturar, traducción: traducir, reconocimiento: reconocer, liberación: liberar,
    expulsión: expulsar, inhibición: inhibir, activación: activar}
  intransitive-nouns: {muerte: morir, fallecimiento: fallecer, nacimiento: nacer, llegada: llegar, regreso: regresar,
    dimisión: dimitir, renuncia: renunciar, abdicación: abdicar, victoria: vencer, huida: huir,
    participación: participar}
  relating-nouns: [propietario, propietaria, dueño, dueña, filial, matriz, parte, miembro, jefe, jefa, líder,
    fundador, fundadora, cofundador, creador, creadora, inventor, autor, autora, editor, fabricante, proveedor, socio,
    rival, aliado, sucesor, sucesora, predecesor, heredero, padre, madre, hijo, hija, hermano, hermana, esposo, esposa,
    marido, viuda, tío, tía, sobrino, sobrina, abuelo, abuela, nieto, nieta, amigo, amiga, alumno, discípulo, asesor,
    duque, arzobispo, capital, sede, barrio, distrito, provincia, municipio, afluente, ganador, ganadora, causa,
    componente]
  subject-nouns: [traducción, palabra, término, nombre, colonia, restaurante, versión]
  means-nouns: [correo, error, ejemplo, vez, ley, casualidad, mayoría, unanimidad, ello, eso, esto, motivo, razón]
  venue-nouns: [ciudad, pueblo, país, estado, provincia, región, distrito, zona, capital, barrio, municipio, localidad,
    isla, costa, valle, río, lago, mar, montaña, bosque, calle, plaza, parque, puerto, aeropuerto, hospital, escuela,
    iglesia, castillo, palacio, museo, hotel, casa, edificio, fábrica, estadio, norte, sur, oeste, mundo]
  self-naming-nouns: [ciudad, pueblo, localidad, villa, municipio, provincia, estado, isla]
  year-nouns: [año]
  work-nouns: [película, novela, libro, poema, ópera, álbum, canción, videojuego, cuadro]

add-to-lexicons:
  currencies: [dólar, dólares, euro, euros, libra, yen, peso, peseta, franco]
  units: [ciento, punto, metro, kilómetro, milla, hectárea, gramo, kilo, kilogramo, tonelada, litro, grado]
