"""Alembic migrations, which run when a library is opened."""
