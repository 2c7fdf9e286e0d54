version: 1
doc: The Spanish words of the entity rules. `rules/entities/lexicons` explains the lists.
include: [rules/entities, rules/entities/dropped-subjects]

add-to-lexicons:
  entity-wording: {owned: "{thing} de {owner}"}
  personal-pronouns: {él: masc, ella: fem, ellos: masc-plural, ellas: fem-plural, la: fem, los: masc-plural,
    las: fem-plural, lo: masc, le: masc fem, les: masc-plural fem-plural}
  possessives: {su: masc fem masc-plural fem-plural, sus: masc fem masc-plural fem-plural}
  speech-participants: {yo: i, me: i, mí: i, mi: i, mis: i, nosotros: we, nosotras: we, nos: we, nuestro: we,
    nuestra: we, nuestros: we, nuestras: we, usted: you, tú: you, te: you, tu: you, tus: you}
  impersonal-verbs: [llover, nevar, granizar, tronar, helar, amanecer, anochecer, atardecer, haber, hay, bastar,
    convenir, caber, ocurrir, suceder, parecer, tratar]
  nameless-pronouns: {alguien: masc fem, nadie: masc fem, quien: masc fem, uno: masc, una: fem, esto: masc, eso: masc,
    ello: masc, este: masc, éste: masc, esta: fem, ésta: fem, todos: masc-plural, algunos: masc-plural,
    muchos: masc-plural, ambos: masc-plural, otros: masc-plural, estos: masc-plural, estas: fem-plural}
  impersonal-predicates: [frío, calor, sol, viento, falta, tiempo, año, mes, semana, tarde, temprano, hora, noche,
    día, necesario, posible, imposible, preciso, cierto, verdad]
  vague-verbs: [hacer]
  presenting-verbs: [existir, ocurrir, suceder, surgir, aparecer, llegar, venir, quedar, faltar, sobrar, morir, nacer,
    fallecer, seguir, destacar, gustar, importar, participar, asistir, pasar, estallar, comenzar, empezar]
  agreeing-auxiliaries: [ser, estar]
  impersonal-clitics: [se]

  definite-articles: [el, la, los, las, al, del]
  demonstratives: [este, esta, estos, estas, ese, esa, esos, esas, dicho, dicha, dichos, dichas]
  quantifiers: [todo, cada, alguno, algún, mucho, poco, varios, ambos, otro, cualquier, cualquiera]
  negative-determiners: [ningún, ninguno, ninguna]
  contrasting-words: [otro, siguiente, anterior, demás]
  genitive-markers: [de, del]
  locative-prepositions: [en]
  reflexive-prepositions: [con, ante, tras]
  term-introducers: [adelante, sucesivo, denominar, llamar, apodar, conocer]
  defining-verbs: [significar, referir, designar]

  male-titles: [señor, sr., sr, don, rey, príncipe, emperador, duque, conde, papa, fray, dr., doctor]
  female-titles: [señora, sra., sra, señorita, srta., doña, reina, princesa, emperatriz, duquesa, condesa, sor, dra.,
    doctora]
  other-titles: [prof., lic., ing.]
  male-nouns: [hombre, padre, marido, varón]
  female-nouns: [mujer, madre, hija, hermana, esposa, abuela, nieta, tía, sobrina, viuda, niña, actriz]
  person-nouns: [hijo, hermano, esposo, abuelo, nieto, tío, sobrino, niño, amigo, vecino, ciudadano, cliente,
    empleado, trabajador, jefe, líder, candidato, diputado, político, médico, paciente, maestro, alumno, estudiante,
    investigador, científico, ingeniero, arquitecto, autor, autora, escritor, escritora, poeta, pintor, pintora,
    artista, músico, compositor, cantante, actor, jugador, jugadora, abogado, periodista, soldado, empresario,
    fundador, dueño, testigo, experto]
  company-nouns: [empresa, compañía, firma, multinacional, fabricante, aerolínea, corporación]
  organisation-nouns: [organización, sociedad, grupo, banco, fundación, asociación, sindicato, unión, federación, liga,
    club, equipo, banda, orquesta, partido, gobierno, ministerio, departamento, agencia, administración, junta,
    consejo, comité, comisión, parlamento, congreso, senado, asamblea, tribunal, ayuntamiento, ejército, policía,
    universidad, escuela, colegio, academia, instituto, hospital, museo, teatro, editorial, cooperativa]
  city-nouns: [ciudad, pueblo, municipio, localidad, villa, aldea]
  country-nouns: [país, nación, reino, república]
  site-nouns: [estados, provincia, región, comarca, distrito, barrio, capital, puerto, isla, islas, río, lago, mar,
    océano, bahía, monte, sierra, valle, desierto, parque, calle, avenida, plaza, puente, aeropuerto, castillo]
  countries: [Alemania, Argelia, Argentina, Australia, Austria, Bélgica, Bolivia, Brasil, Canadá, Chile, China,
    Colombia, Cuba, Dinamarca, Ecuador, Egipto, España, Filipinas, Finlandia, Francia, Grecia, Guatemala, Holanda,
    Honduras, Hungría, India, Inglaterra, Irak, Irán, Irlanda, Israel, Italia, Japón, Marruecos, México, Nicaragua,
    Nigeria, Noruega, Panamá, Paraguay, Perú, Polonia, Portugal, Rumanía, Rusia, Siria, Sudáfrica, Suecia, Suiza,
    Turquía, Ucrania, Uruguay, Venezuela]
  weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  units: [euro, dólar, peso, peseta, libra, metro, kilómetro, centímetro, hectárea, tonelada, kilo, kilogramo, gramo,
    litro, grado]
  female-names: [Andrea, Rosario]
  male-names: [Joan]

preferences:
  lo-for-clause: {doc: '"Lo" often stands for what was just said.', anaphor: [mention=pronoun, agrees=masc, via=obj],
    pair: none, weight: 2}
  clitic: {doc: A clitic may only double an object that follows., anaphor: [mention=pronoun, via=obj|iobj|obl:arg|expl],
    pair: none, weight: 1.5}
  they-for-anyone: {anaphor: [mention=dropped, agrees=masc-plural fem-plural], pair: none, weight: 1.5}
