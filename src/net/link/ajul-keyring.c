/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "net/link/ajul-keyring.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ajul-file.h"
#include "base/ajul-paths.h"
#include "base/ajul-work.h"
#include "net/wire/ajul-net-error.h"

enum { NAME_LENGTH = 24 };

typedef struct {
  char *path;
  char *text;
} Entry;

static GError *first_failure; /* the disk queue's own */

char *
ajul_keyring_locate (const char *label, const char *suffix)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, label, -1);
  g_autofree char *name =
    g_strdup_printf (AJUL_KEYRING_FOLDER "/%.*s%s", NAME_LENGTH, digest, suffix);

  return ajul_paths_user_data (name);
}

/* A kill during a save leaves the keys in a temporary file, whose name goes on after the suffix. */
static gboolean
expires (const char *name)
{
  return g_str_has_suffix (name, AJUL_KEYRING_KEYS_SUFFIX)
         || g_str_has_suffix (name, AJUL_KEYRING_TOKEN_SUFFIX)
         || g_regex_match_simple ("\\" AJUL_KEYRING_KEYS_SUFFIX "\\.[A-Z0-9]{6}$", name, 0, 0);
}

gboolean
ajul_keyring_prepare (GError **error)
{
  g_autofree char *folder = ajul_paths_user_data (AJUL_KEYRING_FOLDER);
  g_autoptr (GDir) dir = NULL;
  gint64 oldest = (g_get_real_time () - AJUL_KEYRING_DAYS * G_TIME_SPAN_DAY) / G_USEC_PER_SEC;
  const char *name;

  if (g_mkdir_with_parents (folder, 0700) != 0) {
    const char *cause = g_strerror (errno);
    g_autofree char *shown = g_filename_display_name (folder);

    g_set_error (error, AJUL_NET_ERROR, AJUL_NET_ERROR_KEYS,
                 /* Translators: the first %s is a folder, and the second the cause. */
                 _("The folder “%s” could not be made: %s"), shown, cause);
    return FALSE;
  }

  dir = g_dir_open (folder, 0, error);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    GStatBuf status;

    if (expires (name) && g_stat (path, &status) == 0 && status.st_mtime < oldest)
      g_unlink (path);
  }

  return dir != NULL;
}

static void
write_entry (gpointer data)
{
  g_autofree Entry *entry = data;
  g_autofree char *path = entry->path;
  g_autofree char *text = entry->text;
  GError **error = first_failure == NULL ? &first_failure : NULL;

  if (text == NULL)
    g_unlink (path);
  else if (ajul_keyring_prepare (error))
    ajul_file_save (path, text, -1, AJUL_SAVE_PRIVATE, error);
}

void
ajul_keyring_store (const char *path, const char *text)
{
  Entry entry = { g_strdup (path), g_strdup (text) };

  ajul_work_queue_call (write_entry, g_memdup2 (&entry, sizeof entry));
}

static gpointer
tell_failure (AjulJob *job, GError **error)
{
  if (!g_cancellable_is_cancelled (job->cancellable))
    *error = g_steal_pointer (&first_failure);

  return NULL;
}

void
ajul_keyring_flush_async (GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  ajul_work_queue ((AjulWork){ tell_failure }, NULL, NULL, cancellable, callback, user_data);
}
