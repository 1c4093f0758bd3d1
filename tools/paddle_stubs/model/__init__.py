"""`paddle-stubs check-model`: run a model, export it, and say where and why it fails.

`command` and `process` run in the user's terminal and never import Paddle. `engine` runs in the child process.
"""
