"""HTTP and WebSocket, around a hall of tables."""
