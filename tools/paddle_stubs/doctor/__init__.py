"""`paddle-stubs doctor`: say whether Paddle and these stubs fit together, and what to do if they do not.

`runtime` and `stubs` each look at one side and give `findings`, which `command` prints.
"""
