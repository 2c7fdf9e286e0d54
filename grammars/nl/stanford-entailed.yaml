version: 1
extends: nl/stanford
include: rules/stanford/shortening
