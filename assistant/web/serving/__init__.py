"""HTTP and the WebSocket. Only this package knows of the network."""
