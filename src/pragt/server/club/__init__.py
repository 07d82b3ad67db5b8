"""The club: what becomes of players, their progress, ratings and tournaments."""
