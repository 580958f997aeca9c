/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/progress/ajul-practice.h"

#include <math.h>

#include "coach/ajul-ledger.h"
#include "coach/progress/ajul-progress-private.h"
#include "rules/legal.h"
#include "rules/notation.h"

enum {
  FIRST_RATING = 1200,
  RATING_STEP = 40,
  HAND_SIZE = 40,
  SECONDS_PER_DAY = 86400,
};

static const int puzzle_ratings[AJUL_N_DIFFICULTIES] = {
  [AJUL_DIFFICULTY_ANY] = 1400,
  [AJUL_DIFFICULTY_EASY] = 1000,
  [AJUL_DIFFICULTY_MEDIUM] = 1400,
  [AJUL_DIFFICULTY_HARD] = 1800,
};

/* When a card comes back, by how often it has been solved since it was last failed. */
static const int days_of_rest[] = { 0, 1, 3, 9 };

enum { LAST_BOX = G_N_ELEMENTS (days_of_rest) };

typedef struct {
  char position[RULES_POSITION_TEXT_SIZE];
  AjulDifficulty difficulty;
  gboolean is_mistake;
  AjulTry attempt;
} Try;

static gint64
get_now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

static int
get_puzzle_rating (const char *name)
{
  AjulDifficulty difficulty = AJUL_DIFFICULTY_HARD;

  while (difficulty != AJUL_DIFFICULTY_ANY
         && !g_str_equal (name, ajul_difficulty_get_name (difficulty)))
    difficulty--;

  return puzzle_ratings[difficulty];
}

AjulStanding
ajul_standing_read (AjulDatabase *database, const AjulUser *user)
{
  g_autoptr (sqlite3_stmt) rows = ajul_database_query (
    database, "SELECT difficulty, at_once, is_solved FROM puzzles WHERE profile = ? ORDER BY id",
    "i", user->id);
  AjulStanding standing = { .rating = FIRST_RATING };

  while (ajul_database_step (database, rows)) {
    gboolean at_once = sqlite3_column_int (rows, 1) != 0;
    double expected =
      ajul_elo_expect (standing.rating, get_puzzle_rating (ajul_database_get_text (rows, 0)));

    standing.n_tried++;
    standing.n_solved += sqlite3_column_int (rows, 2) != 0;
    standing.streak = at_once ? standing.streak + 1 : 0;
    standing.best_streak = MAX (standing.best_streak, standing.streak);
    standing.rating += (int) lround (RATING_STEP * (at_once - expected));
  }

  return standing;
}

static void
put_card (AjulDatabase *database, const AjulUser *user, const char *position, gint64 box)
{
  ajul_database_run (
    database, "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, nullif(?, 0))", "isxx", user->id,
    position, box,
    box >= 0 && box < LAST_BOX ? get_now () + (gint64) days_of_rest[box] * SECONDS_PER_DAY : 0);
}

/* One that is solved at first sight does not come back. */
static void
move_card (AjulDatabase *database, const AjulUser *user, const Try *self)
{
  gint64 next =
    ajul_database_ask (database, "SELECT box + 1 FROM cards WHERE profile = ? AND position = ?",
                       "is", user->id, self->position);

  if (self->attempt == AJUL_TRY_FAILED)
    put_card (database, user, self->position, 0);
  else
    put_card (database, user, self->position, next > 0 ? next : LAST_BOX);
}

static gpointer
note_try (AjulDatabase *database, const AjulUser *user, gpointer data)
{
  const Try *self = data;
  gboolean was_solved =
    ajul_database_ask (database, "SELECT is_solved FROM puzzles WHERE profile = ? AND position = ?",
                       "is", user->id, self->position)
    != 0;
  AjulStanding standing;

  if (self->attempt != AJUL_TRY_SEEN && self->is_mistake)
    move_card (database, user, self);
  else if (self->attempt != AJUL_TRY_SEEN)
    ajul_database_run (
      database,
      "INSERT INTO puzzles VALUES (NULL, ?1, ?2, ?3, ?4, ?4, ?5)"
      "  ON CONFLICT (profile, position) DO UPDATE SET is_solved = is_solved OR ?4",
      "issix", user->id, self->position, ajul_difficulty_get_name (self->difficulty),
      self->attempt == AJUL_TRY_SOLVED, get_now ());

  standing = ajul_standing_read (database, user);
  standing.was_solved = was_solved;

  return g_memdup2 (&standing, sizeof standing);
}

void
ajul_progress_try_puzzle_async (AjulProgress *self,
                                const AjulPuzzle *puzzle,
                                AjulTry attempt,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  Try data = { "", puzzle->difficulty, puzzle->mistake != RULES_NO_MOVE, attempt };

  rules_position_write (&puzzle->position, data.position);
  ajul_progress_start (self, (AjulErrand){ AJUL_ACCESS_WRITE, note_try, g_free, g_free },
                       g_memdup2 (&data, sizeof data), cancellable, callback, user_data);
}

static gboolean
read_mistake (sqlite3_stmt *row, AjulMistake *mistake)
{
  const char *position = ajul_database_get_text (row, 0);
  const char *move = ajul_database_get_text (row, 1);

  mistake->move = rules_move_read (move, strlen (move));

  return rules_position_read (position, strlen (position), &mistake->position).fault
           == RULES_POSITION_VALID
         && mistake->move != RULES_NO_MOVE
         && rules_check_move (&mistake->position, mistake->move) == RULES_MOVE_LEGAL;
}

static gpointer
draw (AjulDatabase *database, const AjulUser *user, gpointer part)
{
  g_autoptr (sqlite3_stmt) rows = ajul_database_query (
    database,
    "SELECT mistakes.position, move FROM mistakes"
    "  LEFT JOIN cards ON cards.profile = ?1 AND cards.position = mistakes.position"
    " WHERE (?2 IS NULL OR part = ?2) AND (due <= ?3 OR box IS NULL AND (line, seat) IN ("
    "  SELECT line, seat FROM games JOIN seats ON game = id WHERE profile = ?1))"
    " GROUP BY mistakes.position ORDER BY box IS NULL, box, max(loss) DESC LIMIT ?4",
    "isxi", user->id, part, get_now (), HAND_SIZE);
  GArray *mistakes = g_array_new (FALSE, FALSE, sizeof (AjulMistake));
  AjulMistake mistake;

  while (ajul_database_step (database, rows)) {
    if (read_mistake (rows, &mistake))
      g_array_append_val (mistakes, mistake);
  }

  return mistakes;
}

void
ajul_progress_draw_mistakes_async (AjulProgress *self,
                                   AjulPart part,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  ajul_progress_start (
    self, (AjulErrand){ AJUL_ACCESS_GAMES, draw, g_free, (GDestroyNotify) g_array_unref },
    part < AJUL_N_PARTS ? g_strdup (ajul_part_get_name (part)) : NULL, cancellable, callback,
    user_data);
}

static gpointer
discard (AjulDatabase *database, const AjulUser *user, gpointer positions)
{
  for (GStrv position = positions; *position != NULL; position++)
    put_card (database, user, *position, LAST_BOX);

  return NULL;
}

void
ajul_progress_discard_unfit (AjulProgress *self,
                             const GArray *mistakes,
                             const GPtrArray *puzzles,
                             guint max_puzzles)
{
  g_autoptr (GStrvBuilder) unfit = g_strv_builder_new ();
  char text[RULES_POSITION_TEXT_SIZE];

  for (guint i = 0, n_met = 0; i < mistakes->len && n_met < max_puzzles; i++) {
    const RulesPosition *position = &g_array_index (mistakes, AjulMistake, i).position;

    if (n_met < puzzles->len
        && rules_position_equal (position, &((AjulPuzzle *) puzzles->pdata[n_met])->position))
      n_met++;
    else
      g_strv_builder_add (unfit, rules_position_write (position, text));
  }

  ajul_progress_start (self,
                       (AjulErrand){ AJUL_ACCESS_WRITE, discard, (GDestroyNotify) g_strfreev },
                       g_strv_builder_end (unfit), NULL, NULL, NULL);
}
