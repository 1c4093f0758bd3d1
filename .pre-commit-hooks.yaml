- &check-static
  id: check-static
  name: paddle-stubs check-static
  description: Find code that breaks under to_static(full_graph=True).
  entry: paddle-stubs check-static --with-importers
  language: python
  types_or: [python, jupyter]
  require_serial: true # it shares the files among the cores by itself

- &mypy
  id: mypy
  name: mypy with paddle-stubs
  description: Type-check against the stubs, in an environment that needs no Paddle.
  entry: python -I -m paddle_stubs.mypy_hook
  args: [--check-untyped-defs, --ignore-missing-imports]
  language: python
  additional_dependencies: [mypy==2.5.0]
  types_or: [python, pyi]
  require_serial: true

# The same for each line of Paddle. The setting reaches tools/wheels/backend.py, which builds that line's stubs.

- <<: *check-static
  id: check-static-3.3
  additional_dependencies: [--config-settings=paddle=3.3]
- <<: *mypy
  id: mypy-3.3
  entry: python -I -m paddle_stubs.mypy_hook --paddle=3.3
  additional_dependencies: [--config-settings=paddle=3.3, mypy==2.5.0]

- <<: *check-static
  id: check-static-3.2
  additional_dependencies: [--config-settings=paddle=3.2]
- <<: *mypy
  id: mypy-3.2
  entry: python -I -m paddle_stubs.mypy_hook --paddle=3.2
  additional_dependencies: [--config-settings=paddle=3.2, mypy==2.5.0]

- <<: *check-static
  id: check-static-3.1
  additional_dependencies: [--config-settings=paddle=3.1]
- <<: *mypy
  id: mypy-3.1
  entry: python -I -m paddle_stubs.mypy_hook --paddle=3.1
  additional_dependencies: [--config-settings=paddle=3.1, mypy==2.5.0]

- <<: *check-static
  id: check-static-3.0
  additional_dependencies: [--config-settings=paddle=3.0]
- <<: *mypy
  id: mypy-3.0
  entry: python -I -m paddle_stubs.mypy_hook --paddle=3.0
  additional_dependencies: [--config-settings=paddle=3.0, mypy==2.5.0]

- <<: *check-static
  id: check-static-2.6
  additional_dependencies: [--config-settings=paddle=2.6]
- <<: *mypy
  id: mypy-2.6
  entry: python -I -m paddle_stubs.mypy_hook --paddle=2.6
  additional_dependencies: [--config-settings=paddle=2.6, mypy==2.5.0]
