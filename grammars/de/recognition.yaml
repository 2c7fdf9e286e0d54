# How the language is recognised: its commonest words, and a pattern for other words spelt its way.
de:
  words: >-
    der die das den dem des ein eine einen einem einer eines kein keine keinen dieser diese dieses diesem diesen
    jeder alle viele ich du er sie es wir ihr man mich mir dich dir ihn ihm uns euch ihnen sich mein meine sein
    seine seinen seiner ihre ihren ihrer unser unsere wer was wie wo warum in im an am auf aus bei mit nach von vom
    zu zum zur für über unter vor durch gegen ohne um bis seit zwischen als und oder aber denn dass daß weil wenn ob
    sondern nicht nichts nie auch nur noch schon sehr so da hier dort dann doch jetzt heute immer mehr wieder ist
    sind war waren bin bist sei wäre habe hat haben hatte hatten wird werden wurde wurden worden würde kann
    können konnte muss müssen soll sollte will wollen darf gibt geht kommt kam ging sagte sagt zwei drei jahr
    jahre jahren herr frau gut ja nein bitte
  spelling: >-
    ß|[äö][^äö]{2}|ü[bcfghlmnrst]|sch[^aeiou]|sch(e[nrms]?|t)?$|tz|cht(e|en)?$|(lich|ig)(e[nrms]?)?$|^ge.{2,}(t|en)$|[bfgkhz](t|te|ten)$|ier(t|te|ten|en)$|^zu|^ver.*(t|en)$|[aeou]h[lmnr]|ei[bfnst]
