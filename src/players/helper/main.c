/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* ajul-helper runs a player away from the game, under a guard (ajul-guard.h):
 *
 *   ajul-helper plugin FILE.plugin   loads the plugin, and speaks the engine protocol for it; or
 *                                    runs its command, if it is an engine
 *   ajul-helper command WORD...      runs an engine
 *
 * Started by hand, as in a debugger, it has no lifeline and needs no guard.
 */

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/ajul-paths.h"
#include "players/ajul-embed.h"
#include "players/engine/ajul-engine-server.h"
#include "players/engine/ajul-process.h"
#include "players/helper/ajul-command.h"
#include "players/helper/ajul-guard.h"

enum {
  EXIT_USAGE = 2,
  EXIT_CANNOT_RUN = 126,
};

static int
serve_plugin (const AjulManifest *manifest)
{
  /* The protocol moves out of the plugin's reach: it reads nothing, and prints to standard error.
   */
  int input = fcntl (STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  int output = fcntl (STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulPlayer) player = NULL;

  if (input < 0 || output < 0 || freopen ("/dev/null", "r", stdin) == NULL
      || dup2 (STDERR_FILENO, STDOUT_FILENO) < 0) {
    perror (manifest->path);
    return EXIT_FAILURE;
  }
  setvbuf (stdout, NULL, _IOLBF, 0);

  player = ajul_embed_plugin (manifest, &error);
  if (player == NULL) {
    ajul_engine_refuse (output, error);
    return EXIT_FAILURE;
  }

  return ajul_engine_serve (player, input, output) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int
run_plugin (const char *path)
{
  g_autoptr (AjulManifest) manifest = NULL;
  g_autoptr (GError) error = NULL;

  ajul_paths_init_locale ();
  manifest = ajul_manifest_read (path);
  if (manifest->error != NULL || manifest->command == NULL)
    return serve_plugin (manifest);

  ajul_command_exec (manifest, &error);
  ajul_engine_refuse (STDOUT_FILENO, error);

  return EXIT_CANNOT_RUN;
}

int
main (int argc, char **argv)
{
  gboolean is_plugin = argc == 3 && g_str_equal (argv[1], "plugin");
  gboolean is_command = argc >= 3 && g_str_equal (argv[1], "command");
  struct stat lifeline;
  int status;

  if (!is_plugin && !is_command) {
    g_printerr ("Usage: ajul-helper plugin FILE.plugin | command WORD...\n");
    return EXIT_USAGE;
  }

  if (fstat (AJUL_LIFELINE_FD, &lifeline) == 0 && S_ISSOCK (lifeline.st_mode))
    ajul_guard_fork ();

  if (is_command) {
    execvp (argv[2], argv + 2);
    perror (argv[2]);
    return EXIT_CANNOT_RUN;
  }

  /* Nothing that a plugin has left behind may hold up the exit. */
  status = run_plugin (argv[2]);
  fflush (NULL);
  _exit (status);
}
