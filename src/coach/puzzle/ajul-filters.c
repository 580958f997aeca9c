/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-moves.h"
#include "coach/puzzle/ajul-generator.h"
#include "coach/puzzle/ajul-solver.h"
#include "coach/why/ajul-facts.h"

enum {
  /* Pairs of a source and a colour: enough to need a plan, and few enough to work it out by hand.
   */
  MIN_OFFERS = 5,
  MAX_OFFERS = 7,
  /* With more it is no puzzle, and proving each win is the dearest part of the work. */
  MAX_WINNING_MOVES = 2,

  N_JUDGED_LINES = 6,

  /* How many takes ahead the solution of an easy and of a medium puzzle stands out. */
  EASY_DEPTH = 2,
  MEDIUM_DEPTH = 4,
};

/* A move that is this close to the best one solves the puzzle too. */
#define TOLERANCE 1.0

static RulesPosition
position_after (const AjulPuzzle *puzzle, RulesMove move)
{
  RulesPosition next = puzzle->position;

  rules_play (&next, move);

  return next;
}

/* Adds @move and its twins. */
static void
add_solution (AjulPuzzle *puzzle, RulesMove move)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (&puzzle->position, moves);

  if (ajul_puzzle_is_solution (puzzle, move))
    return;

  puzzle->solutions[puzzle->n_solutions++] = move;
  for (int i = 0; i < n_moves; i++) {
    if (moves[i] != move && ajul_moves_are_twins (&puzzle->position, moves[i], move))
      puzzle->solutions[puzzle->n_solutions++] = moves[i];
  }
}

static int
count_distinct_solutions (const AjulPuzzle *puzzle)
{
  int count = 0;

  for (int i = 0; i < puzzle->n_solutions; i++)
    count += ajul_move_first_twin (&puzzle->position, puzzle->solutions[i]) == puzzle->solutions[i];

  return count;
}

static gboolean
prove_win (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  const RulesPosition *position = &puzzle->position;
  int n_offers = __builtin_popcountll (position->offers);
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves;

  if (n_offers < MIN_OFFERS || n_offers > MAX_OFFERS || !ajul_solver_is_last_round (position))
    return FALSE;

  puzzle->kind = AJUL_PUZZLE_WIN;
  n_moves = rules_list_moves (position, moves);
  for (int i = 0; i < n_moves; i++) {
    RulesPosition next = position_after (puzzle, moves[i]);

    if (ajul_move_first_twin (position, moves[i]) == moves[i]
        && ajul_solver_reaches (&next, position->seat, AJUL_SOLVER_TO_THE_END, 1))
      add_solution (puzzle, moves[i]);

    if (count_distinct_solutions (puzzle) > MAX_WINNING_MOVES)
      return FALSE;
  }

  return puzzle->n_solutions > 0;
}

AjulGenerator *
ajul_generator_last_round_wins (AjulGenerator *upstream)
{
  return ajul_generator_new (upstream, prove_win, NULL, NULL);
}

/* Returns the solver's final lead. */
static int
play_perfectly (const AjulPuzzle *puzzle, RulesMove first, AjulLine *line)
{
  RulesPosition position = position_after (puzzle, first);
  double leads[RULES_MAX_SEATS];

  *line = (AjulLine){ 1, { first } };
  while (rules_position_has_moves (&position) && line->length < AJUL_MAX_LINE) {
    RulesMove move = ajul_solver_best_move (&position, puzzle->position.seat);

    line->moves[line->length++] = move;
    rules_play (&position, move);
  }

  ajul_count_leads (&position, leads);

  return (int) leads[puzzle->position.seat];
}

static gboolean
play_out (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  AjulComparison *comparison = &puzzle->comparison;

  comparison->loss =
    play_perfectly (puzzle, puzzle->solutions[0], &comparison->better)
    - play_perfectly (puzzle, ajul_find_obvious_move (&puzzle->position), &comparison->worse);

  return TRUE;
}

AjulGenerator *
ajul_generator_played_out (AjulGenerator *upstream)
{
  return ajul_generator_new (upstream, play_out, NULL, NULL);
}

static gboolean
set_off (AjulPuzzle *puzzle, const AjulJudge *judge, GError **error)
{
  AjulVerdict verdict = { 0 };

  if (puzzle->mistake == RULES_NO_MOVE)
    return ajul_judge_set_off (judge, &puzzle->position, &puzzle->comparison, error);

  if (!ajul_judge_compare (judge, &puzzle->position, puzzle->mistake, puzzle->solutions[0],
                           &verdict, error))
    return FALSE;
  if (verdict.mark != AJUL_MARK_NONE)
    puzzle->comparison = ajul_verdict_compare (&verdict);

  return ajul_judge_play_out (judge, &puzzle->position, &puzzle->comparison.better, error);
}

static gboolean
find_best_moves (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  g_autoptr (AjulAnalysis) analysis =
    ajul_judge_ask (data, &puzzle->position, NULL, 0, N_JUDGED_LINES, error);

  if (analysis == NULL)
    return FALSE;

  puzzle->kind = AJUL_PUZZLE_BEST_MOVE;
  puzzle->comparison.better = ajul_line_of_analysis (analysis, 0);

  for (guint rank = 0; rank < ajul_analysis_get_n_lines (analysis); rank++) {
    if (ajul_analysis_get_margin (analysis, rank)
        < ajul_analysis_get_margin (analysis, 0) - TOLERANCE)
      return !ajul_puzzle_is_solution (puzzle, puzzle->mistake) && set_off (puzzle, data, error);

    add_solution (puzzle, (RulesMove) ajul_analysis_get_move (analysis, rank));
  }

  /* Moves that were not judged may be as good, and it would be wrong to refuse them. */
  return FALSE;
}

AjulGenerator *
ajul_generator_best_moves (AjulGenerator *upstream, const AjulJudge *judge)
{
  return ajul_generator_new (upstream, find_best_moves, (gpointer) judge, NULL);
}

static gboolean
has_single_solution (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  return count_distinct_solutions (puzzle) == 1;
}

AjulGenerator *
ajul_generator_single_solution (AjulGenerator *upstream)
{
  return ajul_generator_new (upstream, has_single_solution, NULL, NULL);
}

static gboolean
is_not_greedy (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  RulesMove moves[RULES_MAX_MOVES];
  int best_solution = G_MININT;
  int best_other = G_MININT;

  for (int i = rules_list_moves (&puzzle->position, moves) - 1; i >= 0; i--) {
    int score = ajul_move_project_score (&puzzle->position, moves[i]);
    int *best = ajul_puzzle_is_solution (puzzle, moves[i]) ? &best_solution : &best_other;

    *best = MAX (*best, score);
  }

  return best_solution < best_other;
}

AjulGenerator *
ajul_generator_not_greedy (AjulGenerator *upstream)
{
  return ajul_generator_new (upstream, is_not_greedy, NULL, NULL);
}

static gboolean
earns_bonus (const AjulPuzzle *puzzle)
{
  const AjulLine *line = &puzzle->comparison.better;
  RulesPosition position = puzzle->position;

  for (int i = 0; i < line->length; i++) {
    /* By the time of a placement, the bonus has been earned or was never in doubt. */
    if (position.seat == puzzle->position.seat && position.phase == RULES_PHASE_TAKE) {
      AjulMoveFacts facts = ajul_move_facts (&position, &line->moves[i], 1);

      if (facts.fills_row || facts.fills_column || facts.fills_colour)
        return TRUE;
    }
    rules_play (&position, line->moves[i]);
  }

  return FALSE;
}

/* Whether another line would have spared the solver some of the tiles that it drops. */
static gboolean
is_sacrifice (const RulesPosition *position, RulesMove move)
{
  for (int line = 0; line < RULES_N_LINES && rules_move_is_take (move); line++) {
    RulesMove other = rules_move_take (rules_move_source (move), rules_move_colour (move), line);

    if (rules_check_move (position, other) == RULES_MOVE_LEGAL
        && ajul_move_count_spilled (position, other) < ajul_move_count_spilled (position, move))
      return TRUE;
  }

  return FALSE;
}

static gboolean
find_themes (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  const AjulLine *line = &puzzle->comparison.better;
  AjulMoveFacts facts = ajul_move_facts (&puzzle->position, line->moves, line->length);

  puzzle->themes = earns_bonus (puzzle) << AJUL_THEME_BONUS
                   | (facts.denied_seat != RULES_NO_SEAT) << AJUL_THEME_DENIAL
                   | (facts.floored_seat != RULES_NO_SEAT) << AJUL_THEME_FLOOR
                   | is_sacrifice (&puzzle->position, line->moves[0]) << AJUL_THEME_SACRIFICE;

  return ajul_puzzle_matches (puzzle, AJUL_DIFFICULTY_ANY, GPOINTER_TO_INT (data));
}

AjulGenerator *
ajul_generator_themed (AjulGenerator *upstream, AjulTheme theme)
{
  return ajul_generator_new (upstream, find_themes, GINT_TO_POINTER (theme), NULL);
}

/* Whether counting the points @depth takes ahead puts the first solution above every wrong move. */
static gboolean
stands_out (const AjulPuzzle *puzzle, int depth)
{
  RulesMove moves[RULES_MAX_MOVES];
  int seat = puzzle->position.seat;
  RulesPosition next = position_after (puzzle, puzzle->solutions[0]);
  int value = ajul_solver_value (&next, seat, depth - 1);

  for (int i = rules_list_moves (&puzzle->position, moves) - 1; i >= 0; i--) {
    next = position_after (puzzle, moves[i]);
    if (!ajul_puzzle_is_solution (puzzle, moves[i])
        && ajul_solver_reaches (&next, seat, depth - 1, value))
      return FALSE;
  }

  return TRUE;
}

static gboolean
grade (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  puzzle->difficulty = AJUL_DIFFICULTY_HARD;
  for (int depth = 1; depth <= MEDIUM_DEPTH; depth++) {
    if (stands_out (puzzle, depth)) {
      puzzle->difficulty = depth <= EASY_DEPTH ? AJUL_DIFFICULTY_EASY : AJUL_DIFFICULTY_MEDIUM;
      break;
    }
  }

  return ajul_puzzle_matches (puzzle, GPOINTER_TO_INT (data), AJUL_THEME_ANY);
}

AjulGenerator *
ajul_generator_graded (AjulGenerator *upstream, AjulDifficulty difficulty)
{
  return ajul_generator_new (upstream, grade, GINT_TO_POINTER (difficulty), NULL);
}
