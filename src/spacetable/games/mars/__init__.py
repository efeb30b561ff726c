"""Mars Exploration, a solo game by Caroline Berg."""
