"""The first stage: from the installed Paddle to a model of its API."""
