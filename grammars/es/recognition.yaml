# How the language is recognised: its commonest words, and a pattern for other words spelt its way.
es:
  words: >-
    el la los las lo un una unos unas este esta estos estas esto ese esa eso todo toda todos todas otro otra otros
    cada mucho muchos ningún ninguna yo tú él ella ellos ellas nosotros usted me te se nos le les mi mis tu su sus
    nuestro nuestra que qué quien quién cual cuando donde dónde como cómo de del a al en con por para sin sobre
    entre desde hasta hacia según durante contra tras y o ni pero sino si porque aunque no nunca nada nadie sí ya
    más menos muy también sólo solo así aquí ahora hoy ayer siempre bien es son era eran fue fueron ser sido sea
    soy será está están estaba estar estoy ha han he hemos había hay tiene tienen tengo tenía puede pueden debe
    hace hacer hizo dijo dice quiere va vive come dos tres año años señor vez gracias
  spelling: >-
    ñ|..ó$|(ón|án|ían?|aron|ieron|aban?|dad|dades|ciones|miento|ados?|adas?|idos?|idas?|ando|iendo|mente|mos)$|[^aeiou][oa]s?$|[áíóú].*[aeos]$|ue[bglnrsv].
