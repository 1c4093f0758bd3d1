- id: check-static
  name: paddle-stubs check-static
  description: Find code that breaks under to_static(full_graph=True).
  entry: paddle-stubs check-static
  language: python
  types_or: [python, jupyter]
  require_serial: true # it shares the files among the cores by itself

- id: mypy
  name: mypy with paddle-stubs
  description: Type-check against the stubs, in an environment that needs no Paddle.
  entry: mypy
  args: [--check-untyped-defs, --ignore-missing-imports]
  language: python
  additional_dependencies: [mypy==2.5.0]
  types_or: [python, pyi]
  require_serial: true
