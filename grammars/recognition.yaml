# Languages without a grammar that share words with one that has. Listing them keeps the two apart.
it:
  words: >-
    il lo la i gli le l' un uno una un' questo questa questi quello quella tutto tutti ogni altro altri io tu lui
    lei noi voi loro mi ti si ci ne mio suo sua suoi sue nostro che chi cui cosa come dove quando di d' del dello
    della dei degli delle dell' a ad al alla ai alle all' da dal dalla in nel nella nei nell' con su sul sulla per
    tra fra dopo senza e ed o ma se perché mentre non mai più molto anche già solo ancora sempre così oggi è sono
    era erano fu essere stato stata stati sia sarà ha hanno ho abbiamo aveva può deve fa fare fatto detto due tre
    anni anno prima
  spelling: >-
    ..[òìù]$|tà$|zion[ei]$|zz|gli|cch|(at|ut|it)[oi]$|(ano|ono|ava|are|ere|ire|mente|ando)$|tt[aio]$|[^aeiou][oai]$
pt:
  words: >-
    o a os as um uma este esta isto isso esse essa todo todos toda outro outra cada muito muitos eu ele ela eles
    elas nós você me te se nos lhe meu minha seu sua seus suas nosso que quem qual quando onde como de do da dos das
    em no na nas num numa ao aos à às com por pelo pela para sem sobre entre desde até após durante contra e ou nem
    mas porque não nunca nada sim já mais menos também só ainda aqui agora hoje ontem sempre bem é são era eram foi
    foram ser sido será está estão estava há tem têm tenho tinha ter pode deve faz fazer fez disse diz vai dois
    duas três ano anos
  spelling: >-
    [ãõ]|[ln]h[aeio]|ç[aou]|ê[nms]|..(ou|eu|iu|am|em|dade|eir[oa]s?|ados?|adas?|idos?|idas?|ando|mente|mos)$|[^aeiou][oa]s?$
ca:
  words: >-
    el la els les l' un una uns unes aquest aquesta aquests aquestes això tot tots tota totes altre altres cada
    molt molts jo tu ell ella ells nosaltres em et es s' se ens li hi ho en meu meva seu seva seus seves nostre que
    què qui quan on com de d' del dels a al als amb per pel pels sense sobre entre des fins cap segons durant contra
    després i o ni però si perquè no mai res sí ja més menys també només així aquí ara avui ahir sempre bé és són
    era eren va van vaig ser estat serà està estan ha han he hem havia té tenen tenia pot poden fa fer fet dir dit diu
    vol dos dues tres any anys
  spelling: >-
    l·l|ny[aes]?$|ix(en)?$|tx|tg|[àèò].|(ció|sió|cions|tat|tats|ment|ats|ades|ada|ava|aven)$|[^aeiou]a$
gl:
  words: >-
    o a os as un unha uns unhas este esta isto iso todo todos outro outra cada moi moito eu el ela eles nós me se
    lle meu miña seu súa seus súas que quen cando onde como de do da dos das dun dunha en no na nos nas nun nunha ao
    á con co coa por polo pola para sen sobre entre e ou nin pero non xa máis tamén hoxe é son era foi foron ser
    está ten teñen hai pode fai dixo dous ano anos
  spelling: >-
    ñ|^x|..(ou|eu|iu|ón|óns|dade|ados?|adas?|idos?|mente)$|[^aeiou][oa]s?$
ro:
  words: >-
    un o unei unui cel cea acest această toate eu el ea noi ei se își său sa lui lor care ce cum când de la în din
    cu pe pentru prin după fără despre până a al ale ai și şi sau dar că să dacă nu mai foarte este e sunt era fost
    fi au am are va poate
  spelling: "[ășțşţ]|(ul|ului|ilor|elor|ii)$"
nl:
  words: >-
    de het een deze die dit dat alle elke geen veel andere ik je jij u hij zij ze we wij me mij hem haar ons hun
    zich mijn zijn onze wie wat waar hoe er hier daar van in op aan met voor naar uit bij door over om te tot
    tegen na onder tussen zonder als dan en of maar want omdat niet niets nooit ook nog al wel zo nu toen meer
    heel zeer is was waren ben geweest heb heeft hebben had hadden wordt worden werd werden zal zullen zou kan
    kunnen moet moeten wil gaat komt zei zegt twee drie jaar goed
  spelling: >-
    ij|aa|uu|oe[dfgklmnprt]|ui[dkst]|ee[fglnrs]t|oo[fgnprs]|^z[aeiow]|^ge.{2,}(d|t|en)$|(heid|ingen|tie|de)$|[bfgkp]t$
sv:
  words: >-
    en ett den det de jag du han hon vi sig sin som av i på till för med om från och eller men att inte är var har
    hade kan ska skulle aldrig ingen inga enligt efter när också mycket blev sade
  spelling: "[åäö]|(ar|arna|erna|orna|ade|et|en)$"
da:
  words: >-
    en et den det de der jeg du han hun vi sig sin som af i på til for med om fra og eller men at ikke er var har
    havde blev kan skal vil hvis aldrig ingen ifølge efter når også meget nu noget hvad sagde mellem
  spelling: "[åæø]|(ne|de|te|et|en|er)$|ej|tion"
nb:
  words: >-
    en et ei den det de der jeg du han hun vi seg sin som av i på til for med om fra og eller men at å ikke er var
    har hadde ble kan skal vil hvis dersom aldri ingen ifølge etter når også mye nå noe hva sa mellom
  spelling: "[åæø]|(ne|de|te|et|en|er)$|ei|[sk]j"
pl:
  words: >-
    i w z na do nie się to że o jest są był była było przez dla od po za ale lub albo oraz jak czy tak już tylko
    który która które jego jej ich ma będzie jeśli jeżeli według
  spelling: "[ąćęłńśźż]|[cs]z|rz|(uje|ują|ych|ego|owa|owy)$"
fi:
  words: >-
    ja on ei että se hän he oli ovat ole olla mutta kun myös joka jotka tai kuin sen tämä mukaan jo vain niin jos
    eivät vuonna koska sekä
  spelling: "ää|yy|ii|uu|kk|(ä|ssa|sta|lla|aan|nen|nut|nyt|vat|ksi)$"
