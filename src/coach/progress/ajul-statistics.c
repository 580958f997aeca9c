/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/progress/ajul-statistics.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "coach/progress/ajul-progress-private.h"
#include "coach/progress/ajul-users.h"

/* The other queries start from the profile's own seats, in one game of each line. */
static void
find_own_seats (AjulDatabase *database, int profile)
{
  ajul_database_run (database, "DROP TABLE IF EXISTS temp.mine", "");
  ajul_database_run (
    database,
    "CREATE TEMP TABLE mine AS SELECT * FROM ("
    "  SELECT game, min(seat) AS seat, line, time, rank, score, floor, is_rated, seed"
    "  FROM seats JOIN games ON id = game WHERE profile = ? AND rank > 0 GROUP BY line)"
    " ORDER BY time",
    "i", profile);
}

static void
count (AjulResults *results, int rank, int other_rank)
{
  results->won += rank < other_rank;
  results->shared += rank == other_rank;
  results->lost += rank > other_rank;
}

static void
add_to_trend (GArray *trend, sqlite3_stmt *row, int column)
{
  if (sqlite3_column_type (row, column) != SQLITE_NULL) {
    double value = sqlite3_column_double (row, column);

    value = CLAMP (value, 0, G_MAXINT16);
    g_array_append_val (trend, value);
  }
}

/* Returns the set of the seeds of the rated ones. */
static GHashTable *
count_games (AjulStatistics *self, AjulDatabase *database)
{
  g_autoptr (sqlite3_stmt) rows = ajul_database_query (
    database,
    "SELECT score, floor, average, rank,"
    "  (SELECT min(rank) FROM seats WHERE game = mine.game AND seat <> mine.seat),"
    "  line IN (SELECT line FROM reviews), is_rated, seed"
    " FROM mine LEFT JOIN losses USING (line, seat) ORDER BY mine.rowid",
    "");
  GHashTable *seeds = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  while (ajul_database_step (database, rows)) {
    gint64 seed = sqlite3_column_int64 (rows, 7);

    for (AjulTrend trend = 0; trend < AJUL_N_TRENDS; trend++)
      add_to_trend (self->trends[trend], rows, (int) trend);

    count (&self->all, sqlite3_column_int (rows, 3), sqlite3_column_int (rows, 4));
    *(sqlite3_column_int (rows, 5) ? &self->n_reviewed : &self->n_unreviewed) += 1;
    if (sqlite3_column_int (rows, 6))
      g_hash_table_add (seeds, g_memdup2 (&seed, sizeof seed));
  }

  return seeds;
}

/* People with a profile are told apart by that, and all others by level or by name. */
static void
count_opponents (AjulStatistics *self, AjulDatabase *database)
{
  g_autoptr (sqlite3_stmt) rows = ajul_database_query (
    database,
    "SELECT level, coalesce((SELECT name FROM profiles WHERE id = who), name),"
    "  sum(gap > 0), sum(gap = 0), sum(gap < 0) FROM ("
    "  SELECT level, name, min(seats.rank) - mine.rank AS gap,"
    "    iif(level > 0, -level, coalesce(profile, key)) AS who"
    "  FROM mine CROSS JOIN seats ON seats.game = mine.game AND seats.seat <> mine.seat"
    "  GROUP BY mine.game, who)"
    " GROUP BY who ORDER BY count(*) DESC, who",
    "");

  while (ajul_database_step (database, rows)) {
    int level = sqlite3_column_int (rows, 0);
    const char *name = ajul_database_get_text (rows, 1);
    AjulOpponent opponent = { NULL,
                              { (guint) sqlite3_column_int (rows, 2),
                                (guint) sqlite3_column_int (rows, 3),
                                (guint) sqlite3_column_int (rows, 4) } };

    if (level > 0 && level <= AJUL_N_LEVELS) {
      self->levels[level] = opponent.results;
    } else {
      opponent.name = *name != '\0' ? ajul_text_isolate (name, AJUL_MAX_USER_NAME_CHARS)
                                    : g_strdup (_("People with no name"));
      g_array_append_val (self->others, opponent);
    }
  }
}

static void
count_costs (AjulStatistics *self, AjulDatabase *database)
{
  g_autoptr (sqlite3_stmt) rows = ajul_database_query (
    database, "SELECT part, loss FROM mine CROSS JOIN mistakes USING (line, seat)", "");

  while (ajul_database_step (database, rows)) {
    const char *name = ajul_database_get_text (rows, 0);

    for (AjulPart part = 0; part < AJUL_N_PARTS; part++) {
      if (g_str_equal (name, ajul_part_get_name (part))) {
        self->costs[part].count++;
        self->costs[part].points += sqlite3_column_double (rows, 1);
      }
    }
  }
}

static void
count_rated (AjulResults *results, AjulOutcome outcome)
{
  results->won += outcome == AJUL_OUTCOME_WON;
  results->shared += outcome == AJUL_OUTCOME_SHARED;
  results->lost += outcome == AJUL_OUTCOME_LOST || outcome == AJUL_OUTCOME_ABANDONED;
}

static void
opponent_clear (gpointer data)
{
  g_free (((AjulOpponent *) data)->name);
}

static gpointer
count_all (AjulDatabase *database, const AjulUser *user, gpointer data)
{
  AjulStatistics *self = g_new0 (AjulStatistics, 1);
  g_autoptr (GHashTable) seeds = NULL;
  const GArray *ledger = data;

  self->others = g_array_new (FALSE, FALSE, sizeof (AjulOpponent));
  g_array_set_clear_func (self->others, opponent_clear);
  for (AjulTrend trend = 0; trend < AJUL_N_TRENDS; trend++)
    self->trends[trend] = g_array_new (FALSE, FALSE, sizeof (double));

  find_own_seats (database, user->id);
  seeds = count_games (self, database);
  count_opponents (self, database);
  count_costs (self, database);
  self->puzzles = ajul_standing_read (database, user);

  for (guint i = 0; i < ledger->len; i++) {
    const AjulRatedGame *game = &g_array_index (ledger, AjulRatedGame, i);

    if (!g_hash_table_contains (seeds, &game->seed)) {
      count_rated (&self->all, game->outcome);
      count_rated (&self->levels[game->level], game->outcome);
    }
  }

  return self;
}

void
ajul_progress_count_async (AjulProgress *self,
                           const AjulRatedGame *rated,
                           guint n_rated,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  AjulErrand errand = { AJUL_ACCESS_GAMES, count_all, (GDestroyNotify) g_array_unref,
                        (GDestroyNotify) ajul_statistics_free };

  ajul_progress_start (self, errand, g_array_append_vals (ajul_ledger_new (), rated, n_rated),
                       cancellable, callback, user_data);
}

void
ajul_statistics_free (AjulStatistics *self)
{
  g_array_unref (self->others);
  for (AjulTrend trend = 0; trend < AJUL_N_TRENDS; trend++)
    g_array_unref (self->trends[trend]);
  g_free (self);
}

AjulPart
ajul_statistics_find_costliest (const AjulStatistics *self)
{
  AjulPart found = AJUL_PART_WALL;

  for (AjulPart part = 0; part < AJUL_N_PARTS; part++)
    found = self->costs[part].points > self->costs[found].points ? part : found;

  return self->costs[found].count > 0 ? found : AJUL_N_PARTS;
}
