/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/install/ajul-install.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "players/ajul-players.h"
#include "players/ajul-plugins.h"
#include "players/install/ajul-archive.h"

static gboolean
fail_on_errno (GError **error, const char *path)
{
  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                            _("%1$s cannot be written: %2$s"), path, g_strerror (errno));
}

gboolean
ajul_install_remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
    g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    ajul_install_remove_tree (child);
  }

  return g_remove (path) == 0;
}

static gboolean
copy_contents (const AjulContents *contents,
               const char *to,
               GCancellable *cancellable,
               GError **error)
{
  if (g_mkdir (to, 0755) != 0)
    return fail_on_errno (error, to);

  for (guint i = 0; i < contents->paths->len; i++) {
    const char *path = contents->paths->pdata[i];
    g_autoptr (GFile) source = g_file_new_build_filename (contents->folder, path, NULL);
    g_autoptr (GFile) target = g_file_new_build_filename (to, path, NULL);

    if (g_file_test (g_file_peek_path (source), G_FILE_TEST_IS_DIR)
          ? !g_file_make_directory (target, cancellable, error)
          : !g_file_copy (source, target, G_FILE_COPY_NONE, cancellable, NULL, NULL, error))
      return FALSE;
  }

  return TRUE;
}

/* What was left out may be why it does not load. */
static gboolean
try_plugin (const char *path, const char *left_out, GCancellable *cancellable, GError **error)
{
  g_autoptr (AjulManifest) manifest = ajul_manifest_read (path);
  g_autoptr (GError) reason = NULL;
  g_autoptr (AjulPlayer) player = ajul_players_load_manifest (manifest, cancellable, &reason);

  if (player == NULL && left_out != NULL && reason->domain == AJUL_PLAYERS_ERROR)
    g_set_error (error, reason->domain, reason->code, "%s. %s", reason->message, left_out);
  else if (player == NULL)
    g_propagate_error (error, g_steal_pointer (&reason));

  return player != NULL;
}

static gboolean
move_into_place (const char *copy, const char *target, const char *old, GError **error)
{
  gboolean had_old = g_rename (target, old) == 0;

  if (g_rename (copy, target) == 0)
    return TRUE;

  fail_on_errno (error, target);
  if (had_old)
    g_rename (old, target);

  return FALSE;
}

/* A plugin that could be installed, as far as its manifest tells. */
static AjulManifest *
find_source (const char *path, GError **error)
{
  g_autoptr (AjulManifest) source = ajul_manifest_find (path, error);

  if (source == NULL)
    return NULL;

  if (source->error != NULL)
    g_propagate_error (error, g_error_copy (source->error));
  else if (ajul_plugins_is_bundled_id (source->id))
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       _("“%s” is the name of one of Ajul’s own players"), source->id);
  else
    return g_steal_pointer (&source);

  return NULL;
}

/* @links are those that unpacking has left out already. */
static AjulContents *
list_contents (const AjulManifest *source, const GPtrArray *links, GError **error)
{
  g_autoptr (AjulContents) contents = NULL;

  if (g_file_test (source->path, G_FILE_TEST_IS_SYMLINK)) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       _("Its .plugin file is a link, and links are left out"));
    return NULL;
  }

  contents = ajul_contents_list (source->folder, error);
  if (contents == NULL)
    return NULL;

  for (guint i = 0; links != NULL && i < links->len; i++)
    ajul_contents_add_link (contents, links->pdata[i]);

  return ajul_contents_check_command (contents, source, error) ? g_steal_pointer (&contents) : NULL;
}

/* The one folder in @folder, or NULL if it holds anything else but the litter of macOS. */
static char *
find_top_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *top = NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    if (name[0] == '.' || g_str_equal (name, "__MACOSX"))
      continue;
    if (top != NULL)
      return NULL;
    top = g_build_filename (folder, name, NULL);
  }

  return top != NULL && g_file_test (top, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&top) : NULL;
}

char *
ajul_install_unpack (const char *path,
                     const char *scratch,
                     GPtrArray *links,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autofree char *folder = g_build_filename (scratch, "unpacked", NULL);
  char *top;

  if (!ajul_archive_unpack (path, folder, links, cancellable, error))
    return NULL;

  while ((top = find_top_folder (folder)) != NULL) {
    g_free (folder);
    folder = top;
  }

  return g_steal_pointer (&folder);
}

static AjulManifest *
install_copy (const AjulManifest *source,
              const GPtrArray *links,
              const char *target,
              const char *scratch,
              char **left_out,
              GCancellable *cancellable,
              GError **error)
{
  g_autofree char *name = g_path_get_basename (source->path);
  g_autofree char *copy = g_build_filename (scratch, "new", NULL);
  g_autofree char *copy_manifest = g_build_filename (copy, name, NULL);
  g_autofree char *old = g_build_filename (scratch, "old", NULL);
  g_autofree char *target_manifest = g_build_filename (target, name, NULL);
  g_autoptr (AjulContents) contents = list_contents (source, links, error);
  g_autofree char *words = contents != NULL ? ajul_contents_describe_left_out (contents) : NULL;

  if (contents == NULL || !copy_contents (contents, copy, cancellable, error)
      || !try_plugin (copy_manifest, words, cancellable, error)
      || !ajul_plugins_set_enabled (source->id, TRUE, error)
      || !move_into_place (copy, target, old, error))
    return NULL;

  *left_out = g_steal_pointer (&words);

  return ajul_manifest_read (target_manifest);
}

static AjulManifest *
install (const char *path,
         const char *plugins,
         const char *scratch,
         char **left_out,
         GCancellable *cancellable,
         GError **error)
{
  g_autoptr (GPtrArray) links = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = ajul_install_is_packed (path)
                              ? ajul_install_unpack (path, scratch, links, cancellable, error)
                              : g_strdup (path);
  g_autoptr (AjulManifest) source = folder != NULL ? find_source (folder, error) : NULL;
  g_autofree char *target = NULL;

  if (source == NULL)
    return NULL;

  target = g_build_filename (plugins, source->id, NULL);
  if (!g_str_has_prefix (source->path, target) || source->path[strlen (target)] != G_DIR_SEPARATOR)
    return install_copy (source, links, target, scratch, left_out, cancellable, error);

  /* A copy of itself would lack the hidden files, such as its author's repository. */
  if (!try_plugin (source->path, NULL, cancellable, error)
      || !ajul_plugins_set_enabled (source->id, TRUE, error))
    return NULL;

  return g_steal_pointer (&source);
}

gboolean
ajul_install_is_packed (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR)
         && !g_str_has_suffix (path, AJUL_MANIFEST_SUFFIX);
}

AjulManifest *
ajul_install_plugin (const char *path, char **left_out, GCancellable *cancellable, GError **error)
{
  g_autofree char *plugins = ajul_plugins_get_user_folder ();
  /* Hidden from scans, and on the same file system. */
  g_autofree char *scratch = g_build_filename (plugins, ".install-XXXXXX", NULL);
  AjulManifest *installed;

  *left_out = NULL;
  if (!g_file_test (path, G_FILE_TEST_EXISTS)) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_NOT_FOUND,
                       _("%s is not a folder or a file"), path);
    return NULL;
  }

  if (g_mkdir_with_parents (plugins, 0700) != 0 || g_mkdtemp (scratch) == NULL) {
    fail_on_errno (error, plugins);
    return NULL;
  }

  installed = install (path, plugins, scratch, left_out, cancellable, error);
  ajul_install_remove_tree (scratch);

  return installed;
}

/* The last version of the file may lie in the plugin's folder. */
static void
forget_file (AjulContents *contents, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (contents->folder);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *relative = g_file_get_relative_path (folder, file);
  guint index;

  if (relative != NULL
      && g_ptr_array_find_with_equal_func (contents->paths, relative, g_str_equal, &index))
    g_ptr_array_remove_index (contents->paths, index);
}

char *
ajul_pack_plugin (const char *path, const char *output, char **left_out, GError **error)
{
  g_autoptr (AjulManifest) source = find_source (path, error);
  g_autoptr (AjulContents) contents = source != NULL ? list_contents (source, NULL, error) : NULL;
  g_autofree char *file = NULL;

  *left_out = NULL;
  if (contents == NULL)
    return NULL;

  file = output != NULL ? g_strdup (output) : g_strconcat (source->id, AJUL_PACKED_SUFFIX, NULL);
  forget_file (contents, file);
  if (!ajul_archive_pack (contents, source->id, file, error))
    return NULL;

  *left_out = ajul_contents_describe_left_out (contents);

  return g_steal_pointer (&file);
}

gboolean
ajul_uninstall_plugin (const char *id, GError **error)
{
  g_autofree char *plugins = ajul_plugins_get_user_folder ();
  g_autofree char *folder = g_build_filename (plugins, id, NULL);

  if (!ajul_spec_is_plugin_id (id) || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_NOT_FOUND,
                              _("No player named “%1$s” is installed in %2$s"), id, plugins);

  return ajul_install_remove_tree (folder) ? ajul_plugins_set_enabled (id, TRUE, error)
                                           : fail_on_errno (error, folder);
}
