version: 1
extends: pt/stanford
include: rules/stanford/shortening
