/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/art/ajul-tile-folder.h"

#include "base/ajul-text.h"
#include "ui/art/ajul-svg.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  INDEX_DIGITS = 3,
  MAX_NAME_CHARS = 60,
};

/* The kind of tile that a file's name stands for, or RULES_NO_TILE. */
static int
parse_name (const char *name, AjulTileImageFormat *format)
{
  const char *extension = strrchr (name, '.');
  gint64 index = g_ascii_strtoll (name, NULL, 10);

  if (strspn (name, "0123456789") != INDEX_DIGITS || index >= RULES_N_KINDS || extension == NULL)
    return RULES_NO_TILE;

  if (g_ascii_strcasecmp (extension, ".png") == 0)
    *format = AJUL_TILE_IMAGE_PNG;
  else if (g_ascii_strcasecmp (extension, ".svg") == 0)
    *format = AJUL_TILE_IMAGE_SVG;
  else
    return RULES_NO_TILE;

  return (int) index;
}

/* Reads one byte past the limit at most, whatever size the file claims to have. */
static GBytes *
read_contents (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  gsize length = AJUL_TILE_IMAGE_MAX_BYTES + 1;
  g_autofree guint8 *buffer = g_malloc (length);

  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), buffer, length, &length, cancellable,
                                   error))
    return NULL;

  return g_bytes_new (buffer, length);
}

static char *
explain_image_error (const GError *error, const char *name)
{
  g_debug ("%s: %s", name, error->message);

  if (error->code == G_IO_ERROR_MESSAGE_TOO_LARGE)
    /* Translators: a file's name, then the greatest width and height. */
    return g_strdup_printf (_("“%s” is larger than %d × %d pixels"), name,
                               AJUL_TILE_IMAGE_MAX_SIDE, AJUL_TILE_IMAGE_MAX_SIDE);

  if (error->code == G_IO_ERROR_NOT_FOUND)
    /* Translators: %s is the name of an image file in which nothing shows. */
    return g_strdup_printf (_("“%s” is blank"), name);

  if (error->code == G_IO_ERROR_TIMED_OUT)
    /* Translators: the name of an image file, then the number 5. */
    return g_strdup_printf (_("“%s” takes more than %d seconds to draw"), name,
                               AJUL_SVG_MAX_SECONDS);

  /* Translators: %s is a file's name. */
  return g_strdup_printf (_("“%s” is not a valid SVG or PNG image"), name);
}

/* Adds one file to the set, or gives the reason why not. */
static char *
add_file (AjulTileFolder *self,
          GFile *folder,
          GFileInfo *info,
          GCancellable *cancellable,
          gboolean *too_slow)
{
  const char *name = g_file_info_get_name (info);
  g_autofree char *shown = ajul_tile_folder_display_name (name);
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GError) error = NULL;
  AjulTileImageFormat format;
  int kind = parse_name (name, &format);

  if (kind == RULES_NO_TILE)
    return g_strdup_printf (
      /* Translators: %s is a file's name. */
      _("The name “%s” should start with 000 to 005 and end in .svg or .png"), shown);

  if (self->images[kind] != NULL)
    /* Translators: %s is a file's name, which starts with a number. */
    return g_strdup_printf (_("“%s” has the same number as another image"), shown);

  /* Opening a pipe would wait for ever. */
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR)
    contents = read_contents (file, cancellable, NULL);

  if (contents == NULL)
    /* Translators: %s is a file's name. */
    return g_strdup_printf (_("“%s” could not be read"), shown);

  if (g_bytes_get_size (contents) > AJUL_TILE_IMAGE_MAX_BYTES) {
    g_autofree char *limit = g_format_size (AJUL_TILE_IMAGE_MAX_BYTES);

    /* Translators: a file's name, then a size such as “2.0 MB”. */
    return g_strdup_printf (_("“%s” is larger than %s"), shown, limit);
  }

  self->images[kind] = ajul_tile_image_new (contents, format, cancellable, &error);
  *too_slow = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  if (self->images[kind] == NULL)
    return explain_image_error (error, shown);

  self->contents[kind] = g_steal_pointer (&contents);
  self->names[kind] = g_strdup (name);
  self->n_images++;

  return NULL;
}

AjulTileFolder *
ajul_tile_folder_read (GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) infos = ajul_tile_folder_list (folder, cancellable, error);
  g_autoptr (AjulTileFolder) self = NULL;

  if (infos == NULL)
    return NULL;

  self = g_new0 (AjulTileFolder, 1);
  self->skipped = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < infos->len; i++) {
    gboolean too_slow = FALSE;
    char *reason = add_file (self, folder, infos->pdata[i], cancellable, &too_slow);

    if (reason != NULL)
      g_ptr_array_add (self->skipped, reason);

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;

    /* Its fellows are likely as slow, and skipping it would cost that time at every launch. */
    if (too_slow) {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, reason);
      return NULL;
    }
  }

  return g_steal_pointer (&self);
}

void
ajul_tile_folder_free (AjulTileFolder *self)
{
  for (int kind = 0; kind < RULES_N_KINDS; kind++) {
    g_clear_pointer (&self->images[kind], ajul_tile_image_free);
    g_clear_pointer (&self->contents[kind], g_bytes_unref);
    g_free (self->names[kind]);
  }

  g_ptr_array_unref (self->skipped);
  g_free (self);
}

gboolean
ajul_tile_folder_probe (GFile *folder, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) infos = ajul_tile_folder_list (folder, cancellable, NULL);
  AjulTileImageFormat format;

  for (guint i = 0; infos != NULL && i < infos->len; i++) {
    if (parse_name (g_file_info_get_name (infos->pdata[i]), &format) != RULES_NO_TILE)
      return TRUE;
  }

  return FALSE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (g_file_info_get_name (*(GFileInfo *const *) a),
                 g_file_info_get_name (*(GFileInfo *const *) b));
}

GPtrArray *
ajul_tile_folder_list (GFile *folder, GCancellable *cancellable, GError **error)
{
  const char *attributes = G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE;
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFileEnumerator) children =
    g_file_enumerate_children (folder, attributes, G_FILE_QUERY_INFO_NONE, cancellable, error);
  GFileInfo *info;

  while (children != NULL
         && g_file_enumerator_iterate (children, &info, NULL, cancellable, error)) {
    if (info == NULL) {
      g_ptr_array_sort (infos, compare_names);
      return g_steal_pointer (&infos);
    }

    if (g_file_info_get_name (info)[0] != '.')
      g_ptr_array_add (infos, g_object_ref (info));
  }

  return NULL;
}

char *
ajul_tile_folder_display_name (const char *name)
{
  return ajul_text_isolate_file_name (name, MAX_NAME_CHARS);
}
