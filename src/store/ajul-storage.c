/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/ajul-storage.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ajul-paths.h"
#include "base/ajul-text.h"
#include "store/record/ajul-record-file.h"
#include "store/storage-claim.h"
#include "store/storage-queue.h"

typedef struct {
  const char *path;
  struct timespec saved;
} Candidate;

typedef struct {
  GFile *file;
  AjulClaim *claim;
  int line;
} Opening;

void
ajul_stored_game_free (AjulStoredGame *self)
{
  g_clear_pointer (&self->record, ajul_record_free);
  g_clear_pointer (&self->claim, ajul_claim_free);
  g_free (self->warning);
  g_strfreev (self->skipped);
  g_free (self);
}

char *
storage_set_aside (const char *path)
{
  g_autofree char *folder = ajul_paths_user_data ("damaged");
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *target = g_build_filename (folder, name, NULL);

  for (int copy = 2; g_file_test (target, G_FILE_TEST_EXISTS); copy++) {
    g_free (target);
    target = g_strdup_printf ("%s/%d-%s", folder, copy, name);
  }

  if (g_mkdir_with_parents (folder, 0700) != 0 || g_rename (path, target) != 0)
    return g_strdup (path);

  return g_steal_pointer (&target);
}

static void
add_warning (AjulStoredGame *game, const char *path, int line, const GError *error)
{
  gboolean damaged = error->domain == AJUL_RECORD_ERROR && error->code != AJUL_RECORD_ERROR_NEWER;
  g_autofree char *kept = damaged ? storage_set_aside (path) : g_strdup (path);
  g_autofree char *earlier = game->warning;
  g_autofree char *name = ajul_text_isolate (kept, 0);
  g_autofree char *text = NULL;
  g_autofree char *safe = NULL;

  if (damaged)
    /* Translators: a file, a line number, and a sentence that says what is wrong there. */
    text =
      g_strdup_printf (_("A saved game is damaged. It has been kept as “%1$s”. Line %2$d: %3$s"),
                          name, line, error->message);
  else
    /* Translators: a file, and a sentence that says why. */
    text =
      g_strdup_printf (_("The saved game “%1$s” could not be opened. %2$s"), name, error->message);

  safe = ajul_text_sanitize (text, 0);
  game->warning = earlier != NULL ? g_strjoin ("\n", earlier, safe, NULL) : g_steal_pointer (&safe);
}

static void
try_resume (AjulStoredGame *game, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (AjulRecord) record = NULL;
  g_autoptr (GError) error = NULL;
  AjulClaim *claim = storage_claim_take (path, &error);
  int line = 0;

  /* On a read-only disk there is no claim to be had, but the game can go on. */
  if (claim == NULL
      && (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BUSY) || storage_is_claimed (path)))
    return;

  g_clear_error (&error);
  record = ajul_record_load (file, NULL, &line, &error);

  if (record != NULL && !ajul_node_line_is_finished (record->current)) {
    game->record = g_steal_pointer (&record);
    game->claim = claim;
    return;
  }

  /* A mark without a game is from a kill before the first save. */
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    add_warning (game, path, line, error);

  if (claim != NULL) {
    storage_claim_retire (claim);
    storage_claim_release (claim);
  }
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const struct timespec *first = &((const Candidate *) a)->saved;
  const struct timespec *second = &((const Candidate *) b)->saved;

  if (first->tv_sec != second->tv_sec)
    return first->tv_sec > second->tv_sec ? -1 : 1;

  return (first->tv_nsec < second->tv_nsec) - (first->tv_nsec > second->tv_nsec);
}

static void
resume_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) marks = storage_list (STORAGE_SUFFIX STORAGE_MARK_SUFFIX);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  AjulStoredGame *game = g_new0 (AjulStoredGame, 1);

  for (guint i = 0; i < marks->len; i++) {
    char *path = g_ptr_array_index (marks, i);
    Candidate candidate = { .path = path };
    GStatBuf status;

    path[strlen (path) - strlen (STORAGE_MARK_SUFFIX)] = '\0';
    if (g_stat (path, &status) == 0)
      candidate.saved = status.st_mtim;
    g_array_append_val (candidates, candidate);
  }

  g_array_sort (candidates, compare_newest_first);
  for (guint i = 0; i < candidates->len && game->record == NULL; i++)
    try_resume (game, g_array_index (candidates, Candidate, i).path);

  g_task_return_pointer (task, game, (GDestroyNotify) ajul_stored_game_free);
}

void
ajul_storage_resume_async (GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  storage_queue_push_task (task, resume_in_thread);
}

AjulStoredGame *
ajul_storage_resume_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static void
claim_in_thread (gpointer data)
{
  Opening *opening = data;
  g_autofree char *path = storage_dup_folder ();
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  if (g_file_has_parent (opening->file, folder)
      && g_str_has_suffix (g_file_peek_path (opening->file), STORAGE_SUFFIX)
      && g_file_query_exists (opening->file, NULL))
    opening->claim = storage_claim_take (g_file_peek_path (opening->file), NULL);
}

AjulClaim *
ajul_storage_claim (GFile *file)
{
  Opening opening = { .file = file };

  storage_queue_push (claim_in_thread, &opening);
  storage_queue_wait ();

  return opening.claim;
}

static void
opening_free (gpointer data)
{
  g_autofree Opening *opening = data;

  g_object_unref (opening->file);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;
  g_autoptr (GArray) warnings = ajul_record_warnings_new ();
  g_autofree char *name = g_file_get_basename (opening->file);
  GError *error = NULL;
  AjulStoredGame game = { 0 };

  /* The claim comes first, or the game could move on between reading and claiming it. */
  claim_in_thread (opening);
  game.claim = opening->claim;
  game.record = ajul_record_load_full (opening->file, NULL, warnings, &opening->line, &error);

  if (game.record != NULL) {
    game.skipped = ajul_record_warnings_describe (warnings, name, AJUL_RECORD_FEW_WARNINGS);
    g_task_return_pointer (task, g_memdup2 (&game, sizeof game),
                           (GDestroyNotify) ajul_stored_game_free);
    return;
  }

  g_clear_pointer (&game.claim, storage_claim_release);
  g_task_return_error (task, error);
}

void
ajul_storage_open_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Opening opening = { .file = g_object_ref (file) };

  g_task_set_task_data (task, g_memdup2 (&opening, sizeof opening), opening_free);
  storage_queue_push_task (task, open_in_thread);
}

AjulStoredGame *
ajul_storage_open_finish (GAsyncResult *result, int *line, GError **error)
{
  const Opening *opening = g_task_get_task_data (G_TASK (result));

  if (line != NULL)
    *line = opening->line;

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
ajul_storage_flush (void)
{
  storage_queue_wait ();
}
