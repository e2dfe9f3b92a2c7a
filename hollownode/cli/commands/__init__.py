"""Internal. One module a command: parse, call, print. Each has a `register(app)`."""
