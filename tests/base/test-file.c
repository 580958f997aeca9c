/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/ajul-file.h"

static void
assert_file (const char *path, const char *expected, guint mode)
{
  g_autofree char *text = NULL;
  GStatBuf status;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, mode);
}

static void
test_save (void)
{
  g_assert_true (ajul_file_save ("file", "first and more", 5, AJUL_SAVE_QUICK, NULL));
  assert_file ("file", "first", 0644);

  g_assert_no_errno (g_chmod ("file", 0640));
  g_assert_no_errno (symlink ("file", "link"));
  g_assert_true (ajul_file_save ("link", "second", -1, AJUL_SAVE_USUAL, NULL));
  assert_file ("file", "second", 0640);

  g_assert_true (ajul_file_save ("secret", "third", -1, AJUL_SAVE_PRIVATE, NULL));
  assert_file ("secret", "third", 0600);

  g_assert_no_errno (g_unlink ("file") | g_unlink ("link") | g_unlink ("secret"));
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { ".", "This is a folder, not a file" },
    { "missing/file", "There is no such file or folder" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (ajul_file_save (cases[i][0], "", -1, AJUL_SAVE_USUAL, &error));
    g_assert_cmpstr (error->message, ==, cases[i][1]);
  }
}

static void
test_mark (void)
{
  int fd;

  g_assert_cmpint (ajul_file_lock ("lock", AJUL_LOCK_MARK), ==, -1);
  g_assert_cmpint (errno, ==, ENOENT);

  fd = ajul_file_lock ("lock", AJUL_LOCK_CREATE | AJUL_LOCK_MARK);
  g_assert_true (ajul_file_is_locked ("lock"));
  g_assert_cmpint (ajul_file_lock ("lock", AJUL_LOCK_MARK), ==, -1);
  g_assert_cmpint (errno, ==, EBUSY);

  g_assert_no_errno (close (fd));
  g_assert_false (ajul_file_is_locked ("lock"));
  g_assert_no_errno (g_unlink ("lock"));
}

/* The first release locks its ratings and seat tokens with flock(). */
static void
test_lock (void)
{
  int fd, older;

  g_assert_cmpint (ajul_file_lock ("lock", AJUL_LOCK_EXISTING), ==, -1);
  g_assert_cmpint (errno, ==, ENOENT);

  fd = ajul_file_lock ("lock", AJUL_LOCK_CREATE | AJUL_LOCK_WAIT);
  older = g_open ("lock", O_RDWR, 0);
  g_assert_cmpint (ajul_file_lock ("lock", AJUL_LOCK_EXISTING), ==, -1);
  g_assert_cmpint (flock (older, LOCK_EX | LOCK_NB), ==, -1);
  g_assert_no_errno (close (fd));

  g_assert_no_errno (flock (older, LOCK_EX | LOCK_NB));
  g_assert_cmpint (ajul_file_lock ("lock", AJUL_LOCK_EXISTING), ==, -1);
  g_assert_cmpint (errno, ==, EBUSY);
  g_assert_no_errno (close (older) | g_unlink ("lock"));
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("ajul-file-XXXXXX", NULL);
  int status;

  g_test_init (&argc, &argv, NULL);
  g_assert_no_errno (g_chdir (folder));
  umask (022);

  g_test_add_func ("/file/save", test_save);
  g_test_add_func ("/file/errors", test_errors);
  g_test_add_func ("/file/mark", test_mark);
  g_test_add_func ("/file/lock", test_lock);
  status = g_test_run ();

  /* No temporary file is left. */
  g_assert_no_errno (g_rmdir (folder));

  return status;
}
