"""`spacetable site`: the client and the Python application as files for any web host."""
