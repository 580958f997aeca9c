/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What must hold in every state of seeded random games, on each kind of table. */

#include "rules-test.h"
#include "rules/ending.h"
#include "rules/playout.h"
#include "rules/score.h"

enum { N_GAMES = 10 * 3 * RULES_N_SETS, N_MOVE_CODES = 1 << 13 };

typedef void (*Property) (const RulesPosition *position, RulesMove move);

static void
for_each_state (Property check)
{
  for (int game = 0; game < N_GAMES; game++) {
    RulesRandom random = { (uint64_t) game };
    RulesPosition position;
    int n_seats = RULES_MIN_SEATS + game % 3;

    rules_position_init (&position, n_seats, (RulesSet) (game / 3 % RULES_N_SETS),
                         game / 24 % n_seats);

    while (position.phase != RULES_PHASE_OVER) {
      g_assert_cmpint (position.round, <=, RULES_LAST_ROUND);

      if (position.phase == RULES_PHASE_DEAL) {
        check (&position, RULES_NO_MOVE);
        rules_deal_random (&position, &random);
      } else {
        RulesMove move = rules_random_move (&position, &random);

        g_assert_cmpint (rules_check_move (&position, move), ==, RULES_MOVE_LEGAL);
        check (&position, move);
        rules_play (&position, move);
      }
    }

    check (&position, RULES_NO_MOVE);
    g_assert_cmpuint (rules_winners (&position), !=, 0);
  }
}

static void
tiles_are_conserved (const RulesPosition *position, RulesMove move)
{
  for (int kind = 0; kind < RULES_N_KINDS; kind++)
    g_assert_cmpint (rules_position_count_kind (position, kind), ==,
                     kind == RULES_MARKER ? 1 : RULES_TILES_PER_COLOUR);
}

/* Reading rebuilds the bit masks from nothing, so this also checks their upkeep during play. */
static void
notation_round_trips (const RulesPosition *position, RulesMove move)
{
  char text[RULES_POSITION_TEXT_SIZE];
  RulesPosition read;

  rules_position_write (position, text);
  g_assert_cmpint (rules_position_read (text, strlen (text), &read).fault, ==,
                   RULES_POSITION_VALID);
  g_assert_true (rules_position_equal (position, &read));

  if (move != RULES_NO_MOVE)
    g_assert_cmpuint (move_of (rules_move_write (move, text)), ==, move);
}

/* Passes go by colour first. */
static unsigned
order_of (RulesMove move)
{
  return rules_move_is_pass (move) ? (unsigned) (rules_move_colour (move) << 16 | move) : move;
}

static void
lists_match_checks (const RulesPosition *position, RulesMove move)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (position, moves);
  int n_legal = 0;

  for (unsigned code = 0; code < N_MOVE_CODES; code++)
    n_legal += rules_check_move (position, code) == RULES_MOVE_LEGAL;

  for (int i = 0; i < n_moves; i++) {
    g_assert_cmpint (rules_check_move (position, moves[i]), ==, RULES_MOVE_LEGAL);
    if (i > 0)
      g_assert_cmpuint (order_of (moves[i - 1]), <, order_of (moves[i]));
  }

  g_assert_cmpint (n_legal, ==, n_moves);
  g_assert_cmpint (rules_count_moves (position), ==, n_moves);
}

static void
add_points_cb (const RulesStep *step, const RulesPosition *position, void *data)
{
  int *gains = data;

  tiles_are_conserved (position, RULES_NO_MOVE);
  if (step->points != 0)
    gains[step->seat] += step->points;
}

static void
steps_add_up (const RulesPosition *position, RulesMove move)
{
  RulesPosition plain = *position;
  RulesPosition observed = *position;
  int gains[RULES_MAX_SEATS] = { 0 };

  if (move == RULES_NO_MOVE)
    return;

  rules_play (&plain, move);
  rules_play_observed (&observed, move, add_points_cb, gains);
  g_assert_true (rules_position_equal (&plain, &observed));

  for (int seat = 0; seat < position->n_seats; seat++)
    g_assert_cmpint (position->boards[seat].score + gains[seat], ==, plain.boards[seat].score);
}

static void
projection_comes_true (const RulesPosition *position, RulesMove move)
{
  RulesPosition taken = *position;
  RulesPosition scored = *position;

  if (!rules_move_is_take (move) || rules_chooses_column (position->rule_set))
    return;

  rules_take (&taken, move);
  rules_play (&scored, move);

  for (int seat = 0; taken.offers == 0 && seat < position->n_seats; seat++) {
    RulesBoard board = rules_project_board (&taken, seat);
    int bonus =
      scored.phase == RULES_PHASE_OVER ? rules_board_bonus (position->rule_set, &board) : 0;

    g_assert_cmpint (board.score + bonus, ==, scored.boards[seat].score);
  }
}

static void
deals_are_possible (const RulesPosition *position, RulesMove move)
{
  RulesPosition dealt = *position;
  RulesDealCheck check;
  RulesDeal deal;

  if (position->phase != RULES_PHASE_DEAL)
    return;

  deal = rules_deal_from_seed (position, position->lid);
  check = rules_deal_check (position, &deal);
  g_assert_cmpint (check.fault, ==, RULES_DEAL_POSSIBLE);
  g_assert_false (check.fifth_came_early);
  rules_deal_apply (&dealt, &deal);
  tiles_are_conserved (&dealt, RULES_NO_MOVE);
  notation_round_trips (&dealt, RULES_NO_MOVE);
}

/* "Last round" is never taken back, and no game ends by a placement without notice. */
static void
ends_are_foreseen (const RulesPosition *position, RulesMove move)
{
  RulesPosition next = *position;
  RulesEnd end = rules_foresee_end (position);

  if (move == RULES_NO_MOVE)
    return;

  rules_play (&next, move);
  if (end == RULES_END_CERTAIN)
    g_assert_true (next.phase == RULES_PHASE_OVER
                   || rules_foresee_end (&next) == RULES_END_CERTAIN);
  if (next.phase == RULES_PHASE_OVER && rules_move_is_placement (move)
      && rules_full_rows (next.boards[position->seat].wall) != 0)
    g_assert_cmpint (end, !=, RULES_END_NOT_IN_SIGHT);
}

/* The loop that is timed plays the very games that the referee would. */
static void
test_play_out (void)
{
  for (int game = 0; game < N_GAMES; game++) {
    RulesRandom dice = { (uint64_t) game }, same_dice = dice;
    RulesPosition fast, slow;
    int n_moves = 0;

    rules_position_init (&fast, RULES_MIN_SEATS + game % 3, (RulesSet) (game % RULES_N_SETS), 0);
    for (slow = fast; slow.phase != RULES_PHASE_OVER;) {
      int gains[RULES_MAX_SEATS] = { 0 };

      if (slow.phase == RULES_PHASE_DEAL) {
        rules_deal_random (&slow, &same_dice);
      } else {
        rules_play_observed (&slow, rules_random_move (&slow, &same_dice), add_points_cb, gains);
        n_moves++;
      }
    }

    g_assert_cmpint (rules_play_out (&fast, &dice), ==, n_moves);
    g_assert_true (rules_position_equal (&fast, &slow));
  }
}

static void
test_property (gconstpointer data)
{
  for_each_state (*(const Property *) data);
}

static void
test_random_moves_are_uniform (void)
{
  const int each = 2000;
  RulesPosition position = position_of ("coloured 2 1 1 AC*/AAAB/ABCD/EEEE/-/- ? ? "
                                        "0:A/B/-/-/C:...../...../..A../...../.....:- " EMPTY_BOARD);
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (&position, moves);
  int counts[N_MOVE_CODES] = { 0 };
  RulesRandom random = { 7 };

  for (int i = 0; i < each * n_moves; i++)
    counts[rules_random_move (&position, &random)]++;

  /* Four standard deviations. */
  for (int i = 0; i < n_moves; i++)
    g_assert_cmpint (ABS (counts[moves[i]] - each), <, 180);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    Property check;
  } properties[] = {
    { "/rules/properties/tiles-are-conserved", tiles_are_conserved },
    { "/rules/properties/notation-round-trips", notation_round_trips },
    { "/rules/properties/lists-match-checks", lists_match_checks },
    { "/rules/properties/steps-add-up", steps_add_up },
    { "/rules/properties/projection-comes-true", projection_comes_true },
    { "/rules/properties/deals-are-possible", deals_are_possible },
    { "/rules/properties/ends-are-foreseen", ends_are_foreseen },
  };

  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i].check, test_property);
  g_test_add_func ("/rules/properties/play-out", test_play_out);
  g_test_add_func ("/rules/properties/random-moves-are-uniform", test_random_moves_are_uniform);

  return g_test_run ();
}
