"""What a player sees, as JSON: the position, the events, and the choices with their reasons."""
