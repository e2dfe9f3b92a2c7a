"""Internal. Reads what a command would do: how long it takes, what it prints, and how it exits. Nothing is ever run."""
