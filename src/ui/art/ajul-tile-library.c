/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/art/ajul-tile-library.h"

#include "base/ajul-paths.h"
#include "base/ajul-text.h"
#include "ui/art/ajul-tile-folder.h"

#include <glib/gi18n.h>
#include <string.h>

/* An id is one of these, then the name of the set's folder, escaped as in a URI: settings hold only
 * UTF-8, and a folder's name need not be.
 */
#define SHIPPED_PREFIX "shipped:"
#define USER_PREFIX "user:"

static GFile *
get_root (const char *prefix)
{
  g_autofree char *path = g_str_equal (prefix, USER_PREFIX)
                            ? ajul_paths_user_data ("tiles")
                            : ajul_paths_locate (AJUL_DATADIR "/ajul/tiles", "data/art/tiles");

  return g_file_new_for_path (path);
}

static char *
make_id (const char *prefix, const char *name)
{
  g_autofree char *escaped = g_uri_escape_string (name, NULL, TRUE);

  return g_strconcat (prefix, escaped, NULL);
}

/* NULL unless @id names a child of one of the two roots. */
static GFile *
resolve_id (const char *id)
{
  const char *prefix = g_str_has_prefix (id, USER_PREFIX) ? USER_PREFIX : SHIPPED_PREFIX;
  g_autoptr (GFile) root = get_root (prefix);
  g_autofree char *name = NULL;

  if (g_str_has_prefix (id, prefix))
    name = g_uri_unescape_string (id + strlen (prefix), "/");

  if (name == NULL || name[0] == '\0' || name[0] == '.' || strchr (name, '/') != NULL)
    return NULL;

  return g_file_get_child (root, name);
}

static void
run (gpointer tag,
     GTaskThreadFunc func,
     gpointer data,
     GDestroyNotify free_data,
     GCancellable *cancellable,
     GAsyncReadyCallback callback,
     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, tag);
  g_task_set_task_data (task, data, free_data);
  g_task_run_in_thread (task, func);
}

/* GIO's messages quote paths, which may hold anything. */
static void
return_error (GTask *task, const GError *error)
{
  g_autofree char *message = ajul_text_sanitize (error->message, 0);

  g_task_return_new_error (task, error->domain, error->code, "%s", message);
}

static void
return_no_images (GTask *task)
{
  g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _("The folder has no usable tile images"));
}

/* Listing */

static void
info_free (gpointer data)
{
  AjulTileSetInfo *info = data;

  g_free (info->id);
  g_free (info->name);
  g_free (info);
}

static AjulTileSetInfo *
info_new (const char *id, const char *name)
{
  AjulTileSetInfo *info = g_new (AjulTileSetInfo, 1);

  info->id = g_strdup (id);
  /* Translators: the name of a tile set, whose tiles are made of small stones. */
  info->name =
    g_strdup (g_str_equal (id, SHIPPED_PREFIX "mosaic") ? C_("tile set", "Mosaic") : name);

  return info;
}

static int
compare_infos (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(AjulTileSetInfo *const *) a)->name,
                         (*(AjulTileSetInfo *const *) b)->name);
}

static GPtrArray *
find_sets (const char *prefix, GCancellable *cancellable)
{
  g_autoptr (GFile) root = get_root (prefix);
  g_autoptr (GPtrArray) children = ajul_tile_folder_list (root, cancellable, NULL);
  GPtrArray *sets = g_ptr_array_new_with_free_func (info_free);

  for (guint i = 0; children != NULL && i < children->len; i++) {
    const char *name = g_file_info_get_name (children->pdata[i]);
    g_autoptr (GFile) folder = g_file_get_child (root, name);
    g_autofree char *id = make_id (prefix, name);
    g_autofree char *shown = ajul_tile_folder_display_name (name);

    if (ajul_tile_folder_probe (folder, cancellable))
      g_ptr_array_add (sets, info_new (id, shown));
  }

  g_ptr_array_sort (sets, compare_infos);

  return sets;
}

static void
list_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GPtrArray *sets = g_ptr_array_new_with_free_func (info_free);

  /* Translators: the name of the built-in tile set, after Portuguese glazed tiles. */
  g_ptr_array_add (sets, info_new (AJUL_TILE_SET_BUILT_IN, C_("tile set", "Azulejos")));
  g_ptr_array_extend_and_steal (sets, find_sets (SHIPPED_PREFIX, cancellable));
  g_ptr_array_extend_and_steal (sets, find_sets (USER_PREFIX, cancellable));

  g_task_return_pointer (task, sets, (GDestroyNotify) g_ptr_array_unref);
}

void
ajul_tile_library_list_async (GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  run (ajul_tile_library_list_async, list_thread, NULL, NULL, cancellable, callback, user_data);
}

GPtrArray *
ajul_tile_library_list_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, ajul_tile_library_list_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Loading */

static void
load_thread (GTask *task, gpointer source, gpointer id, GCancellable *cancellable)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (AjulTileFolder) folder = NULL;
  g_autoptr (GError) error = NULL;

  if (g_str_equal (id, AJUL_TILE_SET_BUILT_IN)) {
    g_task_return_pointer (task, ajul_tile_set_new (), g_object_unref);
    return;
  }

  file = resolve_id (id);
  if (file == NULL || !g_file_query_exists (file, cancellable)) {
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _("The tile set could not be found"));
    return;
  }

  folder = ajul_tile_folder_read (file, cancellable, &error);
  if (folder == NULL) {
    return_error (task, error);
    return;
  }

  for (guint i = 0; i < folder->skipped->len; i++)
    g_debug ("%s", (const char *) folder->skipped->pdata[i]);

  if (folder->n_images == 0)
    return_no_images (task);
  else
    g_task_return_pointer (task, ajul_tile_set_new_take_images (folder->images), g_object_unref);
}

void
ajul_tile_library_load_async (const char *id,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_return_if_fail (id != NULL);

  run (ajul_tile_library_load_async, load_thread, g_strdup (id), g_free, cancellable, callback,
       user_data);
}

AjulTileSet *
ajul_tile_library_load_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, ajul_tile_library_load_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Importing */

typedef struct {
  GFile *source;
  GStrv skipped;
} Import;

static void
import_free (gpointer data)
{
  Import *import = data;

  g_object_unref (import->source);
  g_strfreev (import->skipped);
  g_free (import);
}

/* Makes a folder of the user's, named after @source. One that exists is never reused. */
static GFile *
make_set_folder (GFile *source, GError **error)
{
  g_autoptr (GFile) root = get_root (USER_PREFIX);
  g_autofree char *basename = g_file_get_basename (source);
  /* A leading dot would hide the set. */
  const char *stem = basename != NULL ? basename + strspn (basename, "./") : "";

  for (int copy = 1;; copy++) {
    g_autofree char *name =
      copy == 1 && *stem != '\0' ? g_strdup (stem) : g_strdup_printf ("%s (%d)", stem, copy);
    g_autoptr (GFile) folder = g_file_get_child (root, name);
    g_autoptr (GError) cause = NULL;

    if (g_file_make_directory_with_parents (folder, NULL, &cause))
      return g_steal_pointer (&folder);

    if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_EXISTS)) {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  }
}

static void
remove_set_folder (const AjulTileFolder *folder, GFile *target)
{
  for (int kind = 0; kind < RULES_N_KINDS; kind++) {
    g_autoptr (GFile) file =
      folder->names[kind] != NULL ? g_file_get_child (target, folder->names[kind]) : NULL;

    if (file != NULL)
      g_file_delete (file, NULL, NULL);
  }

  g_file_delete (target, NULL, NULL);
}

/* Writes the very bytes that were checked: all of the files, or none. */
static gboolean
write_set (const AjulTileFolder *folder, GFile *target, GError **error)
{
  for (int kind = 0; kind < RULES_N_KINDS; kind++) {
    g_autoptr (GFile) file = NULL;
    GBytes *bytes = folder->contents[kind];

    if (bytes == NULL)
      continue;

    file = g_file_get_child (target, folder->names[kind]);
    if (!g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                  NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error)) {
      remove_set_folder (folder, target);
      return FALSE;
    }
  }

  return TRUE;
}

static void
import_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Import *import = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulTileFolder) folder = ajul_tile_folder_read (import->source, cancellable, &error);
  g_autoptr (GFile) target = NULL;
  g_autofree char *name = NULL;

  if (folder == NULL) {
    return_error (task, error);
    return;
  }

  import->skipped = g_strdupv ((GStrv) folder->skipped->pdata);

  if (folder->n_images == 0) {
    return_no_images (task);
    return;
  }

  target = make_set_folder (import->source, &error);
  if (target == NULL || !write_set (folder, target, &error)) {
    return_error (task, error);
    return;
  }

  name = g_file_get_basename (target);
  g_task_return_pointer (task, make_id (USER_PREFIX, name), g_free);
}

void
ajul_tile_library_import_async (GFile *folder,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  Import *import;

  g_return_if_fail (G_IS_FILE (folder));

  import = g_new0 (Import, 1);
  import->source = g_object_ref (folder);
  run (ajul_tile_library_import_async, import_thread, import, import_free, cancellable, callback,
       user_data);
}

char *
ajul_tile_library_import_finish (GAsyncResult *result, GStrv *skipped, GError **error)
{
  Import *import;

  g_return_val_if_fail (g_async_result_is_tagged (result, ajul_tile_library_import_async), NULL);

  import = g_task_get_task_data (G_TASK (result));
  if (skipped != NULL)
    *skipped = import->skipped != NULL ? g_strdupv (import->skipped) : g_new0 (char *, 1);

  return g_task_propagate_pointer (G_TASK (result), error);
}
