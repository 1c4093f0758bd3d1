"""`paddle-stubs docs`: copy the docstrings of the installed Paddle into the installed stubs."""
