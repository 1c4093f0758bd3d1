"""Hold `paddle-stubs check-model` to published models, as they are and with faults planted in them."""
