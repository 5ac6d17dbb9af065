# Lints what `meadhall openapi` prints.
extends:
  - recommended
