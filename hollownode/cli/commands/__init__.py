"""Internal. One module a command: parse, call, print. Those at the top level have a `register(app)`."""
