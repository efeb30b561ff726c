"""Flip Out, by Jeff Ure: a token is turned over, and the first to roll four of it takes it."""
