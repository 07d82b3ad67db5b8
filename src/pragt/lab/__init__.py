"""Tools for bot authors: the arena, benchmarks and training."""
