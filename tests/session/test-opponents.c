/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-narrator.h"
#include "game/ajul-tally.h"
#include "players/ajul-level.h"
#include "session-test.h"
#include "session/ajul-local-session.h"
#include "session/ajul-setup.h"

#define AGAINST(player) HEADER "Seat 2: " player "\n" DEAL

static AjulRecord *
read_own_record (const char *text)
{
  AjulRecord *record = read_record (text);

  ajul_record_find_you (record);

  return record;
}

static void
test_how_it_ended (View *view)
{
  static const char *const cases[][3] = {
    { AGAINST ("greedy") "Resign: 2\n", "You win by resignation.", "Seat 2 resigned in round 1." },
    { AGAINST ("greedy") "Resign: 1\n", "Seat 2 wins by resignation.", "You resigned in round 1." },
    { AGAINST ("greedy") "Resign: 2\nLost On Time: 2\n", "You win on time.",
      "Seat 2 ran out of time in round 1." },
    { AGAINST ("greedy") "Resign: 1\nLost On Time: 1\n", "Seat 2 wins on time.",
      "You ran out of time in round 1." },
    { TWO_PEOPLE "Resign: 2\n", "Seat 1 wins by resignation.", "Seat 2 resigned in round 1." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AjulRecord) record = read_own_record (cases[i][0]);
    g_autofree char *result = ajul_narrate_result (record->current->snapshot, record);
    g_autofree char *ending = ajul_narrate_ending (record->current->snapshot, record);

    g_assert_cmpstr (result, ==, cases[i][1]);
    g_assert_cmpstr (ending, ==, cases[i][2]);
  }
}

/* In a whole game, no sentence names the person, and the sheets of the rounds add up. */
static void
test_a_whole_game (View *view)
{
  AjulSession *session = view_show_text (view, AGAINST ("greedy"));
  const AjulRecord *record = ajul_session_get_record (session);
  int total = 0;

  ajul_runtime_address_person (ajul_session_get_runtime (session));
  while (!ajul_session_has (session, AJUL_FINISHED)) {
    WAIT_UNTIL (ajul_session_has (session, AJUL_FINISHED | AJUL_CAN_HINT));
    if (ajul_session_has (session, AJUL_CAN_HINT))
      play (session, NULL);
  }

  for (const AjulNode *node = record->current; node->parent != NULL; node = node->parent) {
    g_autofree char *words = ajul_narrate_actions (node->parent->snapshot, node->snapshot, record);

    g_assert_null (strstr (words, "Seat 1"));
    g_assert_cmpint (g_str_has_prefix (words, "You take "), ==, node->snapshot->event.seat == 0);
    for (int origin = 0; ajul_snapshot_ends_round (node->snapshot) && origin < AJUL_N_ORIGINS;
         origin++)
      total += ajul_tally_round (node, 1).points[origin];
  }

  g_assert_cmpint (total, >, 0);
  g_assert_cmpint (total, ==, record->current->snapshot->position.boards[1].score);
}

static void
test_a_second_person_is_not_you (View *view)
{
  AjulSession *session = view_show_text (view, AGAINST ("greedy"));

  ajul_runtime_address_person (ajul_session_get_runtime (session));
  g_assert_true (ajul_record_is_you (ajul_session_get_record (session), 0));
  ajul_seating_give (ajul_session_get_seating (session), 1, AJUL_HUMAN, AJUL_SPEC_FROM_DATA, NULL,
                     NULL);
  g_assert_cmpuint (ajul_session_get_record (session)->you, ==, 0);
}

static void
test_next_level (View *view)
{
  static const struct {
    const char *text;
    int next;
  } cases[] = {
    { AGAINST ("master:level=2") "Resign: 2\n", 3 },
    { AGAINST ("master:threads=1,level=7") "Resign: 2\n", AJUL_N_LEVELS },
    { AGAINST ("master") "Resign: 2\n" },
    { AGAINST ("master:level=2") "Resign: 1\n" },
    { AGAINST (
      "master:level=2") "Resign: 1\nVariation 1: 0/1\nVariation Resign: 2\nCurrent: 1/2\n" },
    { AGAINST ("master:level=2") },
    { AGAINST ("greedy") "Resign: 2\n" },
    { TWO_PEOPLE "Resign: 2\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AjulRecord) record = read_own_record (cases[i].text);

    g_assert_cmpint (ajul_local_session_get_next_level (record), ==, cases[i].next);
  }
}

static void
test_choosing_an_opponent (View *view)
{
  static const char *const cases[][4] = {
    /* The seats, what they share, the choice, and the seats then. */
    { "human master:level=2,threads=1 greedy human", NULL, "master:level=5",
      "human master:level=5,threads=1 master:level=5 human" },
    { "master human master:level=8 human", "master:level=8", "human", "human human human human" },
    { "human human human human", "human", "greedy", "human greedy greedy greedy" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AjulSetup) setup = g_new0 (AjulSetup, 1);
    g_autofree char **players = g_strsplit (cases[i][0], " ", -1);
    g_auto (GStrv) wanted = g_strsplit (cases[i][3], " ", -1);
    g_autofree char *shared = NULL;

    setup->n_seats = RULES_MAX_SEATS;
    memcpy (setup->players, players, sizeof setup->players);
    shared = ajul_setup_dup_opponent (setup);
    g_assert_cmpstr (shared, ==, cases[i][1]);

    ajul_setup_set_opponent (setup, cases[i][2]);
    for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
      g_assert_cmpstr (setup->players[seat], ==, wanted[seat]);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/session/opponents/how-it-ended", test_how_it_ended);
  test_add ("/session/opponents/a-whole-game", test_a_whole_game);
  test_add ("/session/opponents/a-second-person-is-not-you", test_a_second_person_is_not_you);
  test_add ("/session/opponents/next-level", test_next_level);
  test_add ("/session/opponents/choosing-an-opponent", test_choosing_an_opponent);

  return test_run ();
}
