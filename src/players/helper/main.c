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
#include "players/ajul-loader.h"
#include "players/ajul-plugins.h"
#include "players/engine/ajul-engine-server.h"
#include "players/engine/ajul-process.h"
#include "players/helper/ajul-command.h"
#include "players/helper/ajul-guard.h"

enum {
  EXIT_USAGE = 2,
  EXIT_CANNOT_RUN = 126,
};

static void
prepend_path (const char *variable, const char *folder)
{
  const char *old = g_getenv (variable);
  g_autofree char *value =
    g_strjoin (G_SEARCHPATH_SEPARATOR_S, folder, old != NULL && *old != '\0' ? old : NULL, NULL);

  g_setenv (variable, value, TRUE);
}

/* The packages of the active venv, which exist only if it has the embedded Python's version. */
static void
add_venv_packages (void)
{
  const char *venv = g_getenv ("VIRTUAL_ENV");
  g_autofree char *python = realpath (AJUL_PYTHON_BINDIR "/python3", NULL);

  if (venv != NULL && python != NULL) {
    g_autofree char *version = g_path_get_basename (python);
    g_autofree char *packages = g_build_filename (venv, "lib", version, "site-packages", NULL);

    prepend_path ("PYTHONPATH", packages);
  }
}

static void
prepare_python (const AjulManifest *manifest)
{
  g_autofree char *typelibs = ajul_paths_locate (AJUL_LIBDIR "/girepository-1.0", "src/ajul");

  /* An embedded Python takes its library from the first python3 on PATH, unless these variables
   * move it. That of a venv, pyenv or conda would lack PyGObject. Setting PYTHONEXECUTABLE instead
   * would also mislead every other Python that the plugin starts.
   */
  prepend_path ("PATH", AJUL_PYTHON_BINDIR);
  g_unsetenv ("PYTHONEXECUTABLE");
  g_unsetenv ("PYTHONHOME");
  g_unsetenv ("PYTHONPLATLIBDIR");

  /* Our own need nothing from it, and its PyGObject may not suit libpeas. */
  if (!ajul_plugins_came_with_ajul (manifest))
    add_venv_packages ();

  prepend_path ("GI_TYPELIB_PATH", typelibs);
  prepend_path ("PYTHONPATH", manifest->folder);
  g_setenv ("PYTHONDONTWRITEBYTECODE", "1", TRUE);
  g_setenv ("PYTHONUNBUFFERED", "1", TRUE);
}

/* libpeas tells the cause, such as Python's traceback, in its first warning. The asking side quotes
 * the last line, so the vaguer warnings that follow are dropped.
 */
static void
load_log_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  gboolean *told = data;

  if (level & (G_LOG_LEVEL_INFO | G_LOG_LEVEL_DEBUG))
    return;

  if (!*told || g_strcmp0 (domain, "libpeas") != 0)
    g_printerr ("%s\n", message);
  *told = TRUE;
}

static AjulPlayer *
load (const AjulManifest *manifest, GError **error)
{
  gboolean told = FALSE;
  GLogLevelFlags fatal;
  AjulPlayer *player;

  if (manifest->error != NULL) {
    g_propagate_error (error, g_error_copy (manifest->error));
    return NULL;
  }

  if (manifest->is_python)
    prepare_python (manifest);

  fatal = g_log_set_always_fatal (G_LOG_LEVEL_ERROR);
  g_log_set_default_handler (load_log_cb, &told);
  player = ajul_loader_create_player (manifest, error);
  g_log_set_default_handler (g_log_default_handler, NULL);
  g_log_set_always_fatal (fatal);

  return player;
}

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

  player = load (manifest, &error);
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
