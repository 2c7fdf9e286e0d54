version: 1
extends: en/stanford
include: rules/stanford/shortening
