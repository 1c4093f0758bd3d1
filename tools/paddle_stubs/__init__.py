"""The `paddle-stubs` command."""
