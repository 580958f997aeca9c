/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "net/link/ajul-keyring.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ajul-paths.h"
#include "net/wire/ajul-net-error.h"

#define FOLDER "network"

enum { NAME_LENGTH = 24 };

typedef struct {
  char *path;
  char *text;
} Job;

static GThreadPool *writer;
static GError *writer_error; /* the writer's own, until it is joined */

char *
ajul_keyring_locate (const char *label, const char *suffix)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, label, -1);
  g_autofree char *name = g_strdup_printf (FOLDER "/%.*s%s", NAME_LENGTH, digest, suffix);

  return ajul_paths_user_data (name);
}

gboolean
ajul_keyring_prepare (GError **error)
{
  g_autofree char *folder = ajul_paths_user_data (FOLDER);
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

    if (g_stat (path, &status) == 0 && status.st_mtime < oldest)
      g_unlink (path);
  }

  return dir != NULL;
}

static void
store_cb (gpointer data, gpointer user_data)
{
  g_autofree Job *job = data;
  g_autofree char *path = job->path;
  g_autofree char *text = job->text;
  GError **error = writer_error == NULL ? &writer_error : NULL;

  if (text == NULL)
    g_unlink (path);
  else if (ajul_keyring_prepare (error))
    g_file_set_contents_full (
      path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

void
ajul_keyring_store (const char *path, const char *text)
{
  Job *job = g_new (Job, 1);

  if (writer == NULL)
    writer = g_thread_pool_new (store_cb, NULL, 1, FALSE, NULL);

  *job = (Job){ g_strdup (path), g_strdup (text) };
  g_thread_pool_push (writer, job, NULL);
}

gboolean
ajul_keyring_flush (GError **error)
{
  if (writer != NULL)
    g_thread_pool_free (g_steal_pointer (&writer), FALSE, TRUE);

  if (writer_error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&writer_error));

  return FALSE;
}
