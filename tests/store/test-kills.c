/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Kills a process that plays and autosaves as fast as it can, and resumes its game as the next
 * launch would. An argument gives the number of kills.
 */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/ajul-paths.h"
#include "game/ajul-stand-in.h"
#include "record-testing.h"
#include "session/ajul-keeper.h"

#define VICTIM_OPTION "--victim"

enum {
  USUAL_KILLS = 20,
  MAX_LIFE_US = 20000,
};

static const char *program;
static guint64 n_kills = USUAL_KILLS;

static void
resumed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(AjulStoredGame **) user_data = ajul_work_finish (result, NULL);
}

static AjulStoredGame *
resume (void)
{
  AjulStoredGame *game = NULL;

  ajul_storage_resume_async (AJUL_FIRST_USER, resumed_cb, &game);
  while (game == NULL)
    g_main_context_iteration (NULL, TRUE);

  return game;
}

/* Tells each step as it is shown, and whether it ends the game. */
static void
report_cb (AjulGame *game)
{
  printf ("%u %d\n", ajul_game_get_node (game)->depth, ajul_game_is_finished (game));
  fflush (stdout);
}

G_NORETURN static void
run_victim (void)
{
  AjulStoredGame *stored = resume ();
  AjulRuntime *runtime = ajul_runtime_new (
    stored->record != NULL ? stored->record : testing_record_new (4, RULES_WALL_GREY));
  AjulGame *game = ajul_runtime_get_game (runtime);
  AjulKeeper *keeper = ajul_keeper_new (runtime);

  ajul_keeper_set_claim (keeper, stored->claim);
  ajul_keeper_start (keeper, TRUE);
  g_signal_connect (game, "notify::snapshot", G_CALLBACK (report_cb), NULL);
  report_cb (game);

  for (;;) {
    g_main_context_iteration (NULL, TRUE);
    if (ajul_runtime_get_input_seat (runtime) != RULES_NO_SEAT)
      ajul_runtime_play (runtime, ajul_stand_in_move (ajul_game_get_position (game)));
  }
}

/* Returns the last step that the victim showed. */
static guint
kill_victim (gboolean *ended)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GSubprocess) victim = NULL;
  g_autoptr (GDataInputStream) reports = NULL;
  guint depth = 0;
  char *line;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  victim = g_subprocess_launcher_spawn (launcher, NULL, program, VICTIM_OPTION, NULL);
  reports = g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));
  line = g_data_input_stream_read_line (reports, NULL, NULL, NULL);

  g_usleep ((gulong) g_test_rand_int_range (0, MAX_LIFE_US));
  g_subprocess_force_exit (victim);
  g_assert_true (g_subprocess_wait (victim, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);

  for (; line != NULL; line = g_data_input_stream_read_line (reports, NULL, NULL, NULL)) {
    depth = (guint) strtoul (line, NULL, 10);
    *ended = g_str_has_suffix (line, " 1");
    g_free (line);
  }

  return depth;
}

static void
assert_no_litter (void)
{
  g_autofree char *folder = ajul_paths_user_data ("games");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_assert_true (g_str_has_suffix (name, ".ajul") || g_str_has_suffix (name, ".playing"));
}

static void
test_kills (void)
{
  guint n_short = 0;
  guint n_finished = 0;

  for (guint64 i = 0; i < n_kills; i++) {
    gboolean ended = FALSE;
    guint shown = kill_victim (&ended);
    g_autoptr (AjulStoredGame) game = resume ();
    guint kept = game->record != NULL ? game->record->current->depth : 0;

    g_assert_null (game->warning);
    assert_no_litter ();

    if (game->record == NULL && ended) {
      n_finished++;
    } else {
      g_assert_cmpuint (kept + 1, >=, shown);
      n_short += kept < shown;
    }

    g_clear_pointer (&game->claim, ajul_claim_free);
    ajul_work_flush ();
  }

  g_test_message ("%" G_GUINT64_FORMAT
                  " kills: %u lost the step in progress, %u came after a game's end",
                  n_kills, n_short, n_finished);
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], VICTIM_OPTION))
    run_victim ();

  program = argv[0];
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  if (argc > 1)
    g_assert_true (g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXUINT, &n_kills, NULL));

  g_test_add_func ("/storage/kills", test_kills);

  return g_test_run ();
}
