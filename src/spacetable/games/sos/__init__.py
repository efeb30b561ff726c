"""S.O.S. in Space, by Tom Schoeps: bring the two aliens on your card together, five times."""
