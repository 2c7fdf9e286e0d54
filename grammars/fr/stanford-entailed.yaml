version: 1
extends: fr/stanford
include: rules/stanford/shortening
