"""Two-player endgames with proved solutions: the shipped ones, solving them and mining more."""
