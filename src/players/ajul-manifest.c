/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-manifest.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>

#include "base/ajul-text.h"
#include "players/ajul-spec.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define COMMAND_KEY "X-Ajul-Command"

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
  static const char *const keys[] = { "Module", "Name", "Description", COMMAND_KEY };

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
require (GKeyFile *file, const char *key, GError **error)
{
  g_autofree char *value = get_string (file, key);

  return (value != NULL && value[0] != '\0')
         || ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                               _("Its .plugin file lacks the key “%s”"), key);
}

static gboolean
read_formats (AjulManifest *self, GKeyFile *file, GError **error)
{
  g_autofree char *seats = get_string (file, "X-Ajul-Seats");
  g_autofree char *walls = get_string (file, "X-Ajul-Walls");
  g_autofree char *factories = get_string (file, "X-Ajul-Factories");

  self->formats.seats = seats != NULL ? ajul_formats_read_seats (seats) : AJUL_ANY_FORMAT;
  self->formats.walls = walls != NULL ? ajul_formats_read_walls (walls) : AJUL_ANY_FORMAT;
  /* The first release let this key mean anything. */
  self->formats.factories = ajul_formats_read_factories (factories != NULL ? factories : "");
  if (self->formats.factories == 0)
    self->formats.factories =
      self->command != NULL ? AJUL_ANY_FORMAT : AJUL_CLASSIC_FORMATS.factories;

  if (self->formats.seats == 0 || self->formats.walls == 0)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                              _("The key “%s” of its .plugin file names no table that exists"),
                                 self->formats.seats == 0 ? "X-Ajul-Seats" : "X-Ajul-Walls");

  return TRUE;
}

/* Without the escapes of a key file, so that a backslash means what it does after “engine:”. */
static gboolean
read_command (AjulManifest *self, GKeyFile *file, GError **error)
{
  g_autofree char *text = g_key_file_get_value (file, AJUL_MANIFEST_GROUP, COMMAND_KEY, NULL);

  return g_shell_parse_argv (text, NULL, &self->command, NULL)
         || ajul_players_fail (
           error, AJUL_PLAYERS_ERROR_LOAD,
           _("The key “%s” of its .plugin file must be a command, with any quotes in pairs"),
              COMMAND_KEY);
}

static gboolean
read_loader (AjulManifest *self, const char *loader, GError **error)
{
  if (loader == NULL || g_ascii_strcasecmp (loader, "c") == 0)
    return TRUE;
  if (g_ascii_strcasecmp (loader, "python") != 0 && g_ascii_strcasecmp (loader, "python3") != 0)
    return ajul_players_fail (
      error, AJUL_PLAYERS_ERROR_LOAD,
      /* Translators: "Loader" and "X-Ajul-Command" are keys of a file, and stay as they are. */
      _("It needs the loader “%s”, but only C and Python have one. For any other language, give X-Ajul-Command and no Loader"),
        loader);

  self->is_python = TRUE;

  return TRUE;
}

static gboolean
read_keys (AjulManifest *self, GKeyFile *file, GError **error)
{
  g_autofree char *module = get_string (file, "Module");
  g_autofree char *abi = get_string (file, "X-Ajul-ABI");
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

  if (!require (file, "Module", error) || !require (file, "Name", error))
    return FALSE;

  if (loader != NULL && loader[0] == '\0')
    g_clear_pointer (&loader, g_free);

  /* An engine links to nothing of ours, and can tell its formats itself. */
  if (loader == NULL && g_key_file_has_key (file, AJUL_MANIFEST_GROUP, COMMAND_KEY, NULL))
    return read_command (self, file, error) && read_formats (self, file, error);

  return require (file, "X-Ajul-ABI", error) && require (file, "X-Ajul-Seats", error)
         && require (file, "X-Ajul-Walls", error) && read_formats (self, file, error)
         && read_loader (self, loader, error);
}

char *
ajul_manifest_dup_module_path (const AjulManifest *self)
{
  return g_strdup_printf (self->is_python ? "%s/%s.py" : "%s/lib%s.so", self->folder, self->id);
}

/* Any other file that a command names may be one that the engine writes, such as its log. */
static gboolean
is_script (const char *word)
{
  static const char *const suffixes[] = { ".cjs", ".dll", ".jar", ".java", ".jl", ".js",
                                          ".lua", ".mjs", ".php", ".pl",   ".py", ".R",
                                          ".rb",  ".sh",  ".ts",  NULL };
  const char *suffix = strrchr (word, '.');

  return suffix != NULL && g_strv_contains (suffixes, suffix);
}

GStrv
ajul_manifest_list_code (const AjulManifest *self)
{
  GPtrArray *paths = g_ptr_array_new ();

  if (self->command == NULL)
    g_ptr_array_add (paths, ajul_manifest_dup_module_path (self));

  for (char **word = self->command; word != NULL && *word != NULL; word++) {
    if (word == self->command ? strchr (*word, G_DIR_SEPARATOR) != NULL : is_script (*word))
      g_ptr_array_add (paths, g_canonicalize_filename (*word, self->folder));
  }
  g_ptr_array_add (paths, NULL);

  return (GStrv) g_ptr_array_free (paths, FALSE);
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
  g_auto (GStrv) code = NULL;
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

  code = ajul_manifest_list_code (self);
  for (char **part = code; *part != NULL; part++)
    add_to_stamp (stamp, *part);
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
  g_strfreev (self->command);
  g_clear_error (&self->error);
}

void
ajul_manifest_unref (AjulManifest *self)
{
  g_atomic_rc_box_release_full (self, clear_manifest);
}

int
ajul_manifest_compare_paths (gconstpointer a, gconstpointer b)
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

  g_ptr_array_sort (paths, ajul_manifest_compare_paths);

  return paths;
}

AjulManifest *
ajul_manifest_find (const char *path, GError **error)
{
  g_autoptr (GPtrArray) beside = ajul_manifest_list_files (path, FALSE);
  g_autoptr (GPtrArray) below = ajul_manifest_list_files (path, beside->len == 0);

  if (g_str_has_suffix (path, AJUL_MANIFEST_SUFFIX) && g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return ajul_manifest_read (path);
  if (below->len == 1)
    return ajul_manifest_read (below->pdata[0]);

  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_NOT_FOUND,
                       _("%s is not a folder or a .plugin file"), path);
  else if (below->len == 0)
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_NOT_FOUND,
                       _("The folder holds no .plugin file. A plugin in C must be built first"));
  else
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       _("The folder holds several plugins. Choose the folder of one"));

  return NULL;
}
