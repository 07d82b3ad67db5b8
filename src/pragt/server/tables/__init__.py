"""A table and all that may happen at it, with no input or output: the time is passed in."""
