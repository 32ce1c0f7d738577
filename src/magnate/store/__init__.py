"""The database: tables as opaque versioned JSON, in SQLite or PostgreSQL.

Everything here blocks. The server calls it from threads, which also keeps psycopg away from the
event loop that Windows uses by default and that its asynchronous driver cannot run on.
"""
