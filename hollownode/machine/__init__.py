"""Internal. Builds each node's fixed facts (a Machine) from a profile and an index, and its Node object from those.

Nothing here does I/O.
"""
