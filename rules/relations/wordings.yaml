version: 1
doc: Every event under the names by which a relation would ask for it, for `oie-rules wordings`.
tested-with: en/roles/sample-relation
stage: relations

rules:
  - id: any-wording
    doc: An event with all its participants.
    use: related-event
    all:
      subjects: {from: event, via: deep-subject, is: filler}
      objects: {from: event, via: deep-object, is: filler}
      obliques: {from: event, via: deep-oblique, is: filler}
    emit:
      status: status
      relation: {word: event, spelt: "{event.action}"}
      lemma: "{event.action}"
      subject: {argument: subjects}
      object: {argument: objects}
      "{obliques.role}": {argument: obliques}
    examples:
      - tree: "[nsubj:pass Zenith] [aux:pass was] sold/VERB/sell [obl [case to] Acme/PROPN]"
        gives: {lemma: sell, object: Zenith, to: Acme}
