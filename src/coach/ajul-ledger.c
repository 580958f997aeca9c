/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-ledger.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ajul-file.h"
#include "base/ajul-paths.h"
#include "base/ajul-text.h"
#include "rules/notation.h"
#include "store/ajul-owner.h"

enum {
  ELO_SCALE = 400,
  LOWEST_RATING = 100,
  /* A game can move the rating by FIRST_STEP at first, so that a strong newcomer soon meets a fit
   * opponent. That has halved after HALVING_GAMES, and ends at SETTLED_STEP.
   */
  FIRST_STEP = 240,
  HALVING_GAMES = 5,
  SETTLED_STEP = 32,
};

double
ajul_elo_expect (int rating, int opponent)
{
  return 1 / (1 + pow (10, (double) (opponent - rating) / ELO_SCALE));
}

GArray *
ajul_ledger_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (AjulRatedGame));
}

static AjulRatedGame *
get_last (const GArray *games)
{
  return games->len > 0 ? &g_array_index (games, AjulRatedGame, games->len - 1) : NULL;
}

int
ajul_ledger_get_start (int level)
{
  return level == ajul_level_nearest (AJUL_FIRST_RATING) ? AJUL_FIRST_RATING
                                                         : ajul_level_get_elo (level);
}

int
ajul_ledger_get_rating (const GArray *games)
{
  return games->len > 0 ? get_last (games)->after : AJUL_FIRST_RATING;
}

AjulRatedGame *
ajul_ledger_get_open_game (const GArray *games)
{
  AjulRatedGame *last = get_last (games);

  return last != NULL && last->outcome == AJUL_OUTCOME_OPEN ? last : NULL;
}

static void
close_last (GArray *games, AjulOutcome outcome, double score)
{
  AjulRatedGame *game = get_last (games);
  double expected = ajul_elo_expect (game->before, ajul_level_get_elo (game->level));
  double step =
    fmax ((double) FIRST_STEP * HALVING_GAMES / (HALVING_GAMES + games->len - 1), SETTLED_STEP);

  game->outcome = outcome;
  game->score = score;
  game->after = MAX (game->before + (int) lround (step * (score - expected)), LOWEST_RATING);
}

static gboolean
has_game (const GArray *games, guint64 seed)
{
  for (guint i = 0; i < games->len; i++) {
    if (g_array_index (games, AjulRatedGame, i).seed == seed)
      return TRUE;
  }

  return FALSE;
}

gboolean
ajul_ledger_enter (GArray *games, const AjulLedgerEntry *entry)
{
  gboolean begins = entry->may_begin && !has_game (games, entry->game.seed);
  const AjulRatedGame *open;

  if (begins) {
    AjulRatedGame game = entry->game;

    if (ajul_ledger_get_open_game (games) != NULL)
      close_last (games, AJUL_OUTCOME_ABANDONED, 0);

    game.outcome = AJUL_OUTCOME_OPEN;
    game.before = game.after =
      games->len > 0 ? ajul_ledger_get_rating (games) : ajul_ledger_get_start (game.level);
    g_array_append_val (games, game);
  }

  open = ajul_ledger_get_open_game (games);
  if (open == NULL || open->seed != entry->game.seed || entry->game.outcome == AJUL_OUTCOME_OPEN)
    return begins;

  close_last (games, entry->game.outcome, entry->game.score);

  return TRUE;
}

/* The file */

#define LOCK_NAME "rating.lock"
#define HEADER_GROUP "Ajul Rating"
#define GAME_GROUP "Game %u"

enum {
  VERSION = 1,
  HIGHEST_RATING = 100000,
};

/* The end of the year 9999, which is as far as GDateTime goes, less a day for time zones. */
#define LATEST_TIME G_GUINT64_CONSTANT (253402214400)

typedef enum {
  READ_WHOLE,
  READ_DAMAGED,
  READ_NEWER,
} ReadResult;

static const char *const outcome_names[AJUL_N_OUTCOMES] = {
  "open", "won", "shared", "lost", "abandoned",
};

static char *
dup_path (int user)
{
  g_autofree char *name = g_strdup_printf ("rating-%d.ini", user);

  return ajul_paths_user_data (user == AJUL_FIRST_USER ? "rating.ini" : name);
}

/* Reads the keys of one group, and remembers whether any was missing or out of range. */
typedef struct {
  GKeyFile *file;
  const char *group;
  gboolean failed;
} Reader;

static char *
read_text (Reader *reader, const char *key)
{
  char *text = g_key_file_get_value (reader->file, reader->group, key, NULL);

  return text != NULL ? text : g_strdup ("");
}

static guint64
read_number (Reader *reader, const char *key, guint64 min, guint64 max)
{
  g_autofree char *text = read_text (reader, key);
  guint64 number = min;

  reader->failed |= !g_ascii_string_to_unsigned (text, 10, min, max, &number, NULL);

  return number;
}

static AjulRatedGame
read_game (Reader *reader)
{
  g_autofree char *wall = read_text (reader, "Wall");
  g_autofree char *factories = read_text (reader, "Factories");
  g_autofree char *outcome = read_text (reader, "Outcome");
  g_autofree char *score = read_text (reader, "Score");
  AjulRatedGame game = { 0 };
  char *end;

  game.seed = read_number (reader, "Seed", 0, G_MAXUINT64);
  game.time = (gint64) read_number (reader, "Time", 0, LATEST_TIME);
  game.level = (int) read_number (reader, "Level", 1, AJUL_N_LEVELS);
  game.n_seats = (int) read_number (reader, "Seats", RULES_MIN_SEATS, RULES_MAX_SEATS);
  game.before = (int) read_number (reader, "Before", 0, HIGHEST_RATING);
  game.after = (int) read_number (reader, "After", 0, HIGHEST_RATING);
  game.score = g_ascii_strtod (score, &end);

  while (game.outcome < AJUL_N_OUTCOMES && !g_str_equal (outcome, outcome_names[game.outcome]))
    game.outcome++;

  reader->failed |= game.outcome == AJUL_N_OUTCOMES || end == score || *end != '\0'
                    || !(game.score >= 0 && game.score <= 1)
                    || !rules_wall_read (wall, strlen (wall), &game.rule_set)
                    || (*factories != '\0'
                        && !rules_factories_read (factories, strlen (factories), &game.rule_set));

  return game;
}

static ReadResult
read_games (GArray *games, const char *text, gsize length)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  Reader reader = { file, HEADER_GROUP };
  /* What comes before a garbled line can still be looked up. */
  gboolean is_whole = g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL);
  guint64 n_games;

  if (read_number (&reader, "Version", 1, G_MAXUINT64) > VERSION)
    return READ_NEWER;

  n_games = read_number (&reader, "Games", 0, G_MAXUINT);
  for (guint i = 0; i < n_games && !reader.failed; i++) {
    g_autofree char *group = g_strdup_printf (GAME_GROUP, i + 1);
    AjulRatedGame game;

    reader.group = group;
    reader.failed = ajul_ledger_get_open_game (games) != NULL;
    game = read_game (&reader);
    if (!reader.failed)
      g_array_append_val (games, game);
  }

  return is_whole && !reader.failed ? READ_WHOLE : READ_DAMAGED;
}

/* Takes @text, and returns FALSE. */
static gboolean
add_problem (char **problem, char *text)
{
  g_autofree char *earlier = *problem;
  g_autofree char *safe = ajul_text_sanitize (text, 0);

  *problem = earlier != NULL ? g_strjoin ("\n", earlier, safe, NULL) : g_steal_pointer (&safe);
  g_free (text);

  return FALSE;
}

/* The games before the damage are kept. */
static gboolean
salvage (int user, const GArray *games, const char *path, char **problem)
{
  g_autofree char *kept = ajul_file_set_aside (path);

  add_problem (
    problem,
    /* Translators: %s is a file. */
    g_strdup_printf (_("The file of your rating is damaged. It has been kept as “%s”, and the rating goes on from the games that could be read."),
      kept));
  if (g_str_equal (kept, path))
    return FALSE;

  ajul_ledger_save (user, games, problem);

  return TRUE;
}

gboolean
ajul_ledger_load (int user, GArray *games, char **problem)
{
  g_autofree char *path = dup_path (user);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  gsize length;

  if (!g_file_get_contents (path, &text, &length, &error))
    return g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT)
           || add_problem (
             /* Translators: %s is a sentence that says why. */
             problem, g_strdup_printf (_("Your rating could not be read. %s"), error->message));

  switch (read_games (games, text, length)) {
  case READ_NEWER:
    return add_problem (
      problem,
      g_strdup (_("Your rating was saved by a newer version of Ajul. This version leaves it alone, and cannot save rated games.")));
  case READ_DAMAGED:
    return salvage (user, games, path, problem);
  case READ_WHOLE:
  default:
    return TRUE;
  }
}

static void
write_game (GKeyFile *file, const char *group, const AjulRatedGame *game)
{
  g_key_file_set_uint64 (file, group, "Seed", game->seed);
  g_key_file_set_int64 (file, group, "Time", game->time);
  g_key_file_set_integer (file, group, "Level", game->level);
  g_key_file_set_integer (file, group, "Seats", game->n_seats);
  g_key_file_set_value (file, group, "Wall", rules_wall_name (game->rule_set));
  if (rules_has_discs (game->rule_set))
    g_key_file_set_value (file, group, "Factories", rules_factories_name (game->rule_set));
  g_key_file_set_value (file, group, "Outcome", outcome_names[game->outcome]);
  g_key_file_set_double (file, group, "Score", game->score);
  g_key_file_set_integer (file, group, "Before", game->before);
  g_key_file_set_integer (file, group, "After", game->after);
}

gboolean
ajul_ledger_save (int user, const GArray *games, char **problem)
{
  g_autofree char *path = dup_path (user);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_key_file_set_integer (file, HEADER_GROUP, "Version", VERSION);
  g_key_file_set_uint64 (file, HEADER_GROUP, "Games", games->len);
  for (guint i = 0; i < games->len; i++) {
    g_autofree char *group = g_strdup_printf (GAME_GROUP, i + 1);

    write_game (file, group, &g_array_index (games, AjulRatedGame, i));
  }

  text = g_key_file_to_data (file, NULL, NULL);

  return ajul_file_save (path, text, -1, AJUL_SAVE_USUAL, &error)
         || add_problem (
           /* Translators: %s is a sentence that says why. */
           problem, g_strdup_printf (_("Your rating could not be saved. %s"), error->message));
}

/* Where there can be no lock, the saving that follows either works without it or tells why not. */
int
ajul_ledger_lock (void)
{
  g_autofree char *path = ajul_paths_user_data (LOCK_NAME);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);

  return ajul_file_lock (path, AJUL_LOCK_CREATE | AJUL_LOCK_WAIT);
}
