"""HTTP and WebSocket, around a registry of tables."""
