"""Star Count, by Jeff Ure: be the first to roll four of every number."""
