/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Each entry takes the database from the version that is its index to the next. What has been
 * released stays as it is. docs/formats.md explains the tables.
 */
static const char *const ajul_migrations[] = {
  "CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL,"
  "  is_hidden INTEGER NOT NULL DEFAULT 0);"
  "INSERT INTO profiles (id, name) VALUES (1, '');"
  "CREATE TABLE aliases (key TEXT PRIMARY KEY, profile INTEGER NOT NULL) WITHOUT ROWID;"

  "CREATE TABLE games (id INTEGER PRIMARY KEY, file TEXT NOT NULL, stamp INTEGER NOT NULL,"
  "  kind TEXT NOT NULL, time INTEGER NOT NULL, owner INTEGER NOT NULL, line INTEGER,"
  "  n_people INTEGER, level INTEGER, is_rated INTEGER, seed INTEGER, has_notes INTEGER,"
  "  resigned INTEGER, timed_out INTEGER, you INTEGER, names TEXT, position TEXT, words TEXT);"
  "CREATE UNIQUE INDEX games_by_file ON games (file);"
  "CREATE TABLE seats (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
  "  seat INTEGER NOT NULL, profile INTEGER, name TEXT NOT NULL, key TEXT NOT NULL,"
  "  is_person INTEGER NOT NULL, is_here INTEGER NOT NULL, level INTEGER NOT NULL,"
  "  rank INTEGER NOT NULL, score INTEGER, floor INTEGER, PRIMARY KEY (game, seat)) WITHOUT ROWID;"

  "CREATE TABLE reviews (line INTEGER PRIMARY KEY, coach TEXT NOT NULL);"
  "CREATE TABLE verdicts (line INTEGER PRIMARY KEY REFERENCES reviews ON DELETE CASCADE,"
  "  steps TEXT NOT NULL);"
  "CREATE TABLE losses (line INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,"
  "  seat INTEGER NOT NULL, average REAL NOT NULL, PRIMARY KEY (line, seat)) WITHOUT ROWID;"
  "CREATE TABLE mistakes (line INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,"
  "  seat INTEGER NOT NULL, part TEXT NOT NULL, loss REAL NOT NULL, move TEXT NOT NULL,"
  "  position TEXT NOT NULL);"
  "CREATE INDEX mistakes_by_seat ON mistakes (line, seat, part, loss);"

  "CREATE TABLE puzzles (id INTEGER PRIMARY KEY, profile INTEGER NOT NULL, position TEXT NOT NULL,"
  "  difficulty TEXT NOT NULL, at_once INTEGER NOT NULL, is_solved INTEGER NOT NULL,"
  "  time INTEGER NOT NULL, UNIQUE (profile, position));"
  "CREATE TABLE cards (profile INTEGER NOT NULL, position TEXT NOT NULL, box INTEGER NOT NULL,"
  "  due INTEGER, PRIMARY KEY (profile, position)) WITHOUT ROWID;",
};
