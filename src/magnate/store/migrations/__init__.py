"""Alembic's migrations, applied when a database is opened."""
