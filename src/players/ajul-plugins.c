/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-plugins.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ajul-file.h"
#include "base/ajul-paths.h"
#include "players/ajul-player-error.h"

/* Under the prefix of an add-on, and of a plugin that was built with its template's meson.build. */
#define PLAIN_PLUGINS_DIR "lib/ajul/plugins"

/* Flatpak puts this file in every sandbox. */
#define FLATPAK_MARK "/.flatpak-info"

static char *
get_own_folder (void)
{
  return ajul_paths_locate (AJUL_LIBDIR "/ajul/plugins", "plugins");
}

static void
add_folder (GPtrArray *folders, char *folder)
{
  if (g_ptr_array_find_with_equal_func (folders, folder, g_str_equal, NULL))
    g_free (folder);
  else
    g_ptr_array_add (folders, folder);
}

gboolean
ajul_plugins_are_sandboxed (void)
{
  return g_file_test (FLATPAK_MARK, G_FILE_TEST_EXISTS);
}

GStrv
ajul_plugins_get_search_path (void)
{
  const char *variable = g_getenv ("AJUL_PLUGIN_PATH");
  g_auto (GStrv) given =
    g_strsplit (variable != NULL ? variable : "", G_SEARCHPATH_SEPARATOR_S, -1);
  GPtrArray *folders = g_ptr_array_new ();

  for (char **folder = given; *folder != NULL; folder++) {
    if (**folder != '\0')
      add_folder (folders, g_canonicalize_filename (*folder, NULL));
  }

  add_folder (folders, ajul_plugins_get_user_folder ());
  if (ajul_plugins_are_sandboxed ())
    add_folder (folders, ajul_paths_locate ("extensions/" PLAIN_PLUGINS_DIR, "plugins"));
  add_folder (folders, get_own_folder ());
  add_folder (folders, ajul_paths_locate (PLAIN_PLUGINS_DIR, "plugins"));
  g_ptr_array_add (folders, NULL);

  return (GStrv) g_ptr_array_free (folders, FALSE);
}

char *
ajul_plugins_get_user_folder (void)
{
  return ajul_paths_user_data ("plugins");
}

gboolean
ajul_plugins_is_bundled_id (const char *id)
{
  static const char *const bundled[] = { "greedy", "master", "monte-carlo", "random", NULL };

  return g_strv_contains (bundled, id);
}

gboolean
ajul_plugins_came_with_ajul (const AjulManifest *manifest)
{
  g_autofree char *own = get_own_folder ();
  g_autofree char *folder = g_build_filename (own, manifest->id, NULL);

  return g_str_equal (manifest->folder, folder);
}

gboolean
ajul_plugins_is_bundled (const AjulManifest *manifest)
{
  return ajul_plugins_is_bundled_id (manifest->id) && !manifest->is_python
         && manifest->command == NULL && ajul_plugins_came_with_ajul (manifest);
}

static int
compare_manifests (gconstpointer a, gconstpointer b)
{
  const AjulManifest *first = *(AjulManifest *const *) a;
  const AjulManifest *second = *(AjulManifest *const *) b;
  int order = strcmp (first->id, second->id);

  return order != 0 ? order : ajul_plugins_is_bundled (second) - ajul_plugins_is_bundled (first);
}

GPtrArray *
ajul_plugins_scan (void)
{
  GPtrArray *manifests = g_ptr_array_new_with_free_func ((GDestroyNotify) ajul_manifest_unref);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) folders = ajul_plugins_get_search_path ();

  for (char **folder = folders; *folder != NULL; folder++) {
    g_autoptr (GPtrArray) paths = ajul_manifest_list_files (*folder, TRUE);

    for (guint i = 0; i < paths->len; i++) {
      if (g_hash_table_add (seen, g_strdup (paths->pdata[i])))
        g_ptr_array_add (manifests, ajul_manifest_read (paths->pdata[i]));
    }
  }

  /* The sort is stable, which keeps the order of the search path. */
  g_ptr_array_sort (manifests, compare_manifests);

  return manifests;
}

AjulManifest *
ajul_plugins_find (const char *id, GError **error)
{
  g_autoptr (GPtrArray) manifests = ajul_plugins_scan ();

  for (guint i = 0; i < manifests->len; i++) {
    AjulManifest *manifest = manifests->pdata[i];

    if (g_str_equal (manifest->id, id))
      return ajul_manifest_ref (manifest);
  }

  ajul_players_fail (error, AJUL_PLAYERS_ERROR_NOT_FOUND,
                     _("No player named “%s” is installed"), id);

  return NULL;
}

char *
ajul_plugins_get_switch_folder (void)
{
  return ajul_paths_user_data ("disabled-plugins");
}

/* A switch is an empty file, so that two programs can never overwrite each other's. */
static char *
get_switch_path (const char *id)
{
  g_autofree char *folder = ajul_plugins_get_switch_folder ();

  return g_build_filename (folder, id, NULL);
}

gboolean
ajul_plugins_get_enabled (const char *id)
{
  g_autofree char *path = get_switch_path (id);

  return !g_file_test (path, G_FILE_TEST_EXISTS);
}

gboolean
ajul_plugins_set_enabled (const char *id, gboolean enabled, GError **error)
{
  g_autofree char *path = get_switch_path (id);
  g_autofree char *folder = g_path_get_dirname (path);

  if (enabled ? g_unlink (path) == 0 || errno == ENOENT
              : g_mkdir_with_parents (folder, 0700) == 0
                  && ajul_file_save (path, "", 0, AJUL_SAVE_USUAL, NULL))
    return TRUE;

  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED,
                            _("The switch cannot be saved in %s"), folder);
}
