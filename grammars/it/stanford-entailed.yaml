version: 1
extends: it/stanford
include: rules/stanford/shortening
