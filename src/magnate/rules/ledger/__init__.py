"""Cash, deeds, buildings and kept cards, and every rule about them. No dice, pawns or turns."""
