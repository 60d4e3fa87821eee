"""Versions, accounts, sharing, the bin, success rates and the search index."""

import hashlib
import json
import secrets

import sqlalchemy as sa
from alembic import op

revision = "003"
down_revision = "002"

_ID = sa.String(32)


def upgrade() -> None:
    _add_people()
    for table in ("prompts", "collections"):
        op.add_column(table, sa.Column("author_id", _ID, nullable=False, server_default="owner"))
        op.add_column(table, sa.Column("visibility", sa.String(16), nullable=False, server_default="private"))
        for flag in ("featured", "deleted"):
            op.add_column(table, sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    for name, kind in (("head_id", _ID), ("task", sa.String(64)), ("source_version", _ID)):
        op.add_column("prompts", sa.Column(name, kind))
    op.add_column("collections", sa.Column("notes", sa.Text, nullable=False, server_default=""))
    op.add_column("runs", sa.Column("content", sa.String(64), nullable=False, server_default=""))
    _add_versions()
    op.create_table(
        "rates",
        sa.Column("prompt_id", _ID, nullable=False),
        sa.Column("content", sa.String(64), nullable=False),
        sa.Column("policy", sa.Text, nullable=False),
        sa.Column("successes", sa.Integer, nullable=False),
        sa.Column("judged", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("prompt_id", "content", name="pk_rates"),
        sa.ForeignKeyConstraint(["prompt_id"], ["prompts.id"], name="fk_rates_prompt_id"),
    )
    op.create_table(
        "terms",
        sa.Column("term", sa.String(200), nullable=False),
        sa.Column("stamp", sa.BigInteger, nullable=False),
        sa.Column("prompt_id", _ID, nullable=False),
        sa.PrimaryKeyConstraint("term", "stamp", "prompt_id", name="pk_terms"),
        sqlite_with_rowid=False,
    )
    for table, column in (
        ("versions", "prompt_id"),
        ("terms", "prompt_id"),
        ("collection_items", "prompt_id"),
        ("collections", "created"),
        ("runs", "video"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _add_people() -> None:
    settings = op.create_table(
        "settings",
        sa.Column("name", _ID, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_settings"),
    )
    op.bulk_insert(settings, [{"name": "secret", "value": secrets.token_hex(32)}])
    users = op.create_table(
        "users",
        sa.Column("id", _ID, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded", sa.String(200), nullable=False),
        sa.Column("role", sa.String(16), nullable=False),
        sa.Column("password", sa.Text),
        sa.Column("epoch", _ID, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_users"),
    )
    op.create_index("ix_users_folded", "users", ["folded"], unique=True)
    op.bulk_insert(
        users,
        [
            {"id": key, "name": name, "folded": name.lower(), "role": role, "epoch": secrets.token_hex(10)}
            for key, name, role in (("owner", "owner", "owner"), ("curated", "VIMA Studio", "visitor"))
        ],
    )


def _add_versions() -> None:
    """Each prompt becomes its own first version."""
    versions = op.create_table(
        "versions",
        sa.Column("id", _ID, nullable=False),
        sa.Column("prompt_id", _ID, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("parent", sa.Integer),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("document", sa.JSON, nullable=False),
        sa.Column("content", sa.String(64), nullable=False),
        sa.Column("notes", sa.Text, nullable=False),
        sa.Column("tags", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_versions"),
        sa.ForeignKeyConstraint(["prompt_id"], ["prompts.id"], name="fk_versions_prompt_id"),
    )
    connection = op.get_bind()
    old = sa.text("SELECT id, created, title, document, notes FROM prompts").columns(
        created=sa.DateTime, document=sa.JSON
    )
    for row in connection.execute(old).mappings().all():
        content = hashlib.sha256(json.dumps({**row["document"], "title": ""}).encode()).hexdigest()
        new = {"id": secrets.token_hex(10), "prompt_id": row["id"], "content": content}
        connection.execute(versions.insert().values({**row, **new, "number": 1, "tags": []}))
        connection.execute(sa.text("UPDATE prompts SET head_id = :id WHERE id = :prompt_id"), new)
        connection.execute(sa.text("UPDATE runs SET content = :content WHERE prompt_id = :prompt_id"), new)
    for column in ("title", "text", "document", "notes"):
        op.drop_column("prompts", column)
