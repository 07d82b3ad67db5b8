"""The game as text: drawing the table, and playing at a prompt."""
