"""Internal. What a node is: a profile and an index give a machine, and the machine gives a Node. Nothing does I/O."""
