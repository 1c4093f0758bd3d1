"""Which public names are fully typed."""
