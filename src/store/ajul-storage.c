/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/ajul-storage.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ajul-file.h"
#include "base/ajul-text.h"
#include "store/ajul-owner.h"
#include "store/record/ajul-record-file.h"

typedef struct {
  const char *path;
  struct timespec saved;
} Candidate;

void
ajul_stored_game_free (AjulStoredGame *self)
{
  g_clear_pointer (&self->record, ajul_record_free);
  g_clear_pointer (&self->claim, ajul_claim_free);
  g_free (self->warning);
  g_strfreev (self->skipped);
  g_free (self);
}

static void
add_warning (AjulStoredGame *game, const char *path, int line, const GError *error)
{
  gboolean damaged = error->domain == AJUL_RECORD_ERROR && error->code != AJUL_RECORD_ERROR_NEWER;
  g_autofree char *kept = damaged ? ajul_file_set_aside (path) : g_strdup (path);
  g_autofree char *earlier = game->warning;
  g_autofree char *name = ajul_text_isolate (kept, 0);
  g_autofree char *text = NULL;
  g_autofree char *safe = NULL;

  if (damaged)
    text =
      /* Translators: a file, a line number, and a sentence that says what is wrong there. */
      g_strdup_printf (_("A saved game is damaged. It has been kept as “%1$s”. Line %2$d: %3$s"),
                          name, line, error->message);
  else
    text =
      /* Translators: a file, and a sentence that says why. */
      g_strdup_printf (_("The saved game “%1$s” could not be opened. %2$s"), name, error->message);

  safe = ajul_text_sanitize (text, 0);
  game->warning = earlier != NULL ? g_strjoin ("\n", earlier, safe, NULL) : g_steal_pointer (&safe);
}

static void
try_resume (AjulStoredGame *game, const char *path, int owner)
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

  if (record != NULL && ajul_record_get_owner (record).id != owner) {
    g_clear_pointer (&claim, storage_claim_release);
    return;
  }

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

static gpointer
resume (AjulJob *job, GError **error)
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
    try_resume (game, g_array_index (candidates, Candidate, i).path, GPOINTER_TO_INT (job->data));

  return game;
}

void
ajul_storage_resume_async (int owner, GAsyncReadyCallback callback, gpointer user_data)
{
  ajul_work_queue ((AjulWork){ resume, NULL, (GDestroyNotify) ajul_stored_game_free }, NULL,
                   GINT_TO_POINTER (owner), NULL, callback, user_data);
}

static AjulClaim *
claim_game (GFile *file)
{
  g_autofree char *path = storage_dup_folder ();
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  if (!g_file_has_parent (file, folder)
      || !g_str_has_suffix (g_file_peek_path (file), STORAGE_SUFFIX)
      || !g_file_query_exists (file, NULL))
    return NULL;

  return storage_claim_take (g_file_peek_path (file), NULL);
}

AjulClaim *
ajul_storage_claim (GFile *file)
{
  ajul_work_flush ();

  return claim_game (file);
}

static gpointer
open_game (AjulJob *job, GError **error)
{
  g_autoptr (GArray) warnings = ajul_record_warnings_new ();
  g_autofree char *basename = g_file_get_basename (job->data);
  g_autofree char *name = ajul_text_isolate_file_name (basename, 0);
  /* The claim comes first, or the game could move on between reading and claiming it. */
  AjulStoredGame game = { .claim = claim_game (job->data) };

  game.record = ajul_record_load_full (job->data, NULL, warnings, NULL, error);
  if (game.record == NULL) {
    g_clear_pointer (&game.claim, storage_claim_release);
    return NULL;
  }

  game.skipped = ajul_record_warnings_describe (warnings, name, AJUL_RECORD_FEW_WARNINGS);

  return g_memdup2 (&game, sizeof game);
}

void
ajul_storage_open_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  ajul_work_queue ((AjulWork){ open_game, g_object_unref, (GDestroyNotify) ajul_stored_game_free },
                   NULL, g_object_ref (file), NULL, callback, user_data);
}

static gpointer
delete_game (AjulJob *job, GError **error)
{
  const char *path = job->data;
  AjulClaim *claim = storage_claim_take (path, error);

  /* A full disk may have no room for a mark, and deleting games is the way to make some. */
  if (claim == NULL && !g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return NULL;

  g_clear_error (error);
  if (g_unlink (path) != 0 && errno != ENOENT)
    ajul_file_fail_with_errno (error, errno);

  if (claim != NULL) {
    storage_claim_retire (claim);
    storage_claim_release (claim);
  }

  return NULL;
}

void
ajul_storage_delete_async (const char *path, GAsyncReadyCallback callback, gpointer user_data)
{
  ajul_work_queue ((AjulWork){ delete_game, g_free }, NULL, g_strdup (path), NULL, callback,
                   user_data);
}
