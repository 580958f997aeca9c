/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games from the records in cases/, played on, saved and opened again. */

#include "game-test.h"
#include "rules/notation.h"
#include "rules/playout.h"
#include "session/ajul-keeper.h"
#include "store/record/ajul-record-file.h"

#define HEADER "Ajul: 1\nPlayers: 2\nFirst: 1\n"
#define DEAL "\nDeal: ABDE ABEE ABBC CCDE BBCD\n"

static AjulRecord *
read_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  AjulRecord *record = ajul_record_read (text, strlen (text), NULL, &error);

  g_assert_no_error (error);

  return record;
}

static AjulRecord *
read_case (const char *name)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "game", "cases", name, NULL), &text, NULL, NULL));

  return read_text (text);
}

static AjulRuntime *
start (AjulRecord *record)
{
  AjulRuntime *runtime = ajul_runtime_new (record);

  test_settle ();

  return runtime;
}

static const AjulRecord *
get_record (AjulRuntime *runtime)
{
  return ajul_game_get_record (ajul_runtime_get_game (runtime));
}

static char *
save (AjulRuntime *runtime)
{
  return ajul_record_write (get_record (runtime), AJUL_WRITE_ALL);
}

static AjulRecord *
reopen (AjulRuntime *runtime)
{
  g_autofree char *text = save (runtime);

  return read_text (text);
}

static gboolean
saves (AjulRuntime *runtime, const char *part)
{
  g_autofree char *text = save (runtime);

  return strstr (text, part) != NULL;
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
count_changes (AjulRuntime *runtime, int *count)
{
  g_signal_connect_swapped (ajul_runtime_get_game (runtime), "notify::record",
                            G_CALLBACK (count_cb), count);
}

static void
undo (AjulRuntime *runtime)
{
  g_assert_true (test_undo (runtime));
  test_settle ();
}

static void
test_pause_and_resume (void)
{
  g_autoptr (AjulRuntime) runtime = start (read_case ("clock-refund.ajul"));
  g_autoptr (AjulRuntime) resumed = NULL;
  g_autoptr (AjulRecord) copy = NULL;
  gint64 spent_ms;
  int n_changes = 0;

  g_assert_false (saves (runtime, "Open Turn"));
  count_changes (runtime, &n_changes);
  g_usleep (20000);
  ajul_runtime_set_paused (runtime, TRUE);
  g_assert_cmpint (n_changes, ==, 1);
  ajul_runtime_note_time (runtime);
  g_assert_cmpint (n_changes, ==, 1);
  spent_ms = 300000 - ajul_runtime_get_time_left_ms (runtime, 0);
  g_assert_cmpint (spent_ms, >=, 20);

  copy = ajul_record_copy (get_record (runtime));
  g_assert_cmpint (ajul_record_get_open_turn_ms (copy), ==, spent_ms);

  resumed = ajul_runtime_new (reopen (runtime));
  g_assert_cmpint (ajul_runtime_get_time_left_ms (resumed, 0), ==, 300000 - spent_ms);
  g_assert_cmpint (ajul_runtime_get_time_left_ms (resumed, 1), ==, 300000);

  test_settle ();
  test_play (resumed, test_good_move (resumed));
  g_assert_cmpint (test_node (resumed)->snapshot->event.spent_ms, >=, spent_ms);
  g_assert_false (saves (resumed, "Open Turn"));
  undo (resumed);
  g_assert_cmpint (ajul_runtime_get_time_left_ms (resumed, 0), ==, 300000);
}

static void
test_undo_and_redo (void)
{
  g_autoptr (AjulRuntime) runtime = start (read_case ("clock-refund.ajul"));

  g_usleep (20000);
  undo (runtime);
  g_assert_false (saves (runtime, "Open Turn"));

  ajul_runtime_hold (runtime);
  test_redo (runtime);
  test_settle ();
  g_assert_cmpint (ajul_runtime_get_time_left_ms (runtime, 0), <=, 300000 - 20);
  g_assert_true (saves (runtime, "Open Turn: 3 "));
}

static void
test_resignation_keeps_the_turn (void)
{
  AjulRecord *record = test_record_new (3, RULES_WALL_COLOURED);
  g_autoptr (AjulRuntime) runtime = NULL;

  record->time_control = (AjulTimeControl){ AJUL_CLOCK_TOTAL, 300 };
  runtime = start (record);
  g_usleep (20000);
  ajul_runtime_resign (runtime, 2);
  test_settle ();
  g_assert_cmpuint (ajul_record_get_open_turn_ms (record), >=, 20);
  g_assert_true (saves (runtime, "Open Turn: 2 "));

  ajul_runtime_resign (runtime, 1);
  test_settle ();
  ajul_runtime_go_to (runtime, test_node (runtime)->parent);
  test_settle ();
  g_assert_false (saves (runtime, "Open Turn"));
}

static void
test_running_clock_is_saved (void)
{
  g_autoptr (AjulRuntime) runtime = start (read_case ("clock-refund.ajul"));
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (AjulKeeper) keeper = ajul_keeper_new (runtime);
  g_autoptr (AjulRecord) saved = NULL;
  int n_changes = 0;
  int n_disturbances = 0;

  g_assert_true (ajul_keeper_set_file (keeper, file));
  ajul_keeper_start (keeper, FALSE);
  count_changes (runtime, &n_changes);
  g_signal_connect_swapped (runtime, "notify", G_CALLBACK (count_cb), &n_disturbances);
  while (n_changes == 0)
    g_main_context_iteration (NULL, TRUE);

  ajul_work_flush ();
  test_settle ();
  g_assert_no_error (ajul_keeper_get_error (keeper));
  saved = ajul_record_load (file, NULL, NULL, NULL);
  g_assert_cmpuint (saved->current->open_turn_ms, >=, 5000);
  g_assert_cmpuint (saved->current->depth, ==, 3);
  g_assert_cmpint (n_disturbances, ==, 0);
  g_assert_true (g_file_delete (file, NULL, NULL));
}

static void
test_no_time_to_note (void)
{
  static const char *const texts[] = {
    HEADER DEAL,
    HEADER "Clock: 300+0\n" DEAL "Resign: 1\n\nCurrent: 0/1\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (AjulRuntime) runtime = start (read_text (texts[i]));
    g_autofree char *text = NULL;
    int n_changes = 0;

    count_changes (runtime, &n_changes);
    g_usleep (5000);
    ajul_runtime_set_paused (runtime, TRUE);
    text = save (runtime);
    g_assert_cmpstr (text, ==, texts[i]);
    g_assert_cmpint (n_changes, ==, 0);
  }
}

static void
test_timed_out_move (void)
{
  g_autoptr (AjulRuntime) runtime = start (read_case ("timed-out-move.ajul"));
  g_autoptr (AjulRecord) again = NULL;
  const AjulNode *old;

  test_play (runtime, test_good_move (runtime));
  while (test_node (runtime)->depth > 1)
    undo (runtime);
  test_play (runtime, rules_move_read ("4D3", 3));

  again = reopen (runtime);
  g_assert_true (again->current == again->root->first_child->first_child);
  g_assert_false (again->current->snapshot->event.timed_out);
  g_assert_cmpuint (again->current->snapshot->event.spent_ms, <, 10000);
  old = again->current->next_sibling;
  g_assert_true (old->snapshot->event.timed_out);
  g_assert_cmpuint (old->snapshot->event.spent_ms, ==, 10000);
  g_assert_nonnull (old->first_child);
}

static void
test_move_has_its_own_time (void)
{
  for (int timed = 0; timed < 2; timed++) {
    AjulRecord *record = read_text (HEADER "Clock: 300\n" DEAL "Moves: 4D3\nSpent: 9000\n");
    const AjulNode *old = record->current;
    g_autoptr (AjulRuntime) runtime = NULL;

    if (!timed)
      record->time_control.kind = AJUL_CLOCK_NONE;
    runtime = start (record);
    undo (runtime);
    test_play (runtime, old->snapshot->event.move);
    g_assert_true (old == (timed ? record->current->next_sibling : record->current));
    g_assert_cmpuint (record->current->snapshot->event.spent_ms, ==, timed ? 0 : 9000);
  }
}

static void
test_many_replays_still_open (void)
{
  g_autoptr (AjulRecord) record = read_case ("timed-out-move.ajul");
  AjulEvent event = record->current->snapshot->event;
  g_autofree char *text = NULL;

  for (event.spent_ms = 0; event.spent_ms < 600; event.spent_ms++)
    ajul_node_promote (ajul_node_follow (record->current->parent, &event));

  text = ajul_record_write (record, AJUL_WRITE_ALL);
  ajul_record_free (read_text (text));
}

static void
play_out (AjulRuntime *runtime, RulesRandom *random)
{
  test_settle ();
  while (ajul_runtime_get_input_seat (runtime) != RULES_NO_SEAT)
    test_play (runtime, rules_random_move (&test_node (runtime)->snapshot->position, random));

  g_assert_true (ajul_record_is_finished (get_record (runtime)));
}

static void
test_seed_is_not_invented (void)
{
  static const struct {
    const char *text;
    gboolean gets_seed;
  } cases[] = {
    { HEADER, TRUE },
    { HEADER DEAL, FALSE },
    { HEADER "Rated: yes\nSeat 1: master\n" DEAL "Moves: 4D3\n", TRUE },
    { HEADER "Rated: yes\nSeat 2: master\n" DEAL "Moves: 4D3\n", FALSE },
  };
  g_autoptr (AjulRuntime) finished = start (read_case ("no-seed.ajul"));
  g_autoptr (AjulRuntime) typed = start (read_text (HEADER DEAL));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AjulRuntime) runtime = start (read_text (cases[i].text));

    g_assert_cmpint (saves (runtime, "Seed"), ==, cases[i].gets_seed);
  }

  play_out (typed, &(RulesRandom){ 1 });
  g_assert_false (saves (typed, "Seed"));
  g_assert_false (saves (finished, "Seed"));
}

static AjulRuntime *
repeat (const AjulRecord *model)
{
  return ajul_runtime_new_with_deals (ajul_record_new (&model->root->snapshot->position), model);
}

static void
test_same_deals (void)
{
  g_autoptr (AjulRecord) model = read_case ("no-seed.ajul");
  g_autoptr (AjulRuntime) runtime = repeat (model);

  test_settle ();
  for (const AjulNode *node = model->root; node != NULL; node = node->first_child) {
    if (node->snapshot->event.kind == AJUL_EVENT_MOVE)
      test_play (runtime, node->snapshot->event.move);
  }

  g_assert_true (rules_position_equal (&test_node (runtime)->snapshot->position,
                                       &model->current->snapshot->position));
  g_assert_false (saves (runtime, "Seed"));
}

static const AjulEvent *
find_deal (const AjulRecord *record, int round)
{
  for (const AjulNode *node = record->root; node != NULL; node = node->first_child) {
    if (node->snapshot->event.kind == AJUL_EVENT_DEAL && node->snapshot->position.round == round)
      return &node->snapshot->event;
  }

  return NULL;
}

/* Other moves fill the lid differently. Only a colour that has run out may be missing. */
static void
test_nearest_deals (void)
{
  int n_inexact = 0;

  for (int game = 0; game < 12; game++) {
    g_autoptr (AjulRuntime) model = start (test_record_new (2 + game % 3, RULES_WALL_COLOURED));
    g_autoptr (AjulRuntime) runtime = NULL;
    RulesRandom random = { (guint64) game };

    play_out (model, &random);
    runtime = repeat (get_record (model));
    play_out (runtime, &random);
    g_assert_true (saves (runtime, "Seed: 1\n"));

    for (const AjulNode *node = test_node (runtime); node->parent != NULL; node = node->parent) {
      const AjulEvent *got = &node->snapshot->event;
      const AjulEvent *wanted = find_deal (get_record (model), node->snapshot->position.round);
      const RulesPosition *before = &node->parent->snapshot->position;

      if (got->kind != AJUL_EVENT_DEAL || wanted == NULL || ajul_event_equal (got, wanted))
        continue;

      n_inexact++;
      g_assert_false (ajul_snapshot_allows (node->parent->snapshot, wanted));
      for (int i = 0; i < RULES_MAX_FACTORIES; i++) {
        gboolean from_last_heap = node->snapshot->position.lid == before->lid
                                  || RULES_FACTORY_SIZE * i >= rules_tiles_total (before->bag);

        for (int colour = 0; from_last_heap && colour < RULES_N_COLOURS; colour++) {
          if (rules_tiles_count (got->deal.factories[i], colour)
              < rules_tiles_count (wanted->deal.factories[i], colour))
            g_assert_cmpint (rules_tiles_count (node->snapshot->position.bag, colour), ==, 0);
        }
      }
    }
  }

  g_assert_cmpint (n_inexact, >, 0);
}

static void
test_remote (void)
{
  g_autoptr (AjulRuntime) runtime = start (read_text (HEADER DEAL));
  g_autoptr (TestPuppet) host = test_puppet_new (FALSE);
  g_autoptr (AjulRuntime) guest = ajul_runtime_new_guest (read_text (HEADER), AJUL_ACTOR (host));
  g_autoptr (AjulRecord) again = NULL;
  int n_changes = 0;

  count_changes (runtime, &n_changes);
  g_assert_false (saves (runtime, "Remote"));
  ajul_runtime_set_remote (runtime, 1 << 1);
  g_assert_cmpint (n_changes, ==, 1);
  g_assert_true (saves (runtime, "\nRemote Seats: 2\n"));
  again = reopen (runtime);
  g_assert_cmpuint (again->remote, ==, 1 << 1);

  ajul_runtime_set_remote (guest, 1 << 0);
  ajul_runtime_mirror_headers (guest, again);
  test_settle ();
  g_assert_cmpuint (get_record (guest)->remote, ==, 1 << 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/cases/pause-and-resume", test_pause_and_resume);
  g_test_add_func ("/game/cases/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/game/cases/resignation-keeps-the-turn", test_resignation_keeps_the_turn);
  g_test_add_func ("/game/cases/running-clock-is-saved", test_running_clock_is_saved);
  g_test_add_func ("/game/cases/no-time-to-note", test_no_time_to_note);
  g_test_add_func ("/game/cases/timed-out-move", test_timed_out_move);
  g_test_add_func ("/game/cases/move-has-its-own-time", test_move_has_its_own_time);
  g_test_add_func ("/game/cases/many-replays-still-open", test_many_replays_still_open);
  g_test_add_func ("/game/cases/seed-is-not-invented", test_seed_is_not_invented);
  g_test_add_func ("/game/cases/same-deals", test_same_deals);
  g_test_add_func ("/game/cases/nearest-deals", test_nearest_deals);
  g_test_add_func ("/game/cases/remote", test_remote);

  return g_test_run ();
}
