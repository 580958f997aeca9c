/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../rules/rules-test.h"
#include "game-test.h"
#include "game/ajul-narrator.h"
#include "rules/playout.h"

static AjulRecord *
record_after (const char *text, const char *move)
{
  RulesPosition position = position_of (text);
  AjulRecord *record = ajul_record_new (&position);

  record->names[0] = g_strdup ("<b>&%s");
  record->current =
    ajul_node_follow (record->root, &(AjulEvent){ AJUL_EVENT_MOVE, position.seat, move_of (move) });

  return record;
}

static void
test_words_for_a_take (void)
{
  g_autoptr (AjulRecord) record =
    record_after ("coloured 1 1 1 CCC*/AAAB/-/-/-/- ? ? " EMPTY_BOARD " " EMPTY_BOARD, "0C2");
  g_autofree char *told =
    ajul_narrate_actions (record->root->snapshot, record->current->snapshot, record);
  g_autofree char *turn = ajul_narrate_turn (record->current->snapshot, record);

  g_assert_cmpstr (told, ==,
                   "<b>&%s takes 3 red tiles from the centre to line 2. 1 tile falls to the floor. "
                   "The first-player marker comes along.");
  g_assert_cmpstr (turn, ==, "Seat 2 is to move.");
}

static void
test_words_for_the_end (void)
{
  g_autoptr (AjulRecord) record = record_after ("coloured 5 1 1 A/-/-/-/-/- ? ? "
                                                "0:" EMPTY_LINES ":.BCDE/EA.../D.A../C..A./B...A:- "
                                                "30:" EMPTY_LINES ":" EMPTY_WALL ":*",
                                                "0A1");
  g_autofree char *told =
    ajul_narrate_actions (record->root->snapshot, record->current->snapshot, record);

  g_assert_cmpstr (told, ==,
                   "<b>&%s takes 1 blue tile from the centre to line 1.\n"
                   "<b>&%s places a blue tile in row 1, column 1, for 10 points.\n"
                   "Seat 2 loses 1 point for the floor.\n"
                   "Round 5 is over. <b>&%s has 10 points. Seat 2 has 29 points.\n"
                   "<b>&%s gets 2 points for filling row 1.\n"
                   "<b>&%s gets 7 points for filling column 1.\n"
                   "<b>&%s gets 10 points for five blue tiles.\n"
                   "<b>&%s wins a tie at 29 points by having more full rows.");
}

static void
check_list (const AjulSnapshot *before, const AjulSnapshot *after)
{
  g_autoptr (GArray) actions = ajul_actions_new (before, after);
  g_autoptr (GArray) backwards = ajul_actions_new (after, before);
  const AjulAction *last = &g_array_index (actions, AjulAction, actions->len - 1);
  const RulesPosition *shown = &before->position;

  for (guint i = 0; i < actions->len; i++) {
    const AjulAction *action = &g_array_index (actions, AjulAction, i);

    g_assert_cmpint (action->kind, !=, AJUL_ACTION_JUMP);

    for (int seat = 0; seat < shown->n_seats; seat++) {
      int change = action->kind == AJUL_ACTION_SCORE && action->seat == seat ? action->points : 0;

      g_assert_cmpint (action->position.boards[seat].score, ==, shown->boards[seat].score + change);
    }
    shown = &action->position;
  }

  g_assert_cmpint (last->kind, ==, AJUL_ACTION_TURN_END);
  g_assert_true (rules_position_equal (&last->position, &after->position));
  g_assert_cmpint (g_array_index (backwards, AjulAction, 0).kind, ==, AJUL_ACTION_JUMP);
}

static void
test_lists_lead_to_the_next_snapshot (void)
{
  for (int wall = RULES_WALL_COLOURED; wall <= RULES_WALL_GREY; wall++) {
    g_autoptr (AjulRuntime) runtime = ajul_runtime_new (test_record_new (4, wall));
    RulesRandom random = { 3 };

    test_settle ();
    while (ajul_runtime_get_input_seat (runtime) != RULES_NO_SEAT)
      test_play (runtime, rules_random_move (&test_node (runtime)->snapshot->position, &random));

    for (AjulNode *node = test_node (runtime); node->parent != NULL; node = node->parent)
      check_list (node->parent->snapshot, node->snapshot);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/actions/words-for-a-take", test_words_for_a_take);
  g_test_add_func ("/game/actions/words-for-the-end", test_words_for_the_end);
  g_test_add_func ("/game/actions/lists-lead-to-the-next-snapshot",
                   test_lists_lead_to_the_next_snapshot);

  return g_test_run ();
}
