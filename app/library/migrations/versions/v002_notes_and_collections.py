"""Notes, forks and collections."""

import sqlalchemy as sa
from alembic import op

revision = "002"
down_revision = "001"


def upgrade() -> None:
    op.add_column("prompts", sa.Column("notes", sa.Text, nullable=False, server_default=""))
    op.add_column("prompts", sa.Column("source_id", sa.String(32)))
    op.create_table(
        "collections",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_collections"),
    )
    op.create_table(
        "collection_items",
        sa.Column("collection_id", sa.String(32), nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("prompt_id", sa.String(32), nullable=False),
        sa.Column("pinned_run_id", sa.String(32)),
        sa.PrimaryKeyConstraint("collection_id", "position", name="pk_collection_items"),
        *(
            sa.ForeignKeyConstraint([column], [f"{table}.id"], name=f"fk_collection_items_{column}")
            for column, table in (
                ("collection_id", "collections"),
                ("prompt_id", "prompts"),
                ("pinned_run_id", "runs"),
            )
        ),
    )
