/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/ajul-autosaver.h"

#include <glib/gstdio.h>

#include "base/ajul-work.h"
#include "store/record/ajul-record-file.h"
#include "store/storage-claim.h"

enum { MAX_HOLD_MS = 1000 };

/* Where the game goes. It belongs to the disk queue, and is freed by its last job. */
typedef struct {
  GFile *file;      /* one of the user's choice, */
  AjulClaim *claim; /* or else one among the stored games */
  GError *error;    /* of the latest save */
  guint latest;     /* atomic: the number of the save that was last asked for */
} Target;

typedef struct {
  Target *target;
  AjulRecord *record;
  guint number;
  GWeakRef autosaver;
} Save;

struct _AjulAutosaver {
  GObject parent_instance;

  AjulRuntime *runtime; /* NULL once it has stopped */
  gulong changed_id;
  const AjulNode *node; /* where the game stood at the latest change */
  Target *target;
  GError *error;
  guint hold_id; /* the timeout of the hold on the runtime, while there is one */
};

G_DEFINE_FINAL_TYPE (AjulAutosaver, ajul_autosaver, G_TYPE_OBJECT)

static GParamSpec *error_property;

static void
save_free (gpointer data)
{
  g_autofree Save *save = data;

  ajul_record_free (save->record);
  g_weak_ref_clear (&save->autosaver);
}

static gpointer
write_save (AjulJob *job, GError **error)
{
  const Save *save = job->data;
  Target *target = save->target;

  /* A slow disk catches up by going straight to the newest state. */
  if (save->number == (guint) g_atomic_int_get (&target->latest)) {
    g_clear_error (&target->error);
    if (target->file != NULL)
      ajul_record_save (save->record, target->file, AJUL_WRITE_ALL, &target->error);
    else
      storage_claim_save (target->claim, save->record, &target->error);
  }

  if (target->error != NULL)
    *error = g_error_copy (target->error);

  return NULL;
}

static void
set_error (AjulAutosaver *self, const GError *error)
{
  if (error == NULL ? self->error == NULL
                    : g_error_matches (self->error, error->domain, error->code))
    return;

  g_clear_error (&self->error);
  self->error = error != NULL ? g_error_copy (error) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), error_property);
}

static void
release_runtime (AjulAutosaver *self)
{
  if (self->hold_id != 0) {
    g_clear_handle_id (&self->hold_id, g_source_remove);
    ajul_runtime_release (self->runtime);
  }
}

static gboolean
hold_expired_cb (gpointer user_data)
{
  release_runtime (user_data);

  return G_SOURCE_REMOVE;
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Save *save = ajul_work_get_job (result)->data;
  g_autoptr (AjulAutosaver) self = g_weak_ref_get (&save->autosaver);
  g_autoptr (GError) error = NULL;

  ajul_work_succeeded (result, &error);
  if (self == NULL || save->number != (guint) g_atomic_int_get (&self->target->latest))
    return;

  release_runtime (self);
  set_error (self, error);
}

static const AjulRecord *
get_record (AjulAutosaver *self)
{
  return ajul_game_get_record (ajul_runtime_get_game (self->runtime));
}

/* @listener is @self, or NULL if that is going away. */
static void
start_save (AjulAutosaver *self, AjulAutosaver *listener)
{
  Save *save = g_new0 (Save, 1);

  save->target = self->target;
  save->record = ajul_record_copy (get_record (self));
  save->number = (guint) g_atomic_int_add (&self->target->latest, 1) + 1;
  g_weak_ref_init (&save->autosaver, listener);
  ajul_work_queue ((AjulWork){ write_save, save_free }, NULL, save, NULL, saved_cb, NULL);
}

static void
changed_cb (AjulAutosaver *self)
{
  const AjulNode *node = get_record (self)->current;
  gboolean moved_on = node->parent == self->node && node->first_child == NULL;

  self->node = node;
  start_save (self, self);

  if (moved_on && self->hold_id == 0) {
    self->hold_id = g_timeout_add (MAX_HOLD_MS, hold_expired_cb, self);
    ajul_runtime_hold (self->runtime);
  }
}

static void
stop (AjulAutosaver *self)
{
  if (self->runtime == NULL)
    return;

  /* It is the game's last chance. */
  if (self->error != NULL)
    start_save (self, NULL);

  g_signal_handler_disconnect (ajul_runtime_get_game (self->runtime), self->changed_id);
  release_runtime (self);
  g_clear_object (&self->runtime);
}

static void
ajul_autosaver_dispose (GObject *object)
{
  stop (AJUL_AUTOSAVER (object));

  G_OBJECT_CLASS (ajul_autosaver_parent_class)->dispose (object);
}

static void
free_target (gpointer data)
{
  g_autofree Target *target = data;

  g_clear_object (&target->file);
  g_clear_pointer (&target->claim, storage_claim_release);
  g_clear_error (&target->error);
}

static void
ajul_autosaver_finalize (GObject *object)
{
  AjulAutosaver *self = AJUL_AUTOSAVER (object);

  ajul_work_queue_call (free_target, self->target);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (ajul_autosaver_parent_class)->finalize (object);
}

static void
ajul_autosaver_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (pspec == error_property)
    g_value_set_boxed (value, AJUL_AUTOSAVER (object)->error);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ajul_autosaver_class_init (AjulAutosaverClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = ajul_autosaver_dispose;
  object_class->finalize = ajul_autosaver_finalize;
  object_class->get_property = ajul_autosaver_get_property;

  error_property = g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, error_property);
}

static void
ajul_autosaver_init (AjulAutosaver *self)
{
  self->target = g_new0 (Target, 1);
}

static AjulAutosaver *
create (AjulRuntime *runtime, GFile *file, AjulClaim *claim)
{
  AjulAutosaver *self = g_object_new (AJUL_TYPE_AUTOSAVER, NULL);

  self->target->file = file;
  self->target->claim = claim;
  self->runtime = g_object_ref (runtime);
  self->node = get_record (self)->current;
  self->changed_id = g_signal_connect_swapped (ajul_runtime_get_game (runtime), "notify::record",
                                               G_CALLBACK (changed_cb), self);
  start_save (self, self);

  return self;
}

AjulAutosaver *
ajul_autosaver_new (AjulRuntime *runtime, AjulClaim *claim)
{
  g_return_val_if_fail (AJUL_IS_RUNTIME (runtime), NULL);

  return create (runtime, NULL, claim != NULL ? claim : storage_claim_new ());
}

AjulAutosaver *
ajul_autosaver_new_for_file (AjulRuntime *runtime, GFile *file)
{
  g_return_val_if_fail (AJUL_IS_RUNTIME (runtime), NULL);
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  return create (runtime, g_object_ref (file), NULL);
}

const GError *
ajul_autosaver_get_error (AjulAutosaver *self)
{
  g_return_val_if_fail (AJUL_IS_AUTOSAVER (self), NULL);

  return self->error;
}

static void
remove_game (gpointer data)
{
  const char *path = ajul_claim_get_path (data);

  if (path != NULL)
    g_unlink (path);
}

void
ajul_autosaver_retire (AjulAutosaver *self, gboolean discard)
{
  stop (self);

  if (self->target->claim == NULL)
    return;
  if (discard)
    ajul_work_queue_call (remove_game, self->target->claim);
  ajul_work_queue_call ((AjulWorkFunc) storage_claim_retire, self->target->claim);
}

gboolean
ajul_autosaver_flush (AjulAutosaver *self, GError **error)
{
  g_return_val_if_fail (AJUL_IS_AUTOSAVER (self), FALSE);

  ajul_work_flush ();
  if (self->target->error != NULL && self->runtime != NULL) {
    start_save (self, self);
    ajul_work_flush ();
  }

  set_error (self, self->target->error);
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->error == NULL;
}

GFile *
ajul_autosaver_dup_file (AjulAutosaver *self)
{
  const char *path;

  g_return_val_if_fail (AJUL_IS_AUTOSAVER (self), NULL);

  if (self->target->file != NULL)
    return g_object_ref (self->target->file);

  ajul_work_flush ();
  path = ajul_claim_get_path (self->target->claim);

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS) ? g_file_new_for_path (path) : NULL;
}
