/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-keeper.h"

#include <glib/gi18n.h>

#include "store/ajul-autosaver.h"
#include "store/ajul-rescue.h"
#include "store/record/ajul-record-file.h"

struct _AjulKeeper {
  GObject parent_instance;

  AjulRuntime *runtime;
  const AjulRecord *record;
  GFile *file;
  AjulClaim *claim;
  gboolean spares_library;
  gboolean may_use_library;
  AjulAutosaver *autosaver; /* NULL while nothing is saved */
};

G_DEFINE_FINAL_TYPE (AjulKeeper, ajul_keeper, G_TYPE_OBJECT)

static GParamSpec *error_property;
static guint told_signal;

static void
ajul_keeper_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed (value, ajul_keeper_get_error (AJUL_KEEPER (object)));
}

static void
ajul_keeper_dispose (GObject *object)
{
  AjulKeeper *self = AJUL_KEEPER (object);

  g_clear_object (&self->autosaver);
  g_clear_pointer (&self->claim, ajul_claim_free);
  g_clear_object (&self->file);
  g_clear_object (&self->runtime);

  G_OBJECT_CLASS (ajul_keeper_parent_class)->dispose (object);
}

static void
ajul_keeper_class_init (AjulKeeperClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_keeper_get_property;
  object_class->dispose = ajul_keeper_dispose;

  error_property = g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, error_property);
  told_signal = g_signal_new ("told", AJUL_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
ajul_keeper_init (AjulKeeper *self)
{
}

AjulKeeper *
ajul_keeper_new (AjulRuntime *runtime)
{
  AjulKeeper *self = g_object_new (AJUL_TYPE_KEEPER, NULL);

  self->runtime = g_object_ref (runtime);
  self->record = ajul_game_get_record (ajul_runtime_get_game (runtime));

  return self;
}

/* Takes @text. */
static void
tell (AjulKeeper *self, gboolean is_warning, char *text)
{
  g_signal_emit (self, told_signal, 0, text, is_warning);
  g_free (text);
}

static gboolean
report (AjulKeeper *self, GFile *file, const GError *error)
{
  g_autofree char *name = file != NULL ? g_file_get_parse_name (file) : NULL;

  if (error == NULL && name != NULL)
    /* Translators: %s is a file. */
    tell (self, FALSE, g_strdup_printf (_("The game is saved in “%s”."), name));
  else if (name != NULL)
    /* Translators: a file, and a sentence that says why. */
    tell (
      self, TRUE,
      g_strdup_printf (_("The game could not be saved in “%1$s”. %2$s"), name, error->message));
  else if (error != NULL)
    /* Translators: %s is a sentence that says why. */
    tell (self, TRUE, g_strdup_printf (_("The game could not be saved. %s"), error->message));

  return error == NULL;
}

static gboolean
make_room (AjulKeeper *self, const AjulRecord *record, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = ajul_rescue_replaced (file, record, &error);
  g_autofree char *name = g_file_get_parse_name (file);

  if (kept != NULL)
    /* Translators: both are files. */
    tell (self, TRUE,
          g_strdup_printf (_("The game that was in “%1$s” is kept as “%2$s”."), name, kept));
  else if (error != NULL)
    /* Translators: a file, and a sentence that says why. */
    tell (self, TRUE,
          g_strdup_printf (_("“%1$s” holds another game, which could not be kept. %2$s"), name,
                              error->message));

  return error == NULL;
}

void
ajul_keeper_set_claim (AjulKeeper *self, AjulClaim *claim)
{
  self->claim = claim;
}

gboolean
ajul_keeper_set_file (AjulKeeper *self, GFile *file)
{
  return make_room (self, self->record, file) && g_set_object (&self->file, file);
}

gboolean
ajul_keeper_has_file (AjulKeeper *self)
{
  return self->file != NULL;
}

void
ajul_keeper_spare_library (AjulKeeper *self)
{
  self->spares_library = TRUE;
}

static void
error_cb (AjulKeeper *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), error_property);
}

static void
begin_saving (AjulKeeper *self)
{
  g_clear_object (&self->autosaver);
  self->autosaver = self->file != NULL
                      ? ajul_autosaver_new_for_file (self->runtime, self->file)
                      : ajul_autosaver_new (self->runtime, g_steal_pointer (&self->claim));
  g_signal_connect_object (self->autosaver, "notify::error", G_CALLBACK (error_cb), self,
                           G_CONNECT_SWAPPED);
}

void
ajul_keeper_start (AjulKeeper *self, gboolean to_library)
{
  self->may_use_library = to_library;
  if (self->file != NULL || self->claim != NULL || (to_library && !self->spares_library))
    begin_saving (self);
}

gboolean
ajul_keeper_is_saving (AjulKeeper *self)
{
  return self->autosaver != NULL;
}

const GError *
ajul_keeper_get_error (AjulKeeper *self)
{
  return self->autosaver != NULL ? ajul_autosaver_get_error (self->autosaver) : NULL;
}

gboolean
ajul_keeper_would_lose (AjulKeeper *self)
{
  return ajul_keeper_get_error (self) != NULL && !ajul_storage_is_blank (self->record);
}

void
ajul_keeper_retire (AjulKeeper *self)
{
  if (self->autosaver != NULL)
    ajul_autosaver_retire (self->autosaver, ajul_storage_is_blank (self->record));
}

GFile *
ajul_keeper_dup_file (AjulKeeper *self)
{
  if (self->file != NULL)
    return g_object_ref (self->file);

  return self->autosaver != NULL ? ajul_autosaver_dup_file (self->autosaver) : NULL;
}

gboolean
ajul_keeper_flush (AjulKeeper *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;

  ajul_runtime_note_time (self->runtime);
  ajul_autosaver_flush (self->autosaver, &error);
  file = ajul_keeper_dup_file (self);

  return report (self, file, error);
}

gboolean
ajul_keeper_save_copy (AjulKeeper *self, const AjulRecord *record, GFile *file)
{
  g_autoptr (GError) error = NULL;

  if (!make_room (self, record, file))
    return FALSE;

  ajul_record_save (record, file, AJUL_WRITE_ALL, &error);

  return report (self, file, error);
}

gboolean
ajul_keeper_put_away (AjulKeeper *self, gboolean is_awaited)
{
  gboolean finished = ajul_snapshot_is_finished (self->record->current->snapshot);
  gboolean sound = self->file == NULL || ajul_keeper_flush (self);

  if (self->file != NULL && (sound || !self->may_use_library)) {
    g_clear_object (&self->autosaver);
    return sound;
  }

  /* The library may be on a disk that still works. */
  g_clear_object (&self->file);
  if (!sound || (self->autosaver == NULL && self->may_use_library && !finished))
    begin_saving (self);
  if (self->autosaver == NULL)
    return TRUE;

  ajul_runtime_note_time (self->runtime);
  ajul_autosaver_retire (self->autosaver, !is_awaited && ajul_storage_is_blank (self->record));

  /* Nobody asked for a file, so a game that was played to its end is no failure without one. */
  return (ajul_keeper_flush (self) || finished) && sound;
}
