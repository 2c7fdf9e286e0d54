version: 1
extends: es/stanford
include: rules/stanford/shortening
