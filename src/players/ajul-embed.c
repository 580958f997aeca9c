/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-embed.h"

#include "base/ajul-paths.h"
#include "players/ajul-loader.h"
#include "players/ajul-plugins.h"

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

AjulPlayer *
ajul_embed_plugin (const AjulManifest *manifest, GError **error)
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
