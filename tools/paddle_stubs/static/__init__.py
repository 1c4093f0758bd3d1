"""`paddle-stubs check-static`: find code that breaks under `to_static(full_graph=True)`, without running it.

Paddle converts a function by running it once on graph values, taking both sides of every tensor condition. The checker
does the same with descriptions of values in place of values. docs/maintainers/check-static.md describes its parts.
"""
