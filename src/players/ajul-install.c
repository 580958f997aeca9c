/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-install.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "players/ajul-players.h"
#include "players/ajul-plugins.h"

/* Beyond these, the wrong folder was chosen, or its links go in a circle. */
enum {
  MAX_DEPTH = 16,
  MAX_FILES = 20000,
};

static gboolean
fail_on_errno (GError **error, const char *path)
{
  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                            _("%1$s cannot be written: %2$s"), path, g_strerror (errno));
}

/* It does not follow links. */
static gboolean
remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
    g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }

  return g_remove (path) == 0;
}

static gboolean
is_clutter (const char *name)
{
  static const char *const patterns[] = { ".*",     "__pycache__", "meson-*",
                                          "*.so.p", "build.ninja", "compile_commands.json" };

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++) {
    if (g_pattern_match_simple (patterns[i], name))
      return TRUE;
  }

  return FALSE;
}

static gboolean
copy_tree (const char *from,
           const char *to,
           int depth,
           int *n_files,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (GDir) dir = NULL;
  const char *name;

  if (depth > MAX_DEPTH || ++*n_files > MAX_FILES)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                              _("The folder holds too much to be a plugin"));

  if (g_file_test (from, G_FILE_TEST_IS_REGULAR)) {
    g_autoptr (GFile) source = g_file_new_for_path (from);
    g_autoptr (GFile) target = g_file_new_for_path (to);

    return g_file_copy (source, target, G_FILE_COPY_NONE, cancellable, NULL, NULL, error);
  }

  if (!g_file_test (from, G_FILE_TEST_IS_DIR))
    return TRUE;

  dir = g_dir_open (from, 0, error);
  if (dir == NULL)
    return FALSE;
  if (g_mkdir (to, 0755) != 0)
    return fail_on_errno (error, to);

  while ((name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *source = g_build_filename (from, name, NULL);
    g_autofree char *target = g_build_filename (to, name, NULL);

    if (!is_clutter (name) && !copy_tree (source, target, depth + 1, n_files, cancellable, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
try_copy (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (AjulManifest) manifest = ajul_manifest_read (path);
  g_autoptr (AjulPlayer) player = ajul_players_load_manifest (manifest, cancellable, error);

  return player != NULL;
}

static gboolean
move_into_place (const char *copy, const char *target, const char *old, GError **error)
{
  gboolean had_old = g_rename (target, old) == 0;

  if (g_rename (copy, target) == 0)
    return TRUE;

  fail_on_errno (error, target);
  if (had_old)
    g_rename (old, target);

  return FALSE;
}

static AjulManifest *
install (const AjulManifest *source,
         const char *plugins,
         const char *scratch,
         GCancellable *cancellable,
         GError **error)
{
  g_autofree char *name = g_path_get_basename (source->path);
  g_autofree char *copy = g_build_filename (scratch, "new", NULL);
  g_autofree char *copy_manifest = g_build_filename (copy, name, NULL);
  g_autofree char *old = g_build_filename (scratch, "old", NULL);
  g_autofree char *target = g_build_filename (plugins, source->id, NULL);
  g_autofree char *target_manifest = g_build_filename (target, name, NULL);
  int n_files = 0;

  if (!copy_tree (source->folder, copy, 0, &n_files, cancellable, error)
      || !try_copy (copy_manifest, cancellable, error)
      || !ajul_plugins_set_enabled (source->id, TRUE, error))
    return NULL;

  /* A copy of itself would lack the hidden files, such as its author's repository. */
  if (!g_str_has_prefix (source->path, target) || source->path[strlen (target)] != G_DIR_SEPARATOR)
    return move_into_place (copy, target, old, error) ? ajul_manifest_read (target_manifest) : NULL;

  return ajul_manifest_read (source->path);
}

AjulManifest *
ajul_install_plugin (const char *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (AjulManifest) source = ajul_manifest_find (folder, error);
  g_autofree char *plugins = ajul_plugins_get_user_folder ();
  /* Hidden from scans, and on the same file system. */
  g_autofree char *scratch = g_build_filename (plugins, ".install-XXXXXX", NULL);
  AjulManifest *installed;

  if (source == NULL)
    return NULL;

  if (source->error != NULL) {
    g_propagate_error (error, g_error_copy (source->error));
    return NULL;
  }

  if (ajul_plugins_is_bundled_id (source->id)) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       _("“%s” is the name of one of Ajul’s own players"), source->id);
    return NULL;
  }

  if (g_mkdir_with_parents (plugins, 0700) != 0 || g_mkdtemp (scratch) == NULL) {
    fail_on_errno (error, plugins);
    return NULL;
  }

  installed = install (source, plugins, scratch, cancellable, error);
  remove_tree (scratch);

  return installed;
}

gboolean
ajul_uninstall_plugin (const char *id, GError **error)
{
  g_autofree char *plugins = ajul_plugins_get_user_folder ();
  g_autofree char *folder = g_build_filename (plugins, id, NULL);

  if (!ajul_spec_is_plugin_id (id) || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_NOT_FOUND,
                              _("No player named “%1$s” is installed in %2$s"), id, plugins);

  return remove_tree (folder) ? ajul_plugins_set_enabled (id, TRUE, error)
                              : fail_on_errno (error, folder);
}
