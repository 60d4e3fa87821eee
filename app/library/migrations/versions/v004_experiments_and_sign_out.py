"""Experiments with their cells, and the tokens that were signed out."""

import sqlalchemy as sa
from alembic import op

revision = "004"
down_revision = "003"

_ID = sa.String(32)


def upgrade() -> None:
    op.create_table(
        "experiments",
        sa.Column("id", _ID, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False, index=True),
        sa.Column("author_id", _ID, nullable=False, server_default="owner"),
        sa.Column("visibility", sa.String(16), nullable=False, server_default="private"),
        sa.Column("featured", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("deleted", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("texts", sa.JSON, nullable=False),
        sa.Column("prompts", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_experiments"),
    )
    op.create_table(
        "cells",
        sa.Column("experiment_id", _ID, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("verdict", sa.String(16), nullable=False),
        sa.Column("attempt", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("experiment_id", "position", name="pk_cells"),
        sa.ForeignKeyConstraint(["experiment_id"], ["experiments.id"], name="fk_cells_experiment_id"),
    )
    op.create_table(
        "revoked_tokens",
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("revoked", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_revoked_tokens"),
    )
