/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "train/stage.h"

enum { EXIT_USAGE = 2, BAR_WIDTH = 12, MAX_THREADS = 256 };

/* What makes the shipped weights, in order. A stage's name is the seed of its games. */
static const TrainStage recipe[] = {
  /* name, parent, output, wall, seats from and to, generations, games, nodes, passes, rates */
  { "two-1", NULL, NULL, "coloured", 2, 2, 150, 2000, 30, 1, 2e-3F, 7e-4F },
  { "two-2", "two-1", "coloured-2.net", "coloured", 2, 2, 900, 2000, 30, 1, 7e-4F, 3e-5F },
  { "four-1", NULL, NULL, "coloured", 4, 4, 100, 1200, 40, 1, 2e-3F, 7e-4F },
  { "four-2", "four-1", NULL, "coloured", 4, 4, 400, 800, 120, 2, 7e-4F, 5e-5F },
  { "four-3", "four-2", NULL, "coloured", 4, 4, 200, 500, 500, 2, 2.5e-4F, 2e-5F },
  { "four-4", "four-3", "coloured-4.net", "coloured", 4, 4, 300, 700, 600, 2, 3e-4F, 1e-5F },
  { "three", "four-2", NULL, "coloured", 3, 3, 220, 1200, 60, 1, 6e-4F, 3e-5F },
  { "three-2", "three", "coloured-3.net", "coloured", 3, 3, 260, 1600, 40, 1, 5e-4F, 2e-5F },
  { "grey", "two-2", "grey.net", "grey", 2, 4, 190, 1200, 40, 1, 9e-4F, 4e-5F },
  { "crystal-1", "grey", "crystal-1.net", "crystal-1", 2, 4, 130, 1200, 40, 1, 8e-4F, 4e-5F },
  { "crystal-2", "grey", "crystal-2.net", "crystal-2", 2, 4, 130, 1200, 40, 1, 8e-4F, 4e-5F },
};

static void
show_progress_cb (const TrainStage *stage, const TrainReport *report, void *data)
{
  int n_done = report->n_done;
  int seconds_left =
    (int) ((report->play_us + report->learn_us) * (stage->n_generations - n_done) / G_USEC_PER_SEC);
  g_autofree char *bar = g_strnfill ((gsize) (BAR_WIDTH * n_done / stage->n_generations), '#');
  bool overwrites = isatty (STDOUT_FILENO) && n_done < stage->n_generations;

  g_print ("%2d/%zu %-9s [%-*s] %7d games, error %.2f points and %.2f nats, %3d:%02d left%c",
           (int) (stage - recipe) + 1, G_N_ELEMENTS (recipe), stage->name, BAR_WIDTH, bar,
           n_done * stage->n_games, report->error, report->surprise, seconds_left / 60,
           seconds_left % 60, overwrites ? '\r' : '\n');
}

static gboolean
make_folder (const char *path, GError **error)
{
  if (g_mkdir_with_parents (path, 0777) == 0)
    return TRUE;

  int cause = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), "Cannot create %s: %s", path,
               g_strerror (cause));
  return FALSE;
}

static gboolean
train (const char *checkpoints, const char *folder, int n_threads, GError **error)
{
  if (!make_folder (folder, error) || !make_folder (checkpoints, error))
    return FALSE;

  for (const TrainStage *stage = recipe; stage < recipe + G_N_ELEMENTS (recipe); stage++) {
    if (!train_stage_run (stage, checkpoints, n_threads, show_progress_cb, NULL, error))
      return FALSE;

    if (stage->output != NULL) {
      g_autofree char *path = g_build_filename (folder, stage->output, NULL);

      if (!train_stage_export (stage, checkpoints, path, error))
        return FALSE;
      g_print ("Wrote %s\n", path);
    }
  }

  return TRUE;
}

int
main (int argc, char **argv)
{
  int n_threads = MIN ((int) g_get_num_processors (), MAX_THREADS);
  const GOptionEntry entries[] = {
    { "threads", 't', 0, G_OPTION_ARG_INT, &n_threads, "Play on N threads (all cores)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("CHECKPOINTS WEIGHTS");
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (
    context, "Trains master's nets by self-play, and writes them to the folder WEIGHTS.\n"
             "It can be stopped at any time, and goes on from the folder CHECKPOINTS.");
  g_option_context_add_main_entries (context, entries, NULL);

  if (!g_option_context_parse (context, &argc, &argv, &error)) {
    g_printerr ("%s\n", error->message);
    return EXIT_USAGE;
  }
  if (argc != 3 || n_threads < 1 || n_threads > MAX_THREADS) {
    g_printerr ("Give two folders, and from 1 to %d threads. See --help.\n", MAX_THREADS);
    return EXIT_USAGE;
  }

  if (!train (argv[1], argv[2], n_threads, &error)) {
    g_printerr ("%s\n", error->message);
    return EXIT_FAILURE;
  }

  return EXIT_SUCCESS;
}
