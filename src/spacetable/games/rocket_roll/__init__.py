"""Rocket Roll, by Jeff Ure: win the most tokens by rolling four of their numbers."""
