/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach-test.h"
#include "coach/ajul-draft-lid.h"
#include "rules/validate.h"

enum { BLUE, YELLOW, RED };

static AjulDraft
make_draft (RulesSet wall)
{
  RulesPosition position;
  AjulDraft draft;

  rules_position_init (&position, 2, wall, 0);
  ajul_draft_init (&draft, &position);
  draft.round = 5;
  draft.sources[1][RED] = 4;

  return draft;
}

static void
assert_problem (const AjulDraft *draft,
                AjulDraftPart part,
                int seat,
                int index,
                const char *message)
{
  RulesPosition position = { 0 };
  g_autoptr (GPtrArray) problems = ajul_draft_check (draft, &position);
  const AjulDraftProblem *problem;

  g_assert_cmpuint (problems->len, ==, 1);
  problem = problems->pdata[0];
  g_assert_cmpstr (problem->message, ==, message);
  g_assert_cmpint (problem->part, ==, part);
  g_assert_cmpint (problem->seat, ==, seat);
  g_assert_cmpint (problem->index, ==, index);
  g_assert_cmpint (position.n_seats, ==, 0);
}

static void
test_real_positions (void)
{
  for (guint64 seed = 0; seed < 3 * RULES_N_SETS; seed++) {
    g_autoptr (AjulRecord) record = test_game_new (2 + (int) (seed % 3), seed % RULES_N_SETS, seed);

    for (const AjulNode *node = record->root; node != record->current; node = node->first_child) {
      g_autoptr (GPtrArray) problems = NULL;
      RulesPosition position;
      AjulDraft draft;

      ajul_draft_init (&draft, &node->snapshot->position);
      problems = ajul_draft_check (&draft, &position);
      g_assert_cmpuint (problems->len, ==, 0);
      g_assert_true (rules_position_equal (&position, &node->snapshot->position));
    }
  }
}

static void
test_material (void)
{
  AjulDraft draft = make_draft (RULES_WALL_COLOURED);
  g_autoptr (GPtrArray) problems = NULL;
  RulesPosition position;

  draft.lid[RED] = 10;
  draft.boards[0].floor[3] = RED;
  draft.boards[1].wall[0][2] = RED;
  draft.boards[1].line_colours[4] = RED;
  draft.boards[1].line_counts[4] = 3;
  draft.sources[9][RED] = 4;
  draft.boards[3].floor[0] = RED;
  g_assert_cmpint (ajul_draft_count_bag (&draft, RED), ==, 1);
  problems = ajul_draft_check (&draft, &position);
  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_cmpint (rules_board_floor_tile (&position.boards[0], 0), ==, RED);

  draft.n_seats = 4;
  assert_problem (&draft, AJUL_DRAFT_PART_TILES, 0, RED,
                  "There are 4 red tiles too many: the game has 20");

  draft = make_draft (RULES_WALL_COLOURED);
  draft.sources[1][BLUE] = 1;
  assert_problem (&draft, AJUL_DRAFT_PART_SOURCE, 0, 1, "Factory 1 holds more than 4 tiles");
  draft.sources[1][RED] = 2;
  assert_problem (&draft, AJUL_DRAFT_PART_SOURCE, 0, 1,
                  "Factory 1 must hold four tiles or none, as the bag is not empty");

  draft = make_draft (RULES_WALL_COLOURED);
  draft.boards[0].floor[0] = draft.boards[1].floor[2] = RULES_MARKER;
  assert_problem (&draft, AJUL_DRAFT_PART_FLOOR, 1, 0,
                  "The floor of seat 2 holds a second first-player marker");
}

static void
test_rules (void)
{
  AjulDraft draft = make_draft (RULES_WALL_GREY);

  draft.boards[1].wall[0][0] = draft.boards[1].wall[3][0] = BLUE;
  assert_problem (&draft, AJUL_DRAFT_PART_WALL, 1, 0, "Wall column 1 of seat 2 has a colour twice");

  draft = make_draft (RULES_WALL_COLOURED);
  draft.boards[1].wall[2][2] = BLUE;
  draft.boards[1].line_counts[2] = 1;
  assert_problem (&draft, AJUL_DRAFT_PART_LINE, 1, 2,
                  "Line 3 of seat 2 holds a colour that its wall row already has");

  draft = make_draft (RULES_WALL_COLOURED);
  draft.round = 1;
  draft.boards[0].wall[0][0] = BLUE;
  draft.boards[0].wall[0][1] = YELLOW;
  assert_problem (&draft, AJUL_DRAFT_PART_TURN, 0, 0,
                  "A wall row gains only one tile in each round, so this must be round 3 or later");

  draft = make_draft (RULES_WALL_COLOURED);
  draft.seat = 2;
  assert_problem (&draft, AJUL_DRAFT_PART_TURN, 0, 0, "The seat to move is not at this table");
}

static void
slip (AjulDraft *draft, RulesRandom *random)
{
  AjulDraftBoard *board = &draft->boards[rules_random_below (random, RULES_MAX_SEATS)];
  int index = (int) rules_random_below (random, RULES_WALL_SIZE);
  int colour = (int) rules_random_below (random, RULES_N_COLOURS);
  int any = (int) rules_random_below (random, 1000);

  switch (rules_random_below (random, 6)) {
  case 0:
    draft->sources[any % RULES_MAX_SOURCES][colour] = index * index;
    break;
  case 1:
    board->wall[index][colour] = any % RULES_N_KINDS - 1;
    break;
  case 2:
    board->line_colours[index] = colour;
    board->line_counts[index] = any % (index + 2);
    break;
  case 3:
    board->floor[index] = any % (RULES_N_KINDS + 1) - 1;
    break;
  case 4:
    draft->n_seats = 2 + any % 3;
    break;
  default:
    draft->rule_set = any % RULES_N_SETS;
    draft->seat = index % RULES_MAX_SEATS;
  }
}

/* Whatever is entered, what comes out is a valid position or has a reason. */
static void
test_slips (void)
{
  g_autoptr (AjulRecord) record = test_game_new (4, RULES_WALL_GREY, 5);
  RulesRandom random = { 1 };
  guint n_accepted = 0;
  guint n_refused = 0;

  for (const AjulNode *node = record->root; node != NULL; node = node->first_child) {
    for (int i = 0; i < 100; i++) {
      g_autoptr (GPtrArray) problems = NULL;
      RulesPosition position;
      AjulDraft draft;

      ajul_draft_init (&draft, &node->snapshot->position);
      for (int n = 0; n <= i % 4; n++)
        slip (&draft, &random);

      problems = ajul_draft_check (&draft, &position);
      if (problems->len == 0)
        g_assert_cmpint (rules_position_validate (&position).fault, ==, RULES_POSITION_VALID);
      *(problems->len == 0 ? &n_accepted : &n_refused) += 1;

      if (problems->len == 0) {
        for (int kind = 0; kind < RULES_N_KINDS; kind++)
          g_assert_cmpint (rules_position_count_kind (&position, kind), ==,
                           kind == RULES_MARKER ? 1 : RULES_TILES_PER_COLOUR);
      }
    }
  }

  g_assert_cmpuint (n_accepted, >, 500);
  g_assert_cmpuint (n_refused, >, 500);
}

static int
count_bag (const AjulDraft *draft)
{
  int count = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    g_assert_cmpint (ajul_draft_count_bag (draft, colour), >=, 0);
    count += ajul_draft_count_bag (draft, colour);
  }

  return count;
}

static void
test_lid_of_real_positions (void)
{
  for (guint64 seed = 0; seed < 3 * RULES_N_SETS; seed++) {
    g_autoptr (AjulRecord) record = test_game_new (2 + (int) (seed % 3), seed % RULES_N_SETS, seed);

    for (const AjulNode *node = record->root; node != record->current; node = node->first_child) {
      const RulesPosition *position = &node->snapshot->position;
      AjulDraft draft;

      ajul_draft_init (&draft, position);
      g_assert_null (ajul_draft_doubt_bag (&draft));
      ajul_draft_work_out_lid (&draft);
      g_assert_null (ajul_draft_doubt_bag (&draft));
      if (position->round <= 2 && !rules_has_discs (position->rule_set))
        g_assert_cmpint (count_bag (&draft), ==, rules_tiles_total (position->bag));
    }
  }
}

static void
test_lid (void)
{
  AjulDraft draft = make_draft (RULES_WALL_COLOURED);
  g_autofree char *doubt = NULL;

  draft.round = 3;
  draft.boards[0].wall[4][4] = BLUE;
  doubt = ajul_draft_doubt_bag (&draft);
  g_assert_cmpstr (
    doubt, ==,
    "The bag would hold 95 tiles, but by this round it has only 40: the rest are in the lid");

  ajul_draft_work_out_lid (&draft);
  g_assert_cmpint (count_bag (&draft), ==, 40);
  g_assert_cmpint (draft.lid[BLUE], >=, 4);
}

static void
test_deals (void)
{
  for (guint64 seed = 0; seed < 3 * RULES_N_SETS; seed++) {
    g_autoptr (AjulRecord) record = test_game_new (2 + (int) (seed % 3), seed % RULES_N_SETS, seed);

    for (const AjulNode *node = record->root; node != record->current; node = node->first_child) {
      const RulesPosition *position = &node->snapshot->position;
      const AjulEvent *event = &node->first_child->snapshot->event;
      AjulEvent entered = *event;
      g_autoptr (GError) error = NULL;
      AjulDraft draft;

      if (event->kind != AJUL_EVENT_DEAL)
        continue;

      ajul_draft_init (&draft, position);
      g_assert_cmpint (ajul_draft_check_deal (&draft, position, &entered.deal, &error), ==, 0);
      g_assert_nonnull (error);
      g_clear_error (&error);

      ajul_draft_set_deal (&draft, &event->deal);
      ajul_draft_check_deal (&draft, position, &entered.deal, &error);
      g_assert_no_error (error);
      g_assert_true (ajul_event_equal (&entered, event));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/draft/real-positions", test_real_positions);
  g_test_add_func ("/draft/material", test_material);
  g_test_add_func ("/draft/rules", test_rules);
  g_test_add_func ("/draft/slips", test_slips);
  g_test_add_func ("/draft/lid-of-real-positions", test_lid_of_real_positions);
  g_test_add_func ("/draft/lid", test_lid);
  g_test_add_func ("/draft/deals", test_deals);

  return g_test_run ();
}
