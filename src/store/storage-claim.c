/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/storage-claim.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/ajul-file.h"
#include "base/ajul-paths.h"
#include "base/ajul-work.h"
#include "store/record/ajul-record-file.h"
#include "store/record/record-lookalike.h"

struct _AjulClaim {
  char *path; /* of the game */
  int fd;     /* of the locked mark, or -1 */
};

char *
storage_dup_folder (void)
{
  g_autofree char *folder = ajul_paths_user_data ("games");

  return g_canonicalize_filename (folder, NULL);
}

GPtrArray *
storage_list (const char *suffix)
{
  g_autofree char *folder = storage_dup_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  }

  return paths;
}

static char *
dup_mark (const char *path)
{
  return g_strconcat (path, STORAGE_MARK_SUFFIX, NULL);
}

AjulClaim *
storage_claim_new (void)
{
  AjulClaim *self = g_new0 (AjulClaim, 1);

  self->fd = -1;

  return self;
}

static gboolean
lock (AjulClaim *self, const char *path, GError **error)
{
  g_autofree char *mark = dup_mark (path);

  self->fd = ajul_file_lock (mark, AJUL_LOCK_CREATE | AJUL_LOCK_MARK);
  if (self->fd < 0)
    return errno == EBUSY
      ? ajul_file_fail (error, G_IO_ERROR_BUSY, _("This game is open in a window"))
                        : ajul_file_fail_with_errno (error, errno);

  self->path = g_strdup (path);

  return TRUE;
}

/* A kill during a save leaves the temporary file of ajul_file_save() behind. */
static void
remove_half_saves (const char *path)
{
  g_autoptr (GPtrArray) paths = storage_list ("");
  g_autofree char *prefix = g_strconcat (path, ".", NULL);

  for (guint i = 0; i < paths->len; i++) {
    const char *other = g_ptr_array_index (paths, i);
    const char *rest = g_str_has_prefix (other, prefix) ? other + strlen (prefix) : "";

    if (strlen (rest) == strlen ("XXXXXX")
        && strspn (rest, G_CSET_A_2_Z G_CSET_DIGITS) == strlen (rest))
      g_unlink (other);
  }
}

AjulClaim *
storage_claim_take (const char *path, GError **error)
{
  AjulClaim *self = storage_claim_new ();

  if (!lock (self, path, error)) {
    storage_claim_release (self);
    return NULL;
  }

  remove_half_saves (path);

  return self;
}

gboolean
storage_is_claimed (const char *path)
{
  g_autofree char *mark = dup_mark (path);

  return ajul_file_is_locked (mark);
}

GHashTable *
storage_list_claimed (void)
{
  g_autoptr (GPtrArray) marks = storage_list (STORAGE_SUFFIX STORAGE_MARK_SUFFIX);
  GHashTable *paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < marks->len; i++) {
    const char *mark = marks->pdata[i];

    if (ajul_file_is_locked (mark))
      g_hash_table_add (paths, g_strndup (mark, strlen (mark) - strlen (STORAGE_MARK_SUFFIX)));
  }

  return paths;
}

const char *
ajul_claim_get_path (const AjulClaim *self)
{
  return self->path;
}

static gboolean
lock_new_game (AjulClaim *self, GError **error)
{
  g_autofree char *folder = storage_dup_folder ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%Y-%m-%d-%H%M%S");
  g_autofree char *name = g_strdup_printf ("%s-%08x" STORAGE_SUFFIX, day, g_random_int ());
  g_autofree char *path = g_build_filename (folder, name, NULL);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return ajul_file_fail_with_errno (error, errno);

  return lock (self, path, error);
}

static void
unlock (AjulClaim *self)
{
  if (self->fd >= 0)
    close (self->fd);
  self->fd = -1;
}

gboolean
storage_claim_save (AjulClaim *self, const AjulRecord *record, GError **error)
{
  g_autoptr (GFile) file = NULL;
  struct stat status;

  /* With its mark gone, as when the folder was cleared, the game may be anybody's: start afresh. */
  if (self->fd >= 0 && fstat (self->fd, &status) == 0 && status.st_nlink == 0) {
    unlock (self);
    g_clear_pointer (&self->path, g_free);
  }

  if (self->path == NULL && !lock_new_game (self, error))
    return FALSE;

  file = g_file_new_for_path (self->path);

  return ajul_record_save (record, file, error);
}

void
storage_claim_retire (AjulClaim *self)
{
  if (self->fd >= 0) {
    g_autofree char *mark = dup_mark (self->path);

    g_unlink (mark);
    unlock (self);
  }
}

void
storage_claim_release (AjulClaim *self)
{
  unlock (self);
  g_free (self->path);
  g_free (self);
}

void
ajul_claim_free (AjulClaim *self)
{
  if (self != NULL)
    ajul_work_queue_call ((AjulWorkFunc) storage_claim_release, self);
}

static gboolean
has_skipped_moves (const GPtrArray *kept)
{
  for (guint i = 0; kept != NULL && i < kept->len; i++) {
    RecordLine line = record_line_classify (kept->pdata[i], AJUL_RECORD_CLASSIC);

    if (record_lookalike_find (kept->pdata[i], &line, TRUE) == RECORD_KEY_MOVES)
      return TRUE;
  }

  return FALSE;
}

gboolean
ajul_storage_is_blank (const AjulRecord *record)
{
  for (const AjulNode *node = record->root; node != NULL; node = ajul_node_walk (node)) {
    if (node->snapshot->event.seat != RULES_NO_SEAT || has_skipped_moves (node->notes))
      return FALSE;
  }

  return ajul_record_starts_as_usual (record);
}
