/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A host and its guests in one process, over loopback. */

#include "base/ajul-work.h"
#include "game/ajul-human-seat.h"
#include "game/ajul-stand-in.h"
#include "net/guest/ajul-guest.h"
#include "net/host/ajul-door.h"
#include "net/host/ajul-host.h"
#include "net/link/ajul-keyring.h"
#include "net/wire/ajul-net-error.h"

#define LABEL "test"

/* The test's own time limit ends a wait that never does. */
#define WAIT_FOR(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static const char *const loopback[] = { "127.0.0.1", NULL };

typedef struct {
  AjulGuest *guest;
  AjulRuntime *runtime;
  GError *error;
} Guest;

/* A person in seat 1 and a guest in seat 2. */
typedef struct {
  AjulRuntime *runtime;
  AjulHost *host;
  Guest guests[AJUL_MAX_KNOCKS + 1];
} Fixture;

static void
open_game (Fixture *self, AjulRecord *record, AjulHostKeys *keys)
{
  g_autoptr (GError) error = NULL;

  self->runtime = ajul_runtime_new (record);
  self->host = ajul_host_new (self->runtime, keys);
  ajul_host_open (self->host, NULL, &error);
  g_assert_no_error (error);
}

static void
set_up (Fixture *self, gconstpointer unlisted)
{
  AjulHostKeys *keys = ajul_host_keys_new (NULL);
  RulesPosition start;
  AjulRecord *record;

  rules_position_init (&start, 2, RULES_WALL_COLOURED, 0);
  record = ajul_record_new (&start);
  record->time_control = (AjulTimeControl){ AJUL_CLOCK_TOTAL, 3600, 0 };
  ajul_host_keys_relabel (keys, LABEL);
  keys->guests = 1U << 1;
  keys->listed = unlisted == NULL;
  open_game (self, record, keys);
}

static void
guest_clear (Guest *self)
{
  g_clear_object (&self->runtime);
  g_clear_error (&self->error);
  if (self->guest != NULL)
    g_assert_finalize_object (g_steal_pointer (&self->guest));
}

static void
stored_cb (GObject *source, GAsyncResult *result, gpointer done)
{
  g_assert_true (ajul_work_succeeded (result, NULL));
  *(gboolean *) done = TRUE;
}

/* In a context of its own, so that the guests get no further meanwhile. */
static void
assert_keys_stored (void)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  gboolean done = FALSE;

  g_main_context_push_thread_default (context);
  ajul_keyring_flush_async (NULL, stored_cb, &done);
  while (!done)
    g_main_context_iteration (context, TRUE);
  g_main_context_pop_thread_default (context);
}

static void
kill_host (Fixture *self)
{
  g_assert_finalize_object (self->runtime);
  g_assert_finalize_object (self->host);
  assert_keys_stored ();
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->guests); i++)
    guest_clear (&self->guests[i]);
  kill_host (self);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
joined_cb (Guest *self, AjulRuntime *runtime)
{
  self->runtime = g_object_ref (runtime);
}

static void
ended_cb (Guest *self, const GError *error)
{
  self->error = error != NULL ? g_error_copy (error) : NULL;
}

static Guest *
prepare (Guest *self, const char *name)
{
  g_autoptr (AjulActor) player = name != NULL ? ajul_human_seat_new () : NULL;

  self->guest = ajul_guest_new (name, player);
  g_signal_connect_swapped (self->guest, "joined", G_CALLBACK (joined_cb), self);
  g_signal_connect_swapped (self->guest, "ended", G_CALLBACK (ended_cb), self);

  return self;
}

/* Without a name, it watches. */
static Guest *
join (Fixture *self, int index, const char *name)
{
  g_autofree char *text = ajul_host_dup_invitation (self->host);
  g_autoptr (AjulInvitation) invitation = ajul_invitation_parse (text, NULL);
  Guest *guest = prepare (&self->guests[index], name);

  ajul_guest_join (guest->guest, invitation);
  WAIT_FOR (guest->runtime != NULL || guest->error != NULL);

  return guest;
}

static Guest *
knock (Fixture *self, int index)
{
  Guest *guest = prepare (&self->guests[index], "Ada");

  ajul_guest_knock (guest->guest, loopback, ajul_host_get_keys (self->host)->port);
  WAIT_FOR (ajul_guest_get_check_code (guest->guest) != NULL || guest->error != NULL);

  return guest;
}

static const AjulRecord *
record_of (AjulRuntime *runtime)
{
  return ajul_game_get_record (ajul_runtime_get_game (runtime));
}

static const AjulSnapshot *
snapshot_of (AjulRuntime *runtime)
{
  return record_of (runtime)->current->snapshot;
}

static void
move (AjulRuntime *runtime)
{
  WAIT_FOR (ajul_runtime_get_input_seat (runtime) != RULES_NO_SEAT);
  g_assert_true (
    ajul_runtime_play (runtime, ajul_stand_in_move (&snapshot_of (runtime)->position)));
}

static void
wait_for_step (AjulRuntime *runtime, guint step)
{
  WAIT_FOR (record_of (runtime)->current->depth == step);
}

static void
test_late_spectator (Fixture *self, gconstpointer data)
{
  Guest *ada = join (self, 0, "Ada");
  Guest *late;

  move (self->runtime);
  move (ada->runtime);
  wait_for_step (self->runtime, 3);

  late = join (self, 1, NULL);
  g_assert_cmpuint (record_of (late->runtime)->current->depth, ==, 3);
  g_assert_true (
    ajul_state_same_snapshot (snapshot_of (late->runtime), snapshot_of (self->runtime)));
  g_assert_cmpstr (record_of (late->runtime)->names[1], ==, "Ada");
  g_assert_false (record_of (late->runtime)->has_seed);
  g_assert_cmpuint (ajul_host_get_n_spectators (self->host), ==, 1);

  ajul_runtime_resign (ada->runtime, 1);
  wait_for_step (late->runtime, 4);
  g_assert_cmpuint (ajul_snapshot_get_winners (snapshot_of (late->runtime)), ==, 1);
  g_assert_cmpuint (record_of (late->runtime)->seed, ==, record_of (self->runtime)->seed);

  wait_for_step (ada->runtime, 4);
  ajul_guest_finish (ada->guest);
  ajul_guest_finish (late->guest);
  WAIT_FOR (ajul_host_is_finished (self->host) && ajul_guest_has_ended (ada->guest));
  g_assert_no_error (ada->error);
}

static void
test_no_seed (Fixture *self, gconstpointer data)
{
  Guest *ada = join (self, 0, "Ada");

  move (self->runtime);
  ((AjulRecord *) record_of (self->runtime))->has_seed = FALSE;
  ajul_runtime_resign (ada->runtime, 1);
  WAIT_FOR (ajul_snapshot_is_finished (snapshot_of (ada->runtime)));

  g_assert_false (record_of (ada->runtime)->has_seed);
  g_assert_false (ajul_mirror_get_record (ajul_guest_get_mirror (ada->guest))->has_seed);
  g_assert_cmpuint (ajul_mirror_get_record (ajul_guest_get_mirror (ada->guest))->unknown->len, ==,
                    0);
}

static void
test_stand_in (Fixture *self, gconstpointer data)
{
  g_autoptr (AjulActor) stand_in = ajul_human_seat_new ();
  Guest *watcher = join (self, 1, NULL);
  Guest *ada = join (self, 0, "Ada");

  guest_clear (ada);
  WAIT_FOR (ajul_mirror_get_seat_state (ajul_guest_get_mirror (watcher->guest), 1)
            == AJUL_SEAT_AWAY);
  ajul_runtime_set_seat (self->runtime, 1, stand_in, "Stand-in", "greedy");
  WAIT_FOR (ajul_mirror_get_seat_state (ajul_guest_get_mirror (watcher->guest), 1)
            == AJUL_SEAT_STAND_IN);

  join (self, 0, "Ada");
  g_assert_cmpint (ajul_mirror_get_seat (ajul_guest_get_mirror (ada->guest)), ==, 1);
  g_assert_cmpstr (record_of (self->runtime)->names[1], ==, "Ada");
  g_assert_null (record_of (self->runtime)->players[1]);

  ajul_runtime_set_seat (self->runtime, 1, stand_in, "Too late", "greedy");
  g_assert_false (ajul_runtime_seat_is_human (self->runtime, 1));
  g_assert_cmpstr (record_of (self->runtime)->names[1], ==, "Ada");
}

static void
test_free_seat (Fixture *self, gconstpointer data)
{
  Guest *ada = join (self, 0, "Ada");

  join (self, 1, "Bob");
  g_assert_error (self->guests[1].error, AJUL_NET_ERROR, AJUL_NET_ERROR_NO_SEAT);

  ajul_host_free_seat (self->host, 1);
  g_assert_false (ajul_host_is_full (self->host));
  WAIT_FOR (ada->error != NULL);
  g_assert_error (ada->error, AJUL_NET_ERROR, AJUL_NET_ERROR_REFUSED);
  g_assert_nonnull (join (self, 2, "Bob")->runtime);

  ajul_host_close (self->host);
  WAIT_FOR (self->guests[2].error != NULL);
  g_assert_cmpstr (self->guests[2].error->message, ==, "The host has closed the table.");
  assert_keys_stored ();
  g_assert_null (ajul_host_keys_load (LABEL));
}

static void
test_host_loses_a_move (Fixture *self, gconstpointer data)
{
  Guest *ada = join (self, 0, "Ada");
  AjulRecord *saved;

  wait_for_step (self->runtime, 1);
  saved = ajul_record_copy (record_of (self->runtime));
  move (self->runtime);
  wait_for_step (ada->runtime, 2);

  kill_host (self);
  open_game (self, saved, ajul_host_keys_load (LABEL));
  g_assert_cmpint (ajul_host_get_seat_state (self->host, 1), ==, AJUL_SEAT_AWAY);
  wait_for_step (ada->runtime, 1);

  move (self->runtime);
  move (ada->runtime);
  wait_for_step (self->runtime, 3);
}

static void
test_move_while_cut_off (Fixture *self, gconstpointer data)
{
  Guest *ada = join (self, 0, "Ada");

  move (self->runtime);
  wait_for_step (ada->runtime, 2);
  ajul_host_suspend (self->host);
  WAIT_FOR (!ajul_guest_is_connected (ada->guest));
  move (ada->runtime);

  g_assert_true (ajul_host_open (self->host, NULL, NULL));
  wait_for_step (self->runtime, 3);
}

static void
test_clock_waits_for_animation (Fixture *self, gconstpointer data)
{
  Guest *ada = join (self, 0, "Ada");

  ajul_runtime_hold (ada->runtime);
  move (self->runtime);
  wait_for_step (self->runtime, 2);
  g_assert_true (ajul_runtime_get_held (self->runtime));

  /* The wait has its limit. */
  WAIT_FOR (!ajul_runtime_get_held (self->runtime));
  ajul_runtime_release (ada->runtime);
  move (ada->runtime);
  wait_for_step (self->runtime, 3);
}

static void
test_knock (Fixture *self, gconstpointer data)
{
  GListModel *knocks = ajul_host_get_knocks (self->host);
  Guest *first = knock (self, 0);
  Guest *second = knock (self, 1);
  g_autoptr (AjulCaller) declined = g_list_model_get_item (knocks, 0);
  g_autoptr (AjulCaller) approved = g_list_model_get_item (knocks, 1);

  g_assert_cmpstr (ajul_caller_get_code (declined), ==, ajul_guest_get_check_code (first->guest));
  g_assert_cmpstr (ajul_caller_get_code (approved), ==, ajul_guest_get_check_code (second->guest));
  g_assert_cmpstr (ajul_caller_get_name (approved), ==, "Ada");
  g_assert_false (ajul_host_is_full (self->host));

  ajul_caller_answer (declined, FALSE);
  ajul_caller_answer (declined, TRUE);
  ajul_caller_answer (approved, TRUE);
  g_assert_cmpuint (g_list_model_get_n_items (knocks), ==, 0);
  WAIT_FOR (first->error != NULL && second->runtime != NULL);
  g_assert_error (first->error, AJUL_NET_ERROR, AJUL_NET_ERROR_REFUSED);

  /* From now on it needs no approval. */
  ajul_host_suspend (self->host);
  g_assert_true (ajul_host_open (self->host, NULL, NULL));
  WAIT_FOR (ajul_host_get_seat_state (self->host, 1) == AJUL_SEAT_PRESENT);
}

static void
test_too_many_knocks (Fixture *self, gconstpointer data)
{
  for (int i = 0; i < AJUL_MAX_KNOCKS; i++)
    g_assert_null (knock (self, i)->error);
  g_assert_nonnull (knock (self, AJUL_MAX_KNOCKS)->error);

  guest_clear (&self->guests[0]);
  WAIT_FOR (g_list_model_get_n_items (ajul_host_get_knocks (self->host)) == AJUL_MAX_KNOCKS - 1);
}

static void
test_knocks_have_a_rate (Fixture *self, gconstpointer data)
{
  int n_codes = 0;

  for (; knock (self, 0)->error == NULL; n_codes++) {
    guest_clear (&self->guests[0]);
    WAIT_FOR (g_list_model_get_n_items (ajul_host_get_knocks (self->host)) == 0);
  }

  g_assert_cmpint (n_codes, >=, AJUL_KNOCK_BURST);
  g_assert_error (self->guests[0].error, AJUL_NET_ERROR, AJUL_NET_ERROR_REFUSED);
  g_assert_nonnull (join (self, 1, "Bob")->runtime);
}

static void
test_knock_unlisted (Fixture *self, gconstpointer data)
{
  g_assert_nonnull (knock (self, 0)->error);
  g_assert_cmpuint (g_list_model_get_n_items (ajul_host_get_knocks (self->host)), ==, 0);
}

static void
test_pause_ends_before_the_deal (Fixture *self, gconstpointer data)
{
  Guest *guest;

  ajul_runtime_set_paused (self->runtime, TRUE);
  guest = join (self, 0, "Ada");
  g_assert_true (ajul_runtime_get_paused (guest->runtime));
  g_assert_cmpuint (ajul_game_get_node (ajul_runtime_get_game (guest->runtime))->depth, ==, 0);

  ajul_runtime_set_paused (self->runtime, FALSE);
  WAIT_FOR (ajul_game_get_node (ajul_runtime_get_game (guest->runtime))->depth == 1);
  g_assert_false (ajul_runtime_get_paused (guest->runtime));
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("ajul-net.XXXXXX", NULL);
  const char *remove_home[] = { "rm", "-r", home, NULL };
  int status;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/net/table/late-spectator", Fixture, NULL, set_up, test_late_spectator, tear_down);
  g_test_add ("/net/table/no-seed", Fixture, NULL, set_up, test_no_seed, tear_down);
  g_test_add ("/net/table/stand-in", Fixture, NULL, set_up, test_stand_in, tear_down);
  g_test_add ("/net/table/free-seat", Fixture, NULL, set_up, test_free_seat, tear_down);
  g_test_add ("/net/table/host-loses-a-move", Fixture, NULL, set_up, test_host_loses_a_move,
              tear_down);
  g_test_add ("/net/table/move-while-cut-off", Fixture, NULL, set_up, test_move_while_cut_off,
              tear_down);
  g_test_add ("/net/table/clock", Fixture, NULL, set_up, test_clock_waits_for_animation, tear_down);
  g_test_add ("/net/table/knock", Fixture, NULL, set_up, test_knock, tear_down);
  g_test_add ("/net/table/pause-ends-before-the-deal", Fixture, NULL, set_up,
              test_pause_ends_before_the_deal, tear_down);
  g_test_add ("/net/table/too-many-knocks", Fixture, NULL, set_up, test_too_many_knocks, tear_down);
  g_test_add ("/net/table/knock-rate", Fixture, NULL, set_up, test_knocks_have_a_rate, tear_down);
  g_test_add ("/net/table/knock-unlisted", Fixture, "unlisted", set_up, test_knock_unlisted,
              tear_down);

  status = g_test_run ();
  g_spawn_sync (NULL, (char **) remove_home, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                NULL, NULL);

  return status;
}
