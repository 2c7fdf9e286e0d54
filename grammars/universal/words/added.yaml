version: 1
doc: Relations that no word of the sentence gives need a name. In a language without words of its own it is English.

lexicons:
  added-words: {replaces: yes, words: {is: is, has: has}}
