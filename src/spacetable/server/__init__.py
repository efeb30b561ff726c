"""The application over HTTP and WebSocket, with what only a network needs."""
