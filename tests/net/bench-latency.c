/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a move takes from one guest's runtime to the other's, on loopback. The host and each
 * spectator are `ajul-cli` processes; the two guests are in this one, to share a clock.
 *
 *   bench-latency AJUL-CLI SPECTATORS GAMES PAUSE-MS
 */

#include "base/ajul-work.h"
#include "game/ajul-human-seat.h"
#include "game/ajul-stand-in.h"
#include "net/guest/ajul-guest.h"

#define INVITE "invite: "

typedef struct {
  AjulGuest *guest;
  AjulRuntime *runtime;
} Guest;

static void
joined_cb (Guest *self, AjulRuntime *runtime)
{
  self->runtime = g_object_ref (runtime);
}

static void
ended_cb (AjulGuest *guest, const GError *error)
{
  g_assert_no_error (error);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
pause_for (guint ms)
{
  gboolean over = FALSE;

  g_timeout_add_once (ms, set_flag, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

/* Starts a process, and returns its first line. The rest fits in the pipe. */
static char *
spawn (GPtrArray *processes, const char *const *argv)
{
  GSubprocess *process = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
  g_autoptr (GDataInputStream) output =
    g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (output), FALSE);
  g_ptr_array_add (processes, process);

  return g_data_input_stream_read_line (output, NULL, NULL, NULL);
}

static AjulNode *
node_of (Guest *guest)
{
  return ajul_game_get_node (ajul_runtime_get_game (guest->runtime));
}

static void
time_moves (Guest guests[2], guint pause_ms, GArray *times)
{
  while (!ajul_snapshot_is_finished (node_of (&guests[0])->snapshot)) {
    int seat = MAX (ajul_runtime_get_input_seat (guests[0].runtime),
                    ajul_runtime_get_input_seat (guests[1].runtime));
    const AjulNode *node = node_of (&guests[MAX (seat, 0)]);
    RulesMove move;
    gint64 took;

    if (seat == RULES_NO_SEAT) {
      g_main_context_iteration (NULL, TRUE);
      continue;
    }

    move = ajul_stand_in_move (&node->snapshot->position);
    pause_for (pause_ms);

    took = -g_get_monotonic_time ();
    g_assert_true (ajul_runtime_play (guests[seat].runtime, move));
    while (node_of (&guests[1 - seat])->depth <= node->depth)
      g_main_context_iteration (NULL, TRUE);
    took += g_get_monotonic_time ();
    g_array_append_val (times, took);
  }
}

static void
play_game (const char *program, guint n_spectators, guint pause_ms, GArray *times)
{
  g_autoptr (GPtrArray) processes = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *line =
    spawn (processes, (const char *[]){ program, "host", "guest", "guest", NULL });
  g_autoptr (AjulInvitation) invitation = ajul_invitation_parse (line, NULL);
  Guest guests[2] = { 0 };

  for (guint i = 0; i < n_spectators; i++)
    g_free (spawn (processes,
                   (const char *[]){ program, "join", line + strlen (INVITE), "--watch", NULL }));

  for (int seat = 0; seat < 2; seat++) {
    g_autoptr (AjulActor) player = ajul_human_seat_new ();

    guests[seat].guest = ajul_guest_new (NULL, player);
    g_signal_connect_swapped (guests[seat].guest, "joined", G_CALLBACK (joined_cb), &guests[seat]);
    g_signal_connect (guests[seat].guest, "ended", G_CALLBACK (ended_cb), NULL);
    ajul_guest_join (guests[seat].guest, invitation);
    while (guests[seat].runtime == NULL)
      g_main_context_iteration (NULL, TRUE);
  }

  time_moves (guests, pause_ms, times);

  for (int seat = 0; seat < 2; seat++) {
    while (ajul_mirror_get_record (ajul_guest_get_mirror (guests[seat].guest)) == NULL)
      g_main_context_iteration (NULL, TRUE);
    ajul_guest_finish (guests[seat].guest);
    while (!ajul_guest_has_ended (guests[seat].guest))
      g_main_context_iteration (NULL, TRUE);
    g_object_unref (guests[seat].runtime);
    g_object_unref (guests[seat].guest);
  }

  /* A spectator succeeds only if it saw the game to its end. */
  for (guint i = 0; i < processes->len; i++)
    g_assert_true (g_subprocess_wait_check (processes->pdata[i], NULL, NULL));
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double
percentile_ms (GArray *times, guint percent)
{
  gint64 time = g_array_index (times, gint64, (times->len - 1) * percent / 100);

  return (double) time / G_TIME_SPAN_MILLISECOND;
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  guint n_spectators;

  g_assert_cmpint (argc, ==, 5);
  n_spectators = (guint) g_ascii_strtoull (argv[2], NULL, 10);
  for (guint64 n = g_ascii_strtoull (argv[3], NULL, 10); n > 0; n--)
    play_game (argv[1], n_spectators, (guint) g_ascii_strtoull (argv[4], NULL, 10), times);
  ajul_work_flush ();

  g_array_sort (times, compare_times);
  g_print ("%u spectators, %u moves: median %.2f ms, 99th percentile %.2f ms, worst %.2f ms\n",
           n_spectators, times->len, percentile_ms (times, 50), percentile_ms (times, 99),
           percentile_ms (times, 100));

  return 0;
}
