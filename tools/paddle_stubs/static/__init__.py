"""`paddle-stubs check-static`: find code that breaks under `to_static(full_graph=True)`, without running it.

Paddle converts a function by running it once on graph values, taking both sides of every tensor condition.
The checker does the same with descriptions of values in place of values:

    source        finds, decodes and parses files
    scopes        indexes what each scope binds
    entry_points  finds what gets converted
    tracing/      follows that code, and reports

`stubs` tells which results are tensors, `merging` what Paddle can join, and `members` what graph values lack.
"""
