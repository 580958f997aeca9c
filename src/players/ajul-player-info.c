/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-player-info-private.h"

#include "base/ajul-work.h"
#include "players/ajul-players.h"
#include "players/ajul-plugins.h"

struct _AjulPlayerInfo {
  GObject parent_instance;

  AjulManifest *manifest;
  gboolean enabled;
  guint n_saving; /* the switch has changed this often, and the disk does not have it yet */
  char *tried;    /* the stamp of the manifest that was last tried */
  gboolean loaded;
  gboolean analyst;
  AjulFormats formats; /* once loaded */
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
         && memcmp (&self->formats, &ajul_profile_get (player)->formats, sizeof self->formats) == 0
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
  if (player != NULL) {
    self->formats = ajul_profile_get (player)->formats;
    self->options = g_ptr_array_ref (ajul_profile_get (player)->options);
  }

  notify (self, PROP_ERROR);
  notify (self, PROP_USABLE);
}

static gpointer
load (AjulJob *job, GError **error)
{
  return ajul_players_load_manifest (job->data, job->cancellable, error);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AjulPlayerInfo *self = AJUL_PLAYER_INFO (source);
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  const AjulManifest *tried = ajul_work_get_job (result)->data;
  g_autoptr (AjulPlayer) player = ajul_work_finish (result, &error);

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

  if (!self->enabled || self->manifest->error != NULL) {
    g_task_return_boolean (task, TRUE);
    return;
  }

  g_free (self->tried);
  self->tried = g_strdup (self->manifest->stamp);
  ajul_work_start ((AjulWork){ load, (GDestroyNotify) ajul_manifest_unref, g_object_unref }, self,
                   ajul_manifest_ref (self->manifest), cancellable, loaded_cb,
                   g_steal_pointer (&task));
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

/* Returns what the disk has afterwards. */
static gpointer
save_switch (AjulJob *job, GError **error)
{
  const Switch *wanted = job->data;

  ajul_plugins_set_enabled (wanted->id, wanted->enabled, NULL);

  return GINT_TO_POINTER (ajul_plugins_get_enabled (wanted->id));
}

/* Loading goes by the disk, so a switch that could not be saved springs back. */
static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AjulPlayerInfo *self = AJUL_PLAYER_INFO (source);

  if (--self->n_saving == 0)
    change_enabled (self, GPOINTER_TO_INT (ajul_work_finish (result, NULL)));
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
  ajul_player_info_set_enabled (AJUL_PLAYER_INFO (object), g_value_get_boolean (value));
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
  /* The formats decide where it can be used. */
  if (memcmp (&old->formats, &manifest->formats, sizeof old->formats) != 0)
    notify (self, PROP_USABLE);
  if (manifest->error != NULL)
    set_outcome (self, NULL, manifest->error);
  if (self->n_saving == 0)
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
  self->n_saving++;
  ajul_work_queue (
    (AjulWork){ save_switch, switch_free }, self,
    g_memdup2 (&(Switch){ g_strdup (self->manifest->id), self->enabled }, sizeof (Switch)), NULL,
    saved_cb, NULL);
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

AjulFormats
ajul_player_info_get_formats (AjulPlayerInfo *self)
{
  return self->loaded && self->manifest->command != NULL ? self->formats : self->manifest->formats;
}

gboolean
ajul_player_info_supports (AjulPlayerInfo *self, int n_seats, RulesSet rule_set)
{
  return ajul_formats_check (ajul_player_info_get_formats (self), n_seats, rule_set, NULL);
}

GPtrArray *
ajul_player_info_get_options (AjulPlayerInfo *self)
{
  return ajul_player_info_get_usable (self) ? self->options : self->no_options;
}
