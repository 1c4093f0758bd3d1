"""Follow converted code as Paddle would run it.

One tracer works on one file. It is built in layers, each a class that extends the one before:

    context       the state of a trace, and reporting
    names         what names and attributes hold
    eager         uses of a tensor that a graph value does not allow
    operators     arithmetic, comparisons and logic
    expressions   attributes, items, displays and comprehensions
    builtin_calls Python's own functions and the methods of containers
    calls         calls into the stubs and into the file's own functions
    branches      conditions, and where their sides meet
    loops         `for` and `while`
    statements    everything else
"""
