version: 1
doc: The mark by which an analysis tells `rules/well-formedness` of an impossible tree.

marks:
  misparsed: {doc: The tree is surely wrong at this word. The value names the cause., public: yes}
