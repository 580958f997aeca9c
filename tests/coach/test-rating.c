/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "base/ajul-paths.h"
#include "coach-test.h"
#include "coach/ajul-rating.h"
#include "game/ajul-human-seat.h"
#include "game/ajul-runtime.h"
#include "store/ajul-owner.h"
#include "store/ajul-storage.h"

#define VERSION_1                                                                                  \
  "[Ajul Rating]\nVersion=1\nGames=2\n\n"                                                          \
  "[Game 1]\nSeed=18446744073709551615\nTime=1800000000\nLevel=2\nSeats=2\nWall=coloured\n"        \
  "Outcome=won\nScore=1\nBefore=1000\nAfter=1106\n\n"                                              \
  "[Game 2]\nSeed=7\nTime=1800003600\nLevel=3\nSeats=3\nWall=grey\n"                               \
  "Outcome=lost\nScore=0.5\nBefore=1106\nAfter=1116\n"

typedef struct {
  AjulRating *rating;
  gboolean is_loaded;
  guint n_counted;
  char *problem;
} Player;

static void
player_clear (Player *player)
{
  g_clear_object (&player->rating);
  g_clear_pointer (&player->problem, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, player_clear)

static void
changed_cb (AjulRating *rating, Player *player)
{
  player->is_loaded = TRUE;
}

static void
counted_cb (AjulRating *rating, const AjulRatedGame *game, Player *player)
{
  g_assert_cmpint (game->after, ==, ajul_rating_get_value (rating));
  player->n_counted++;
}

static void
problem_cb (AjulRating *rating, const char *text, Player *player)
{
  g_free (player->problem);
  player->problem = g_strdup (text);
}

static void
settle (void)
{
  do
    ajul_work_flush ();
  while (g_main_context_iteration (NULL, FALSE));
}

/* As after a restart. */
static void
load (Player *player)
{
  player_clear (player);
  player->rating = ajul_rating_new (AJUL_FIRST_USER);
  player->is_loaded = FALSE;
  g_signal_connect (player->rating, "changed", G_CALLBACK (changed_cb), player);
  g_signal_connect (player->rating, "counted", G_CALLBACK (counted_cb), player);
  g_signal_connect (player->rating, "problem", G_CALLBACK (problem_cb), player);
  settle ();
  g_assert_true (player->is_loaded);
}

static guint
count_games (const Player *player)
{
  guint n_games;

  ajul_rating_get_history (player->rating, &n_games);

  return n_games;
}

static AjulRatedGame
get_game (const Player *player, guint index)
{
  guint n_games;
  const AjulRatedGame *games = ajul_rating_get_history (player->rating, &n_games);

  g_assert_cmpuint (index, <, n_games);

  return games[index];
}

/* Takes @record. The test moves for every seat. */
static AjulRuntime *
open_table (const Player *player, AjulRecord *record)
{
  AjulRuntime *runtime = ajul_runtime_new (record);

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    g_autoptr (AjulActor) hand = ajul_human_seat_new ();
    g_autofree char *spec = g_strdup (record->players[seat]);

    ajul_runtime_set_seat (runtime, seat, hand, NULL, spec);
  }

  ajul_rating_watch (player->rating, ajul_runtime_get_game (runtime), TRUE);
  settle ();

  return runtime;
}

static AjulRuntime *
start (const Player *player, int n_seats)
{
  static guint64 n_started;
  AjulRecord *record =
    ajul_rating_create_game (ajul_level_nearest (ajul_rating_get_value (player->rating)), n_seats,
                             RULES_WALL_COLOURED, "Ada");

  record->has_seed = TRUE;
  record->seed = ++n_started;

  return open_table (player, record);
}

/* The seats in @floorers throw all on the floor, and the others fill their topmost line. */
static void
play (AjulRuntime *runtime, guint floorers, guint n_moves)
{
  AjulGame *game = ajul_runtime_get_game (runtime);

  for (; n_moves > 0 && !ajul_game_is_finished (game); n_moves--) {
    int count;
    const RulesMove *moves = ajul_game_get_moves (game, &count);
    RulesMove move = moves[count - 1];

    for (int i = 0; i < count && (floorers >> ajul_game_get_seat (game) & 1) == 0; i++) {
      if (rules_move_destination (moves[i]) < rules_move_destination (move))
        move = moves[i];
    }

    g_assert_true (ajul_runtime_play (runtime, move));
    settle ();
  }
}

static void
win_a_game (const Player *player)
{
  g_autoptr (AjulRuntime) runtime = start (player, 2);

  play (runtime, 2, G_MAXUINT);
}

static char *
write_file (const char *text)
{
  char *path = ajul_paths_user_data ("rating.ini");
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  return path;
}

static void
assert_file (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_levels (void)
{
  for (int level = 1; level < AJUL_N_LEVELS; level++) {
    int middle = (ajul_level_get_elo (level) + ajul_level_get_elo (level + 1)) / 2;

    g_assert_cmpint (ajul_level_nearest (middle), ==, level);
    g_assert_cmpint (ajul_level_nearest (middle + 1), ==, level + 1);
  }

  g_assert_cmpint (ajul_level_nearest (0), ==, 1);
  g_assert_cmpint (ajul_level_nearest (9000), ==, AJUL_N_LEVELS);
}

static void
test_formula (void)
{
  static const struct {
    guint n_earlier;
    int lead;
    double score;
    int change;
  } cases[] = {
    { 1, 0, 1, 100 }, { 5, 0, 0, -60 }, { 5, 0, 0.5, 0 }, { 99, 0, 1, 16 }, { 99, 400, 0, -29 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GArray) games = ajul_ledger_new ();
    AjulRatedGame earlier = { .outcome = AJUL_OUTCOME_WON,
                              .after = ajul_level_get_elo (4) + cases[i].lead };
    AjulLedgerEntry entry = {
      { .seed = 1, .level = 4, .outcome = AJUL_OUTCOME_LOST, .score = cases[i].score }, TRUE
    };

    while (games->len < cases[i].n_earlier)
      g_array_append_val (games, earlier);

    g_assert_true (ajul_ledger_enter (games, &entry));
    g_assert_false (ajul_ledger_enter (games, &entry));
    g_assert_cmpint (ajul_ledger_get_rating (games) - earlier.after, ==, cases[i].change);
  }
}

static void
test_games_count (void)
{
  g_auto (Player) player = { 0 };
  g_autoptr (AjulRuntime) runtime = NULL;
  AjulRatedGame game;

  load (&player);
  win_a_game (&player);
  runtime = start (&player, 3);
  play (runtime, 1 | 4, G_MAXUINT);
  g_assert_cmpuint (player.n_counted, ==, 2);

  load (&player);
  game = get_game (&player, 0);
  g_assert_cmpint (game.level, ==, ajul_level_nearest (AJUL_FIRST_RATING));
  g_assert_cmpint (game.after, >, AJUL_FIRST_RATING);

  /* Behind one seat, and level with the other on no points. */
  game = get_game (&player, 1);
  g_assert_cmpint (game.level, ==, ajul_level_nearest (get_game (&player, 0).after));
  g_assert_cmpint (game.outcome, ==, AJUL_OUTCOME_LOST);
  g_assert_cmpfloat (game.score, ==, 0.25);
  g_assert_cmpint (game.after, ==, ajul_rating_get_value (player.rating));

  ajul_rating_watch (player.rating, ajul_runtime_get_game (runtime), TRUE);
  settle ();
  g_assert_cmpuint (count_games (&player), ==, 2);
  g_assert_null (player.problem);
}

static AjulRuntime *
resume (const Player *player, AjulRuntime *runtime)
{
  return open_table (player,
                     ajul_record_copy (ajul_game_get_record (ajul_runtime_get_game (runtime))));
}

static void
test_unfinished (void)
{
  g_auto (Player) player = { 0 };
  g_autoptr (AjulRuntime) first = NULL;
  g_autoptr (AjulRuntime) resumed = NULL;
  g_autoptr (AjulRuntime) left = NULL;

  load (&player);
  first = start (&player, 2);
  g_assert_null (ajul_rating_get_open_game (player.rating));
  play (first, 2, 2);

  load (&player);
  g_assert_nonnull (ajul_rating_get_open_game (player.rating));
  g_assert_cmpuint (count_games (&player), ==, 0);
  resumed = resume (&player, first);
  play (resumed, 2, G_MAXUINT);
  g_assert_cmpint (get_game (&player, 0).outcome, ==, AJUL_OUTCOME_WON);

  left = start (&player, 2);
  play (left, 2, 2);
  win_a_game (&player);
  play (left, 2, G_MAXUINT);
  g_assert_cmpuint (count_games (&player), ==, 3);
  g_assert_cmpint (get_game (&player, 1).outcome, ==, AJUL_OUTCOME_ABANDONED);
  g_assert_cmpint (get_game (&player, 1).after, <, get_game (&player, 1).before);
}

static void
test_giving_up (void)
{
  g_auto (Player) player = { 0 };
  g_autoptr (AjulRuntime) resigned = NULL;
  g_autoptr (AjulRuntime) swapped = NULL;

  load (&player);
  resigned = start (&player, 4);
  ajul_runtime_resign (resigned, 0);
  settle ();
  g_assert_cmpint (get_game (&player, 0).outcome, ==, AJUL_OUTCOME_LOST);

  swapped = start (&player, 2);
  play (swapped, 2, 2);
  ajul_runtime_set_seat (swapped, 1, ajul_runtime_get_seat (swapped, 1), NULL, "random");
  play (swapped, 2, G_MAXUINT);
  g_assert_cmpuint (count_games (&player), ==, 2);
  g_assert_cmpint (get_game (&player, 1).outcome, ==, AJUL_OUTCOME_ABANDONED);
}

static void
test_other_games (void)
{
  g_auto (Player) player = { 0 };

  load (&player);
  for (int rated = FALSE; rated <= TRUE; rated++) {
    AjulRecord *record = test_game_new (2, RULES_WALL_COLOURED, 1);
    g_autoptr (AjulRuntime) runtime = NULL;

    /* A friendly game from its start, and the end of somebody else's rated one. */
    record->rated = rated;
    record->players[1] = g_strdup ("master:level=8");
    record->current = rated ? record->current->parent : record->root;
    ajul_node_free (ajul_node_steal_child (record->current));
    runtime = open_table (&player, record);
    play (runtime, 2, G_MAXUINT);
  }

  g_assert_cmpuint (count_games (&player), ==, 0);
}

static void
test_two_windows (void)
{
  g_auto (Player) first = { 0 };
  g_auto (Player) second = { 0 };

  load (&first);
  load (&second);
  win_a_game (&first);
  win_a_game (&second);
  g_assert_cmpint (get_game (&second, 1).before, ==, ajul_rating_get_value (first.rating));

  ajul_rating_reload (first.rating);
  settle ();
  g_assert_cmpuint (count_games (&first), ==, 2);
  g_assert_cmpuint (first.n_counted, ==, 1);
}

static void
test_version_1 (void)
{
  g_autofree char *path = write_file (VERSION_1);
  g_auto (Player) player = { 0 };

  load (&player);
  g_assert_null (player.problem);
  g_assert_cmpint (ajul_rating_get_value (player.rating), ==, 1116);
  g_assert_cmpuint (get_game (&player, 0).seed, ==, G_MAXUINT64);
  g_assert_cmpint (get_game (&player, 1).rule_set, ==, RULES_WALL_GREY);
  g_assert_cmpfloat (get_game (&player, 1).score, ==, 0.5);
  assert_file (path, VERSION_1);
}

static void
test_damaged (void)
{
  static const struct {
    const char *from, *to;
    guint n_kept;
  } faults[] = {
    { "Level=3", "Level=9", 1 },     { "Score=0.5", "Score=nan", 1 },
    { "=lost", "=mislaid", 1 },      { "Games=2", "Games=3", 2 },
    { "After=1116", "\xff\x01", 1 }, { "Wall=coloured", "", 0 },
    { "Version=1", "Version=", 0 },  { VERSION_1, "", 0 },
  };
  g_autofree char *kept = ajul_paths_user_data ("damaged/rating.ini");

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GString) text = g_string_new (VERSION_1);
    g_auto (Player) player = { 0 };

    g_string_replace (text, faults[i].from, faults[i].to, 1);
    g_free (write_file (text->str));
    load (&player);
    g_assert_nonnull (strstr (player.problem, kept));
    assert_file (kept, text->str);
    g_unlink (kept);

    load (&player);
    g_assert_null (player.problem);
    g_assert_cmpuint (count_games (&player), ==, faults[i].n_kept);
  }
}

static void
test_newer (void)
{
  const char *text = "[Ajul Rating]\nVersion=2\nsomething else\n";
  g_autofree char *path = write_file (text);
  g_auto (Player) player = { 0 };

  load (&player);
  win_a_game (&player);
  g_assert_nonnull (strstr (player.problem, "newer version"));
  assert_file (path, text);
}

static void
test_saves_later (void)
{
  g_autofree char *path = ajul_paths_user_data ("rating.ini");
  g_auto (Player) player = { 0 };

  g_mkdir_with_parents (path, 0700);
  load (&player);
  win_a_game (&player);
  g_assert_nonnull (player.problem);

  g_rmdir (path);
  win_a_game (&player);
  load (&player);
  g_assert_cmpuint (count_games (&player), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/rating/levels", test_levels);
  g_test_add_func ("/rating/formula", test_formula);
  g_test_add_func ("/rating/games-count", test_games_count);
  g_test_add_func ("/rating/unfinished", test_unfinished);
  g_test_add_func ("/rating/giving-up", test_giving_up);
  g_test_add_func ("/rating/other-games", test_other_games);
  g_test_add_func ("/rating/two-windows", test_two_windows);
  g_test_add_func ("/rating/version-1", test_version_1);
  g_test_add_func ("/rating/damaged", test_damaged);
  g_test_add_func ("/rating/newer", test_newer);
  g_test_add_func ("/rating/saves-later", test_saves_later);

  return g_test_run ();
}
