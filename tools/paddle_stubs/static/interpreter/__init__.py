"""Run a program on descriptions of values: eagerly, and as Paddle's converter would from each conversion on.

The parts share a `state.Run`, and reach each other through the tables in `state`, which importing them fills.
"""

from paddle_stubs.static.interpreter import branches, builtin_calls, calls, conversions, expressions, loops, statements

__all__ = ["branches", "builtin_calls", "calls", "conversions", "expressions", "loops", "statements"]
