version: 1
doc: Portuguese nouns of events, relations, places and measures. The files of `rules/roles` explain the lists.

lexicons:
  transitive-nouns: {compra: comprar, aquisição: adquirir, venda: vender, invasão: invadir, conquista: conquistar,
    anexação: anexar, ocupação: ocupar, destruição: destruir, construção: construir, criação: criar, fundação: fundar,
    invenção: inventar, descoberta: descobrir, introdução: introduzir, publicação: publicar, aprovação: aprovar,
    assinatura: assinar, abolição: abolir, nomeação: nomear, detenção: deter, captura: capturar, tradução: traduzir,
    libertação: libertar, expulsão: expulsar, inibição: inibir, ativação: ativar}
  intransitive-nouns: {morte: morrer, falecimento: falecer, nascimento: nascer, chegada: chegar, regresso: regressar,
    renúncia: renunciar, abdicação: abdicar, vitória: vencer, fuga: fugir, participação: participar}
  relating-nouns: [proprietário, proprietária, dono, dona, filial, subsidiária, parte, membro, chefe, líder, fundador,
    fundadora, criador, inventor, autor, autora, editor, fabricante, fornecedor, sócio, rival, aliado, sucessor,
    antecessor, herdeiro, pai, mãe, filho, filha, irmão, irmã, esposa, marido, viúva, tio, tia, sobrinho, avô, avó,
    neto, neta, amigo, amiga, aluno, discípulo, assessor, duque, capital, sede, bairro, distrito, província, município,
    afluente, vencedor, causa, componente]
  subject-nouns: [tradução, palavra, termo, nome, colónia, restaurante, versão]
  means-nouns: [correio, engano, exemplo, vez, lei, acaso, maioria, unanimidade, isso, isto, motivo, razão]
  venue-nouns: [cidade, vila, país, estado, província, região, distrito, zona, capital, bairro, município, localidade,
    ilha, costa, vale, rio, lago, mar, montanha, floresta, rua, praça, parque, porto, aeroporto, hospital, escola,
    igreja, castelo, palácio, museu, hotel, casa, edifício, fábrica, estádio, norte, sul, oeste, leste, mundo]
  self-naming-nouns: [cidade, vila, localidade, município, província, estado, ilha]
  year-nouns: [ano]
  work-nouns: [filme, romance, livro, poema, ópera, álbum, canção, quadro]

add-to-lexicons:
  currencies: [dólar, euro, libra, iene, real, escudo, franco]
  units: [cento, ponto, metro, quilómetro, quilômetro, milha, hectare, grama, quilo, tonelada, litro, grau]
