/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-catalogue.h"

#include <glib/gi18n.h>

#include "base/ajul-work.h"
#include "players/ajul-player-error.h"
#include "players/ajul-player-info-private.h"
#include "players/ajul-plugin-watch.h"
#include "players/ajul-plugins.h"
#include "players/install/ajul-install.h"

struct _AjulCatalogue {
  GObject parent_instance;

  GPtrArray *players; /* of AjulPlayerInfo */
  guint n_scans;
  guint shown_scan;
  gboolean follows;
  AjulPluginWatch *watch;
};

typedef enum {
  TRY_NONE,
  TRY_CHANGED,
  TRY_ALL,
} Tries;

typedef struct {
  guint number;
  GPtrArray *manifests;
  GHashTable *disabled; /* a set of those */
  guint n_untried;
  Tries tries;
} Scan;

static guint changed_signal;

static GType
get_item_type (GListModel *model)
{
  return AJUL_TYPE_PLAYER_INFO;
}

static guint
get_n_items (GListModel *model)
{
  return AJUL_CATALOGUE (model)->players->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *players = AJUL_CATALOGUE (model)->players;

  return position < players->len ? g_object_ref (players->pdata[position]) : NULL;
}

static void
list_model_iface_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AjulCatalogue,
                               ajul_catalogue,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_iface_init))

static void
ajul_catalogue_finalize (GObject *object)
{
  AjulCatalogue *self = AJUL_CATALOGUE (object);

  g_clear_object (&self->watch);
  g_ptr_array_unref (self->players);

  G_OBJECT_CLASS (ajul_catalogue_parent_class)->finalize (object);
}

static void
ajul_catalogue_class_init (AjulCatalogueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_catalogue_finalize;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_CATALOGUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ajul_catalogue_init (AjulCatalogue *self)
{
  self->players = g_ptr_array_new_with_free_func (g_object_unref);
}

AjulCatalogue *
ajul_catalogue_new (void)
{
  return g_object_new (AJUL_TYPE_CATALOGUE, NULL);
}

AjulPlayerInfo *
ajul_catalogue_lookup (AjulCatalogue *self, const char *id)
{
  for (guint i = 0; i < self->players->len; i++) {
    if (g_strcmp0 (ajul_player_info_get_id (self->players->pdata[i]), id) == 0)
      return self->players->pdata[i];
  }

  return NULL;
}

static void
emit_changed (AjulCatalogue *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Removes the players from @position on whose id comes before @id, or all of them for NULL, and
 * tells whether there were any. */
static gboolean
remove_before (AjulCatalogue *self, guint position, const char *id)
{
  guint n_players = self->players->len;

  while (
    position < self->players->len
    && (id == NULL || strcmp (ajul_player_info_get_id (self->players->pdata[position]), id) < 0)) {
    g_autoptr (AjulPlayerInfo) info = g_ptr_array_steal_index (self->players, position);

    g_signal_handlers_disconnect_by_data (info, self);
    g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
  }

  return self->players->len < n_players;
}

/* Both lists are sorted by id, so only the rows that differ are touched. */
static void
show_scan (AjulCatalogue *self, const Scan *scan)
{
  gboolean changed = FALSE;

  for (guint position = 0; position < scan->manifests->len; position++) {
    AjulManifest *manifest = scan->manifests->pdata[position];
    gboolean enabled = !g_hash_table_contains (scan->disabled, manifest);
    AjulPlayerInfo *info;

    changed |= remove_before (self, position, manifest->id);
    info = ajul_catalogue_lookup (self, manifest->id);
    if (info != NULL) {
      ajul_player_info_update (info, manifest, enabled);
      continue;
    }

    info = ajul_player_info_new (manifest, enabled);
    g_signal_connect_object (info, "notify::usable", G_CALLBACK (emit_changed), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (info, "notify::name", G_CALLBACK (emit_changed), self,
                             G_CONNECT_SWAPPED);
    g_ptr_array_insert (self->players, (int) position, info);
    g_list_model_items_changed (G_LIST_MODEL (self), position, 0, 1);
    changed = TRUE;
  }

  changed |= remove_before (self, scan->manifests->len, NULL);
  self->shown_scan = scan->number;
  if (changed)
    emit_changed (self);
}

static void
scan_free (gpointer data)
{
  Scan *scan = data;

  g_clear_pointer (&scan->manifests, g_ptr_array_unref);
  g_hash_table_unref (scan->disabled);
  g_free (scan);
}

static gpointer
find (AjulJob *job, GError **error)
{
  Scan *scan = job->data;

  scan->manifests = ajul_plugins_scan ();

  for (guint i = scan->manifests->len; i-- > 0;) {
    AjulManifest *manifest = scan->manifests->pdata[i];

    if (i > 0 && g_str_equal (manifest->id, ((AjulManifest *) scan->manifests->pdata[i - 1])->id))
      g_ptr_array_remove_index (scan->manifests, i);
    else if (!ajul_plugins_get_enabled (manifest->id))
      g_hash_table_add (scan->disabled, manifest);
  }

  return NULL;
}

static void
tried_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Scan *scan = g_task_get_task_data (task);

  if (--scan->n_untried == 0)
    g_task_return_boolean (task, TRUE);
}

static void disk_changed_cb (AjulCatalogue *self);

static void
found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AjulCatalogue *self = AJUL_CATALOGUE (source);
  g_autoptr (GTask) task = user_data;
  Scan *scan = g_task_get_task_data (task);

  if (g_task_return_error_if_cancelled (task))
    return;

  if (scan->number > self->shown_scan)
    show_scan (self, scan);

  for (guint i = 0; scan->tries != TRY_NONE && i < self->players->len; i++) {
    AjulPlayerInfo *info = self->players->pdata[i];

    if (scan->tries == TRY_CHANGED && ajul_player_info_is_tried (info))
      continue;

    scan->n_untried++;
    ajul_player_info_try_async (info, g_task_get_cancellable (task), tried_cb, g_object_ref (task));
  }

  if (self->follows && self->watch == NULL && scan->tries == TRY_ALL) {
    self->watch = ajul_plugin_watch_new ();
    g_signal_connect_object (self->watch, "changed", G_CALLBACK (disk_changed_cb), self,
                             G_CONNECT_SWAPPED);
  }

  if (scan->n_untried == 0)
    g_task_return_boolean (task, TRUE);
}

static void
start_scan (AjulCatalogue *self,
            Tries tries,
            GCancellable *cancellable,
            GAsyncReadyCallback callback,
            gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);
  Scan *scan = g_new0 (Scan, 1);

  scan->tries = tries;
  scan->number = ++self->n_scans;
  scan->disabled = g_hash_table_new (NULL, NULL);
  g_task_set_task_data (task, scan, scan_free);
  ajul_work_start ((AjulWork){ find }, self, scan, NULL, found_cb, task);
}

/* Not all are tried, or one that writes to its folder as it loads would be tried for ever. */
static void
disk_changed_cb (AjulCatalogue *self)
{
  start_scan (self, TRY_CHANGED, NULL, NULL, NULL);
}

void
ajul_catalogue_follow (AjulCatalogue *self)
{
  self->follows = TRUE;
}

void
ajul_catalogue_scan_async (AjulCatalogue *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  start_scan (self, TRY_ALL, cancellable, callback, user_data);
}

void
ajul_catalogue_list_async (AjulCatalogue *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  start_scan (self, TRY_NONE, cancellable, callback, user_data);
}

gboolean
ajul_catalogue_scan_finish (AjulCatalogue *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

typedef struct {
  GFile *file;
  char *id;
  char *left_out;
} Installation;

static void
installation_free (gpointer data)
{
  Installation *installation = data;

  g_object_unref (installation->file);
  g_free (installation->id);
  g_free (installation->left_out);
  g_free (installation);
}

static gpointer
copy (AjulJob *job, GError **error)
{
  Installation *installation = job->data;
  const char *path = g_file_peek_path (installation->file);
  g_autoptr (AjulManifest) manifest = NULL;

  if (path == NULL)
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_NOT_FOUND,
                       _("The file or folder must be on this computer"));
  else
    manifest = ajul_install_plugin (path, &installation->left_out, job->cancellable, error);

  if (manifest != NULL)
    installation->id = g_strdup (manifest->id);

  return NULL;
}

static void
scanned_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  const Installation *installation = g_task_get_task_data (task);
  AjulPlayerInfo *info = ajul_catalogue_lookup (AJUL_CATALOGUE (source), installation->id);

  if (info != NULL)
    g_task_return_pointer (task, g_object_ref (info), g_object_unref);
  else
    g_task_return_new_error (task, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_NOT_FOUND,
                             _("No player named “%s” is installed"), installation->id);
}

static void
copied_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;

  if (ajul_work_succeeded (result, &error))
    ajul_catalogue_scan_async (AJUL_CATALOGUE (source), g_task_get_cancellable (task), scanned_cb,
                               g_object_ref (task));
  else
    g_task_return_error (task, error);
}

void
ajul_catalogue_install_async (AjulCatalogue *self,
                              GFile *file,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);
  Installation *installation = g_new0 (Installation, 1);

  installation->file = g_object_ref (file);
  g_task_set_task_data (task, installation, installation_free);
  ajul_work_start ((AjulWork){ copy }, self, installation, cancellable, copied_cb, task);
}

AjulPlayerInfo *
ajul_catalogue_install_finish (AjulCatalogue *self,
                               GAsyncResult *result,
                               char **left_out,
                               GError **error)
{
  const Installation *installation = g_task_get_task_data (G_TASK (result));

  if (left_out != NULL)
    *left_out = g_strdup (installation->left_out);

  return g_task_propagate_pointer (G_TASK (result), error);
}
