/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/progress/ajul-database.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/ajul-file.h"
#include "base/ajul-paths.h"
#include "base/ajul-text.h"
#include "coach/progress/ajul-schema.h"

#define FILE_NAME "progress.db"
#define LOCK_NAME "progress.lock"

/* For programs other than Ajul, which do not know of the lock. */
enum { PATIENCE_MS = 5000 };

typedef enum {
  FAULT_NONE,
  FAULT_DAMAGED,
  FAULT_NEWER,
  FAULT_OTHER,
} Fault;

struct _AjulDatabase {
  const char *path; /* NULL for the spare one */
  sqlite3 *connection;
  int lock;
  Fault fault;
  const char *cause; /* static */
};

static GMutex spare_mutex;
static sqlite3 *spare;

static void
check (AjulDatabase *self, int code)
{
  if (self->fault != FAULT_NONE || code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
    return;

  self->fault = code == SQLITE_CORRUPT || code == SQLITE_NOTADB ? FAULT_DAMAGED : FAULT_OTHER;
  self->cause = sqlite3_errstr (code);
}

static void
execute (AjulDatabase *self, const char *sql)
{
  if (self->fault == FAULT_NONE)
    check (self, sqlite3_exec (self->connection, sql, NULL, NULL, NULL));
}

static void
migrate (AjulDatabase *self)
{
  gint64 version = ajul_database_ask (self, "PRAGMA user_version", "");

  if (version < 0
      || (version == 0 && ajul_database_ask (self, "SELECT count(*) FROM sqlite_master", "") > 0))
    check (self, SQLITE_CORRUPT);
  else if (version > (gint64) G_N_ELEMENTS (ajul_migrations))
    self->fault = FAULT_NEWER;

  for (; self->fault == FAULT_NONE && version < (gint64) G_N_ELEMENTS (ajul_migrations);
       version++) {
    g_autofree char *stamp = g_strdup_printf ("PRAGMA user_version = %d", (int) version + 1);

    execute (self, ajul_migrations[version]);
    execute (self, stamp);
  }
}

/* SQLite would begin with an empty file, which could not be told from one that has lost all. A
 * failure shows when the file is opened.
 */
static void
create_file (const char *path)
{
  sqlite3 *blank = NULL;
  sqlite3_int64 size = 0;
  guchar *bytes;

  sqlite3_open (":memory:", &blank);
  sqlite3_exec (blank, "PRAGMA user_version = 0", NULL, NULL, NULL);
  bytes = sqlite3_serialize (blank, "main", &size, 0);
  if (bytes != NULL)
    ajul_file_save (path, (const char *) bytes, (gssize) size, AJUL_SAVE_USUAL, NULL);

  sqlite3_free (bytes);
  sqlite3_close (blank);
}

/* No connection outlasts the lock, so nobody can be writing to a file that is set aside. */
static void
open_file (AjulDatabase *self)
{
  g_autofree char *lock_path = ajul_paths_user_data (LOCK_NAME);
  g_autofree char *folder = g_path_get_dirname (lock_path);

  g_mkdir_with_parents (folder, 0700);
  self->lock = ajul_file_lock (lock_path, AJUL_LOCK_CREATE | AJUL_LOCK_WAIT);
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    create_file (self->path);

  check (self, sqlite3_open_v2 (self->path, &self->connection,
                                SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL));
  sqlite3_busy_timeout (self->connection, PATIENCE_MS);
  if (ajul_database_ask (self, "PRAGMA page_count", "") == 0)
    check (self, SQLITE_CORRUPT);
}

void
ajul_database_resume (AjulDatabase *self)
{
  if (self->fault != FAULT_NONE)
    return;

  if (self->path != NULL) {
    open_file (self);
  } else {
    g_mutex_lock (&spare_mutex);
    if (spare == NULL)
      check (self, sqlite3_open (":memory:", &spare));
    self->connection = spare;
  }

  execute (
    self,
    "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -32768; BEGIN");
  migrate (self);
}

static void
let_go (AjulDatabase *self)
{
  if (self->connection == NULL)
    return;

  if (self->path == NULL) {
    sqlite3_exec (self->connection, "ROLLBACK", NULL, NULL, NULL);
    g_mutex_unlock (&spare_mutex);
  } else {
    sqlite3_close (self->connection);
  }
  self->connection = NULL;
}

static void
unlock (AjulDatabase *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

/* After a failure it keeps the lock, for whoever deals with that. */
void
ajul_database_pause (AjulDatabase *self)
{
  execute (self, "COMMIT");
  let_go (self);
  if (self->fault == FAULT_NONE)
    unlock (self);
}

gboolean
ajul_database_has_failed (AjulDatabase *self)
{
  return self->fault != FAULT_NONE;
}

static char *
set_aside (const char *path)
{
  g_autofree char *kept = ajul_file_set_aside (path);
  g_autofree char *name = ajul_text_isolate (kept, 0);
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);

  if (g_file_test (journal, G_FILE_TEST_EXISTS))
    g_free (ajul_file_set_aside (journal));

  /* Translators: %s is a file. */
  return g_strdup_printf (_("The file of your progress is damaged. It has been kept as “%s”. Your games, notes and ratings are safe, and the profiles and statistics are rebuilt from them. Reviews and puzzles start afresh."),
    name);
}

static char *
deal_with_fault (const AjulDatabase *self)
{
  switch (self->fault) {
  case FAULT_DAMAGED:
    return set_aside (self->path);
  case FAULT_NEWER:
    return g_strdup (_("Your progress was saved by a newer version of Ajul. This version leaves it alone, and keeps reviews and puzzles only until it quits."));
  default:
    /* Translators: %s is a few words of English that say why. */
    return g_strdup_printf (_("Your progress could not be saved (%s). Reviews and puzzles are kept only until Ajul quits."),
      self->cause);
  }
}

gpointer
ajul_database_use (AjulDatabaseFunc func, gpointer data, GDestroyNotify free_result, char **problem)
{
  g_autofree char *path = ajul_paths_user_data (FILE_NAME);
  AjulDatabase self = { path, .lock = -1 };

  for (;;) {
    gboolean starts_afresh;
    gpointer result;

    ajul_database_resume (&self);
    result = func (&self, data);
    ajul_database_pause (&self);
    if (self.fault == FAULT_NONE || self.path == NULL)
      return result;

    if (result != NULL)
      free_result (result);
    starts_afresh = self.fault == FAULT_DAMAGED && *problem == NULL;
    if (*problem == NULL)
      *problem = deal_with_fault (&self);

    unlock (&self);
    self = (AjulDatabase){ starts_afresh ? path : NULL, .lock = -1 };
  }
}

static sqlite3_stmt *
prepare (AjulDatabase *self, const char *sql, const char *types, va_list values)
{
  sqlite3_stmt *rows = NULL;

  if (self->fault == FAULT_NONE)
    check (self, sqlite3_prepare_v2 (self->connection, sql, -1, &rows, NULL));

  for (int i = 0; rows != NULL && types[i] != '\0'; i++) {
    if (types[i] == 's')
      check (self,
             sqlite3_bind_text (rows, i + 1, g_strdup (va_arg (values, const char *)), -1, g_free));
    else if (types[i] == 'd')
      check (self, sqlite3_bind_double (rows, i + 1, va_arg (values, double)));
    else if (types[i] == 'x')
      check (self, sqlite3_bind_int64 (rows, i + 1, va_arg (values, gint64)));
    else
      check (self, sqlite3_bind_int (rows, i + 1, va_arg (values, int)));
  }

  return rows;
}

sqlite3_stmt *
ajul_database_query (AjulDatabase *self, const char *sql, const char *types, ...)
{
  sqlite3_stmt *rows;
  va_list values;

  va_start (values, types);
  rows = prepare (self, sql, types, values);
  va_end (values);

  return rows;
}

void
ajul_database_run (AjulDatabase *self, const char *sql, const char *types, ...)
{
  g_autoptr (sqlite3_stmt) rows = NULL;
  va_list values;

  va_start (values, types);
  rows = prepare (self, sql, types, values);
  va_end (values);
  ajul_database_step (self, rows);
}

gint64
ajul_database_ask (AjulDatabase *self, const char *sql, const char *types, ...)
{
  g_autoptr (sqlite3_stmt) rows = NULL;
  va_list values;

  va_start (values, types);
  rows = prepare (self, sql, types, values);
  va_end (values);

  return ajul_database_step (self, rows) ? sqlite3_column_int64 (rows, 0) : 0;
}

gboolean
ajul_database_step (AjulDatabase *self, sqlite3_stmt *rows)
{
  int code = self->fault == FAULT_NONE ? sqlite3_step (rows) : SQLITE_DONE;

  check (self, code);

  return code == SQLITE_ROW;
}

const char *
ajul_database_get_text (sqlite3_stmt *rows, int column)
{
  const char *text = (const char *) sqlite3_column_text (rows, column);

  return text != NULL ? text : "";
}
