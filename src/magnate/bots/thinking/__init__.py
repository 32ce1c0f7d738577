"""How the four levels think. They share this code, and differ in their weights."""
