"""`paddle-stubs doctor`: say whether Paddle and these stubs fit together, and what to do if they do not.

`runtime`, `stubs` and `checkers` each look at one part and give `findings`, which `command` prints.
"""
