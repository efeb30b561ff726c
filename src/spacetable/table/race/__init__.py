"""Time at a table whose game is a race: tumbles, lag, photo finishes and false starts."""
