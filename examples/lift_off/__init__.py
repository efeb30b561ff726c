"""Lift-Off, the game that docs/new-game.md builds."""
