/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/progress/ajul-library.h"

#include "base/ajul-text.h"
#include "coach/progress/ajul-index.h"
#include "coach/progress/ajul-progress-private.h"
#include "rules/notation.h"
#include "store/record/ajul-record-file.h"
#include "store/storage-claim.h"

typedef struct {
  AjulGameFilter filter; /* without its strings */
  GStrv words;
  char *rule_set;
} Search;

enum {
  COLUMN_FILE,
  COLUMN_TIME,
  COLUMN_IS_READABLE,
  COLUMN_LEVEL,
  COLUMN_IS_RATED,
  COLUMN_IS_REVIEWED,
  COLUMN_HAS_NOTES,
  COLUMN_NAMES,
  COLUMN_POSITION,
  COLUMN_RESIGNED,
  COLUMN_YOU,
  COLUMN_TIMED_OUT,
  COLUMN_WORDS,
};

/* A file that cannot be read has no owner, and everybody is told of it. */
static const char query[] =
  "SELECT file, time, kind = 'game', level, is_rated, line IN (SELECT line FROM reviews) AS reviewed,"
  "  has_notes, names, position, resigned, you, timed_out, words FROM games"
  " WHERE kind <> 'blank'"
  "  AND (owner IN (0, ?1) OR EXISTS (SELECT 1 FROM seats WHERE game = id AND profile = ?1))"
  "  AND (?2 = 'any' OR EXISTS (SELECT 1 FROM seats WHERE game = id AND CASE ?2"
  "    WHEN 'won' THEN profile = ?1 AND rank = 1 WHEN 'lost' THEN profile = ?1 AND rank > 1"
  "    ELSE rank = 0 END))"
  "  AND (?3 = 0 OR EXISTS (SELECT 1 FROM seats WHERE game = id AND profile IS NOT ?1"
  "    AND (level = ?3 OR ?4 AND is_person)))"
  "  AND (?5 IS NULL OR instr(position, ?5)) AND (NOT ?6 OR is_rated) AND (NOT ?7 OR reviewed)"
  " ORDER BY time DESC, file DESC";

G_DEFINE_FINAL_TYPE (AjulLibraryEntry, ajul_library_entry, G_TYPE_OBJECT)

static void
ajul_library_entry_finalize (GObject *object)
{
  AjulLibraryEntry *self = AJUL_LIBRARY_ENTRY (object);

  g_free (self->path);
  g_free (self->fault);
  g_free (self->names);
  g_free (self->position);

  G_OBJECT_CLASS (ajul_library_entry_parent_class)->finalize (object);
}

static void
ajul_library_entry_class_init (AjulLibraryEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_library_entry_finalize;
}

static void
ajul_library_entry_init (AjulLibraryEntry *self)
{
}

/* Few of ten thousand entries are ever seen, so each is unpacked only then. */
AjulRecord *
ajul_library_entry_dup_outline (AjulLibraryEntry *self)
{
  AjulSnapshot end = { .event = { .seat = RULES_NO_SEAT, .timed_out = self->timed_out } };
  g_autofree char *valid = g_utf8_make_valid (self->names, -1);
  g_auto (GStrv) names = g_strsplit (valid, "\n", -1);
  AjulRecord *record;
  guint seats;

  if (rules_position_read (self->position, strlen (self->position), &end.position).fault
      != RULES_POSITION_VALID)
    return NULL;

  seats = (1U << end.position.n_seats) - 1;
  end.resigned = (self->resigned & seats) != seats ? self->resigned & seats : 0;
  record = ajul_record_new (&end.position);
  record->you = self->you & seats;
  ajul_snapshot_unref (record->root->snapshot);
  record->root->snapshot = ajul_snapshot_new (&end);

  for (int seat = 0; seat < end.position.n_seats && names[seat] != NULL; seat++)
    record->names[seat] = *names[seat] != '\0' ? g_strdup (names[seat]) : NULL;

  return record;
}

/* It is not stored, as it is in the language of the day. */
static char *
describe_fault (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = ajul_text_isolate_file_name (path, 0);
  g_autoptr (GError) error = NULL;
  int line = 0;
  g_autoptr (AjulRecord) record = ajul_record_load (file, NULL, &line, &error);

  return record == NULL ? ajul_record_describe_error (name, line, error) : g_steal_pointer (&name);
}

static AjulLibraryEntry *
read_entry (sqlite3_stmt *row, const char *folder)
{
  AjulLibraryEntry *self = g_object_new (AJUL_TYPE_LIBRARY_ENTRY, NULL);
  int level = sqlite3_column_int (row, COLUMN_LEVEL);

  self->path = g_build_filename (folder, ajul_database_get_text (row, COLUMN_FILE), NULL);
  self->time = sqlite3_column_int64 (row, COLUMN_TIME);
  self->fault = sqlite3_column_int (row, COLUMN_IS_READABLE) ? NULL : describe_fault (self->path);
  self->level = CLAMP (level, 0, AJUL_N_LEVELS);
  self->is_rated = sqlite3_column_int (row, COLUMN_IS_RATED);
  self->is_reviewed = sqlite3_column_int (row, COLUMN_IS_REVIEWED);
  self->has_notes = sqlite3_column_int (row, COLUMN_HAS_NOTES);
  self->names = g_strdup (ajul_database_get_text (row, COLUMN_NAMES));
  self->position = g_strdup (ajul_database_get_text (row, COLUMN_POSITION));
  self->resigned = (guint) sqlite3_column_int (row, COLUMN_RESIGNED);
  self->you = (guint) sqlite3_column_int (row, COLUMN_YOU);
  self->timed_out = sqlite3_column_int (row, COLUMN_TIMED_OUT);

  return self;
}

static gboolean
has_words (const char *text, GStrv words)
{
  for (; *words != NULL; words++) {
    if (strstr (text, *words) == NULL)
      return FALSE;
  }

  return TRUE;
}

static gpointer
search (AjulDatabase *database, const AjulUser *user, gpointer data)
{
  static const char *const results[] = { "any", "won", "lost", "unfinished" };
  const Search *wanted = data;
  const AjulGameFilter *filter = &wanted->filter;
  g_autofree char *folder = storage_dup_folder ();
  g_autoptr (GHashTable) claimed = storage_list_claimed ();
  g_autoptr (sqlite3_stmt) rows =
    ajul_database_query (database, query, "isiisii", user->id, results[filter->result],
                         filter->opponent, filter->opponent == AJUL_OPPONENT_PERSON,
                         wanted->rule_set, filter->is_rated, filter->is_reviewed);
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);

  while (ajul_database_step (database, rows)) {
    if (has_words (ajul_database_get_text (rows, COLUMN_WORDS), wanted->words)) {
      AjulLibraryEntry *entry = read_entry (rows, folder);

      entry->is_open = g_hash_table_contains (claimed, entry->path);
      g_ptr_array_add (entries, entry);
    }
  }

  return entries;
}

static void
search_free (gpointer data)
{
  g_autofree Search *wanted = data;

  g_strfreev (wanted->words);
  g_free (wanted->rule_set);
}

void
ajul_progress_search_async (AjulProgress *self,
                            const AjulGameFilter *filter,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  Search wanted = { *filter, ajul_index_dup_words (filter->text != NULL ? filter->text : "", FALSE),
                    g_strdup (filter->rule_set) };

  ajul_progress_start (
    self,
    (AjulErrand){ AJUL_ACCESS_GAMES, search, search_free, (GDestroyNotify) g_ptr_array_unref },
    g_memdup2 (&wanted, sizeof wanted), cancellable, callback, user_data);
}
