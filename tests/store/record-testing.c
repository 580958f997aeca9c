/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "record-testing.h"

#include "../stuck.h"
#include "rules/legal.h"
#include "rules/playout.h"

enum { STUCK_ODDS = 13 };

AjulRecord *
testing_record_new (int n_seats, RulesSet wall)
{
  RulesPosition start;
  AjulRecord *record;

  rules_position_init (&start, n_seats, wall, 0);
  record = ajul_record_new (&start);
  record->has_seed = TRUE;
  record->seed = 1;

  return record;
}

AjulNode *
testing_play (AjulNode *node, guint n_steps, RulesRandom *random)
{
  for (; n_steps > 0 && !ajul_snapshot_is_finished (node->snapshot); n_steps--) {
    const RulesPosition *position = &node->snapshot->position;
    AjulEvent event = { .kind = AJUL_EVENT_DEAL, .seat = RULES_NO_SEAT };

    if (position->phase == RULES_PHASE_DEAL) {
      event.deal = rules_deal_from_seed (position, rules_random_next (random));
    } else {
      event.kind = AJUL_EVENT_MOVE;
      event.seat = ajul_snapshot_get_seat_to_move (node->snapshot);
      event.move = rules_random_move (position, random);
    }

    node = ajul_node_follow (node, &event);
  }

  return node;
}

/* Adds a move that took time, a resignation or an early end, where one can follow. */
static void
add_rare_event (AjulNode *node, RulesRandom *random)
{
  const RulesPosition *position = &node->snapshot->position;
  AjulEvent event = { .kind = AJUL_EVENT_RESIGN,
                      .seat = (int) rules_random_below (random, position->n_seats) };

  if (ajul_snapshot_get_seat_to_move (node->snapshot) != RULES_NO_SEAT
      && rules_random_below (random, 2) == 0) {
    event.kind = AJUL_EVENT_MOVE;
    event.seat = ajul_snapshot_get_seat_to_move (node->snapshot);
    event.move = rules_random_move (position, random);
    event.spent_ms = rules_random_below (random, 100000);
    event.timed_out = rules_random_below (random, 4) == 0;
  }

  if (ajul_snapshot_is_stuck (node->snapshot) && rules_random_below (random, 2) == 0)
    event = (AjulEvent){ AJUL_EVENT_END };
  if (ajul_snapshot_allows (node->snapshot, &event))
    ajul_node_follow (node, &event);
}

static AjulNode *
pick_node (AjulNode *root, RulesRandom *random)
{
  AjulNode *picked = root;
  guint n_seen = 0;

  for (AjulNode *node = root; node != NULL; node = ajul_node_walk (node)) {
    if (rules_random_below (random, ++n_seen) == 0)
      picked = node;
  }

  return picked;
}

AjulRecord *
testing_record_new_random (guint64 seed)
{
  RulesRandom random = { seed };
  AjulRecord *record =
    testing_record_new (RULES_MIN_SEATS + (int) (seed % 3), (RulesSet) (seed % RULES_N_SETS));

  if (seed % STUCK_ODDS == STUCK_ODDS - 1) {
    ajul_record_free (record);
    record = testing_read ("Ajul: 1\nSeed: 1\nPosition: " STUCK_POSITION);
  }

  record->seed = rules_random_next (&random);
  add_rare_event (testing_play (record->root, rules_random_below (&random, 250), &random), &random);

  for (guint n_variations = rules_random_below (&random, 8); n_variations > 0; n_variations--) {
    testing_play (pick_node (record->root, &random), rules_random_below (&random, 20), &random);
    add_rare_event (pick_node (record->root, &random), &random);
  }

  record->current = pick_node (record->root, &random);
  ajul_node_visit (record->current);

  return record;
}

static void
assert_same_node (const AjulNode *a, const AjulNode *b)
{
  g_assert_nonnull (b);
  g_assert_cmpuint (a->depth, ==, b->depth);
  g_assert_true (rules_position_equal (&a->snapshot->position, &b->snapshot->position));
  g_assert_true (ajul_event_equal (&a->snapshot->event, &b->snapshot->event));
  g_assert_cmpuint (a->snapshot->event.spent_ms, ==, b->snapshot->event.spent_ms);
  g_assert_cmpint (a->snapshot->event.timed_out, ==, b->snapshot->event.timed_out);
  g_assert_cmpmem (a->snapshot->points, sizeof a->snapshot->points, b->snapshot->points,
                   sizeof b->snapshot->points);
}

void
testing_assert_same_game (const AjulRecord *a, const AjulRecord *b)
{
  const AjulNode *other = b->root;

  for (const AjulNode *node = a->root; node != NULL; node = ajul_node_walk (node)) {
    assert_same_node (node, other);
    g_assert_cmpint (node == a->current, ==, other == b->current);
    other = ajul_node_walk (other);
  }

  g_assert_null (other);
  assert_same_node (ajul_node_get_end (a->current), ajul_node_get_end (b->current));
  g_assert_cmpint (a->has_seed, ==, b->has_seed);
  g_assert_cmpuint (a->seed, ==, b->seed);
  g_assert_cmpint (a->rated, ==, b->rated);
  g_assert_cmpmem (&a->time_control, sizeof a->time_control, &b->time_control,
                   sizeof b->time_control);
  g_assert_cmpint (a->date != NULL, ==, b->date != NULL);
}

AjulRecord *
testing_read (const char *text)
{
  g_autoptr (GError) error = NULL;
  AjulRecord *record = ajul_record_read (text, strlen (text), NULL, &error);

  g_assert_no_error (error);

  return record;
}

char *
testing_dup_fixture (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (FIXTURE_PATH, &text, NULL, NULL));

  return text;
}
