/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/progress/ajul-index.h"

#include <glib/gstdio.h>

#include "base/ajul-text.h"
#include "game/ajul-notes.h"
#include "players/ajul-level.h"
#include "rules/notation.h"
#include "store/record/ajul-record-file.h"
#include "store/storage-claim.h"

/* Others wait while a batch is written. */
enum { BATCH_SIZE = 250, BATCH_BYTES = 4 << 20 };

typedef struct {
  char *path;
  gint64 stamp;
  gint64 time;
  gint64 size;
  AjulRecord *record; /* NULL unless it has been read, and well */
} Change;

static void
change_clear (gpointer data)
{
  Change *change = data;

  g_free (change->path);
  g_clear_pointer (&change->record, ajul_record_free);
}

gint64
ajul_index_hash_line (const AjulNode *end)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  char text[MAX (RULES_POSITION_TEXT_SIZE, RULES_DEAL_TEXT_SIZE)];
  guint64 digest[4];
  gsize size = sizeof digest;

  for (const AjulNode *node = end; node != NULL; node = node->parent) {
    const AjulEvent *event = &node->snapshot->event;

    if (node->parent == NULL || event->kind != AJUL_EVENT_MOVE)
      rules_position_write (&node->snapshot->position, text);
    else
      rules_move_write (event->move, text);

    g_checksum_update (sum, (const guchar *) text, -1);
    g_checksum_update (sum, (const guchar[]){ !!event->timed_out, node->snapshot->resigned }, 2);
  }

  g_checksum_get_digest (sum, (guint8 *) digest, &size);

  return (gint64) GUINT64_FROM_BE (digest[0]);
}

char *
ajul_index_dup_key (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_strstrip (g_utf8_normalize (folded, -1, G_NORMALIZE_ALL_COMPOSE));
}

GStrv
ajul_index_dup_words (const char *text, gboolean is_searched)
{
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();
  g_auto (GStrv) plain = NULL;
  g_auto (GStrv) words = g_str_tokenize_and_fold (text, "C", &plain);

  g_strv_builder_addv (all, (const char **) words);
  if (is_searched)
    g_strv_builder_addv (all, (const char **) plain);

  return g_strv_builder_end (all);
}

static char *
dup_notes (const AjulRecord *record)
{
  GString *notes = g_string_new (NULL);

  for (const AjulNode *node = record->root; node != NULL; node = ajul_node_walk (node)) {
    if (node->notes != NULL || node->parent == NULL)
      ajul_text_append (notes, " ", ajul_record_dup_note (record, node));
  }

  return g_strstrip (g_string_free (notes, FALSE));
}

static char *
dup_words (const AjulRecord *record, const char *names, const char *notes)
{
  g_autofree char *text = g_strjoin (" ", names, notes, record->title, NULL);
  g_auto (GStrv) words = ajul_index_dup_words (text, TRUE);

  return g_strjoinv (" ", words);
}

static const char *
get_name (const AjulRecord *record, int seat)
{
  return record->names[seat] != NULL ? record->names[seat] : "";
}

static gboolean
is_here (const AjulRecord *record, int seat)
{
  return record->players[seat] == NULL && (record->remote >> seat & 1) == 0;
}

static void
add_seat (AjulDatabase *database, gint64 game, const AjulRecord *record, int seat)
{
  const AjulSnapshot *end = ajul_node_get_main_end (record->root)->snapshot;
  const char *player = record->players[seat];
  gboolean counts = ajul_record_get_winners (record) != 0;
  gboolean has_score =
    counts && end->position.phase == RULES_PHASE_OVER && (end->resigned >> seat & 1) == 0;
  const char *name =
    record->names[seat] == NULL && player != NULL ? player : get_name (record, seat);
  g_autofree char *key = ajul_index_dup_key (name);

  ajul_database_run (
    database,
    "INSERT INTO seats VALUES (?, ?, NULL, ?, ?, ?, ?, ?, ?, nullif(?, -1), nullif(?, -1))",
    "xissiiiiii", game, seat, name, key, player == NULL, is_here (record, seat),
    player != NULL ? ajul_level_of_player (player) : 0,
    counts ? ajul_snapshot_get_rank (end, seat) : 0,
    has_score ? end->position.boards[seat].score : -1, has_score ? end->floor_paid[seat] : -1);
}

static void
describe_game (AjulDatabase *database, gint64 game, AjulRecord *record)
{
  const AjulSnapshot *shown = ajul_node_get_end (record->current)->snapshot;
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *notes = dup_notes (record);
  g_autofree char *words = NULL;
  char position[RULES_POSITION_TEXT_SIZE];
  int n_seats = ajul_record_get_n_seats (record);
  int n_people = 0;

  ajul_record_find_you (record);
  for (int seat = 0; seat < n_seats; seat++) {
    add_seat (database, game, record, seat);
    g_string_append_printf (names, "%s\n", get_name (record, seat));
    n_people += is_here (record, seat);
  }

  words = dup_words (record, names->str, notes);
  ajul_database_run (
    database,
    "UPDATE games SET line = ?, n_people = ?, level = ?, is_rated = ?, seed = ?, has_notes = ?,"
    "  resigned = ?, timed_out = ?, you = ?, names = ?, position = ?, words = ? WHERE id = ?",
    "xiiixiiiisssx", ajul_index_hash_line (ajul_node_get_main_end (record->root)), n_people,
    record->you != 0 ? ajul_level_of_table (record->players, n_seats, __builtin_ctz (record->you))
                     : 0,
    record->rated, (gint64) record->seed, *notes != '\0', shown->resigned, shown->event.timed_out,
    record->you, names->str, rules_position_write (&shown->position, position), words, game);
}

/* Whether a name was new. */
static gboolean
add_profile (AjulDatabase *database, const AjulUser *user)
{
  g_autofree char *key = ajul_index_dup_key (user->name);

  if (*key == '\0')
    return FALSE;

  ajul_database_run (database,
                     "INSERT INTO profiles (id, name) VALUES (?1, ?2)"
                     "  ON CONFLICT (id) DO UPDATE SET name = ?2 WHERE name = ''",
                     "is", user->id, user->name);
  ajul_database_run (database, "INSERT OR IGNORE INTO aliases VALUES (?, ?)", "si", key, user->id);

  return ajul_database_ask (database, "SELECT changes()", "") > 0;
}

/* The only person of a game is its owner. Among several, each is known by name; and the owner, if
 * not found so, is the first whose name does not say otherwise.
 */
static void
attribute (AjulDatabase *database, gint64 first_game)
{
  ajul_database_run (
    database,
    "UPDATE seats SET profile = coalesce((SELECT owner FROM games WHERE id = game AND n_people = 1),"
    "  (SELECT profile FROM aliases WHERE aliases.key = seats.key)) WHERE game >= ? AND is_here",
    "x", first_game);
  ajul_database_run (
    database,
    "UPDATE seats SET profile = (SELECT owner FROM games WHERE id = game) WHERE (game, seat) IN ("
    "  SELECT game, min(seat) FROM seats JOIN games ON games.id = game"
    "  JOIN profiles ON profiles.id = owner"
    "  WHERE game >= ? AND is_here AND profile IS NULL AND '' IN (profiles.name, key)"
    "  AND NOT EXISTS (SELECT 1 FROM seats AS own WHERE own.game = games.id AND own.profile = owner)"
    "  GROUP BY game)",
    "x", first_game);
}

void
ajul_index_attribute (AjulDatabase *database)
{
  attribute (database, 0);
}

static const char *
get_file_name (const char *path)
{
  return strrchr (path, G_DIR_SEPARATOR) + 1;
}

/* Returns the first game that needs its seats attributed. */
static gint64
add_game (AjulDatabase *database, const Change *change)
{
  AjulRecord *record = change->record;
  const char *kind = record == NULL                   ? "unreadable"
                     : ajul_storage_is_blank (record) ? "blank"
                                                      : "game";
  AjulUser owner = record != NULL ? ajul_record_get_owner (record) : (AjulUser){ 0, (char *) "" };
  gint64 game;

  ajul_database_run (
    database,
    "INSERT OR REPLACE INTO games (file, stamp, kind, time, owner) VALUES (?, ?, ?, ?, ?)", "sxsxi",
    get_file_name (change->path), change->stamp, kind,
    record != NULL && record->date != NULL ? g_date_time_to_unix (record->date) : change->time,
    owner.id);
  game = ajul_database_ask (database, "SELECT last_insert_rowid()", "");
  if (g_str_equal (kind, "game"))
    describe_game (database, game, record);

  return add_profile (database, &owner) ? 0 : game;
}

/* The time of the last change also moves when a file is made readable. */
static gint64
make_stamp (const GStatBuf *status)
{
  guint64 changed =
    (guint64) status->st_ctim.tv_sec * 1000000000 + (guint64) status->st_ctim.tv_nsec;

  return (gint64) (changed ^ (guint64) status->st_size << 40 ^ (guint64) status->st_ino << 20);
}

static GHashTable *
read_stamps (AjulDatabase *database)
{
  g_autoptr (sqlite3_stmt) rows =
    ajul_database_query (database, "SELECT file, stamp FROM games", "");
  GHashTable *stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  while (ajul_database_step (database, rows)) {
    gint64 stamp = sqlite3_column_int64 (rows, 1);

    g_hash_table_insert (stamps, g_strdup (ajul_database_get_text (rows, 0)),
                         g_memdup2 (&stamp, sizeof stamp));
  }

  return stamps;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Change *) a)->time;
  gint64 second = ((const Change *) b)->time;

  return (first < second) - (first > second);
}

/* Also forgets the files that are gone. The newest come first, as they have the profiles' names. */
static GArray *
list_changes (AjulDatabase *database)
{
  g_autoptr (GHashTable) stamps = read_stamps (database);
  g_autoptr (GPtrArray) paths = storage_list (STORAGE_SUFFIX);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (Change));
  GHashTableIter gone;
  gpointer name;

  g_array_set_clear_func (changes, change_clear);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    const gint64 *known = g_hash_table_lookup (stamps, get_file_name (path));
    GStatBuf status;

    if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
      continue;

    if (known == NULL || *known != make_stamp (&status))
      g_array_append_vals (
        changes,
        &(Change){ g_strdup (path), make_stamp (&status), status.st_mtime, status.st_size }, 1);
    g_hash_table_remove (stamps, get_file_name (path));
  }

  g_hash_table_iter_init (&gone, stamps);
  while (g_hash_table_iter_next (&gone, &name, NULL))
    ajul_database_run (database, "DELETE FROM games WHERE file = ?", "s", name);

  g_array_sort (changes, compare_newest_first);

  return changes;
}

/* Returns how many of the @n_changes it has entered. */
static guint
add_batch (AjulDatabase *database, Change *changes, guint n_changes)
{
  gint64 first_game = G_MAXINT64;
  gint64 size = 0;
  guint n = 0;

  ajul_database_pause (database);
  for (; n < MIN (n_changes, BATCH_SIZE) && size < BATCH_BYTES; n++) {
    g_autoptr (GFile) file = g_file_new_for_path (changes[n].path);

    changes[n].record = ajul_record_load (file, NULL, NULL, NULL);
    size += changes[n].size;
  }
  ajul_database_resume (database);

  for (guint i = 0; i < n; i++) {
    gint64 game = add_game (database, &changes[i]);

    first_game = MIN (first_game, game);
    g_clear_pointer (&changes[i].record, ajul_record_free);
  }
  attribute (database, first_game);

  return n;
}

void
ajul_index_update (AjulDatabase *database, const AjulUser *user, GCancellable *cancellable)
{
  g_autoptr (GArray) changes = list_changes (database);

  if (add_profile (database, user))
    ajul_index_attribute (database);

  for (guint n_done = 0; n_done < changes->len && !ajul_database_has_failed (database)
                         && !g_cancellable_is_cancelled (cancellable);)
    n_done += add_batch (database, &g_array_index (changes, Change, n_done), changes->len - n_done);
}
