"""Load tests and experiments against the sandbox. Run them from the project's root, on an idle machine."""
