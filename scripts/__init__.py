"""Setting up, checking and building. `play` and `check` need only the standard library."""
