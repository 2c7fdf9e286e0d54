version: 1
doc: Portuguese nouns of quantity, circumstance and office, and those of fixed phrases.

lexicons:
  quantity-nouns: [número, dúzia, dezena, centena, cento, mil, milhar, milhão, bilhão, bilião, maioria, minoria, metade,
    terço, quarto, "%", parte, resto, par, quantidade, tipo, variedade, série, total, falta, ausência, percentagem,
    porcentagem, punhado, multidão, totalidade, conjunto]
  circumstance-nouns: [vez, dia, ano, mês, semana, noite, momento, tempo, época, altura, maneira, forma, modo, razão,
    lugar, facto, fato]
  forms-of-address: [senhor, senhora, sr., sra., dom, dona, d., dr., dra., são, santa]
  titles: [presidente, ministro, ministra, primeiro-ministro, chanceler, senador, senadora, governador, governadora,
    prefeito, prefeita, rei, rainha, príncipe, princesa, imperador, papa, bispo, arcebispo, cardeal, juiz, general,
    coronel, capitão, almirante, tenente, professor, professora, diretor, director, diretora, secretário, secretária,
    embaixador, treinador, técnico, porta-voz, deputado, deputada, vereador, comissário, ator, actor, atriz, cantor,
    cantora, escritor, escritora, poeta, pintor, compositor, arquiteto, engenheiro, jornalista, doutor, conde, duque,
    marquês, líder, chefe, vice-presidente]
  preposition-nouns: [frente, procura, redor, interior, favor, causa, partir, termos, relação, respeito, base, função,
    meio, torno, troca, nome, honra, comparação, lugar, final, início, meados, cargo, caso, exceção, acordo, falta,
    ausência, parte, virtude, razão, consequência, espera, busca, direção, direcção, companhia, qualidade, matéria,
    motivo, benefício, detrimento, defesa, memória, homenagem, bordo, longo, lado, resposta, presença, âmbito, vez,
    sentido, volta]
  light-verb-nouns: [operação, evidência, cena, questão, lugar, conta, parte, cabo, frente, falta, caso, uso,
    referência, atenção, fim, prática, prova, vista, início, origem, êxito, acesso, forma, conhecimento, posse,
    contacto, contato, dúvida, perigo, risco, venda, termo]
  light-verbs: [ter, dar, fazer, pôr, levar, tomar, prestar, chegar]
  months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
  connective-nouns: [disso, exemplo, entanto, facto, fato, efeito, resultado, realidade, verdade, suma, resumo,
    consequência, particular, contrário, obstante]
  time-nouns: [segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo, minuto, hora, dia,
    semana, mês, ano, década, século, manhã, tarde, noite, primavera, verão, outono, inverno, momento, vez, época,
    período, temporada, madrugada, meio-dia, meia-noite, trimestre, tempo]
  opinion-nouns: [opinião, palavras, juízo, olhos, parecer, entender]
  fiction-nouns: [romance, conto, filme, episódio, sonho, lenda, mito, novela]
  opening-nouns: [vez, lado, turno]
  adverbial-nouns: [enquanto, menos, mínimo, máximo, seguida, teoria, princípio, parte, geral, vão, aparência, média,
    sucesso, natureza]
  owned-nouns: [filho, filha, pai, mãe, irmão, irmã, esposo, esposa, marido, mulher, namorado, namorada, avô, avó, neto,
    neta, tio, tia, sobrinho, sobrinha, primo, amigo, advogado, porta-voz, assessor, carro, avião, cão, gato, telefone,
    computador, filial]
  population-nouns: [rato, ratinho, camundongo, animal, mamífero, primata, macaco, coelho, cão, gato, porco, humano,
    paciente, doente, adulto, criança, bebé, bebê, adolescente, homem, mulher, macho, fêmea, fumador, fumante,
    diabético, atleta, voluntário, participante, indivíduo, idoso, grávida, célula]
  place-nouns: [cidade, vila, aldeia, localidade, província, região, distrito, concelho, condado, país, município,
    freguesia, ilha, rio, lago, montanha, serra, vale, costa, zona, bairro, capital, rua, território, península, baía,
    mar, parque]
  functional-nouns: [papel, posto, cargo, função, razão, motivo, maneira, forma, nome, título, condição, circunstância,
    fator, assunto, coisa, termo, ocasião, caso, nível, tamanho, idade, preço, tema, aspeto, aspecto]
  name-suffixes: [s.a., lda., ltda., inc., jr.]
  relational-nouns: [referência, mudança, aumento, subida, descida, queda, redução, melhoria, procura, necessidade,
    base, causa, razão, efeito, impacto, influência, reação, resposta, solução, ligação, relação, correlação,
    associação, diferença, acesso, interesse, papel, direito, ataque, apoio, acordo, luta, visita, viagem, resistência,
    tendência, saída, entrada, adesão, regresso, passagem, recurso, preocupação]
  described-nouns: [filme, série, romance, livro, obra, álbum, disco, canção, revista, jornal, diário, empresa,
    companhia, grupo, banda, clube, equipa, equipe, partido, navio, satélite, planeta, espécie, vulcão, rio, lago, ilha,
    cidade, oceano, deus, deusa, personagem, jogador, atacante, piloto, cientista, químico, físico, matemático,
    filósofo, historiador, músico, produtor, empresário, político, padre, investigador, pesquisador, autor, autora,
    fundador, médico, ditador, agência, organização, associação, festival, ópera, poema, capital]
  eponymous-nouns: [prémio, prêmio, administração, governo, caso, lei, plano, relatório, família, era, doutrina, efeito,
    método, síndrome, taça, copa, fundação, comissão, regime, dinastia, estilo, modelo, geração, nome, título, palavra,
    termo]
  eras: [c., a.c., d.c.]
