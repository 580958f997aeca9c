/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-loader.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <gmodule.h>

#include "ajul/ajul-peas-private.h"
#include "players/ajul-player-error.h"

/* A PeasEngine for each manifest, by path. They are not thread-safe. */
static GHashTable *engines;
static GMutex engines_lock;

/* libpeas tells why a library does not load only in a warning, so it is tried first. */
static gboolean
check_library (const AjulManifest *manifest, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/lib%s.so", manifest->folder, manifest->id);
  g_autoptr (GError) reason = NULL;
  GModule *module = g_module_open_full (path, G_MODULE_BIND_LOCAL, &reason);
  gpointer entry;

  if (module == NULL)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                              _("Its library cannot be loaded: %s"), reason->message);

  g_module_make_resident (module);
  if (!g_module_symbol (module, "peas_register_types", &entry))
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                              _("Its library lacks the symbol %1$s, which %2$s defines"),
                                 "peas_register_types", "AJUL_DEFINE_PLUGIN()");

  return TRUE;
}

/* Each libpeas refuses the other's name for Python, yet a plugin must work with both. So libpeas
 * reads a copy of the manifest with its own word, and finds the module through PYTHONPATH.
 */
static gboolean
add_python_plugin (PeasEngine *engine, const AjulManifest *manifest, GError **error)
{
  g_autofree char *text = g_strdup_printf ("[Plugin]\nModule=%s\nName=%s\nLoader=%s\n",
                                           manifest->id, manifest->id, AJUL_PEAS_PYTHON);
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;
  gboolean written;

  peas_engine_enable_loader (engine, AJUL_PEAS_PYTHON);
  if (g_str_equal (manifest->loader, AJUL_PEAS_PYTHON)) {
    peas_engine_add_search_path (engine, manifest->folder, NULL);
    return TRUE;
  }

  folder = g_dir_make_tmp ("ajul-XXXXXX", error);
  if (folder == NULL)
    return FALSE;

  path = g_build_filename (folder, "python" AJUL_MANIFEST_SUFFIX, NULL);
  written = g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
  if (written)
    peas_engine_add_search_path (engine, folder, manifest->folder);

  g_unlink (path);
  g_rmdir (folder);

  return written;
}

static PeasEngine *
get_engine (const AjulManifest *manifest, GError **error)
{
  g_autoptr (PeasEngine) engine = NULL;

  if (engines == NULL)
    engines = g_hash_table_new (g_str_hash, g_str_equal);
  if (g_hash_table_contains (engines, manifest->path))
    return g_hash_table_lookup (engines, manifest->path);

  if (manifest->loader == NULL && !check_library (manifest, error))
    return NULL;

  engine = peas_engine_new ();
  if (manifest->loader == NULL)
    peas_engine_add_search_path (engine, manifest->folder, NULL);
  else if (!add_python_plugin (engine, manifest, error))
    return NULL;

  g_hash_table_insert (engines, g_strdup (manifest->path), engine);

  return g_steal_pointer (&engine);
}

static GObject *
create_extension (const AjulManifest *manifest, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&engines_lock);
  PeasEngine *engine = get_engine (manifest, error);
  PeasPluginInfo *info;
  GObject *extension;

  if (engine == NULL)
    return NULL;

  info = peas_engine_get_plugin_info (engine, manifest->id);
  if (info == NULL || !peas_engine_load_plugin (engine, info)) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       manifest->loader != NULL ? _("Python could not load it")
                                                : _("libpeas could not load it"));
    return NULL;
  }

  if (!peas_engine_provides_extension (engine, info, AJUL_TYPE_PLAYER)) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       _("It has no class that implements %s"), "Ajul.Player");
    return NULL;
  }

  extension = peas_engine_create_extension (engine, info, AJUL_TYPE_PLAYER, NULL);
  if (extension == NULL)
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD, _("Its player could not be created"));

  return extension;
}

AjulPlayer *
ajul_loader_create_player (const AjulManifest *manifest, GError **error)
{
  GObject *player = create_extension (manifest, error);
  g_autoptr (GPtrArray) options = NULL;

  if (player == NULL)
    return NULL;

  options = ajul_options_list (player);
  ajul_profile_attach (AJUL_PLAYER (player), manifest->name, manifest->tables, options);

  return AJUL_PLAYER (player);
}
