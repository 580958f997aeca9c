/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/ajul-rescue.h"

#include <glib/gstdio.h>

#include "base/ajul-file.h"
#include "store/record/ajul-record-file.h"
#include "store/storage-claim.h"

enum { DIGEST_LENGTH = 12 };

static const AjulNode *
find_twin (const AjulNode *node, const AjulNode *first)
{
  while (first != NULL
         && (first->snapshot->resigned != node->snapshot->resigned
             || !rules_position_equal (&first->snapshot->position, &node->snapshot->position)))
    first = first->next_sibling;

  return first;
}

/* Whether @coming has every line of @old. */
static gboolean
continues (const AjulRecord *coming, const AjulRecord *old)
{
  const AjulNode *twin = NULL;

  for (const AjulNode *node = old->root; node != NULL; node = ajul_node_walk (node)) {
    while (twin != NULL && twin->depth >= node->depth)
      twin = twin->parent;

    twin = find_twin (node, twin != NULL ? twin->first_child : coming->root);
    if (twin == NULL)
      return FALSE;
  }

  return TRUE;
}

static gboolean
seats_a_person (const AjulRecord *record)
{
  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    if (record->players[seat] == NULL)
      return TRUE;
  }

  return FALSE;
}

/* The copy is named by its contents, so that a script that runs again and again leaves one. */
static char *
copy_to (GFile *file, const char *folder, GError **error)
{
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);
  g_autofree char *digest = NULL;
  g_autofree char *path = NULL;

  if (bytes == NULL)
    return NULL;

  digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  /* An earlier copy may have been played on since. */
  for (int length = DIGEST_LENGTH; digest[length - 1] != '\0'; length++) {
    g_autofree char *there = NULL;
    gsize size;

    g_free (path);
    path = g_strdup_printf ("%s/kept-%.*s" STORAGE_SUFFIX, folder, length, digest);
    if (!g_file_get_contents (path, &there, &size, NULL))
      break;
    if (size == g_bytes_get_size (bytes)
        && memcmp (there, g_bytes_get_data (bytes, NULL), size) == 0)
      return g_steal_pointer (&path);
  }

  g_mkdir_with_parents (folder, 0700);

  return ajul_file_save (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                         AJUL_SAVE_USUAL, error)
           ? g_steal_pointer (&path)
           : NULL;
}

char *
ajul_rescue_replaced (GFile *file, const AjulRecord *coming, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *library = storage_dup_folder ();
  g_autofree char *beside = g_path_get_dirname (path);
  g_autofree char *copy = NULL;
  g_autoptr (GError) unread = NULL;
  g_autoptr (AjulRecord) old = NULL;
  GStatBuf status;

  /* Reading a pipe would empty it. */
  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode) || status.st_size == 0)
    return NULL;

  old = ajul_record_load (file, NULL, NULL, &unread);
  if (old != NULL && (ajul_storage_is_blank (old) || continues (coming, old)))
    return NULL;
  if (old == NULL
      && (unread->domain != AJUL_RECORD_ERROR || unread->code == AJUL_RECORD_ERROR_TOO_LARGE))
    return NULL;

  /* Games among computers, which scripts play by the hundred, would swamp the library. */
  if (old != NULL && seats_a_person (old))
    copy = copy_to (file, library, NULL);
  if (copy == NULL)
    copy = copy_to (file, beside, error);

  return copy != NULL ? g_filename_display_name (copy) : NULL;
}

char *
ajul_rescue_by_number (const char *path, int number)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gsize length =
    strlen (path) - (g_str_has_suffix (path, STORAGE_SUFFIX) ? strlen (STORAGE_SUFFIX) : 0);

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
      != G_FILE_TYPE_REGULAR)
    return NULL;

  for (guint next = (guint) number;; next++) {
    g_autofree char *name = g_strdup_printf ("%.*s-%u%s", (int) length, path, next, path + length);
    g_autoptr (GFile) target = g_file_new_for_path (name);
    g_autoptr (GError) error = NULL;

    if (g_file_move (file, target, G_FILE_COPY_NONE, NULL, NULL, NULL, &error))
      return g_filename_display_name (name);
    if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
      return NULL;
  }
}

void
ajul_rescue_stray (GFile *file)
{
  g_autofree char *library = storage_dup_folder ();
  g_autofree char *copy = copy_to (file, library, NULL);

  if (copy != NULL)
    g_file_delete (file, NULL, NULL);
}
