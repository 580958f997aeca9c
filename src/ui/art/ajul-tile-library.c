/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/art/ajul-tile-library.h"

#include "base/ajul-file.h"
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

/* GIO's messages quote paths, which may hold anything. */
static gpointer
fail (GError **error, const GError *cause)
{
  g_autofree char *message = ajul_text_sanitize (cause->message, 0);

  g_set_error_literal (error, cause->domain, cause->code, message);

  return NULL;
}

static gpointer
fail_without_images (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _("The folder has no usable tile images"));

  return NULL;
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
  info->name =
    /* Translators: the name of a tile set, whose tiles are made of small stones. */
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

static gpointer
list_sets (AjulJob *job, GError **error)
{
  GPtrArray *sets = g_ptr_array_new_with_free_func (info_free);

  /* Translators: the name of the built-in tile set, after Portuguese glazed tiles. */
  g_ptr_array_add (sets, info_new (AJUL_TILE_SET_BUILT_IN, C_("tile set", "Azulejos")));
  g_ptr_array_extend_and_steal (sets, find_sets (SHIPPED_PREFIX, job->cancellable));
  g_ptr_array_extend_and_steal (sets, find_sets (USER_PREFIX, job->cancellable));

  return sets;
}

void
ajul_tile_library_list_async (GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  ajul_work_start ((AjulWork){ list_sets, NULL, (GDestroyNotify) g_ptr_array_unref }, NULL, NULL,
                   cancellable, callback, user_data);
}

/* Loading */

static gpointer
load_set (AjulJob *job, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (AjulTileFolder) folder = NULL;
  g_autoptr (GError) cause = NULL;

  if (g_str_equal (job->data, AJUL_TILE_SET_BUILT_IN))
    return ajul_tile_set_new ();

  file = resolve_id (job->data);
  if (file == NULL || !g_file_query_exists (file, job->cancellable)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _("The tile set could not be found"));
    return NULL;
  }

  folder = ajul_tile_folder_read (file, job->cancellable, &cause);
  if (folder == NULL)
    return fail (error, cause);

  for (guint i = 0; i < folder->skipped->len; i++)
    g_debug ("%s", (const char *) folder->skipped->pdata[i]);

  return folder->n_images > 0 ? ajul_tile_set_new_take_images (folder->images)
                              : fail_without_images (error);
}

void
ajul_tile_library_load_async (const char *id,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  ajul_work_start ((AjulWork){ load_set, g_free, g_object_unref }, NULL, g_strdup (id), cancellable,
                   callback, user_data);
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
    if (!ajul_file_save (g_file_peek_path (file), g_bytes_get_data (bytes, NULL),
                         (gssize) g_bytes_get_size (bytes), AJUL_SAVE_USUAL, error)) {
      remove_set_folder (folder, target);
      return FALSE;
    }
  }

  return TRUE;
}

static gpointer
import_set (AjulJob *job, GError **error)
{
  Import *import = job->data;
  g_autoptr (GError) cause = NULL;
  g_autoptr (AjulTileFolder) folder =
    ajul_tile_folder_read (import->source, job->cancellable, &cause);
  g_autoptr (GFile) target = NULL;
  g_autofree char *name = NULL;

  if (folder == NULL)
    return fail (error, cause);

  import->skipped = g_strdupv ((GStrv) folder->skipped->pdata);
  if (folder->n_images == 0)
    return fail_without_images (error);

  target = make_set_folder (import->source, &cause);
  if (target == NULL || !write_set (folder, target, &cause))
    return fail (error, cause);

  name = g_file_get_basename (target);

  return make_id (USER_PREFIX, name);
}

void
ajul_tile_library_import_async (GFile *folder,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  Import *import = g_new0 (Import, 1);

  import->source = g_object_ref (folder);
  ajul_work_start ((AjulWork){ import_set, import_free, g_free }, NULL, import, cancellable,
                   callback, user_data);
}

char *
ajul_tile_library_import_finish (GAsyncResult *result, GStrv *skipped, GError **error)
{
  const Import *import = ajul_work_get_job (result)->data;

  if (skipped != NULL)
    *skipped = import->skipped != NULL ? g_strdupv (import->skipped) : g_new0 (char *, 1);

  return ajul_work_finish (result, error);
}
