"""Monopoly Boutique and Banco Imobiliário, each exactly by its own rulebook."""

from magnate import compiled as _compiled
from magnate.version import __version__ as __version__

# Before anything imports the rules.
_compiled.activate()
