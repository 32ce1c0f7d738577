"""Dice, pawns, decks and jail: the layer that decides when the ledger may be used."""
