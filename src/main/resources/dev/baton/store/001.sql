CREATE TABLE terminals (
  id          TEXT PRIMARY KEY,
  name        TEXT NOT NULL,
  scope       TEXT NOT NULL,
  backend     TEXT NOT NULL,
  placement   TEXT NOT NULL,
  fallback    TEXT,
  -- Its dialect, or null for a program.
  shell       TEXT,
  for_person  INTEGER NOT NULL,
  nonce       TEXT NOT NULL,
  columns     INTEGER NOT NULL,
  rows        INTEGER NOT NULL,
  directory   TEXT NOT NULL,
  log_limit   INTEGER NOT NULL,
  opened_at   INTEGER NOT NULL,
  -- How far the terminal's own scope has read, and the last run whose end it was told of.
  start       INTEGER NOT NULL DEFAULT 0,
  start_column INTEGER NOT NULL DEFAULT 0,
  full_screen INTEGER NOT NULL DEFAULT 0,
  reported    INTEGER NOT NULL DEFAULT 0,
  UNIQUE (scope, name)
) STRICT;

-- The current or last time that a person had the terminal.
CREATE TABLE handoffs (
  terminal   TEXT PRIMARY KEY REFERENCES terminals ON DELETE CASCADE,
  state      TEXT NOT NULL,
  reason     TEXT,
  note       TEXT,
  since      INTEGER NOT NULL,
  -- A digest of the prompt at which the person's Enter hands back.
  secret_at  TEXT,
  collected  INTEGER NOT NULL
) STRICT;

-- Calls made with --key. The result's output is read from the log again, from `start`.
CREATE TABLE keys (
  terminal    TEXT NOT NULL REFERENCES terminals ON DELETE CASCADE,
  key         TEXT NOT NULL,
  digest      TEXT NOT NULL,
  start       INTEGER NOT NULL,
  start_column INTEGER NOT NULL,
  full_screen INTEGER NOT NULL,
  -- For a run: its number, and once it has ended its outcome.
  run         INTEGER,
  status      INTEGER,
  directory   TEXT,
  duration_ms INTEGER,
  -- For a send: whether it is known to be written, and where the output of its result ended.
  written     INTEGER NOT NULL DEFAULT 0,
  finish      INTEGER,
  PRIMARY KEY (terminal, key)
) STRICT, WITHOUT ROWID;

CREATE INDEX keys_by_run ON keys (terminal, run);
