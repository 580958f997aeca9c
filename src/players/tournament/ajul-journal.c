/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/tournament/ajul-journal.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "base/ajul-file.h"
#include "base/ajul-paths.h"
#include "players/ajul-json.h"
#include "players/ajul-player-error.h"
#include "players/match/ajul-match-json.h"
#include "players/tournament/ajul-tournament-json.h"

#define FORMAT "ajul-tournament-journal"

enum { KEY_LENGTH = 24 };

struct _AjulJournal {
  AjulTournament *tournament;
  char *path;
  int fd;
  gsize length; /* of the lines that are to stay */
  AjulUnsavedRecords unsaved;
};

static char *
finish_key (GString *text)
{
  char *key = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);

  key[KEY_LENGTH] = '\0';

  return key;
}

static char *
compute_key (const AjulTournament *tournament, guint pairing)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int player = 0; player < tournament->n_seats; player++) {
    const AjulEntrant *entrant = ajul_tournament_get_entrant (tournament, pairing, player);

    g_string_append_printf (text, "%s\n%s\n", entrant->id, entrant->checksum);
  }

  return finish_key (text);
}

static void
add_line (GString *text, JsonObject *object)
{
  g_autofree char *line = ajul_json_write (object);

  g_string_append_printf (text, "%s\n", line);
}

static char *
describe_shard (const AjulMatchPlan *plan)
{
  return g_strdup_printf ("%u/%u", plan->shard + 1, plan->n_shards);
}

static GString *
write_header (const AjulTournament *tournament, const AjulMatchPlan *plan)
{
  g_autoptr (JsonObject) object = ajul_results_new (FORMAT);
  g_autofree char *shard = describe_shard (plan);
  GString *text = g_string_new (NULL);

  ajul_tournament_write_terms (tournament, object);
  json_object_set_string_member (object, "shard", shard);
  add_line (text, object);

  return text;
}

char *
ajul_journal_find_path (const AjulTournament *tournament,
                        const AjulMatchPlan *plan,
                        const char *const *words)
{
  g_autoptr (GString) text = write_header (tournament, plan);
  g_autofree char *folder = ajul_paths_user_data ("tournaments");
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *key = NULL;

  g_string_append (text, here);
  for (; *words != NULL; words++)
    g_string_append_printf (text, "\n%s", *words);
  key = finish_key (text);
  g_mkdir_with_parents (folder, 0700);

  return g_strdup_printf ("%s/%s.jsonl", folder, key);
}

static gboolean
check_header (AjulJournal *self,
              const char *line,
              const AjulMatchPlan *plan,
              gboolean afresh,
              GError **error)
{
  g_autoptr (JsonObject) object =
    ajul_results_parse (line, FORMAT, _("This is not the journal of a tournament"), error);
  g_autoptr (AjulTournament) earlier = ajul_tournament_new ();
  g_autofree char *shard = describe_shard (plan);
  const char *option;

  if (object == NULL || afresh)
    return object != NULL;
  if (!ajul_tournament_read_terms (earlier, object))
    return ajul_results_fail_as_damaged (error) != NULL;

  option = g_strcmp0 (ajul_json_get_string (object, "shard"), shard) != 0
             ? "--shard"
             : ajul_tournament_find_difference (self->tournament, earlier);

  return option == NULL
         || ajul_players_fail (
           error, AJUL_PLAYERS_ERROR_FAILED,
           /* Translators: %s is an option, such as "--seed". Do not translate "--afresh". */
           _("This tournament was begun with another choice of %s. Make the same choice, or start again with --afresh"),
             option);
}

static void
read_unsaved (AjulJournal *self, guint pairing, JsonObject *object)
{
  JsonArray *records = ajul_json_get_array (object, "records");
  gint64 deal;

  if (json_array_get_length (records) != (guint) self->tournament->n_seats
      || !ajul_json_get_integer (object, "deal", 1, AJUL_MATCH_MAX_GAMES, &deal))
    return;

  g_strfreev (self->unsaved.texts);
  self->unsaved =
    (AjulUnsavedRecords){ pairing, (guint) deal - 1, g_new0 (char *, RULES_MAX_SEATS + 1) };
  for (guint i = 0; i < json_array_get_length (records); i++) {
    self->unsaved.texts[i] = g_strdup (ajul_json_as_string (json_array_get_element (records, i)));
    if (self->unsaved.texts[i] == NULL)
      break;
  }
}

/* Returns whether the line is to stay. */
static gboolean
read_line (AjulJournal *self, GHashTable *pairings, const char *line, gssize length)
{
  g_autoptr (JsonObject) object = ajul_json_read (line, length);
  const char *key = object != NULL ? ajul_json_get_string (object, "pairing") : NULL;
  gboolean has_records = key != NULL && ajul_json_get_array (object, "records") != NULL;
  gpointer pairing;

  if (key == NULL || !g_hash_table_lookup_extended (pairings, key, NULL, &pairing))
    return key != NULL && !has_records;

  if (has_records) {
    read_unsaved (self, GPOINTER_TO_UINT (pairing), object);
  } else {
    AjulMatch *match = self->tournament->matches->pdata[GPOINTER_TO_UINT (pairing)];
    g_autoptr (AjulMatch) part = ajul_match_new_like (match);

    if (ajul_match_read_results (part, object))
      ajul_match_add_results (match, part, NULL);
  }

  return !has_records;
}

static void
read_lines (AjulJournal *self, const char *text, gsize size)
{
  g_autoptr (GHashTable) pairings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *end;

  for (guint i = 0; i < self->tournament->matches->len; i++)
    g_hash_table_insert (pairings, compute_key (self->tournament, i), GUINT_TO_POINTER (i));

  for (const char *line = text + self->length;
       (end = memchr (line, '\n', size - (gsize) (line - text))) != NULL; line = end + 1) {
    if (read_line (self, pairings, line, end - line))
      self->length = (gsize) (end + 1 - text);
  }
}

/* Writes @text after the lines that stay. */
static gboolean
put (AjulJournal *self, const GString *text, GError **error)
{
  for (gsize done = 0; done < text->len;) {
    gssize count =
      pwrite (self->fd, text->str + done, text->len - done, (off_t) (self->length + done));

    if (count < 0 && errno != EINTR)
      return ajul_file_fail_with_errno (error, errno);
    done += (gsize) MAX (count, 0);
  }

  return TRUE;
}

static gboolean
cut_off_tail (AjulJournal *self, GError **error)
{
  return ftruncate (self->fd, (off_t) self->length) == 0
         || ajul_file_fail_with_errno (error, errno);
}

static gboolean
load (AjulJournal *self, const AjulMatchPlan *plan, gboolean afresh, GError **error)
{
  g_autoptr (GString) header = write_header (self->tournament, plan);
  g_autoptr (GMappedFile) file = g_mapped_file_new_from_fd (self->fd, FALSE, error);
  gsize size = file != NULL ? g_mapped_file_get_length (file) : 0;
  const char *text = size > 0 ? g_mapped_file_get_contents (file) : "";
  const char *end = memchr (text, '\n', size);
  g_autofree char *first = g_strndup (text, end != NULL ? (gsize) (end - text) : size);
  gboolean has_begun = size >= header->len || memcmp (text, header->str, size) != 0;

  if (file == NULL || (has_begun && !check_header (self, first, plan, afresh, error)))
    return FALSE;

  if (has_begun && end != NULL && !afresh) {
    self->length = (gsize) (end + 1 - text);
    read_lines (self, text, size);
    return self->unsaved.texts != NULL || cut_off_tail (self, error);
  }

  if (!cut_off_tail (self, error) || !put (self, header, error))
    return FALSE;
  self->length = header->len;

  return TRUE;
}

/* Puts the path before the message of a failure. */
static gboolean
blame (AjulJournal *self, gboolean succeeded, GError **error)
{
  if (!succeeded)
    g_prefix_error (error, "%s: ", self->path);

  return succeeded;
}

static gboolean
lock (AjulJournal *self, GError **error)
{
  self->fd = ajul_file_lock (self->path, AJUL_LOCK_CREATE | AJUL_LOCK_MARK);
  if (self->fd < 0 && errno == EBUSY)
    return ajul_file_fail (error, G_IO_ERROR_BUSY, _("This tournament is being played already"));

  return self->fd >= 0 || ajul_file_fail_with_errno (error, errno);
}

AjulJournal *
ajul_journal_open (const char *path,
                   AjulTournament *tournament,
                   const AjulMatchPlan *plan,
                   gboolean afresh,
                   GError **error)
{
  g_autoptr (AjulJournal) self = g_new0 (AjulJournal, 1);

  self->tournament = tournament;
  self->path = g_strdup (path);

  return blame (self, lock (self, error) && load (self, plan, afresh, error), error)
           ? g_steal_pointer (&self)
           : NULL;
}

void
ajul_journal_free (AjulJournal *self)
{
  if (self->fd >= 0)
    close (self->fd);
  g_strfreev (self->unsaved.texts);
  g_free (self->path);
  g_free (self);
}

static void
add_records (GString *text, const char *key, guint deal, GStrv texts)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *records = ajul_json_add_array (object, "records");

  json_object_set_string_member (object, "pairing", key);
  json_object_set_int_member (object, "deal", deal + 1);
  for (; *texts != NULL; texts++)
    json_array_add_string_element (records, *texts);
  add_line (text, object);
}

gboolean
ajul_journal_add (AjulJournal *self,
                  guint pairing,
                  AjulPlayedGame *const *games,
                  GStrv texts,
                  GError **error)
{
  g_autoptr (AjulMatch) part = ajul_match_new_like (self->tournament->matches->pdata[pairing]);
  g_autofree char *key = compute_key (self->tournament, pairing);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  gsize staying;

  ajul_match_add_deal (part, games);
  json_object_set_string_member (object, "pairing", key);
  ajul_match_write_results (part, object);
  add_line (text, object);
  staying = text->len;
  if (texts != NULL)
    add_records (text, key, games[0]->game.deal, texts);

  if (!blame (self, put (self, text, error), error))
    return FALSE;
  self->length += staying;

  return TRUE;
}

const AjulUnsavedRecords *
ajul_journal_get_unsaved (AjulJournal *self)
{
  return &self->unsaved;
}

gboolean
ajul_journal_settle (AjulJournal *self, GError **error)
{
  g_clear_pointer (&self->unsaved.texts, g_strfreev);

  return blame (self, cut_off_tail (self, error), error);
}
