"""Load tests and experiments against the sandbox. Run them from the project's root, on a machine that is otherwise idle."""
