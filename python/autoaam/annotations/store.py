"""annotations.sqlite: the current annotations of a run, and the history of their changes.

Each operation opens its own connection, so threads and processes share the file through SQLite's
locks. The rollback journal keeps the store in one file, which can be copied, read without write
permission, and used on a network file system.
"""

import json
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

import msgspec

from .._core import Error
from .editing import NO_POINT, Change, Editor
from .values import Annotation, AnnotationSet, Position, Properties

STORE_FILE = "annotations.sqlite"
SCHEMA_VERSION = 1
BUSY_TIMEOUT = 60  # seconds to wait for another process's transaction

SCHEMA = (
    "CREATE TABLE identity (token TEXT NOT NULL)",
    """CREATE TABLE entries (
        table_name TEXT NOT NULL, key NOT NULL, point_id INTEGER NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (table_name, key, point_id)) WITHOUT ROWID""",
    """CREATE TABLE revisions (
        revision INTEGER PRIMARY KEY, kind TEXT NOT NULL, time TEXT DEFAULT CURRENT_TIMESTAMP)""",
    """CREATE TABLE history (
        revision INTEGER NOT NULL, table_name TEXT NOT NULL, key NOT NULL,
        point_id INTEGER NOT NULL, old_value TEXT NOT NULL, new_value TEXT NOT NULL)""",
    "CREATE INDEX history_by_revision ON history (revision)",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)
VALUE_TYPES: dict[str, Any] = {
    "annotations": Annotation,
    "superseded": list[Position | None],
    "point_names": str,
    "excluded": bool,
    "scales": float,
    "specimen_ids": str,
}
PROPERTY_TYPES = {field.name: field.type for field in msgspec.structs.fields(Properties)}

TransactionKind = Literal["edit", "undo", "import", "metadata"]


class StoreUnavailable(Error):
    """The store cannot be accessed now. The same operation may succeed later."""


def _encode_value(value: object) -> str:
    if value is None or isinstance(value, Annotation):
        return msgspec.json.encode(value).decode()
    # msgspec's faster encoder rejects file names that are not valid Unicode.
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":"))


def _decode_value(table: str, key: Any, text: str) -> Any:
    value_type = PROPERTY_TYPES[key] if table == "properties" else VALUE_TYPES[table]
    return msgspec.convert(json.loads(text), value_type | None, str_keys=True)


class AnnotationStore:
    """The store in `run_directory`. The file is created only by a transaction with `create`."""

    def __init__(self, run_directory: Path) -> None:
        self.path = run_directory.absolute() / STORE_FILE
        self.revision = 0  # of the cached value
        self._cached: AnnotationSet | None = None
        self._lock = threading.RLock()

    @contextmanager
    def _open_connection(self, create: bool = False) -> Iterator[sqlite3.Connection]:
        # SQLite refuses the authority that Path.as_uri gives a Windows network path.
        uri = f"file:{quote(bytes(self.path), safe='')}?mode={'rwc' if create else 'rw'}"
        try:
            connection = sqlite3.connect(uri, timeout=BUSY_TIMEOUT, uri=True, autocommit=True)
            with closing(connection):  # which rolls back an open transaction
                yield connection
        except sqlite3.OperationalError as error:
            reason = error if self.path.exists() else "the run directory was moved or deleted"
            raise StoreUnavailable(f"{self.path}: cannot be accessed: {reason}") from error
        except sqlite3.DatabaseError as error:
            raise Error(f"{self.path}: the file is damaged: {error}") from error

    def read(self) -> AnnotationSet | None:
        """Return the current annotations, or None if the store has not been created."""
        with self._lock:
            if self._cached is None and not self.path.exists():
                return None
            with self._open_connection() as connection:
                connection.execute("BEGIN")
                return self._refresh_cache(connection)

    def get_annotations(self) -> AnnotationSet:
        """Return the current annotations of a store that is known to exist."""
        if (annotations := self.read()) is None:
            raise StoreUnavailable(f"{self.path}: it has not been created")
        return annotations

    @contextmanager
    def transaction(self, kind: TransactionKind, *, create: bool = False) -> Iterator[Editor]:
        """Yield an editor of the current annotations. Its changes are durable on exit."""
        with self._lock, self._open_connection(create) as connection:
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("BEGIN IMMEDIATE")
            current, revision = self._refresh_cache(connection), self.revision
            if current is None:
                current = AnnotationSet(store_id=self._get_store_id(token := secrets.token_hex(8)))
                for statement in SCHEMA:
                    connection.execute(statement)
                connection.execute("INSERT INTO identity VALUES (?)", [token])
            editor = Editor(current)
            yield editor
            if editor.changes:
                revision += 1
                _write_changes(connection, revision, kind, editor.changes)
            connection.execute("COMMIT")
            self._cached, self.revision = editor.result, revision

    def read_history(self, max_count: int) -> list[tuple[TransactionKind, list[Change]]]:
        """Return the last `max_count` edits and undos, oldest first."""
        query = """SELECT revision, kind FROM revisions WHERE kind IN ('edit', 'undo')
            ORDER BY revision DESC LIMIT ?"""
        with self._open_connection() as connection, self._detect_damage():
            return [
                (kind, _read_changes(connection, revision, revision))
                for revision, kind in reversed(connection.execute(query, [max_count]).fetchall())
            ]

    def copy_to(self, run_directory: Path) -> None:
        """Copy the store, with its history, into `run_directory`."""
        with (
            self._open_connection() as source,
            AnnotationStore(run_directory)._open_connection(True) as target,
        ):
            source.backup(target)

    def _get_store_id(self, token: str) -> str:
        """Return an ID that a rename keeps, and that differs for a copy of the file."""
        return f"{token}:{self.path.stat().st_ino}"

    @contextmanager
    def _detect_damage(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, KeyError, msgspec.ValidationError) as error:
            raise Error(f"{self.path}: the file is damaged: {error}") from error

    def _refresh_cache(self, connection: sqlite3.Connection) -> AnnotationSet | None:
        """Update the cached value with the transactions of other connections."""
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise Error(
                f"{self.path}: it has schema version {version}, but this release reads version "
                f"{SCHEMA_VERSION}; upgrade autoaam"
            )
        store_id, revision = None, 0
        if version:
            query = "SELECT max(token), (SELECT ifnull(max(revision), 0) FROM revisions)"
            token, revision = connection.execute(f"{query} FROM identity").fetchone()
            store_id = self._get_store_id(token)
        if self._cached and (store_id != self._cached.store_id or revision < self.revision):
            raise StoreUnavailable(f"{self.path}: it was replaced by another annotation store")
        if not version:  # the process that created the file was killed before its first commit
            return None
        with self._detect_damage():
            if self._cached is None:
                self._cached = _read_entries(connection, str(store_id))
            elif revision > self.revision:
                editor = Editor(self._cached)
                for change in _read_changes(connection, self.revision + 1, revision):
                    editor.set_value(change.table, change.key, change.after, change.point_id)
                self._cached = editor.result
        self.revision = revision
        return self._cached


def _read_entries(connection: sqlite3.Connection, store_id: str) -> AnnotationSet:
    query = "SELECT key, point_id, value FROM entries WHERE table_name = ? ORDER BY key, point_id"
    tables: dict[str, Any] = {}
    for table, value_type in VALUE_TYPES.items():
        rows = connection.execute(query, [table]).fetchall()
        decoded = json.loads(f"[{','.join(row[2] for row in rows)}]")
        entries = zip(rows, msgspec.convert(decoded, list[value_type]), strict=True)  # type: ignore[valid-type]
        key_type = int if table == "point_names" else str
        tables[table] = {}
        for key, group in groupby(entries, lambda entry: entry[0][0]):
            by_point = {int(row[1]): value for row, value in group}
            is_by_point = table in ("annotations", "superseded")
            tables[table][key_type(key)] = by_point if is_by_point else by_point[NO_POINT]
    rows = connection.execute(query, ["properties"]).fetchall()
    properties = Properties(
        **{key: _decode_value("properties", key, text) for key, _, text in rows}
    )
    return AnnotationSet(**tables, properties=properties, store_id=store_id)


def _read_changes(connection: sqlite3.Connection, first: int, last: int) -> list[Change]:
    query = """SELECT table_name, key, point_id, old_value, new_value FROM history
        WHERE revision BETWEEN ? AND ? ORDER BY revision, rowid"""
    return [
        Change(
            table,
            key,
            point_id,
            _decode_value(table, key, before),
            _decode_value(table, key, after),
        )
        for table, key, point_id, before, after in connection.execute(query, [first, last])
    ]


def _write_changes(
    connection: sqlite3.Connection, revision: int, kind: str, changes: list[Change]
) -> None:
    connection.execute("INSERT INTO revisions (revision, kind) VALUES (?, ?)", [revision, kind])
    rows = [
        (*change[:3], _encode_value(change.before), _encode_value(change.after))
        for change in changes
    ]
    connection.executemany(
        "INSERT INTO history VALUES (?, ?, ?, ?, ?, ?)", ((revision, *row) for row in rows)
    )
    final_values = {row[:3]: row[4] for row in rows}
    connection.executemany(
        "REPLACE INTO entries VALUES (?, ?, ?, ?)",
        ((*key, value) for key, value in final_values.items() if value != "null"),
    )
    connection.executemany(
        "DELETE FROM entries WHERE table_name = ? AND key = ? AND point_id = ?",
        (key for key, value in final_values.items() if value == "null"),
    )
