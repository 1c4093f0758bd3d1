"""The one way in which generation fails."""


class GeneratorError(Exception):
    """Generation cannot go on. The message names the cause, and nothing has been written."""
