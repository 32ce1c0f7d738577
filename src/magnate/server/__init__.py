"""HTTP and WebSocket around the tables. docs/api.md describes what a client sees."""
