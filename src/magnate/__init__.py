"""Monopoly Boutique and Banco Imobiliário, each exactly by its own rulebook."""
