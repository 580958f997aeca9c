/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/progress/ajul-users.h"

#include "coach/progress/ajul-index.h"
#include "coach/progress/ajul-progress-private.h"

static void
user_clear (gpointer data)
{
  g_free (((AjulUser *) data)->name);
}

static void
user_free (gpointer data)
{
  user_clear (data);
  g_free (data);
}

static int
compare_users (gconstpointer a, gconstpointer b)
{
  const AjulUser *first = a;
  const AjulUser *second = b;
  int order = (second->id == AJUL_FIRST_USER) - (first->id == AJUL_FIRST_USER);

  return order != 0 ? order : g_utf8_collate (first->name, second->name);
}

static GArray *
read_users (AjulDatabase *database, gboolean are_hidden)
{
  g_autoptr (sqlite3_stmt) rows = ajul_database_query (
    database, "SELECT id, name FROM profiles WHERE is_hidden = ?", "i", are_hidden);
  GArray *users = g_array_new (FALSE, FALSE, sizeof (AjulUser));

  g_array_set_clear_func (users, user_clear);
  while (ajul_database_step (database, rows)) {
    AjulUser user = { sqlite3_column_int (rows, 0),
                      g_utf8_make_valid (ajul_database_get_text (rows, 1), -1) };

    g_array_append_val (users, user);
  }
  g_array_sort (users, compare_users);

  return users;
}

static gpointer
list_users (AjulDatabase *database, const AjulUser *user, gpointer data)
{
  return read_users (database, FALSE);
}

void
ajul_progress_list_users_async (AjulProgress *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  ajul_progress_start (
    self, (AjulErrand){ AJUL_ACCESS_GAMES, list_users, NULL, (GDestroyNotify) g_array_unref }, NULL,
    cancellable, callback, user_data);
}

const AjulUser *
ajul_users_find (const GArray *users, const char *name)
{
  g_autofree char *wanted = ajul_index_dup_key (name);

  for (guint i = 0; i < users->len; i++) {
    g_autofree char *key = ajul_index_dup_key (g_array_index (users, AjulUser, i).name);

    if (g_str_equal (key, wanted))
      return &g_array_index (users, AjulUser, i);
  }

  return NULL;
}

/* A new id is random, so that it meets no record or rating that a rebuilt database has lost sight
 * of.
 */
static gpointer
name_user (AjulDatabase *database, const AjulUser *asker, gpointer data)
{
  const AjulUser *user = data;
  g_autoptr (GArray) hidden = read_users (database, TRUE);
  g_autofree char *key = ajul_index_dup_key (user->name);
  const AjulUser *same = user->id != 0 ? user : ajul_users_find (hidden, user->name);
  int id = same != NULL ? same->id : g_random_int_range (AJUL_FIRST_USER + 1, G_MAXINT);

  ajul_database_run (database, "INSERT OR REPLACE INTO profiles (id, name) VALUES (?, ?)", "is", id,
                     user->name);
  ajul_database_run (database, "INSERT OR REPLACE INTO aliases VALUES (?, ?)", "si", key, id);
  ajul_index_attribute (database);

  return NULL;
}

void
ajul_progress_name_user (AjulProgress *self, const AjulUser *user)
{
  AjulUser copy = { user->id, g_strdup (user->name) };

  ajul_progress_start (self, (AjulErrand){ AJUL_ACCESS_WRITE, name_user, user_free },
                       g_memdup2 (&copy, sizeof copy), NULL, NULL, NULL);
}

static gpointer
hide_user (AjulDatabase *database, const AjulUser *asker, gpointer id)
{
  ajul_database_run (database, "UPDATE profiles SET is_hidden = 1 WHERE id = ?", "i",
                     GPOINTER_TO_INT (id));

  return NULL;
}

void
ajul_progress_hide_user (AjulProgress *self, int id)
{
  g_return_if_fail (id != AJUL_FIRST_USER);

  ajul_progress_start (self, (AjulErrand){ AJUL_ACCESS_WRITE, hide_user }, GINT_TO_POINTER (id),
                       NULL, NULL, NULL);
}
