/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For locks that belong to an open file, so that two windows of one process exclude each other. */
#define _GNU_SOURCE

#include "config.h"

#include "base/ajul-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/ajul-paths.h"

/* GLib's own messages name system calls and temporary files. */
gboolean
ajul_file_fail (GError **error, GIOErrorEnum code, const char *otherwise)
{
  const char *message = otherwise;

  if (code == G_IO_ERROR_NO_SPACE)
    message = _("The disk is full");
  else if (code == G_IO_ERROR_READ_ONLY)
    message = _("The disk is read-only");
  else if (code == G_IO_ERROR_PERMISSION_DENIED)
    message = _("You do not have permission to use this file or folder");
  else if (code == G_IO_ERROR_NOT_FOUND)
    message = _("There is no such file or folder");
  else if (code == G_IO_ERROR_IS_DIRECTORY)
    message = _("This is a folder, not a file");

  g_set_error_literal (error, G_IO_ERROR, code, message);

  return FALSE;
}

gboolean
ajul_file_fail_with_errno (GError **error, int number)
{
  return ajul_file_fail (error, g_io_error_from_errno (number), g_strerror (number));
}

/* g_file_replace() will not do here: it writes in place when the file is a link, or when it cannot
 * make a temporary file.
 */
gboolean
ajul_file_save (const char *path,
                const char *contents,
                gssize size,
                AjulSaveFlags flags,
                GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  GFileSetContentsFlags care =
    flags & AJUL_SAVE_QUICK ? G_FILE_SET_CONTENTS_ONLY_EXISTING : G_FILE_SET_CONTENTS_DURABLE;
  g_autoptr (GError) cause = NULL;
  int mode = 0666;
  GStatBuf status;

  if (g_stat (target, &status) == 0) {
    if (!S_ISREG (status.st_mode))
      return ajul_file_fail (
        error, S_ISDIR (status.st_mode) ? G_IO_ERROR_IS_DIRECTORY : G_IO_ERROR_NOT_REGULAR_FILE,
        _("A game can be saved only to an ordinary file"));
    if (g_access (target, W_OK) != 0)
      return ajul_file_fail_with_errno (error, errno);
    mode = (int) status.st_mode & 0777;
  }

  return g_file_set_contents_full (target, contents, size, G_FILE_SET_CONTENTS_CONSISTENT | care,
                                   flags & AJUL_SAVE_PRIVATE ? 0600 : mode, &cause)
         || ajul_file_fail (error, g_io_error_from_file_error (cause->code), cause->message);
}

/* The draft is named after its text. So two programs may share it, and only one renames it. */
gboolean
ajul_file_create (const char *path, const char *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  g_autofree char *draft = g_strdup_printf ("%s/.%s.part", folder, digest);
  g_autoptr (GError) cause = NULL;

  if (!g_file_set_contents_full (draft, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, &cause))
    ajul_file_fail (error, g_io_error_from_file_error (cause->code), cause->message);
  else if (g_rename (draft, path) == 0 || (errno == ENOENT && g_access (path, F_OK) == 0))
    return TRUE;
  else
    ajul_file_fail_with_errno (error, errno);

  g_unlink (draft);

  return FALSE;
}

static gboolean
replace_remote (GFile *file, const char *text, GError **error)
{
  g_autoptr (GFileOutputStream) stream =
    g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (stream == NULL)
    return FALSE;
  if (g_output_stream_write_all (G_OUTPUT_STREAM (stream), text, strlen (text), NULL, NULL, error))
    return g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, error);

  /* A plain close would put the part that was written in the old file's place. */
  g_cancellable_cancel (abandon);
  g_output_stream_close (G_OUTPUT_STREAM (stream), abandon, NULL);

  return FALSE;
}

gboolean
ajul_file_save_text (GFile *file, const char *text, GError **error)
{
  if (g_file_is_native (file))
    return ajul_file_save (g_file_peek_path (file), text, -1, AJUL_SAVE_USUAL, error);

  return replace_remote (file, text, error);
}

char *
ajul_file_set_aside (const char *path)
{
  g_autofree char *folder = ajul_paths_user_data ("damaged");
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *target = g_build_filename (folder, name, NULL);

  for (int copy = 2; g_file_test (target, G_FILE_TEST_EXISTS); copy++) {
    g_free (target);
    target = g_strdup_printf ("%s/%d-%s", folder, copy, name);
  }

  if (g_mkdir_with_parents (folder, 0700) != 0 || g_rename (path, target) != 0)
    return g_strdup (path);

  return g_steal_pointer (&target);
}

/* The two kinds do not see each other, so a file must keep the kind that released versions use. */
static gboolean
take_lock (int fd, AjulLockFlags flags)
{
  struct flock whole = { .l_type = F_WRLCK, .l_whence = SEEK_SET };

  /* A file system without locks must not stop games from being saved. */
  if (flags & AJUL_LOCK_MARK)
    return fcntl (fd, F_OFD_SETLK, &whole) == 0 || (errno != EAGAIN && errno != EACCES);

  return TEMP_FAILURE_RETRY (flock (fd, LOCK_EX | (flags & AJUL_LOCK_WAIT ? 0 : LOCK_NB))) == 0;
}

int
ajul_file_lock (const char *path, AjulLockFlags flags)
{
  int fd = g_open (path, O_RDWR | O_CLOEXEC | (flags & AJUL_LOCK_CREATE ? O_CREAT : 0), 0600);
  struct stat status;

  if (fd < 0)
    return -1;

  /* A lock on a file that its last holder has just removed would exclude nobody. */
  if (!take_lock (fd, flags) || fstat (fd, &status) != 0 || status.st_nlink == 0) {
    close (fd);
    errno = EBUSY;
    return -1;
  }

  return fd;
}

gboolean
ajul_file_is_locked (const char *path)
{
  struct flock whole = { .l_type = F_WRLCK, .l_whence = SEEK_SET };
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  gboolean locked;

  if (fd < 0)
    return FALSE;

  locked = fcntl (fd, F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
  close (fd);

  return locked;
}
