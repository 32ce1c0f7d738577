"""The app that needs no server: the page, with the engine running in the browser."""
