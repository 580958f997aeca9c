/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <utime.h>

#include "base/ajul-work.h"
#include "net/link/ajul-keyring.h"

static void
test_expiry (void)
{
  static const struct {
    const char *suffix;
    int days;
    gboolean stays;
  } cases[] = {
    { ".keys", AJUL_KEYRING_DAYS + 1, FALSE },        { "-0.token", AJUL_KEYRING_DAYS + 1, FALSE },
    { ".keys.A1B2C3", AJUL_KEYRING_DAYS + 1, FALSE }, { "-new.keys", AJUL_KEYRING_DAYS - 1, TRUE },
    { "-1.token", AJUL_KEYRING_DAYS - 1, TRUE },      { ".ajul", AJUL_KEYRING_DAYS + 1, TRUE },
    { ".keys.ajul", AJUL_KEYRING_DAYS + 1, TRUE },    { ".txt", AJUL_KEYRING_DAYS + 1, TRUE },
  };

  g_assert_true (ajul_keyring_prepare (NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = ajul_keyring_locate ("game", cases[i].suffix);
    time_t then = (g_get_real_time () - cases[i].days * G_TIME_SPAN_DAY) / G_USEC_PER_SEC;

    g_assert_true (g_file_set_contents (path, "", 0, NULL));
    g_assert_no_errno (g_utime (path, &(struct utimbuf){ then, then }));
    g_assert_true (ajul_keyring_prepare (NULL));
    g_assert_cmpint (g_unlink (path) == 0, ==, cases[i].stays);
  }
}

static void
keep_cb (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static gboolean
flush (GCancellable *cancellable, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ajul_keyring_flush_async (cancellable, keep_cb, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return ajul_work_succeeded (result, error);
}

static void
test_flush (void)
{
  g_autofree char *path = ajul_keyring_locate ("game", AJUL_KEYRING_KEYS_SUFFIX);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  ajul_keyring_store (path, "keys");
  g_assert_true (flush (NULL, NULL));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);

  ajul_keyring_store (path, NULL);
  g_assert_true (flush (NULL, NULL));
  g_assert_no_errno (g_mkdir (path, 0700));

  /* A failure is told once, to the first who listens. */
  ajul_keyring_store (path, "keys");
  g_cancellable_cancel (cancelled);
  g_assert_false (flush (cancelled, NULL));
  g_assert_false (flush (NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_assert_true (flush (NULL, NULL));

  ajul_keyring_store (path, "keys");
  g_assert_false (flush (NULL, NULL));
  g_assert_true (flush (NULL, NULL));
  g_assert_no_errno (g_rmdir (path));
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("ajul-keyring-XXXXXX", NULL);
  g_autofree char *data = g_build_filename (home, "ajul", NULL);
  g_autofree char *network = g_build_filename (data, "network", NULL);
  int status;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/keyring/expiry", test_expiry);
  g_test_add_func ("/keyring/flush", test_flush);
  status = g_test_run ();

  g_rmdir (network);
  g_rmdir (data);
  g_rmdir (home);

  return status;
}
