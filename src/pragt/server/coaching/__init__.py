"""The coach at the server: its worker processes, and reviews under way and stored."""
