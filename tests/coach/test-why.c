/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Each reason is checked against what the game itself makes of its lines. */

#include "coach-test.h"
#include "coach/ajul-moves.h"
#include "coach/ajul-puzzle.h"
#include "coach/why/ajul-cause.h"
#include "coach/why/ajul-reasons.h"
#include "rules/playout.h"

enum { N_GAMES = 72 };

typedef struct {
  const AjulSnapshot *start;
  const AjulSnapshot *better;
  const AjulSnapshot *worse;
} Ends;

static AjulLine
play_out (const RulesPosition *start, RulesMove move)
{
  RulesPosition position = *start;
  AjulLine line = { 0 };

  for (;;) {
    line.moves[line.length++] = move;
    rules_play (&position, move);
    if (!rules_position_has_moves (&position))
      return line;
    move = ajul_find_obvious_move (&position);
  }
}

static const AjulSnapshot *
follow (AjulRecord *record, const AjulLine *line)
{
  record->current = record->root;
  for (int i = 0; i < line->length; i++)
    test_record_add (record, line->moves[i]);

  return record->current->snapshot;
}

/* The record starts at the position, so only this round's tiles have points. */
static int
score_row (const AjulSnapshot *end, int seat, int row)
{
  int points = 0;

  for (int column = 0; column < RULES_WALL_SIZE; column++)
    points += end->points[seat][RULES_WALL_SIZE * row + column];

  return points;
}

static int
score_wall (const AjulSnapshot *end, int seat)
{
  int points = 0;

  for (int row = 0; row < RULES_WALL_SIZE; row++)
    points += score_row (end, seat, row);

  return points;
}

static int
count_bonus (const AjulSnapshot *end, int seat)
{
  return rules_board_bonus (end->position.rule_set, &end->position.boards[seat]);
}

static int
count_total (const AjulSnapshot *end, int seat)
{
  return end->round_scores[seat] + count_bonus (end, seat);
}

static int
count_lead (const AjulSnapshot *end, int seat)
{
  int best = 0;

  for (int other = 0; other < end->position.n_seats; other++)
    best = other != seat ? MAX (best, count_total (end, other)) : best;

  return count_total (end, seat) - best;
}

static int
count_line (const AjulSnapshot *end, int seat, int line)
{
  return rules_board_line_count (&end->position.boards[seat], line);
}

static int
count_column (const AjulSnapshot *end, int seat, int column)
{
  return __builtin_popcount (rules_wall_column (end->position.boards[seat].wall, column));
}

static int
count_colour (const AjulSnapshot *end, int seat, int colour)
{
  int count = 0;

  for (int row = 0; row < RULES_WALL_SIZE; row++)
    count += rules_board_row_has (&end->position.boards[seat], row, colour);

  return count;
}

static gboolean
has_take (const RulesPosition *start, const AjulLine *line, int seat, const AjulTake *take)
{
  RulesPosition before = ajul_line_play (line, start, take->index);
  RulesMove move = line->moves[take->index];

  return before.seat == seat && rules_move_colour (move) == take->colour
         && ajul_move_count_taken (&before, move) == take->count;
}

/* Whether @row scores @points in @with, and nothing in @without. */
static gboolean
scores_only (const AjulSnapshot *with, const AjulSnapshot *without, int seat, int row, int points)
{
  return points > 0 && score_row (with, seat, row) == points && score_row (without, seat, row) == 0;
}

static gboolean
holds_now (const AjulCause *cause, const AjulComparison *lines, const Ends *ends)
{
  const RulesPosition *start = &ends->start->position;
  int seat = start->seat;
  int rival = cause->seat;

  switch (cause->kind) {
  case AJUL_CAUSE_LINE_TAKEN:
    return rival != seat && has_take (start, &lines->worse, rival, &cause->take)
           && scores_only (ends->better, ends->worse, seat, cause->index, cause->points);
  case AJUL_CAUSE_LINE_MISSED:
    return scores_only (ends->better, ends->worse, seat, cause->index, cause->points);
  case AJUL_CAUSE_DROP:
    return has_take (start, &lines->worse, seat, &cause->take) && cause->take.floored > 0;
  case AJUL_CAUSE_RIVAL_FILLS:
    return rival != seat && has_take (start, &lines->worse, rival, &cause->take)
           && scores_only (ends->worse, ends->better, rival, cause->index, cause->points);
  case AJUL_CAUSE_RIVAL_SPARED:
    return rival != seat && has_take (start, &lines->better, rival, &cause->take)
           && ends->better->floor_paid[rival] - ends->worse->floor_paid[rival] == cause->points;
  case AJUL_CAUSE_RIVAL_GAINS:
    return rival != seat
           && count_total (ends->worse, rival) - count_total (ends->better, rival) == cause->points;
  case AJUL_CAUSE_ROW_MISSED:
    return __builtin_popcount (rules_full_rows (ends->better->position.boards[seat].wall))
           > __builtin_popcount (rules_full_rows (ends->worse->position.boards[seat].wall));
  default:
    return cause->kind == AJUL_CAUSE_NONE
           || count_bonus (ends->better, seat) > count_bonus (ends->worse, seat);
  }
}

static gboolean
holds_later (const AjulCause *cause, const Ends *ends)
{
  const AjulSnapshot *better = ends->better;
  const AjulSnapshot *worse = ends->worse;
  int seat = ends->start->position.seat;
  int i = cause->index;

  if (cause->kind == AJUL_CAUSE_GAME_ENDS || cause->kind == AJUL_CAUSE_GAME_GOES_ON)
    return ajul_snapshot_is_finished (worse) == (cause->kind == AJUL_CAUSE_GAME_ENDS)
           && ajul_snapshot_is_finished (better) != ajul_snapshot_is_finished (worse);
  if (ajul_snapshot_is_finished (better) || ajul_snapshot_is_finished (worse))
    return FALSE;

  switch (cause->kind) {
  case AJUL_CAUSE_COLUMN_BEHIND:
    return count_column (better, seat, i) == cause->count
           && count_column (worse, seat, i) < cause->count;
  case AJUL_CAUSE_COLOUR_BEHIND:
    return count_colour (better, seat, i) == cause->count
           && count_colour (worse, seat, i) < cause->count;
  case AJUL_CAUSE_RIVAL_COLUMN:
    return count_column (worse, cause->seat, i) == cause->count
           && count_column (better, cause->seat, i) < cause->count;
  case AJUL_CAUSE_LINE_BLOCKED:
    return count_line (worse, seat, i) == cause->count && count_line (better, seat, i) == 0;
  case AJUL_CAUSE_START_MISSED:
    return count_line (better, seat, i) == cause->count
           && count_line (worse, seat, i) < cause->count;
  case AJUL_CAUSE_RIVAL_START:
    return count_line (worse, cause->seat, i) == cause->count
           && count_line (better, cause->seat, i) < cause->count;
  case AJUL_CAUSE_MARKER:
    return better->position.first == seat && worse->position.first != seat;
  default:
    return FALSE;
  }
}

/* Takes @text. */
static void
assert_sentence (char *text)
{
  g_assert_true (g_str_has_suffix (text, "."));
  g_assert_null (strstr (text, " 0 "));
  g_assert_null (strstr (text, " -"));
  g_assert_null (strstr (text, " 0.0"));
  g_free (text);
}

static void
check_comparison (AjulComparison *lines, const Ends *ends, const AjulRecord *record, guint *kinds)
{
  const RulesPosition *start = &ends->start->position;
  double parts[AJUL_N_PARTS];
  AjulPart largest = ajul_comparison_split (lines, start, parts);
  AjulCause cause = ajul_cause_find (lines, start);
  int seat = start->seat;
  double sum = 0;

  for (AjulPart part = 0; part < AJUL_N_PARTS; part++) {
    sum += parts[part];
    g_assert_cmpfloat (parts[part], <=, parts[largest]);
  }

  g_assert_cmpfloat_with_epsilon (sum, lines->loss, 1e-9);
  g_assert_cmpfloat (parts[AJUL_PART_WALL], ==,
                     score_wall (ends->better, seat) - score_wall (ends->worse, seat));
  g_assert_cmpfloat (parts[AJUL_PART_FLOOR], ==,
                     ends->worse->floor_paid[seat] - ends->better->floor_paid[seat]);
  g_assert_cmpfloat (parts[AJUL_PART_BONUS], ==,
                     count_bonus (ends->better, seat) - count_bonus (ends->worse, seat));
  g_assert_cmpfloat (sum - parts[AJUL_PART_LATER], ==,
                     count_lead (ends->better, seat) - count_lead (ends->worse, seat));

  g_assert_cmpint (cause.part, ==, largest);
  if (!(cause.kind >= AJUL_CAUSE_GAME_ENDS ? holds_later (&cause, ends)
                                           : holds_now (&cause, lines, ends)))
    g_error ("False: %s", ajul_explain_worse (start, lines, record));

  assert_sentence (ajul_explain_worse (start, lines, record));
  assert_sentence (ajul_explain_better (start, lines, record));
  *kinds |= 1U << cause.kind;
}

static int
read_number (const char *text, const char *before)
{
  const char *found = strstr (text, before);

  return found != NULL ? (int) g_ascii_strtoll (found + strlen (before), NULL, 10) : 0;
}

static void
check_move (const RulesPosition *start,
            const AjulLine *line,
            const AjulSnapshot *end,
            const AjulRecord *record)
{
  char *text = ajul_explain_move (start, line, record);
  int completed = read_number (text, "It completes line ");
  int built = read_number (text, "It builds up line ");
  int seat = start->seat;

  if (completed > 0)
    g_assert_cmpint (read_number (text, ", for "), ==, score_row (end, seat, completed - 1));
  if (built > 0 && score_row (end, seat, built - 1) == 0)
    g_assert_true (!ajul_snapshot_is_finished (end) && count_line (end, seat, built - 1) > 0);
  if (strstr (text, "the next round") != NULL)
    g_assert_true (!ajul_snapshot_is_finished (end) && end->position.first == seat);
  if (strstr (text, "the game ends") != NULL)
    g_assert_true (ajul_snapshot_is_finished (end));
  if (strstr (text, "for a bonus") != NULL)
    g_assert_cmpint (count_bonus (end, seat), >,
                     rules_board_bonus (start->rule_set, &start->boards[seat]));

  assert_sentence (text);
}

/* Returns whether the two moves were far enough apart to be compared. */
static gboolean
check_position (const RulesPosition *start, RulesRandom *random, guint *kinds)
{
  g_autoptr (AjulRecord) record = ajul_record_new (start);
  AjulComparison lines = { play_out (start, ajul_find_obvious_move (start)),
                           play_out (start, rules_random_move (start, random)) };
  Ends ends = { record->root->snapshot, follow (record, &lines.better),
                follow (record, &lines.worse) };
  gboolean is_last =
    ajul_snapshot_is_finished (ends.better) && ajul_snapshot_is_finished (ends.worse);

  check_move (start, &lines.better, ends.better, record);
  check_move (start, &lines.worse, ends.worse, record);

  /* An analyst could make anything of the later rounds. */
  lines.loss = count_lead (ends.better, start->seat) - count_lead (ends.worse, start->seat)
               + (is_last ? 0 : (int) (rules_random_next (random) % 64) / 4.0 - 4);
  if (lines.loss < 0) {
    lines = (AjulComparison){ lines.worse, lines.better, -lines.loss };
    ends = (Ends){ ends.start, ends.worse, ends.better };
  }
  if (lines.loss < 1)
    return FALSE;

  record->you = 1U << start->round % start->n_seats;
  check_comparison (&lines, &ends, record, kinds);

  return TRUE;
}

static void
test_reasons_are_true (void)
{
  RulesRandom random = { 1 };
  guint n_compared = 0;
  guint kinds = 0;

  for (int table = 0; table < N_GAMES; table++) {
    g_autoptr (AjulRecord) game =
      test_game_new (2 + table % 3, table % RULES_N_SETS, (guint64) table);

    for (const AjulNode *node = game->root; node != NULL; node = node->first_child) {
      if (rules_position_has_moves (&node->snapshot->position))
        n_compared += check_position (&node->snapshot->position, &random, &kinds);
    }
  }

  g_test_message ("%u comparisons", n_compared);
  g_assert_cmpuint (n_compared, >, 5000);
  g_assert_cmphex (kinds, ==, (2U << AJUL_CAUSE_MARKER) - 1);
}

static void
test_no_praise_for_a_hopeless_line (void)
{
  g_autofree AjulPuzzle *puzzle =
    ajul_puzzle_make (&(AjulPuzzleRecipe){ 20261227, 2, RULES_DEFAULT_SET }, NULL, NULL);
  g_autoptr (AjulRecord) record = ajul_puzzle_to_record (puzzle, FALSE);
  g_autofree char *point = ajul_explain_better (&puzzle->position, &puzzle->comparison, record);
  g_autofree char *alone =
    ajul_explain_move (&puzzle->position, &puzzle->comparison.better, record);

  g_assert_cmpint (puzzle->comparison.better.moves[0], ==, test_move ("4C3"));
  g_assert_null (strstr (alone, "builds up"));
  g_assert_cmpstr (point, ==, "It saves 3 points on the floor.");
}

static void
test_turning_points (void)
{
  g_autoptr (AjulRecord) record = test_game_new (2, RULES_WALL_COLOURED, 11);
  g_autoptr (AjulReview) review = ajul_review_new (record->current);
  guint steps[AJUL_N_TURNING_POINTS];

  review->steps[2].verdict = (AjulVerdict){ .loss = 9, .mark = AJUL_MARK_BLUNDER };
  review->steps[3].verdict = (AjulVerdict){ .loss = 3, .mark = AJUL_MARK_INACCURACY };
  review->steps[4].verdict.loss = 1;
  g_assert_cmpuint (ajul_review_find_turning_points (review, steps), ==, 2);

  review->steps[0].luck[1] = -5;
  review->steps[5].verdict = (AjulVerdict){ .loss = 4, .mark = AJUL_MARK_MISTAKE };
  g_assert_cmpuint (ajul_review_find_turning_points (review, steps), ==, 3);
  g_assert_cmpmem (steps, sizeof steps, ((guint[]){ 0, 2, 5 }), sizeof steps);
  g_assert_cmpint (ajul_review_find_worst (review, 1), ==, 5);
  g_assert_cmpint (ajul_review_find_worst (review, 3), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/why/reasons-are-true", test_reasons_are_true);
  g_test_add_func ("/why/no-praise-for-a-hopeless-line", test_no_praise_for_a_hopeless_line);
  g_test_add_func ("/why/turning-points", test_turning_points);

  return g_test_run ();
}
