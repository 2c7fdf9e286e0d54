version: 1
doc: Spanish adjectives of countries and peoples.

lexicons:
  nationalities: [alemán, argentino, australiano, austriaco, belga, boliviano, brasileño, británico, canadiense,
    chileno, chino, colombiano, costarricense, cubano, danés, dominicano, ecuatoriano, egipcio, escocés, español,
    estadounidense, finlandés, francés, griego, guatemalteco, hondureño, húngaro, indio, inglés, iraní, irlandés,
    israelí, italiano, japonés, keniano, marroquí, mexicano, neerlandés, nicaragüense, noruego, panameño, paraguayo,
    peruano, polaco, portugués, rumano, ruso, salvadoreño, sueco, suizo, turco, ucraniano, uruguayo, venezolano]
