/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-loader.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <gmodule.h>
#include <unistd.h>

#include "ajul/ajul-peas-private.h"
#include "base/ajul-file.h"
#include "players/ajul-player-error.h"

/* libpeas is shown no .plugin file but our own: it would refuse a byte-order mark, a trailing space
 * and the other libpeas's name for Python, and warn of every faulty file in the same folder.
 */

/* For each manifest, by path: a PeasObjectModule, or for Python a PeasEngine. Neither is
 * thread-safe.
 */
static GHashTable *loaded;
static GMutex loaded_lock;

/* libpeas tells why a library does not load only in a warning, so it is tried first. */
static gboolean
check_library (const AjulManifest *manifest, GError **error)
{
  g_autofree char *path = ajul_manifest_dup_module_path (manifest);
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

static gpointer
load_c (const AjulManifest *manifest, GError **error)
{
  PeasObjectModule *module;

  if (!check_library (manifest, error))
    return NULL;

  module = peas_object_module_new_full (manifest->id, manifest->folder, TRUE, TRUE);
  if (g_type_module_use (G_TYPE_MODULE (module)))
    return module;

  g_object_unref (module);
  ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD, _("libpeas could not load it"));

  return NULL;
}

/* Writes a .plugin file for libpeas in a new folder, and has @engine read it. The folder stays on
 * Python's path, where anyone could make another of its name once it is gone. So it goes by a
 * descriptor, which is returned and never closed. Python finds the module through PYTHONPATH.
 */
static int
add_python_plugin (PeasEngine *engine, const AjulManifest *manifest, GError **error)
{
  g_autofree char *text = g_strdup_printf ("[Plugin]\nModule=%s\nName=%s\nLoader=%s\n",
                                           manifest->id, manifest->id, AJUL_PEAS_PYTHON);
  g_autofree char *folder = g_dir_make_tmp ("ajul-XXXXXX", error);
  g_autofree char *handle = NULL;
  g_autofree char *path = NULL;
  int descriptor;

  if (folder == NULL)
    return -1;

  descriptor = open (folder, O_RDONLY | O_CLOEXEC);
  handle = g_strdup_printf ("/proc/self/fd/%d", descriptor);
  path = g_build_filename (handle, "python" AJUL_MANIFEST_SUFFIX, NULL);
  if (ajul_file_save (path, text, -1, AJUL_SAVE_PRIVATE | AJUL_SAVE_QUICK, error))
    peas_engine_add_search_path (engine, handle, manifest->folder);
  else
    descriptor = -1;

  g_unlink (path);
  g_rmdir (folder);

  return descriptor;
}

/* A plugin may look for its files in what libpeas takes for its folder. */
static void
point_at (int descriptor, const char *folder)
{
  int opened = open (folder, O_RDONLY | O_CLOEXEC);

  if (opened >= 0) {
    dup2 (opened, descriptor);
    close (opened);
  }
}

static gpointer
load_python (const AjulManifest *manifest, GError **error)
{
  g_autoptr (PeasEngine) engine = peas_engine_new ();
  PeasPluginInfo *info;
  int descriptor;

  peas_engine_enable_loader (engine, AJUL_PEAS_PYTHON);
  descriptor = add_python_plugin (engine, manifest, error);
  if (descriptor < 0)
    return NULL;

  info = peas_engine_get_plugin_info (engine, manifest->id);
  if (info == NULL || !peas_engine_load_plugin (engine, info)) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD, _("Python could not load it"));
    return NULL;
  }

  point_at (descriptor, manifest->folder);

  return g_steal_pointer (&engine);
}

static gpointer
get_plugin (const AjulManifest *manifest, GError **error)
{
  gpointer plugin;

  if (loaded == NULL)
    loaded = g_hash_table_new (g_str_hash, g_str_equal);
  if (g_hash_table_contains (loaded, manifest->path))
    return g_hash_table_lookup (loaded, manifest->path);

  plugin = manifest->is_python ? load_python (manifest, error) : load_c (manifest, error);
  if (plugin != NULL)
    g_hash_table_insert (loaded, g_strdup (manifest->path), plugin);

  return plugin;
}

static GObject *
create_extension (const AjulManifest *manifest, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&loaded_lock);
  gpointer plugin = get_plugin (manifest, error);
  PeasPluginInfo *info;
  GObject *extension;

  if (plugin == NULL)
    return NULL;

  info = manifest->is_python ? peas_engine_get_plugin_info (plugin, manifest->id) : NULL;
  if (info != NULL ? !peas_engine_provides_extension (plugin, info, AJUL_TYPE_PLAYER)
                   : !peas_object_module_provides_object (plugin, AJUL_TYPE_PLAYER)) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       _("It has no class that implements %s"), "Ajul.Player");
    return NULL;
  }

  extension = info != NULL ? peas_engine_create_extension (plugin, info, AJUL_TYPE_PLAYER, NULL)
                           : peas_object_module_create_object (plugin, AJUL_TYPE_PLAYER, 0, NULL);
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
  ajul_profile_attach (AJUL_PLAYER (player), manifest->name, manifest->formats, options);

  return AJUL_PLAYER (player);
}
