"""Where games are kept on this machine when no place is named."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("magnate", appauthor=False)
