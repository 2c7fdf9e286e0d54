version: 1
doc: The German verbs and function words of the deep roles. The files of `rules/roles` explain the lists.

lexicons:
  implied-actions: {born: geboren werden, died: sterben, located: liegen in, dated: stammen aus}
  implied-wordings: {born: wurde geboren, died: starb, located: liegt in, of: von, not: nicht,
    reflexive: sich, dated: stammt aus, in: in, possible: möglicherweise, necessary: notwendigerweise}
  helping-verbs: [beginnen, anfangen, fortfahren, pflegen, vermögen, können, müssen, dürfen, sollen]
  lying-verbs: [liegen, befinden]
  contracted-articles: {am: dem, beim: dem, im: dem, vom: dem, zum: dem, zur: der, ans: das, aufs: das, durchs: das,
    fürs: das, ins: das, ums: das}
  contracted-prepositions: {am: an, beim: bei, im: in, vom: von, zum: zu, zur: zu, ans: an, aufs: auf, durchs: durch,
    fürs: für, ins: in, ums: um}
  end-prepositions: [bis]
  age-nouns: [Alter]
  origin-prepositions: [aus]
  copular-verbs: [sein, werden, bleiben]
  agent-markers: [von, vom, durch]
  time-prepositions: [in, im, an, am]
  amount-prepositions: [für, um]
  opposing-prepositions: [entgegen]
  stative-participles: [geboren, gelegen, entfernt, getrennt, befreit, ausgeschlossen, abgeleitet, verlangt, erwartet,
    übernommen, abgelöst, unterschieden, abgezogen, verlegt]
  time-adverbs: [heute, gestern, morgen, jetzt, nun, später, danach, zuvor, derzeit, inzwischen, kürzlich, bald, anschließend, heutzutage]
  cancelling-adverbs: [fast, beinahe, fälschlich, fälschlicherweise, irrtümlich, vergeblich, vergebens, erfolglos,
    hoffentlich, idealerweise]
  completing-verbs: [abschließen, vollziehen, vollenden, durchführen]
  thwarting-verbs: [scheitern, platzen, misslingen, fehlschlagen, stocken, ausbleiben, drohen, stehen, bevorstehen,
    hängen, abhängen, bleiben, stoßen, erfordern, erhalten, scheinen, rücken, verzögern, fallen, geraten]
  presupposing-verbs: [bedauern, feiern, betrauern, erleben, überleben, verursachen]
  presupposing-prepositions: [nach, seit, während, trotz, wegen, infolge, aufgrund, durch]
  unreal-adjectives: [bevorstehend, beabsichtigt, angekündigt, angestrebt, vorgesehen, vorgeschlagen, geplatzt,
    drohend, erwartet, erhofft, abgesagt, verhindert, misslungen, anstehend, gefordert, vereinbart]

add-to-lexicons:
  life-words: {geboren: born, geb.: born, gestorben: died, gest.: died}
  bare-roles: {attribute: als}
