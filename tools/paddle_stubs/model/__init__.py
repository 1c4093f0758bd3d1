"""`paddle-stubs check-model`: run a model, export it, and say where and why it is wrong.

In the user's terminal, without Paddle: `command` and `paddle_stubs.testing` call `checking`, and `process` watches the
child that `launch` starts. In the child, `engine` leads the steps:

1. `target` and `model` build the model, and `search` finds inputs on which it runs.
2. Each `eager` run leaves a `trace` of its ops. With those of `probes` and `training`, the runs are the `evidence`.
3. Each file of `rules/` reads the evidence and gives one kind of finding.
4. `compare` holds the `export` to the eager results, and `causes` finds the line of a difference.
"""
