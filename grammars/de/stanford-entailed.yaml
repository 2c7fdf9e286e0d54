version: 1
extends: de/stanford
include: rules/stanford/shortening
