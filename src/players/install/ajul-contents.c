/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/install/ajul-contents.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ajul-text.h"
#include "players/ajul-player-error.h"

enum { MAX_NAMED = 4, MAX_NAME_CHARS = 50 };

/* Whether any part of @path is hidden, or the litter of a tool. */
static gboolean
is_clutter (const char *path)
{
  static const char *const patterns[] = {
    ".*",     "__MACOSX",    "__pycache__",           "meson-*",
    "*.so.p", "build.ninja", "compile_commands.json", ("*" AJUL_PACKED_SUFFIX)
  };
  g_auto (GStrv) names = g_strsplit (path, G_DIR_SEPARATOR_S, -1);

  for (char **name = names; *name != NULL; name++) {
    for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++) {
      if (g_pattern_match_simple (patterns[i], *name))
        return TRUE;
    }
  }

  return FALSE;
}

/* An environment may have any name, but venv, virtualenv, uv and conda all leave a mark in it. */
static gboolean
is_environment (const char *folder)
{
  g_autofree char *venv = g_build_filename (folder, "pyvenv.cfg", NULL);
  g_autofree char *conda = g_build_filename (folder, "conda-meta", NULL);

  return g_file_test (venv, G_FILE_TEST_EXISTS) || g_file_test (conda, G_FILE_TEST_EXISTS);
}

/* “python3 -m venv .” makes the plugin's own folder the environment. */
static gboolean
is_part_of_environment (const AjulContents *self, const char *path)
{
  static const char *const parts[] = {
    "bin", "include", "lib", "lib64", "pyvenv.cfg", "share", NULL
  };

  return g_strv_contains (parts, path) && is_environment (self->folder);
}

static const char *
find_holder (const GPtrArray *paths, const char *path)
{
  for (guint i = 0; i < paths->len; i++) {
    const char *holder = paths->pdata[i];

    if (g_str_has_prefix (path, holder)
        && (path[strlen (holder)] == G_DIR_SEPARATOR || path[strlen (holder)] == '\0'))
      return holder;
  }

  return NULL;
}

/* NULL for a path that leads out of the folder. */
static char *
make_relative (const AjulContents *self, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->folder);
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, path);

  return g_file_get_relative_path (folder, file);
}

gboolean
ajul_contents_check_count (guint n_files, guint depth, GError **error)
{
  if (n_files <= AJUL_CONTENTS_MAX_FILES && depth <= AJUL_CONTENTS_MAX_DEPTH)
    return TRUE;

  return ajul_players_fail (
    error, AJUL_PLAYERS_ERROR_LOAD,
    _("It holds too much to be a plugin. The most files allowed is %1$d, and the most levels of folders %2$d"),
      AJUL_CONTENTS_MAX_FILES, AJUL_CONTENTS_MAX_DEPTH);
}

static gboolean
add_folder (AjulContents *self, const char *relative, guint depth, GError **error)
{
  g_autofree char *folder = g_build_filename (self->folder, relative, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (relative, name, NULL);
    g_autofree char *full = g_build_filename (folder, name, NULL);
    GStatBuf status = { 0 };

    g_lstat (full, &status);
    if (is_environment (full) || is_part_of_environment (self, path)) {
      g_ptr_array_add (self->environments, g_strdup (path));
    } else if (is_clutter (name)) {
      continue;
    } else if (!S_ISREG (status.st_mode) && !S_ISDIR (status.st_mode)) {
      g_ptr_array_add (self->links, g_strdup (path));
    } else {
      g_ptr_array_add (self->paths, g_strdup (path));
      if (!ajul_contents_check_count (self->paths->len, depth, error)
          || (S_ISDIR (status.st_mode) && !add_folder (self, path, depth + 1, error)))
        return FALSE;
    }
  }

  return dir != NULL;
}

AjulContents *
ajul_contents_list (const char *folder, GError **error)
{
  g_autoptr (AjulContents) self = g_new0 (AjulContents, 1);

  self->folder = g_strdup (folder);
  self->paths = g_ptr_array_new_with_free_func (g_free);
  self->environments = g_ptr_array_new_with_free_func (g_free);
  self->links = g_ptr_array_new_with_free_func (g_free);
  if (!add_folder (self, "", 1, error))
    return NULL;

  g_ptr_array_sort (self->paths, ajul_manifest_compare_paths);
  g_ptr_array_sort (self->environments, ajul_manifest_compare_paths);
  g_ptr_array_sort (self->links, ajul_manifest_compare_paths);

  return g_steal_pointer (&self);
}

void
ajul_contents_free (AjulContents *self)
{
  g_free (self->folder);
  g_ptr_array_unref (self->paths);
  g_ptr_array_unref (self->environments);
  g_ptr_array_unref (self->links);
  g_free (self);
}

void
ajul_contents_add_link (AjulContents *self, const char *path)
{
  g_autofree char *relative = make_relative (self, path);

  if (relative != NULL && !is_clutter (relative)
      && find_holder (self->environments, relative) == NULL)
    g_ptr_array_add (self->links, g_steal_pointer (&relative));
}

static char *
join_names (const GPtrArray *paths)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (paths->len, MAX_NAMED); i++)
    ajul_text_append (text, ", ", ajul_text_isolate_file_name (paths->pdata[i], MAX_NAME_CHARS));
  if (paths->len > MAX_NAMED)
    g_string_append (text, ", …");

  return g_string_free (text, FALSE);
}

char *
ajul_contents_describe_left_out (const AjulContents *self)
{
  g_autofree char *environments = join_names (self->environments);
  g_autofree char *links = join_names (self->links);
  GString *text = g_string_new (NULL);

  if (self->environments->len > 0)
    /* Translators: %s is a list of folders. A virtual environment holds the packages of a Python.
     */
    g_string_printf (text, _("Left out as a virtual environment: %s."), environments);
  if (self->links->len > 0)
    ajul_text_append (
      text, " ",
      /* Translators: %2$s is a list of files. */
      g_strdup_printf (ngettext ("Left out %1$u link or special file: %2$s.",
                                 "Left out %1$u links or special files: %2$s.", self->links->len),
                       self->links->len, links));

  return g_string_free (text, text->len == 0);
}

static gboolean
check_word (const AjulContents *self, const char *word, gboolean is_program, GError **error)
{
  g_autofree char *path = make_relative (self, word);

  if (path == NULL)
    return TRUE;

  if (find_holder (self->environments, path) != NULL)
    return ajul_players_fail (
      error, AJUL_PLAYERS_ERROR_LOAD,
      _("Its command needs “%s”, but a virtual environment is left out, as it works only where it was made. Name the file by its full path"),
        word);
  if (find_holder (self->links, path) != NULL)
    return ajul_players_fail (
      error, AJUL_PLAYERS_ERROR_LOAD,
      _("Its command needs “%s”, but links are left out. Put a copy in the link’s place"), word);
  if (is_program && is_clutter (path))
    return ajul_players_fail (
      error, AJUL_PLAYERS_ERROR_LOAD,
      _("Its command needs “%s”, but hidden files and those of build tools are left out"), word);

  return TRUE;
}

gboolean
ajul_contents_check_command (const AjulContents *self, const AjulManifest *manifest, GError **error)
{
  for (char **word = manifest->command; word != NULL && *word != NULL; word++) {
    if (!g_path_is_absolute (*word) && strchr (*word, G_DIR_SEPARATOR) != NULL
        && !check_word (self, *word, word == manifest->command, error))
      return FALSE;
  }

  return TRUE;
}
