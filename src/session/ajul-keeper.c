/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-keeper.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/ajul-rescue.h"
#include "store/record/ajul-record-file.h"

enum { MAX_HOLD_MS = 1000 };

/* Where the game goes. It belongs to the disk queue, and is freed by its last job. */
typedef struct {
  GFile *file;      /* one of the user's choice, */
  AjulClaim *claim; /* or else one among the stored games */
  AjulUser owner;   /* of a game that is new to the library; else it has no name */
  GError *error;    /* of the latest save */
  guint latest;     /* atomic: the number of the save that was last asked for */
} Target;

typedef struct {
  Target *target;
  AjulRecord *record;
  guint number;
} Save;

struct _AjulKeeper {
  GObject parent_instance;

  AjulRuntime *runtime;
  const AjulRecord *record;
  GFile *file;
  AjulClaim *claim;
  AjulUser user;
  gboolean spares_library;
  gboolean may_use_library;

  Target *target;            /* NULL while nothing is saved */
  GCancellable *cancellable; /* silences the target's saves, which are still made */
  gulong changed_id;         /* 0 once it has stopped */
  const AjulNode *node;      /* where the game stood at the latest change */
  guint hold_id;             /* the timeout of the hold on the runtime, while there is one */
  GError *error;
};

G_DEFINE_FINAL_TYPE (AjulKeeper, ajul_keeper, G_TYPE_OBJECT)

static GParamSpec *error_property;
static guint told_signal;

static void
save_free (gpointer data)
{
  g_autofree Save *save = data;

  ajul_record_free (save->record);
}

static gboolean
is_latest (const Save *save)
{
  return save->number == (guint) g_atomic_int_get (&save->target->latest);
}

static gpointer
write_save (AjulJob *job, GError **error)
{
  const Save *save = job->data;
  Target *target = save->target;

  /* A slow disk catches up by going straight to the newest state. */
  if (is_latest (save)) {
    if (target->file != NULL || target->owner.name != NULL)
      ajul_record_set_owner (save->record, target->file == NULL ? &target->owner : NULL);

    g_clear_error (&target->error);
    if (target->file != NULL)
      ajul_record_save (save->record, target->file, &target->error);
    else
      storage_claim_save (target->claim, save->record, &target->error);
  }

  if (target->error != NULL)
    *error = g_error_copy (target->error);

  return NULL;
}

static void
set_error (AjulKeeper *self, const GError *error)
{
  if (error == NULL ? self->error == NULL
                    : g_error_matches (self->error, error->domain, error->code))
    return;

  g_clear_error (&self->error);
  self->error = error != NULL ? g_error_copy (error) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), error_property);
}

static void
release_runtime (AjulKeeper *self)
{
  if (self->hold_id != 0) {
    g_clear_handle_id (&self->hold_id, g_source_remove);
    ajul_runtime_release (self->runtime);
  }
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const AjulJob *job = ajul_work_get_job (result);
  g_autoptr (AjulKeeper) self = NULL;
  g_autoptr (GError) error = NULL;

  ajul_work_succeeded (result, &error);
  if (g_cancellable_is_cancelled (job->cancellable) || !is_latest (job->data))
    return;

  self = g_object_ref (user_data);
  release_runtime (self);
  set_error (self, error);
}

static void
start_save (AjulKeeper *self)
{
  Save save = { self->target, ajul_record_copy (self->record),
                (guint) g_atomic_int_add (&self->target->latest, 1) + 1 };

  ajul_work_queue ((AjulWork){ write_save, save_free }, NULL, g_memdup2 (&save, sizeof save),
                   self->cancellable, saved_cb, self);
}

static void
changed_cb (AjulKeeper *self)
{
  const AjulNode *node = self->record->current;
  gboolean moved_on = node->parent == self->node && node->first_child == NULL;

  self->node = node;
  start_save (self);

  if (moved_on && self->hold_id == 0) {
    self->hold_id = g_timeout_add_once (MAX_HOLD_MS, (GSourceOnceFunc) release_runtime, self);
    ajul_runtime_hold (self->runtime);
  }
}

static void
stop (AjulKeeper *self)
{
  if (self->changed_id == 0)
    return;

  /* It is the game's last chance. */
  if (self->error != NULL)
    start_save (self);

  g_signal_handler_disconnect (ajul_runtime_get_game (self->runtime), self->changed_id);
  self->changed_id = 0;
  release_runtime (self);
}

static void
free_target (gpointer data)
{
  g_autofree Target *target = data;

  g_clear_object (&target->file);
  g_free (target->owner.name);
  g_clear_pointer (&target->claim, storage_claim_release);
  g_clear_error (&target->error);
}

static void
drop_target (AjulKeeper *self)
{
  stop (self);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_error (&self->error);
  if (self->target != NULL)
    ajul_work_queue_call (free_target, g_steal_pointer (&self->target));
}

static void
begin_saving (AjulKeeper *self)
{
  drop_target (self);
  self->target = g_new0 (Target, 1);
  if (self->claim == NULL)
    self->target->owner = (AjulUser){ self->user.id, g_strdup (self->user.name) };
  if (self->file != NULL)
    self->target->file = g_object_ref (self->file);
  else
    self->target->claim =
      self->claim != NULL ? g_steal_pointer (&self->claim) : storage_claim_new ();

  self->cancellable = g_cancellable_new ();
  self->node = self->record->current;
  self->changed_id = g_signal_connect_swapped (ajul_runtime_get_game (self->runtime),
                                               "notify::record", G_CALLBACK (changed_cb), self);
  start_save (self);
}

static void
remove_game (gpointer claim)
{
  const char *path = ajul_claim_get_path (claim);

  if (path != NULL)
    g_unlink (path);
}

static void
retire (AjulKeeper *self, gboolean discard)
{
  stop (self);

  if (self->target == NULL || self->target->claim == NULL)
    return;
  if (discard)
    ajul_work_queue_call (remove_game, self->target->claim);
  ajul_work_queue_call ((AjulWorkFunc) storage_claim_retire, self->target->claim);
}

static void
ajul_keeper_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed (value, AJUL_KEEPER (object)->error);
}

static void
ajul_keeper_dispose (GObject *object)
{
  AjulKeeper *self = AJUL_KEEPER (object);

  drop_target (self);
  g_clear_pointer (&self->claim, ajul_claim_free);
  g_clear_object (&self->file);
  g_clear_object (&self->runtime);
  g_clear_pointer (&self->user.name, g_free);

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
    tell (
      self, TRUE,
      /* Translators: a file, and a sentence that says why. */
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
    tell (self, TRUE, g_strdup_printf (_("What was in “%1$s” is kept as “%2$s”."), name, kept));
  else if (error != NULL)
    tell (self, TRUE,
          /* Translators: a file, and a sentence that says why. */
          g_strdup_printf (_("“%1$s” holds another game, which could not be kept. %2$s"), name,
                              error->message));

  return error == NULL;
}

void
ajul_keeper_set_claim (AjulKeeper *self, AjulClaim *claim)
{
  self->claim = claim;
}

void
ajul_keeper_set_user (AjulKeeper *self, const AjulUser *user)
{
  g_free (self->user.name);
  self->user = (AjulUser){ user->id, g_strdup (user->name) };
}

int
ajul_keeper_get_user (AjulKeeper *self)
{
  return self->user.id;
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
  return self->target != NULL;
}

const GError *
ajul_keeper_get_error (AjulKeeper *self)
{
  return self->error;
}

gboolean
ajul_keeper_would_lose (AjulKeeper *self)
{
  return self->error != NULL && !ajul_storage_is_blank (self->record);
}

void
ajul_keeper_retire (AjulKeeper *self)
{
  retire (self, ajul_storage_is_blank (self->record));
}

GFile *
ajul_keeper_dup_file (AjulKeeper *self)
{
  const char *path;

  if (self->file != NULL)
    return g_object_ref (self->file);
  if (self->target == NULL)
    return NULL;

  ajul_work_flush ();
  path = ajul_claim_get_path (self->target->claim);

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS) ? g_file_new_for_path (path) : NULL;
}

gboolean
ajul_keeper_flush (AjulKeeper *self)
{
  g_autoptr (GFile) file = NULL;

  ajul_runtime_note_time (self->runtime);
  ajul_work_flush ();
  if (self->target->error != NULL && self->changed_id != 0) {
    start_save (self);
    ajul_work_flush ();
  }

  set_error (self, self->target->error);
  file = ajul_keeper_dup_file (self);

  return report (self, file, self->error);
}

gboolean
ajul_keeper_save_copy (AjulKeeper *self, const AjulRecord *record, GFile *file)
{
  g_autoptr (GError) error = NULL;

  if (!make_room (self, record, file))
    return FALSE;

  ajul_record_save (record, file, &error);

  return report (self, file, error);
}

gboolean
ajul_keeper_put_away (AjulKeeper *self, gboolean is_awaited)
{
  gboolean finished = ajul_snapshot_is_finished (self->record->current->snapshot);
  gboolean sound = self->file == NULL || ajul_keeper_flush (self);

  if (self->file != NULL && (sound || !self->may_use_library)) {
    drop_target (self);
    return sound;
  }

  /* The library may be on a disk that still works. */
  g_clear_object (&self->file);
  if (!sound || (self->target == NULL && self->may_use_library && !finished))
    begin_saving (self);
  if (self->target == NULL)
    return TRUE;

  ajul_runtime_note_time (self->runtime);
  retire (self, !is_awaited && ajul_storage_is_blank (self->record));

  /* Nobody asked for a file, so a game that was played to its end is no failure without one. */
  return (ajul_keeper_flush (self) || finished) && sound;
}
