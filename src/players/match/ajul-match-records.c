/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-match-records.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "base/ajul-file.h"
#include "players/ajul-player-error.h"
#include "store/record/ajul-record-writer.h"

static gboolean
fail_to_write (const char *path, const char *cause, GError **error)
{
  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED,
                            _("%1$s cannot be written: %2$s"), path, cause);
}

gboolean
ajul_match_records_make_folder (const char *folder, GError **error)
{
  return g_mkdir_with_parents (folder, 0777) == 0
         || fail_to_write (folder, g_strerror (errno), error);
}

GStrv
ajul_match_records_write (const AjulMatch *match, AjulPlayedGame *const *games)
{
  GStrv texts = g_new0 (char *, (gsize) match->n_players + 1);

  for (int i = 0; i < match->n_players; i++)
    texts[i] = ajul_record_write (games[i]->record, AJUL_WRITE_ALL);

  return texts;
}

/* The record of another match stays: this one then gets a number after its name. */
static gboolean
save_record (const char *stem, const char *text, GError **error)
{
  for (guint copy = 1;; copy++) {
    g_autofree char *path =
      copy == 1 ? g_strconcat (stem, ".ajul", NULL) : g_strdup_printf ("%s.%u.ajul", stem, copy);
    g_autofree char *old = NULL;
    g_autoptr (GError) cause = NULL;

    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return ajul_file_create (path, text, &cause) || fail_to_write (path, cause->message, error);
    if (g_file_get_contents (path, &old, NULL, NULL) && g_str_equal (old, text))
      return TRUE;
  }
}

gboolean
ajul_match_records_save (const char *folder, guint deal, GStrv texts, GError **error)
{
  gboolean saved = ajul_match_records_make_folder (folder, error);

  for (guint i = 0; saved && texts[i] != NULL; i++) {
    g_autofree char *stem = g_strdup_printf ("%s/deal-%05u-seat-%u", folder, deal + 1, i + 1);

    saved = save_record (stem, texts[i], error);
  }

  return saved;
}
