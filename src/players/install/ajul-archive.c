/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/install/ajul-archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <locale.h>

#include "base/ajul-file.h"
#include "players/ajul-player-error.h"

enum { BLOCK_SIZE = 64 << 10 };

typedef struct archive Archive;
typedef struct archive_entry Entry;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Entry, archive_entry_free)

/* libarchive takes the names of files to be in the thread's locale, where GLib takes UTF-8. */
static locale_t
use_utf8 (void)
{
  return uselocale (newlocale (LC_CTYPE_MASK, "C.UTF-8", duplocale (LC_GLOBAL_LOCALE)));
}

static void
restore_locale (locale_t before)
{
  locale_t ours = uselocale (before);

  if (ours != before)
    freelocale (ours);
}

static gboolean
check_size (gint64 used, gint64 more, GError **error)
{
  return more <= AJUL_ARCHIVE_MAX_BYTES - used
         || ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                               _("It is too large: a packed plugin may hold %d MiB at most"),
                                  AJUL_ARCHIVE_MAX_BYTES >> 20);
}

/* Packing */

static la_ssize_t
collect_cb (Archive *archive, void *bytes, const void *block, size_t size)
{
  g_byte_array_append (bytes, block, (guint) size);

  return (la_ssize_t) size;
}

static gboolean
measure (const AjulContents *contents, GError **error)
{
  gint64 used = 0;

  for (guint i = 0; i < contents->paths->len; i++) {
    g_autofree char *path = g_build_filename (contents->folder, contents->paths->pdata[i], NULL);
    GStatBuf status;

    if (g_lstat (path, &status) != 0 || !S_ISREG (status.st_mode))
      continue;
    if (!check_size (used, status.st_size, error))
      return FALSE;
    used += status.st_size;
  }

  return TRUE;
}

static gboolean
pack_entry (Archive *archive, const char *path, const char *name, GError **error)
{
  g_autoptr (Entry) entry = archive_entry_new ();
  g_autofree char *data = NULL;
  GStatBuf status = { 0 };
  gsize size = 0;

  if (!g_utf8_validate (name, -1, NULL))
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                              _("The name “%s” is not in UTF-8"), name);

  g_lstat (path, &status);
  if (!S_ISDIR (status.st_mode) && !g_file_get_contents (path, &data, &size, error))
    return FALSE;

  archive_entry_set_pathname (entry, name);
  archive_entry_set_filetype (entry, S_ISDIR (status.st_mode) ? AE_IFDIR : AE_IFREG);
  archive_entry_set_perm (entry, status.st_mode & S_IXUSR ? 0755 : 0644);
  archive_entry_set_mtime (entry, status.st_mtime, 0);
  archive_entry_set_size (entry, (la_int64_t) size);

  if (archive_write_header (archive, entry) == ARCHIVE_OK
      && (size == 0 || archive_write_data (archive, data, size) == (la_ssize_t) size))
    return TRUE;

  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                            _("“%1$s” cannot be packed: %2$s"), name,
                               archive_error_string (archive));
}

static gboolean
pack (const AjulContents *contents, const char *top, GByteArray *bytes, GError **error)
{
  g_autoptr (Archive) archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open (archive, bytes, NULL, collect_cb, NULL);

  for (guint i = 0; i < contents->paths->len; i++) {
    g_autofree char *path = g_build_filename (contents->folder, contents->paths->pdata[i], NULL);
    g_autofree char *name = g_build_filename (top, contents->paths->pdata[i], NULL);

    if (!pack_entry (archive, path, name, error))
      return FALSE;
  }

  return TRUE;
}

gboolean
ajul_archive_pack (const AjulContents *contents, const char *top, const char *path, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  locale_t before = use_utf8 ();
  gboolean packed = measure (contents, error) && pack (contents, top, bytes, error);

  restore_locale (before);

  return packed && ajul_file_save (path, (char *) bytes->data, bytes->len, AJUL_SAVE_USUAL, error);
}

/* Unpacking */

typedef struct {
  Archive *archive;
  const char *folder;
  GPtrArray *links;
  GCancellable *cancellable;
  guint n_files;
  gint64 size;
} Unpacking;

static gboolean
fail_to_read (Unpacking *self, GError **error)
{
  const char *reason = archive_error_string (self->archive);

  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                            /* Translators: %s is a technical reason, in English. */
                            _("The file is damaged, or is not a zip or tar file (%s)"),
                               reason != NULL ? reason
                                              : g_strerror (archive_errno (self->archive)));
}

static gboolean
fail_to_write (const char *name, GError **error)
{
  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                            _("“%1$s” cannot be unpacked: %2$s"), name, g_strerror (errno));
}

/* Where @name goes. The folders above it are made, and count, as a file need not list them. */
static char *
make_way (Unpacking *self, const char *name, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (name, "/", -1);
  g_autoptr (GString) path = g_string_new (self->folder);
  guint depth = 0;

  if (name[0] == '/' || g_strv_contains ((const char *const *) parts, "..")) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       _("It holds “%s”, which would lie outside the plugin’s folder"), name);
    return NULL;
  }

  for (char **part = parts; *part != NULL; part++) {
    if (**part == '\0' || g_str_equal (*part, "."))
      continue;

    self->n_files += g_mkdir (path->str, 0755) == 0;
    /* The top folder is no level of the plugin. */
    if (!ajul_contents_check_count (self->n_files, depth++, error))
      return NULL;
    g_string_append_printf (path, "/%s", *part);
  }

  return g_string_free (g_steal_pointer (&path), FALSE);
}

/* With no @output it only reads, for even what is skipped takes time. A header's size may be a lie.
 */
static gboolean
pour (Unpacking *self, FILE *output, const char *name, GError **error)
{
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  la_ssize_t size;

  while ((size = archive_read_data (self->archive, block, BLOCK_SIZE)) > 0) {
    if (!check_size (self->size, size, error)
        || g_cancellable_set_error_if_cancelled (self->cancellable, error))
      return FALSE;

    self->size += size;
    if (output != NULL && fwrite (block, (size_t) size, 1, output) != 1)
      return fail_to_write (name, error);
  }

  return size == 0 || fail_to_read (self, error);
}

static gboolean
unpack_file (Unpacking *self, Entry *entry, const char *path, GError **error)
{
  const char *name = archive_entry_pathname (entry);
  FILE *output;
  gboolean poured;

  /* An earlier file of this name may have others, which would grow with it uncounted. */
  g_unlink (path);
  output = g_fopen (path, "we");
  if (output == NULL)
    return fail_to_write (name, error);

  fchmod (fileno (output), archive_entry_perm (entry) & S_IXUSR ? 0755 : 0644);
  poured = pour (self, output, name, error);

  return (fclose (output) == 0 || !poured || fail_to_write (name, error)) && poured;
}

/* tar stores a file with two names once. It counts twice, as installing makes two copies. */
static gboolean
unpack_second_name (Unpacking *self, Entry *entry, const char *path, GError **error)
{
  g_autofree char *first = make_way (self, archive_entry_hardlink (entry), error);
  GStatBuf status;

  if (first == NULL)
    return FALSE;
  if (g_lstat (first, &status) != 0 || (link (first, path) != 0 && errno != EEXIST))
    return fail_to_write (archive_entry_pathname (entry), error);

  self->size += status.st_size;

  return check_size (self->size, 0, error);
}

static gboolean
unpack_entry (Unpacking *self, Entry *entry, GError **error)
{
  const char *name = archive_entry_pathname (entry);
  g_autofree char *path = NULL;

  if (name == NULL)
    return fail_to_read (self, error);

  path = make_way (self, name, error);
  if (path == NULL || !ajul_contents_check_count (self->n_files++, 0, error)
      || !check_size (self->size, archive_entry_size (entry), error))
    return FALSE;

  if (archive_entry_hardlink (entry) != NULL) {
    if (!unpack_second_name (self, entry, path, error))
      return FALSE;
  } else if (archive_entry_filetype (entry) == AE_IFREG) {
    return unpack_file (self, entry, path, error);
  } else if (archive_entry_filetype (entry) == AE_IFDIR) {
    g_mkdir (path, 0755);
  } else {
    g_ptr_array_add (self->links, g_steal_pointer (&path));
  }

  return pour (self, NULL, name, error);
}

static gboolean
unpack (Unpacking *self, const char *path, GError **error)
{
  Entry *entry;
  int status;

  archive_read_support_filter_bzip2 (self->archive);
  archive_read_support_filter_gzip (self->archive);
  archive_read_support_filter_xz (self->archive);
  archive_read_support_filter_zstd (self->archive);
  archive_read_support_format_tar (self->archive);
  /* Only the index at its end tells what is executable, and that the file is whole. */
  archive_read_support_format_zip_seekable (self->archive);

  if (archive_read_open_filename (self->archive, path, BLOCK_SIZE) != ARCHIVE_OK)
    return fail_to_read (self, error);

  while ((status = archive_read_next_header (self->archive, &entry)) != ARCHIVE_EOF) {
    if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY)
      return fail_to_read (self, error);
    if (!unpack_entry (self, entry, error))
      return FALSE;
  }

  return TRUE;
}

gboolean
ajul_archive_unpack (const char *path,
                     const char *folder,
                     GPtrArray *links,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  locale_t before;
  gboolean unpacked;

  if (g_access (path, R_OK) != 0 || g_mkdir (folder, 0700) != 0)
    return ajul_file_fail_with_errno (error, errno);

  before = use_utf8 ();
  unpacked = unpack (&(Unpacking){ archive, folder, links, cancellable }, path, error);
  restore_locale (before);

  return unpacked;
}
