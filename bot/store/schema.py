"""The store's tables. A change to them, or to a stored record, needs a migration."""

from sqlalchemy import BigInteger, Column, Integer, LargeBinary, MetaData, String, Table

FORMAT_VERSION = 2
# Values are cut into parts, so that no statement comes near MariaDB's packet limit.
PART_BYTES = 256 << 10
MAX_KEY_LENGTH = 500

metadata = MetaData()

store_format = Table(
    "store_format", metadata, Column("version", Integer, primary_key=True, autoincrement=False)
)

entries = Table(
    "entries",
    metadata,
    Column("wiki", String(190), primary_key=True),
    Column("shelf", String(40), primary_key=True),
    Column("name", String(MAX_KEY_LENGTH), primary_key=True),
    Column("part", Integer, primary_key=True, autoincrement=False),
    Column("saved", BigInteger, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("label", String(190), nullable=False),
    Column("content", LargeBinary(PART_BYTES), nullable=False),
    mysql_charset="utf8mb4",
    mysql_collate="utf8mb4_nopad_bin",  # "Red meat" and "Red Meat" are two pages
)
