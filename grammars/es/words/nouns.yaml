version: 1
doc: Spanish nouns of quantity, circumstance and office.

lexicons:
  quantity-nouns: [montón, número, docena, decena, ciento, centenar, mil, millar, millón, mayoría, minoría, mitad,
    tercio, cuarto, "%", parte, resto, par, cantidad, tipo, clase, variedad, serie, total, falta, ausencia]
  circumstance-nouns: [vez, día, año, mes, semana, noche, momento, tiempo, época, manera, forma, modo, razón, lugar, hecho]
  forms-of-address: [señor, señora, sr., sra., don, doña, dr., dra., san, santa]
  titles: [presidente, presidenta, ministro, ministra, canciller, senador, gobernador, alcalde, alcaldesa, rey, reina,
    príncipe, emperador, papa, obispo, juez, general, profesor, director, secretario, embajador, entrenador, portavoz]
