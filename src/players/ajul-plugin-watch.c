/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "players/ajul-plugin-watch.h"

#include "base/ajul-work.h"
#include "players/ajul-plugins.h"

#define WANTED_KEY "ajul-wanted-folder"

/* Installing a plugin is a burst of changes. */
enum { GATHER_MS = 100 };

struct _AjulPluginWatch {
  GObject parent_instance;

  GPtrArray *monitors;
  guint gathering;
};

G_DEFINE_FINAL_TYPE (AjulPluginWatch, ajul_plugin_watch, G_TYPE_OBJECT)

static guint changed_signal;

static void renew (AjulPluginWatch *self);

static void
gathered_cb (gpointer data)
{
  AjulPluginWatch *self = data;

  self->gathering = 0;
  renew (self);
}

static void
event_cb (GFileMonitor *monitor,
          GFile *file,
          GFile *other,
          GFileMonitorEvent event,
          AjulPluginWatch *self)
{
  GFile *wanted = g_object_get_data (G_OBJECT (monitor), WANTED_KEY);

  /* The end of the writing is an event too. */
  if (event == G_FILE_MONITOR_EVENT_CHANGED || self->gathering != 0)
    return;

  if (g_file_has_prefix (file, wanted) || g_file_equal (file, wanted)
      || g_file_has_prefix (wanted, file))
    self->gathering = g_timeout_add_once (GATHER_MS, gathered_cb, self);
}

/* GIO would poll for a missing folder, seconds apart, so the nearest one above it is watched. A
 * file is watched through its folder too.
 */
static GFile *
find_nearest_folder (const char *path)
{
  GFile *folder = g_file_new_for_path (path);

  while (g_file_has_parent (folder, NULL)
         && g_file_query_file_type (folder, G_FILE_QUERY_INFO_NONE, NULL)
              != G_FILE_TYPE_DIRECTORY) {
    g_autoptr (GFile) missing = folder;

    folder = g_file_get_parent (missing);
  }

  return folder;
}

static void
add_monitor (AjulPluginWatch *self, GPtrArray *monitors, const char *path)
{
  g_autoptr (GFile) folder = find_nearest_folder (path);
  GFileMonitor *monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  g_autoptr (GFile) nearest = NULL;

  if (monitor == NULL)
    return;

  g_object_set_data_full (G_OBJECT (monitor), WANTED_KEY, g_file_new_for_path (path),
                          g_object_unref);
  g_signal_connect (monitor, "changed", G_CALLBACK (event_cb), self);
  g_ptr_array_add (monitors, monitor);

  /* A folder that was made before the monitor began has gone unheard. */
  nearest = find_nearest_folder (path);
  if (!g_file_equal (nearest, folder))
    add_monitor (self, monitors, path);
}

/* As deep as a scan goes. */
static void
add_search_folder (AjulPluginWatch *self, GPtrArray *monitors, const char *folder)
{
  g_autoptr (GDir) dir = NULL;
  const char *name;

  add_monitor (self, monitors, folder);

  dir = g_dir_open (folder, 0, NULL);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (name[0] != '.' && g_file_test (path, G_FILE_TEST_IS_DIR))
      add_monitor (self, monitors, path);
  }
}

/* An engine's program may lie deeper, or somewhere else. */
static void
add_engines (AjulPluginWatch *self, GPtrArray *monitors)
{
  g_autoptr (GPtrArray) manifests = ajul_plugins_scan ();

  for (guint i = 0; i < manifests->len; i++) {
    const AjulManifest *manifest = manifests->pdata[i];
    g_auto (GStrv) code = ajul_manifest_list_code (manifest);

    for (char **path = code; manifest->command != NULL && *path != NULL; path++)
      add_monitor (self, monitors, *path);
  }
}

static void
free_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static gpointer
make_monitors (AjulJob *job, GError **error)
{
  GPtrArray *monitors = g_ptr_array_new_with_free_func (free_monitor);
  g_auto (GStrv) folders = ajul_plugins_get_search_path ();
  g_autofree char *switches = ajul_plugins_get_switch_folder ();

  for (char **folder = folders; *folder != NULL; folder++)
    add_search_folder (job->source, monitors, *folder);
  add_engines (job->source, monitors);
  add_monitor (job->source, monitors, switches);

  return monitors;
}

static void
renewed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AjulPluginWatch *self = AJUL_PLUGIN_WATCH (source);

  g_clear_pointer (&self->monitors, g_ptr_array_unref);
  self->monitors = ajul_work_finish (result, NULL);
  g_signal_emit (self, changed_signal, 0);
}

/* Folders may have come or gone. They are watched before the change is told, so that whatever the
 * scan misses is another change.
 */
static void
renew (AjulPluginWatch *self)
{
  ajul_work_start ((AjulWork){ make_monitors }, self, NULL, NULL, renewed_cb, NULL);
}

static void
ajul_plugin_watch_finalize (GObject *object)
{
  AjulPluginWatch *self = AJUL_PLUGIN_WATCH (object);

  g_clear_pointer (&self->monitors, g_ptr_array_unref);
  g_clear_handle_id (&self->gathering, g_source_remove);

  G_OBJECT_CLASS (ajul_plugin_watch_parent_class)->finalize (object);
}

static void
ajul_plugin_watch_class_init (AjulPluginWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_plugin_watch_finalize;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_PLUGIN_WATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ajul_plugin_watch_init (AjulPluginWatch *self)
{
}

AjulPluginWatch *
ajul_plugin_watch_new (void)
{
  AjulPluginWatch *self = g_object_new (AJUL_TYPE_PLUGIN_WATCH, NULL);

  renew (self);

  return self;
}
