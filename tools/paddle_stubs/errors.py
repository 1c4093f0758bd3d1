"""The failure that the command reports without a traceback."""


class CommandError(Exception):
    """Something the user can mend. The message names the cause and what to do."""
