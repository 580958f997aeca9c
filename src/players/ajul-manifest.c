/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-manifest.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>

#include "base/ajul-text.h"
#include "players/ajul-spec.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { MAX_FILE_SIZE = 1 << 20 };

static char *
get_string (GKeyFile *file, const char *key)
{
  char *value = g_key_file_get_string (file, AJUL_MANIFEST_GROUP, key, NULL);

  return value != NULL ? g_strstrip (value) : NULL;
}

static char *
get_text (GKeyFile *file, const char *key, const char *fallback, gsize max_chars)
{
  g_autofree char *text = g_key_file_get_locale_string (file, AJUL_MANIFEST_GROUP, key, NULL, NULL);

  return ajul_text_sanitize (text != NULL && *g_strstrip (text) != '\0' ? text : fallback,
                             max_chars);
}

static gboolean
fail_to_read (GError **error, const GError *reason)
{
  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                            _("Its .plugin file cannot be read: %s"), reason->message);
}

/* Another encoding does no harm in a comment, or in a key that is not read. */
static gboolean
has_readable_text (GKeyFile *file)
{
  static const char *const keys[] = { "Module", "Name", "Description" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *value = g_key_file_get_value (file, AJUL_MANIFEST_GROUP, keys[i], NULL);

    if (value != NULL && !g_utf8_validate (value, -1, NULL))
      return FALSE;
  }

  return g_key_file_has_group (file, AJUL_MANIFEST_GROUP);
}

static gboolean
load_file (GKeyFile *file, const char *path, GError **error)
{
  g_autoptr (GError) reason = NULL;
  g_autofree char *text = NULL;
  GStatBuf status;
  gsize size, start;

  if (g_stat (path, &status) == 0 && status.st_size > MAX_FILE_SIZE)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD, _("Its .plugin file is too large"));

  if (!g_file_get_contents (path, &text, &size, &reason))
    return fail_to_read (error, reason);

  start = g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  g_key_file_load_from_data (file, text + start, size - start, G_KEY_FILE_NONE, &reason);

  if (!g_utf8_validate_len (text, size, NULL) && (reason != NULL || !has_readable_text (file)))
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                              _("Its .plugin file is not in UTF-8. Save it in that encoding"));

  return reason == NULL || fail_to_read (error, reason);
}

static gboolean
read_keys (AjulManifest *self, GKeyFile *file, GError **error)
{
  static const char *const required[] = { "Module", "Name", "X-Ajul-ABI", "X-Ajul-Seats",
                                          "X-Ajul-Walls" };
  g_autofree char *module = get_string (file, "Module");
  g_autofree char *abi = get_string (file, "X-Ajul-ABI");
  g_autofree char *seats = get_string (file, "X-Ajul-Seats");
  g_autofree char *walls = get_string (file, "X-Ajul-Walls");
  g_autofree char *factories = get_string (file, "X-Ajul-Factories");
  g_autofree char *loader = get_string (file, "Loader");

  if (module != NULL && !ajul_spec_is_plugin_id (module))
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                              _("“%s” cannot be the name of a plugin"), module);
  if (module != NULL)
    self->id = g_strdup (module);

  /* Before the other keys, which another ABI may not have. */
  if (abi != NULL && !g_str_equal (abi, G_STRINGIFY (AJUL_ABI)))
    return ajul_players_fail (
      error, AJUL_PLAYERS_ERROR_LOAD,
      _("It was made for plugin ABI %1$s, but this version of Ajul has ABI %2$d"), abi, AJUL_ABI);

  for (gsize i = 0; i < G_N_ELEMENTS (required); i++) {
    g_autofree char *value = get_string (file, required[i]);

    if (value == NULL || value[0] == '\0')
      return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                                _("Its .plugin file lacks the key “%s”"), required[i]);
  }

  self->formats.seats = ajul_formats_read_seats (seats);
  self->formats.walls = ajul_formats_read_walls (walls);
  /* The first release let this key mean anything. */
  self->formats.factories = ajul_formats_read_factories (factories != NULL ? factories : "");
  if (self->formats.factories == 0)
    self->formats.factories = AJUL_CLASSIC_FORMATS.factories;
  if (self->formats.seats == 0 || self->formats.walls == 0)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                              _("The key “%s” of its .plugin file names no table that exists"),
                                 self->formats.seats == 0 ? "X-Ajul-Seats" : "X-Ajul-Walls");

  if (loader == NULL || loader[0] == '\0' || g_ascii_strcasecmp (loader, "c") == 0)
    return TRUE;
  if (g_ascii_strcasecmp (loader, "python") != 0 && g_ascii_strcasecmp (loader, "python3") != 0)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                              _("It needs the loader “%s”, but plugins must be in C or Python"),
                                 loader);

  self->is_python = TRUE;

  return TRUE;
}

char *
ajul_manifest_dup_module_path (const AjulManifest *self)
{
  return g_strdup_printf (self->is_python ? "%s/%s.py" : "%s/lib%s.so", self->folder, self->id);
}

static void
add_to_stamp (GString *stamp, const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) == 0)
    g_string_append_printf (stamp, " %ju %jd.%ld", (uintmax_t) status.st_ino,
                            (intmax_t) status.st_ctim.tv_sec, (long) status.st_ctim.tv_nsec);
}

AjulManifest *
ajul_manifest_read (const char *path)
{
  AjulManifest *self = g_atomic_rc_box_new0 (AjulManifest);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *module = NULL;
  GString *stamp = g_string_new (path);

  self->path = g_canonicalize_filename (path, NULL);
  self->folder = g_path_get_dirname (self->path);

  add_to_stamp (stamp, path);
  if (load_file (file, path, &self->error))
    read_keys (self, file, &self->error);

  if (self->id == NULL) {
    g_autofree char *base = g_path_get_basename (path);

    if (g_str_has_suffix (base, AJUL_MANIFEST_SUFFIX))
      base[strlen (base) - strlen (AJUL_MANIFEST_SUFFIX)] = '\0';
    self->id = ajul_text_sanitize (base, AJUL_MAX_LABEL_CHARS);
  }

  self->name = get_text (file, "Name", self->id, AJUL_MAX_LABEL_CHARS);
  self->description = get_text (file, "Description", "", AJUL_MAX_DESCRIPTION_CHARS);
  self->icon = get_string (file, "Icon");

  module = ajul_manifest_dup_module_path (self);
  add_to_stamp (stamp, module);
  self->stamp = g_string_free (stamp, FALSE);

  return self;
}

AjulManifest *
ajul_manifest_ref (AjulManifest *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_manifest (gpointer data)
{
  AjulManifest *self = data;

  g_free (self->path);
  g_free (self->folder);
  g_free (self->id);
  g_free (self->name);
  g_free (self->description);
  g_free (self->icon);
  g_free (self->stamp);
  g_clear_error (&self->error);
}

void
ajul_manifest_unref (AjulManifest *self)
{
  g_atomic_rc_box_release_full (self, clear_manifest);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
ajul_manifest_list_files (const char *folder, gboolean nested)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (name[0] == '.')
      continue;

    if (g_str_has_suffix (name, AJUL_MANIFEST_SUFFIX) && g_file_test (path, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add (paths, g_steal_pointer (&path));
    else if (nested)
      g_ptr_array_extend_and_steal (paths, ajul_manifest_list_files (path, FALSE));
  }

  g_ptr_array_sort (paths, compare_paths);

  return paths;
}
