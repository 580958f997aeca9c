/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <sqlite3.h>

G_BEGIN_DECLS

/* The file of everybody's progress (docs/formats.md), while one job has it. All of this blocks.
 * After a failure the calls do nothing, so a job need not check any.
 */
typedef struct _AjulDatabase AjulDatabase;

typedef gpointer (*AjulDatabaseFunc) (AjulDatabase *database, gpointer data);

/* Runs @func in a transaction, while all other jobs and processes wait. If the file is damaged, it
 * is set aside, and @func runs again on a new one. If it cannot be used at all, @func runs on a
 * database that lasts as long as the process. @problem is then set to a text for the player.
 */
gpointer ajul_database_use (AjulDatabaseFunc func,
                            gpointer data,
                            GDestroyNotify free_result,
                            char **problem);

/* Commit, and let others in while the job does something slow. No query may be open. */
void ajul_database_pause (AjulDatabase *self);
void ajul_database_resume (AjulDatabase *self);
gboolean ajul_database_has_failed (AjulDatabase *self);

/* @types has a letter for each parameter of @sql: "i" for an int, "x" for a gint64, "d" for a
 * double and "s" for a string or NULL.
 */
void ajul_database_run (AjulDatabase *self, const char *sql, const char *types, ...);
sqlite3_stmt *ajul_database_query (AjulDatabase *self, const char *sql, const char *types, ...);

/* The first column of the first row, or 0. */
gint64 ajul_database_ask (AjulDatabase *self, const char *sql, const char *types, ...);

/* Goes to the next row of a query, if it has one. */
gboolean ajul_database_step (AjulDatabase *self, sqlite3_stmt *rows);

/* Never NULL. */
const char *ajul_database_get_text (sqlite3_stmt *rows, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

G_END_DECLS
