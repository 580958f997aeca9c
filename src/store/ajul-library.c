/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/ajul-library.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ajul-file.h"
#include "base/ajul-text.h"
#include "game/ajul-narrator.h"
#include "store/record/ajul-record-file.h"
#include "store/storage-claim.h"

G_DEFINE_FINAL_TYPE (AjulLibraryEntry, ajul_library_entry, G_TYPE_OBJECT)

static void
ajul_library_entry_finalize (GObject *object)
{
  AjulLibraryEntry *self = AJUL_LIBRARY_ENTRY (object);

  g_object_unref (self->file);
  g_date_time_unref (self->date);
  g_strfreev (self->names);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_free (self->players[seat]);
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
  self->person = RULES_NO_SEAT;
}

static void
describe_game (AjulLibraryEntry *self, AjulRecord *record)
{
  ajul_record_find_you (record);
  self->person = g_bit_nth_lsf (record->you, -1);
  self->winners = ajul_record_get_winners (record);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    self->players[seat] = g_strdup (record->players[seat]);

  self->snapshot = ajul_snapshot_ref (ajul_node_get_end (record->current)->snapshot);

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++)
    self->names[seat] = ajul_record_dup_label (record, seat);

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
loaded_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GPtrArray) entries = ajul_work_finish (result, NULL);

  if (entries->len > 0)
    g_list_store_splice (G_LIST_STORE (library), 0, 0, entries->pdata, entries->len);
  else
    g_list_model_items_changed (G_LIST_MODEL (library), 0, 0, 0);
}

GListStore *
ajul_library_new (void)
{
  GListStore *library = g_list_store_new (AJUL_TYPE_LIBRARY_ENTRY);

  ajul_work_queue ((AjulWork){ load_entries }, library, NULL, NULL, loaded_cb, NULL);

  return library;
}

typedef struct {
  GListStore *library;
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
  guint index;

  if (g_list_store_find (deletion->library, deletion->entry, &index))
    g_list_store_remove (deletion->library, index);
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
ajul_library_delete_async (GListStore *library,
                           AjulLibraryEntry *entry,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  Deletion deletion = { library, g_object_ref (entry) };

  ajul_work_queue ((AjulWork){ delete_game, deletion_free }, library,
                   g_memdup2 (&deletion, sizeof deletion), NULL, callback, user_data);
}
