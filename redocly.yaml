# Lints what `meadhall openapi` prints.
extends:
  - recommended
rules:
  # The project states no licence, so the document can name none.
  info-license: off
  # Redocly does not follow `x-frames` to a socket's frames, and unions such as `View` are there for clients alone.
  no-unused-components: off
