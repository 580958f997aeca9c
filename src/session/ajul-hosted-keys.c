/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/ajul-hosted-keys.h"

#include "base/ajul-paths.h"
#include "base/ajul-work.h"
#include "net/link/ajul-keyring.h"
#include "store/ajul-rescue.h"
#include "store/record/ajul-record-file.h"

/* With the seed, so that keys do not pass to another game that is saved under the same name. */
static char *
make_label (const AjulRecord *record, const char *path)
{
  guint64 seed = record->has_seed ? record->seed : 0;
  g_autofree char *name = NULL;

  if (path != NULL)
    name = g_canonicalize_filename (path, NULL);
  else
    name = record->date != NULL ? g_date_time_format (record->date, "%s") : g_strdup ("");

  return g_strdup_printf ("%s%c%" G_GUINT64_FORMAT, name, path != NULL ? '\n' : ' ', seed);
}

void
ajul_hosted_keys_assign (AjulHostKeys *keys, const AjulRecord *record, const char *path)
{
  g_autofree char *label = make_label (record, path);

  ajul_host_keys_relabel (keys, label);
}

AjulHostKeys *
ajul_hosted_keys_load (const AjulRecord *record, const char *path)
{
  g_autofree char *label = make_label (record, path);

  return ajul_host_keys_load (label);
}

static void
rescue_games (gpointer data)
{
  g_autofree char *folder = ajul_paths_user_data (AJUL_KEYRING_FOLDER);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
    g_autoptr (AjulRecord) record = NULL;
    g_autoptr (AjulHostKeys) keys = NULL;

    if (!g_str_has_suffix (name, ".ajul"))
      continue;

    record = ajul_record_load (file, NULL, NULL, NULL);
    keys = record != NULL ? ajul_hosted_keys_load (record, g_file_peek_path (file)) : NULL;
    if (keys == NULL)
      ajul_rescue_stray (file);
  }
}

void
ajul_hosted_keys_rescue_games (void)
{
  ajul_work_queue_call (rescue_games, NULL);
}
