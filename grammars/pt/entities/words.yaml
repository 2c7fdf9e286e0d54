version: 1
doc: The Portuguese words of the entity rules. `rules/entities/lexicons` explains the lists.
include: [rules/entities, rules/entities/dropped-subjects]
tested-with: pt/entities

add-to-lexicons:
  entity-wording: {owned: "{thing} de {owner}"}
  personal-pronouns: {ele: masc, ela: fem, eles: masc-plural, elas: fem-plural, dele: masc, dela: fem,
    deles: masc-plural, delas: fem-plural, lhe: masc fem, lhes: masc-plural fem-plural}
  possessives: {seu: masc fem masc-plural fem-plural, sua: masc fem masc-plural fem-plural,
    seus: masc fem masc-plural fem-plural, suas: masc fem masc-plural fem-plural}
  speech-participants: {eu: i, me: i, mim: i, meu: i, minha: i, meus: i, minhas: i, nós: we, nosso: we, nossa: we,
    nossos: we, nossas: we, você: you, tu: you, te: you}
  impersonal-verbs: [chover, nevar, trovejar, amanhecer, anoitecer, haver, bastar, convir, caber, ocorrer, acontecer,
    parecer, tratar]
  nameless-pronouns: {alguém: masc fem, ninguém: masc fem, quem: masc fem, isto: masc, isso: masc, este: masc,
    esta: fem, todos: masc-plural, alguns: masc-plural, muitos: masc-plural, ambos: masc-plural, outros: masc-plural,
    estes: masc-plural, estas: fem-plural}
  impersonal-predicates: [frio, calor, falta, tempo, tarde, cedo, hora, noite, dia, necessário, possível, impossível,
    preciso, certo, verdade]
  vague-verbs: [fazer]
  presenting-verbs: [existir, ocorrer, acontecer, surgir, aparecer, chegar, vir, restar, faltar, sobrar, morrer, nascer,
    falecer, seguir, importar, participar, começar]
  agreeing-auxiliaries: [ser, estar]
  impersonal-clitics: [se]

  definite-articles: [o, a, os, as, ao, à, do, da, dos, das, no, na, pelo, pela]
  demonstratives: [este, esta, estes, estas, esse, essa, esses, essas, referido, referida]
  quantifiers: [todo, cada, algum, muito, pouco, vários, ambos, outro, qualquer]
  negative-determiners: [nenhum, nenhuma]
  contrasting-words: [outro, seguinte, anterior, demais]
  genitive-markers: [de, do, da, dos, das]
  locative-prepositions: [em]
  reflexive-prepositions: [com, perante]
  term-introducers: [doravante, adiante, denominar, designar, chamar, conhecer]
  defining-verbs: [significar, referir, designar]

  male-titles: [senhor, sr., sr, dom, rei, príncipe, imperador, duque, conde, papa, frei, padre, dr., doutor]
  female-titles: [senhora, sra., sra, dona, rainha, princesa, imperatriz, duquesa, condessa, dra., doutora]
  other-titles: [prof., eng.]
  male-nouns: [homem, pai, marido]
  female-nouns: [mulher, mãe, filha, irmã, esposa, avó, neta, tia, sobrinha, viúva, menina, atriz]
  person-nouns: [filho, irmão, avô, neto, tio, sobrinho, menino, amigo, vizinho, cidadão, cliente, empregado,
    funcionário, trabalhador, chefe, líder, candidato, deputado, político, médico, paciente, aluno, estudante,
    investigador, pesquisador, cientista, engenheiro, arquiteto, autor, autora, escritor, escritora, poeta, pintor,
    artista, músico, compositor, cantor, ator, jogador, advogado, jornalista, soldado, empresário, fundador, dono,
    testemunha, especialista]
  company-nouns: [empresa, companhia, firma, multinacional, fabricante, corporação]
  organisation-nouns: [organização, sociedade, grupo, banco, fundação, associação, sindicato, união, federação, liga,
    clube, equipa, equipe, banda, orquestra, partido, governo, ministério, departamento, agência, administração, junta,
    conselho, comité, comitê, comissão, parlamento, congresso, senado, assembleia, tribunal, câmara, prefeitura,
    exército, polícia, universidade, escola, academia, instituto, hospital, museu, teatro, editora, cooperativa]
  city-nouns: [cidade, vila, município, localidade, aldeia]
  country-nouns: [país, nação, reino, república]
  site-nouns: [estados, província, região, distrito, concelho, bairro, capital, porto, ilha, ilhas, rio, lago, mar,
    oceano, baía, monte, serra, vale, deserto, parque, rua, avenida, praça, ponte, aeroporto, castelo]
  countries: [Alemanha, Angola, Argentina, Austrália, Áustria, Bélgica, Bolívia, Brasil, Canadá, Chile, China, Colômbia,
    Cuba, Dinamarca, Egito, Espanha, Finlândia, França, Grécia, Holanda, Hungria, Índia, Inglaterra, Iraque, Irlanda,
    Israel, Itália, Japão, Marrocos, México, Moçambique, Nigéria, Noruega, Paraguai, Peru, Polónia, Polônia, Portugal,
    Rússia, Síria, Suécia, Suíça, Turquia, Ucrânia, Uruguai, Venezuela]
  weekdays: [segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo]
  units: [euro, dólar, real, escudo, libra, metro, quilómetro, quilômetro, centímetro, hectare, tonelada, quilo, grama,
    litro, grau]

examples:
  - tree: "[nsubj Inês/PROPN/NER=B-PER [flat Mota/PROPN/NER=I-PER]] comprou [obj quintas/Number=Plur]"
    then: "Plantou/VERB/Number=Sing|Person=3|VerbForm=Fin [obj oliveiras/Number=Plur]"
    refers: "Plantou = Inês Mota"
