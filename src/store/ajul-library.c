/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/ajul-library.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ajul-file.h"
#include "base/ajul-text.h"
#include "base/ajul-work.h"
#include "game/ajul-narrator.h"
#include "store/record/ajul-record-file.h"
#include "store/storage-claim.h"

struct _AjulLibraryEntry {
  GObject parent_instance;

  GFile *file;
  GDateTime *date;
  GStrv names;
  AjulSnapshot *snapshot; /* NULL if the file cannot be read */
  char *result;
  gboolean is_open;
};

G_DEFINE_FINAL_TYPE (AjulLibraryEntry, ajul_library_entry, G_TYPE_OBJECT)

static void
ajul_library_entry_finalize (GObject *object)
{
  AjulLibraryEntry *self = AJUL_LIBRARY_ENTRY (object);

  g_object_unref (self->file);
  g_date_time_unref (self->date);
  g_strfreev (self->names);
  g_clear_pointer (&self->snapshot, ajul_snapshot_unref);
  g_free (self->result);

  G_OBJECT_CLASS (ajul_library_entry_parent_class)->finalize (object);
}

static void
ajul_library_entry_class_init (AjulLibraryEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_library_entry_finalize;
}

static void
ajul_library_entry_init (AjulLibraryEntry *self)
{
}

static void
describe_game (AjulLibraryEntry *self, const AjulRecord *record)
{
  self->snapshot = ajul_snapshot_ref (ajul_node_get_end (record->current)->snapshot);

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++)
    self->names[seat] = ajul_record_dup_display_name (record, seat);

  if (ajul_snapshot_is_finished (self->snapshot))
    self->result = ajul_narrate_result (self->snapshot, record);
  else
    self->result = g_strdup_printf (_("Unfinished, in round %d"), self->snapshot->position.round);
}

/* NULL for what is no file, and for a game that is not worth listing. */
static AjulLibraryEntry *
load_entry (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (AjulRecord) record = NULL;
  g_autoptr (GError) error = NULL;
  AjulLibraryEntry *self;
  GStatBuf status;
  int line = 0;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return NULL;

  record = ajul_record_load (file, NULL, &line, &error);
  if (record != NULL && ajul_storage_is_blank (record))
    return NULL;

  self = g_object_new (AJUL_TYPE_LIBRARY_ENTRY, NULL);
  self->file = g_steal_pointer (&file);
  self->names = g_new0 (char *, RULES_MAX_SEATS + 1);
  self->is_open = storage_is_claimed (path);

  self->date = record != NULL && record->date != NULL
                 ? g_date_time_to_local (record->date)
                 : g_date_time_new_from_unix_local (status.st_mtime);
  if (self->date == NULL)
    self->date = g_date_time_new_now_local ();

  if (record != NULL) {
    describe_game (self, record);
  } else {
    g_autofree char *name = ajul_text_isolate_file_name (path, 0);

    self->result = ajul_record_describe_error (name, line, error);
  }

  return self;
}

GFile *
ajul_library_entry_get_file (AjulLibraryEntry *self)
{
  return self->file;
}

GDateTime *
ajul_library_entry_get_date (AjulLibraryEntry *self)
{
  return self->date;
}

const char *const *
ajul_library_entry_get_names (AjulLibraryEntry *self)
{
  return (const char *const *) self->names;
}

const AjulSnapshot *
ajul_library_entry_get_snapshot (AjulLibraryEntry *self)
{
  return self->snapshot;
}

const char *
ajul_library_entry_get_result (AjulLibraryEntry *self)
{
  return self->result;
}

gboolean
ajul_library_entry_is_open (AjulLibraryEntry *self)
{
  return self->is_open;
}

struct _AjulLibrary {
  GObject parent_instance;

  GPtrArray *entries; /* NULL while it is loading */
};

static GParamSpec *loading_property;

static GType
ajul_library_get_item_type (GListModel *model)
{
  return AJUL_TYPE_LIBRARY_ENTRY;
}

static guint
ajul_library_get_n_items (GListModel *model)
{
  AjulLibrary *self = AJUL_LIBRARY (model);

  return self->entries != NULL ? self->entries->len : 0;
}

static gpointer
ajul_library_get_item (GListModel *model, guint index)
{
  if (index >= ajul_library_get_n_items (model))
    return NULL;

  return g_object_ref (g_ptr_array_index (AJUL_LIBRARY (model)->entries, index));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = ajul_library_get_item_type;
  iface->get_n_items = ajul_library_get_n_items;
  iface->get_item = ajul_library_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AjulLibrary,
                               ajul_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
ajul_library_finalize (GObject *object)
{
  g_clear_pointer (&AJUL_LIBRARY (object)->entries, g_ptr_array_unref);

  G_OBJECT_CLASS (ajul_library_parent_class)->finalize (object);
}

static void
ajul_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (pspec == loading_property)
    g_value_set_boolean (value, ajul_library_get_loading (AJUL_LIBRARY (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ajul_library_class_init (AjulLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = ajul_library_finalize;
  object_class->get_property = ajul_library_get_property;

  loading_property =
    g_param_spec_boolean ("loading", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, loading_property);
}

static void
ajul_library_init (AjulLibrary *self)
{
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const AjulLibraryEntry *first = *(AjulLibraryEntry *const *) a;
  const AjulLibraryEntry *second = *(AjulLibraryEntry *const *) b;

  return g_date_time_compare (second->date, first->date);
}

static gpointer
load_entries (AjulJob *job, GError **error)
{
  g_autoptr (GPtrArray) paths = storage_list (STORAGE_SUFFIX);
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < paths->len; i++) {
    AjulLibraryEntry *entry = load_entry (g_ptr_array_index (paths, i));

    if (entry != NULL)
      g_ptr_array_add (entries, entry);
  }

  g_ptr_array_sort (entries, compare_newest_first);

  return entries;
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AjulLibrary *self = AJUL_LIBRARY (source);

  self->entries = ajul_work_finish (result, NULL);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, self->entries->len);
  g_object_notify_by_pspec (source, loading_property);
}

AjulLibrary *
ajul_library_new (void)
{
  AjulLibrary *self = g_object_new (AJUL_TYPE_LIBRARY, NULL);

  ajul_work_queue ((AjulWork){ load_entries }, self, NULL, NULL, loaded_cb, NULL);

  return self;
}

gboolean
ajul_library_get_loading (AjulLibrary *self)
{
  g_return_val_if_fail (AJUL_IS_LIBRARY (self), FALSE);

  return self->entries == NULL;
}

typedef struct {
  AjulLibrary *library;
  AjulLibraryEntry *entry;
} Deletion;

static void
deletion_free (gpointer data)
{
  g_autofree Deletion *deletion = data;

  g_object_unref (deletion->entry);
}

static void
deleted_cb (gpointer data)
{
  const Deletion *deletion = data;
  AjulLibrary *self = deletion->library;
  guint index = 0;

  if (self->entries != NULL && g_ptr_array_find (self->entries, deletion->entry, &index)) {
    g_ptr_array_remove_index (self->entries, index);
    g_list_model_items_changed (G_LIST_MODEL (self), index, 1, 0);
  }
}

static gpointer
delete_game (AjulJob *job, GError **error)
{
  const char *path = g_file_peek_path (((Deletion *) job->data)->entry->file);
  AjulClaim *claim = storage_claim_take (path, error);

  /* A full disk may have no room for a mark, and deleting games is the way to make some. */
  if (claim == NULL && !g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return NULL;

  g_clear_error (error);
  if (g_unlink (path) == 0 || errno == ENOENT)
    ajul_work_post (job, deleted_cb);
  else
    ajul_file_fail_with_errno (error, errno);

  if (claim != NULL) {
    storage_claim_retire (claim);
    storage_claim_release (claim);
  }

  return NULL;
}

void
ajul_library_delete_async (AjulLibrary *self,
                           AjulLibraryEntry *entry,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (AJUL_IS_LIBRARY (self));
  g_return_if_fail (AJUL_IS_LIBRARY_ENTRY (entry));

  ajul_work_queue ((AjulWork){ delete_game, deletion_free }, self,
                   g_memdup2 (&(Deletion){ self, g_object_ref (entry) }, sizeof (Deletion)), NULL,
                   callback, user_data);
}

gboolean
ajul_library_delete_finish (AjulLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return ajul_work_succeeded (result, error);
}
