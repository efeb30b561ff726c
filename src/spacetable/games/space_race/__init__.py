"""Space Race, by Jeff Ure: roll four of a kind, and then do not be the one without a token."""
