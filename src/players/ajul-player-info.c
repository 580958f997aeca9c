/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-player-info-private.h"

#include "players/ajul-players.h"
#include "players/ajul-plugins.h"

struct _AjulPlayerInfo {
  GObject parent_instance;

  AjulManifest *manifest;
  gboolean enabled;
  gboolean saving; /* the disk does not have the switch yet */
  char *tried;     /* the stamp of the manifest that was last tried */
  gboolean loaded;
  gboolean analyst;
  char *error;
  GPtrArray *options;
  GPtrArray *no_options;
};

enum {
  PROP_NAME = 1,
  PROP_DESCRIPTION,
  PROP_ERROR,
  PROP_ENABLED,
  PROP_USABLE,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (AjulPlayerInfo, ajul_player_info, G_TYPE_OBJECT)

static void
notify (AjulPlayerInfo *self, int property)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[property]);
}

static gboolean
has_outcome (AjulPlayerInfo *self, AjulPlayer *player, const GError *error)
{
  if (player == NULL)
    return g_strcmp0 (self->error, error->message) == 0;

  return self->loaded && self->analyst == AJUL_IS_ANALYST (player)
         && ajul_options_equal (self->options, ajul_profile_get (player)->options);
}

/* Takes the outcome of loading: a player, or else an error. */
static void
set_outcome (AjulPlayerInfo *self, AjulPlayer *player, const GError *error)
{
  if (has_outcome (self, player, error))
    return;

  g_free (self->error);
  self->error = player == NULL ? g_strdup (error->message) : NULL;
  self->loaded = player != NULL;
  self->analyst = AJUL_IS_ANALYST (player);
  g_clear_pointer (&self->options, g_ptr_array_unref);
  if (player != NULL)
    self->options = g_ptr_array_ref (ajul_profile_get (player)->options);

  notify (self, PROP_ERROR);
  notify (self, PROP_USABLE);
}

static void
load_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  AjulPlayer *player = ajul_players_load_manifest (data, cancellable, &error);

  if (player != NULL)
    g_task_return_pointer (task, player, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AjulPlayerInfo *self = AJUL_PLAYER_INFO (source);
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  const AjulManifest *tried = g_task_get_task_data (G_TASK (result));
  g_autoptr (AjulPlayer) player = g_task_propagate_pointer (G_TASK (result), &error);

  /* If the plugin has changed meanwhile, the scan that found that will replace this. */
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      && (g_str_equal (tried->stamp, self->manifest->stamp)
          || (!self->loaded && self->error == NULL)))
    set_outcome (self, player, error);

  g_task_return_boolean (task, TRUE);
}

void
ajul_player_info_try_async (AjulPlayerInfo *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  g_autoptr (GTask) loading = NULL;

  if (!self->enabled || self->manifest->error != NULL) {
    g_task_return_boolean (task, TRUE);
    return;
  }

  g_free (self->tried);
  self->tried = g_strdup (self->manifest->stamp);
  loading = g_task_new (self, cancellable, loaded_cb, g_steal_pointer (&task));
  g_task_set_task_data (loading, ajul_manifest_ref (self->manifest),
                        (GDestroyNotify) ajul_manifest_unref);
  g_task_run_in_thread (loading, load_thread);
}

gboolean
ajul_player_info_is_tried (AjulPlayerInfo *self)
{
  return g_strcmp0 (self->tried, self->manifest->stamp) == 0;
}

static void
change_enabled (AjulPlayerInfo *self, gboolean enabled)
{
  if (self->enabled == enabled)
    return;

  self->enabled = enabled;
  notify (self, PROP_ENABLED);
  notify (self, PROP_USABLE);
}

typedef struct {
  char *id;
  gboolean enabled;
} Switch;

static void
switch_free (gpointer data)
{
  g_free (((Switch *) data)->id);
  g_free (data);
}

static void
save_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Switch *wanted = data;

  g_task_return_boolean (task, ajul_plugins_set_enabled (wanted->id, wanted->enabled, NULL));
}

static void save_switch (AjulPlayerInfo *self);

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AjulPlayerInfo *self = AJUL_PLAYER_INFO (source);
  const Switch *wanted = g_task_get_task_data (G_TASK (result));

  self->saving = FALSE;

  /* Loading goes by the disk, so a switch that could not be saved springs back. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    change_enabled (self, !wanted->enabled);
  else if (self->enabled != wanted->enabled)
    save_switch (self);
}

/* One write at a time, so that the last one wins. */
static void
save_switch (AjulPlayerInfo *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, saved_cb, NULL);
  Switch wanted = { g_strdup (self->manifest->id), self->enabled };

  self->saving = TRUE;
  g_task_set_task_data (task, g_memdup2 (&wanted, sizeof wanted), switch_free);
  g_task_run_in_thread (task, save_thread);
}

static void
ajul_player_info_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulPlayerInfo *self = AJUL_PLAYER_INFO (object);

  switch (id) {
  case PROP_NAME:
    g_value_set_string (value, self->manifest->name);
    break;
  case PROP_DESCRIPTION:
    g_value_set_string (value, self->manifest->description);
    break;
  case PROP_ERROR:
    g_value_set_string (value, self->error);
    break;
  case PROP_ENABLED:
    g_value_set_boolean (value, self->enabled);
    break;
  case PROP_USABLE:
    g_value_set_boolean (value, ajul_player_info_get_usable (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
ajul_player_info_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ENABLED)
    ajul_player_info_set_enabled (AJUL_PLAYER_INFO (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ajul_player_info_finalize (GObject *object)
{
  AjulPlayerInfo *self = AJUL_PLAYER_INFO (object);

  ajul_manifest_unref (self->manifest);
  g_clear_pointer (&self->options, g_ptr_array_unref);
  g_ptr_array_unref (self->no_options);
  g_free (self->error);
  g_free (self->tried);

  G_OBJECT_CLASS (ajul_player_info_parent_class)->finalize (object);
}

static void
ajul_player_info_class_init (AjulPlayerInfoClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = ajul_player_info_get_property;
  object_class->set_property = ajul_player_info_set_property;
  object_class->finalize = ajul_player_info_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  props[PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, NULL, flags);
  props[PROP_ERROR] = g_param_spec_string ("error", NULL, NULL, NULL, flags);
  props[PROP_ENABLED] =
    g_param_spec_boolean ("enabled", NULL, NULL, TRUE, flags | G_PARAM_WRITABLE);
  props[PROP_USABLE] = g_param_spec_boolean ("usable", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ajul_player_info_init (AjulPlayerInfo *self)
{
  self->no_options = g_ptr_array_new ();
}

AjulPlayerInfo *
ajul_player_info_new (AjulManifest *manifest, gboolean enabled)
{
  AjulPlayerInfo *self = g_object_new (AJUL_TYPE_PLAYER_INFO, NULL);

  self->manifest = ajul_manifest_ref (manifest);
  ajul_player_info_update (self, manifest, enabled);

  return self;
}

void
ajul_player_info_update (AjulPlayerInfo *self, AjulManifest *manifest, gboolean enabled)
{
  g_autoptr (AjulManifest) old = self->manifest;

  self->manifest = ajul_manifest_ref (manifest);
  if (!g_str_equal (old->name, manifest->name))
    notify (self, PROP_NAME);
  if (!g_str_equal (old->description, manifest->description))
    notify (self, PROP_DESCRIPTION);
  /* The tables decide where it can be used. */
  if (old->tables.seats != manifest->tables.seats || old->tables.walls != manifest->tables.walls)
    notify (self, PROP_USABLE);
  if (manifest->error != NULL)
    set_outcome (self, NULL, manifest->error);
  if (!self->saving)
    change_enabled (self, enabled);
}

const AjulManifest *
ajul_player_info_get_manifest (AjulPlayerInfo *self)
{
  return self->manifest;
}

const char *
ajul_player_info_get_id (AjulPlayerInfo *self)
{
  return self->manifest->id;
}

const char *
ajul_player_info_get_name (AjulPlayerInfo *self)
{
  return self->manifest->name;
}

const char *
ajul_player_info_get_description (AjulPlayerInfo *self)
{
  return self->manifest->description;
}

const char *
ajul_player_info_get_error (AjulPlayerInfo *self)
{
  return self->error;
}

gboolean
ajul_player_info_get_enabled (AjulPlayerInfo *self)
{
  return self->enabled;
}

void
ajul_player_info_set_enabled (AjulPlayerInfo *self, gboolean enabled)
{
  if (self->enabled == !!enabled)
    return;

  change_enabled (self, !!enabled);
  if (!self->saving)
    save_switch (self);
  ajul_player_info_try_async (self, NULL, NULL, NULL);
}

gboolean
ajul_player_info_get_analyst (AjulPlayerInfo *self)
{
  return self->analyst;
}

gboolean
ajul_player_info_get_usable (AjulPlayerInfo *self)
{
  return self->enabled && self->loaded;
}

gboolean
ajul_player_info_supports (AjulPlayerInfo *self, int n_seats, AjulWall wall)
{
  return ajul_tables_check (self->manifest->tables, n_seats, wall, NULL);
}

GPtrArray *
ajul_player_info_get_options (AjulPlayerInfo *self)
{
  return ajul_player_info_get_usable (self) ? self->options : self->no_options;
}
