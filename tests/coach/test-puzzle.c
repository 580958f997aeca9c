/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach-test.h"
#include "coach/puzzle/ajul-generator.h"
#include "coach/puzzle/ajul-solver.h"
#include "rules/score.h"
#include "session/ajul-puzzle-session.h"

static guint64 n_seeds = 4; /* for each table; the first argument changes it */

/* Plain minimax over the rules alone: no bounds, no twins, and every placement is a move. */
static gboolean
minimax_wins (const RulesPosition *position, int seat)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (position, moves);
  gboolean is_own = position->seat == seat;

  g_assert_cmpint (position->phase, !=, RULES_PHASE_DEAL);
  if (position->phase == RULES_PHASE_OVER)
    return rules_winners (position) == 1U << seat;

  for (int i = 0; i < n_moves; i++) {
    RulesPosition next = *position;

    rules_play (&next, moves[i]);
    if (minimax_wins (&next, seat) == is_own)
      return is_own;
  }

  return !is_own;
}

static gboolean
wins_after (const RulesPosition *position, RulesMove move, int seat)
{
  RulesPosition next = *position;

  rules_play (&next, move);

  return minimax_wins (&next, seat);
}

static int
score_after (const RulesPosition *position, RulesMove move)
{
  RulesPosition next = *position;

  rules_play (&next, move);

  return rules_project_board (&next, position->seat).score;
}

static void
check_puzzle (const AjulPuzzle *puzzle)
{
  const RulesPosition *position = &puzzle->position;
  g_autoptr (AjulRecord) record = ajul_puzzle_to_record (puzzle, TRUE);
  RulesMove solution = puzzle->solutions[0];
  RulesMove moves[RULES_MAX_MOVES];
  gboolean is_tempted = FALSE;

  for (int i = rules_list_moves (position, moves) - 1; i >= 0; i--) {
    RulesMove move = moves[i];
    gboolean is_same =
      position->sources[rules_move_source (move)] == position->sources[rules_move_source (solution)]
      && (rules_move_source (move) == 0) == (rules_move_source (solution) == 0)
      && rules_move_colour (move) == rules_move_colour (solution)
      && rules_move_destination (move) == rules_move_destination (solution);

    g_assert_cmpint (wins_after (position, move, position->seat), ==, is_same);
    g_assert_cmpint (ajul_puzzle_is_solution (puzzle, move), ==, is_same);
    is_tempted |= score_after (position, move) > score_after (position, solution);
  }

  g_assert_true (is_tempted);
  g_assert_cmpuint (ajul_snapshot_get_winners (record->current->snapshot), ==,
                    1U << position->seat);
}

static void
test_proofs (void)
{
  for (int format = 0; format < 3 * RULES_N_SETS; format++) {
    RulesSet rule_set = format % RULES_N_SETS;

    for (guint64 seed = 0; seed < (rules_is_classic (rule_set) ? n_seeds : 1); seed++) {
      AjulPuzzleRecipe recipe = { seed, 2 + format % 3, rule_set };
      g_autofree AjulPuzzle *puzzle = ajul_puzzle_make (&recipe, NULL, NULL);

      g_assert_cmpint (puzzle->position.n_seats, ==, recipe.n_seats);
      g_assert_cmpint (puzzle->position.rule_set, ==, recipe.rule_set);
      check_puzzle (puzzle);
    }
  }
}

/* Lost positions and grey placements too, for every seat. */
static void
test_solver (void)
{
  guint counts[2] = { 0 };

  for (int format = 0; format < 6; format++) {
    g_autoptr (AjulGenerator) games = ajul_generator_self_play (99, 2 + format % 3, format % 2);
    AjulPuzzle puzzle;

    for (guint64 left = 20 * n_seeds;
         left > 0 && ajul_generator_next (games, &puzzle, NULL, NULL);) {
      const RulesPosition *position = &puzzle.position;

      if (__builtin_popcountll (position->offers) > 4 || !ajul_solver_is_last_round (position))
        continue;

      left--;
      for (int seat = 0; seat < position->n_seats; seat++) {
        gboolean wins = minimax_wins (position, seat);

        counts[wins]++;
        g_assert_cmpint (ajul_solver_value (position, seat, AJUL_SOLVER_TO_THE_END) > 0, ==, wins);
        g_assert_cmpint (wins_after (position, ajul_solver_best_move (position, seat), seat), ==,
                         wins);
      }
    }
  }

  g_assert_cmpuint (MIN (counts[FALSE], counts[TRUE]), >, 20);
}

static void
test_grey_row_can_be_blocked (void)
{
  RulesPosition position = test_position ("grey 5 1 1 AB/-/-/-/-/- 17,18,19,19,19 0,0,0,0,0 "
                                          "0:-/AA/-/-/-:...../.BCDE/...../...../.....:* "
                                          "0:-/-/-/-/-:" EMPTY_WALL ":-");

  g_assert_false (ajul_solver_is_last_round (&position));
  rules_board_set_wall (&position.boards[0], 0, 0, 2);
  g_assert_true (ajul_solver_is_last_round (&position));
}

/* People compare these by number and by date, so they must never change. */
static void
test_frozen (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "coach", "frozen-puzzles.tsv", NULL), &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 20);

  for (char **line = lines + 1; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
    RulesPosition expected = test_position (fields[4]);
    AjulPuzzleRecipe recipe = { g_ascii_strtoull (fields[0], NULL, 10), expected.n_seats,
                                expected.rule_set };
    g_autofree AjulPuzzle *puzzle = NULL;

    while (!g_str_equal (ajul_difficulty_get_name (recipe.difficulty), fields[1]))
      recipe.difficulty++;
    while (!g_str_equal (ajul_theme_get_name (recipe.theme), fields[2]))
      recipe.theme++;

    puzzle = ajul_puzzle_make (&recipe, NULL, NULL);
    g_assert_true (rules_position_equal (&puzzle->position, &expected));
    g_assert_cmpint (puzzle->solutions[0], ==, test_move (fields[3]));
    g_assert_true (ajul_puzzle_matches (puzzle, recipe.difficulty, recipe.theme));
  }
}

static void
test_daily (void)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 ("2027-01-31T00:10:00+12", NULL);

  g_assert_cmpuint (ajul_puzzle_recipe_for_day (date).seed, ==, 20270131);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  ajul_coach_puzzle_async (NULL, &(AjulPuzzleRecipe){ 1, 2 }, cancellable, test_keep_result_cb,
                           &result);
  g_cancellable_cancel (cancellable);
  test_wait_until (result != NULL);
  g_assert_null (ajul_work_finish (result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
checked_cb (AjulSession *session, GParamSpec *pspec, const AjulNode **checked)
{
  *checked = ajul_session_get_node (session);
}

static AjulPuzzleSession *
start_attempt (const AjulPuzzle *puzzle)
{
  AjulSession *session = ajul_puzzle_session_new (puzzle, NULL, NULL);

  ajul_session_set_covered (session, FALSE);

  return AJUL_PUZZLE_SESSION (session);
}

/* Plays @move, and then the best that there is, to the end of the game. */
static void
play_out (const AjulPuzzle *puzzle, RulesMove move)
{
  AjulPuzzleSession *attempt = start_attempt (puzzle);
  AjulRuntime *runtime = ajul_session_get_runtime (AJUL_SESSION (attempt));
  AjulGame *game = ajul_runtime_get_game (runtime);
  gboolean is_right = ajul_puzzle_is_solution (puzzle, move);
  int solver = puzzle->position.seat;
  const AjulNode *checked = NULL;

  g_signal_connect (attempt, "notify::state", G_CALLBACK (checked_cb), &checked);
  test_wait_until (ajul_runtime_get_input_seat (runtime) == solver);
  g_assert_cmpint (ajul_puzzle_session_get_state (attempt), ==, AJUL_PUZZLE_OPEN);

  for (;;) {
    const AjulNode *before = ajul_game_get_node (game);

    g_assert_true (ajul_runtime_play (runtime, move));
    test_wait_until (
      checked != before && checked == ajul_game_get_node (game)
      && (ajul_runtime_get_input_seat (runtime) == solver || ajul_game_is_finished (game)));
    if (ajul_game_is_finished (game))
      break;

    g_assert_cmpint (ajul_puzzle_session_get_state (attempt), ==,
                     is_right ? AJUL_PUZZLE_ON_TRACK : AJUL_PUZZLE_FAILED);
    g_assert_cmpint (minimax_wins (ajul_game_get_position (game), solver), ==, is_right);
    move = is_right ? ajul_puzzle_session_get_solution (attempt)
                    : ajul_solver_best_move (ajul_game_get_position (game), solver);
  }

  g_assert_cmpint (ajul_snapshot_get_winners (ajul_game_get_snapshot (game)) == 1U << solver, ==,
                   is_right);
  g_assert_cmpint (ajul_puzzle_session_get_state (attempt), ==,
                   is_right ? AJUL_PUZZLE_SOLVED : AJUL_PUZZLE_FAILED);

  ajul_runtime_go_to (runtime, ajul_game_get_record (game)->root);
  test_wait_until (ajul_puzzle_session_get_state (attempt) == AJUL_PUZZLE_OPEN);
  g_assert_cmpint (ajul_puzzle_session_get_solution (attempt), ==, puzzle->solutions[0]);
  g_assert_finalize_object (attempt);
}

static void
test_defence (void)
{
  for (int n_seats = 2; n_seats <= 4; n_seats++) {
    AjulPuzzleRecipe recipe = { 50, n_seats, n_seats % 2 };
    g_autofree AjulPuzzle *puzzle = ajul_puzzle_make (&recipe, NULL, NULL);
    RulesMove moves[RULES_MAX_MOVES];

    for (int i = rules_list_moves (&puzzle->position, moves) - 1; i >= 0; i--)
      play_out (puzzle, moves[i]);
  }
}

static void
assert_one_move_ends_in (const AjulPuzzle *puzzle, RulesMove move, AjulPuzzleState state)
{
  g_autoptr (AjulPuzzleSession) attempt = start_attempt (puzzle);

  test_wait_until (ajul_runtime_play (ajul_session_get_runtime (AJUL_SESSION (attempt)), move));
  test_wait_until (ajul_puzzle_session_get_state (attempt) != AJUL_PUZZLE_OPEN);
  g_assert_cmpint (ajul_puzzle_session_get_state (attempt), ==, state);
}

static void
test_mistakes (void)
{
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (AjulRecord) record = test_game_new (2, RULES_WALL_COLOURED, 21);
  g_autoptr (AjulReview) review = test_review (coach, record->current, 2);
  int worst = G_MAXINT;

  /* Seat 1 makes no mistakes, by the lights of this analyst. */
  for (int seat = 0; seat < 2; seat++) {
    g_autoptr (GAsyncResult) result = NULL;
    g_autoptr (GPtrArray) puzzles = NULL;
    g_autoptr (GArray) mistakes = ajul_review_list_mistakes (review, 1U << seat);

    ajul_coach_mistakes_async (coach, mistakes, G_MAXUINT, NULL, test_keep_result_cb, &result);
    test_wait_until (result != NULL);
    puzzles = ajul_work_finish (result, NULL);
    g_assert_cmpint (puzzles->len > 1, ==, seat == 0);

    for (guint i = 0; i < puzzles->len; i++) {
      const AjulPuzzle *puzzle = puzzles->pdata[i];
      int loss = test_margin (&puzzle->position, puzzle->solutions[0])
                 - test_margin (&puzzle->position, puzzle->mistake);

      g_assert_cmpint (puzzle->position.seat, ==, seat);
      g_assert_cmpint (puzzle->difficulty, !=, AJUL_DIFFICULTY_ANY);
      g_assert_cmpint (loss, >=, 2);
      g_assert_cmpint (loss, <=, worst);
      worst = loss;
      assert_one_move_ends_in (puzzle, puzzle->solutions[0], AJUL_PUZZLE_SOLVED);
      assert_one_move_ends_in (puzzle, puzzle->mistake, AJUL_PUZZLE_FAILED);
    }
  }

  test_coach_finish (coach, &script);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (argc > 1)
    n_seeds = g_ascii_strtoull (argv[1], NULL, 10);

  g_test_add_func ("/puzzle/proofs", test_proofs);
  g_test_add_func ("/puzzle/solver", test_solver);
  g_test_add_func ("/puzzle/grey-row-can-be-blocked", test_grey_row_can_be_blocked);
  g_test_add_func ("/puzzle/frozen", test_frozen);
  g_test_add_func ("/puzzle/daily", test_daily);
  g_test_add_func ("/puzzle/cancel", test_cancel);
  g_test_add_func ("/puzzle/defence", test_defence);
  g_test_add_func ("/puzzle/mistakes", test_mistakes);

  return g_test_run ();
}
