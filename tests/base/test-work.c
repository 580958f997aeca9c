/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/ajul-work.h"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

enum { N_JOBS = 200 };

static GThread *main_thread;

static void
keep_cb (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static void
count (gpointer counter)
{
  g_assert_true (g_thread_self () == main_thread);
  ++*(int *) counter;
}

static gpointer
post_and_echo (AjulJob *job, GError **error)
{
  g_assert_true (g_thread_self () != main_thread);
  ajul_work_post (job, count);

  return job->data;
}

static void
test_result (void)
{
  GObject *source = g_object_new (G_TYPE_OBJECT, NULL);
  GAsyncResult *result = NULL;
  int n_posts = 0;

  ajul_work_start ((AjulWork){ post_and_echo }, source, &n_posts, NULL, keep_cb, &result);
  WAIT_UNTIL (result != NULL);

  g_assert_cmpint (n_posts, ==, 1);
  g_assert_true (ajul_work_get_job (result)->source == source);
  g_assert_true (ajul_work_finish (result, NULL) == &n_posts);
  g_assert_finalize_object (result);
  g_assert_finalize_object (source);
}

static void
test_cancel_late (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GAsyncResult *result = NULL;
  int n_calls = 0;

  ajul_work_queue ((AjulWork){ post_and_echo, NULL, count }, NULL, &n_calls, cancellable, keep_cb,
                   &result);
  ajul_work_flush ();
  g_cancellable_cancel (cancellable);
  WAIT_UNTIL (result != NULL);

  g_assert_null (ajul_work_finish (result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (n_calls, ==, 0);

  /* The result that nobody got is freed. */
  g_assert_finalize_object (result);
  g_assert_cmpint (n_calls, ==, 1);
}

static gpointer
fail (AjulJob *job, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, "Busy");

  return NULL;
}

static void
test_failure (void)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  ajul_work_start ((AjulWork){ fail }, NULL, NULL, NULL, keep_cb, &result);
  WAIT_UNTIL (result != NULL);

  g_assert_false (ajul_work_succeeded (result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
}

static void
test_freed_at_home (void)
{
  int n_freed = 0;

  for (int i = 0; i < N_JOBS; i++)
    ajul_work_start ((AjulWork){ fail, count }, NULL, &n_freed, NULL, NULL, NULL);
  WAIT_UNTIL (n_freed == N_JOBS);

  g_assert_cmpint (n_freed, ==, N_JOBS);
}

static int n_taken;

static void
take_turn (gpointer number)
{
  g_assert_cmpint (n_taken++, ==, GPOINTER_TO_INT (number));
}

static void
test_order (void)
{
  for (int i = 0; i < N_JOBS; i++)
    ajul_work_queue_call (take_turn, GINT_TO_POINTER (i));
  ajul_work_flush ();

  g_assert_cmpint (n_taken, ==, N_JOBS);
}

static gpointer
arrive (gpointer n_arrived)
{
  g_atomic_int_inc ((int *) n_arrived);

  return NULL;
}

static void
test_spread (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GCancellable) halt = g_cancellable_new ();
  int n_arrived = 0;

  g_cancellable_cancel (cancellable);
  ajul_work_spread (3, arrive, &n_arrived, cancellable, halt);

  g_assert_cmpint (n_arrived, ==, 3);
  g_assert_true (g_cancellable_is_cancelled (halt));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  main_thread = g_thread_self ();

  g_test_add_func ("/base/work/result", test_result);
  g_test_add_func ("/base/work/cancel-late", test_cancel_late);
  g_test_add_func ("/base/work/failure", test_failure);
  g_test_add_func ("/base/work/freed-at-home", test_freed_at_home);
  g_test_add_func ("/base/work/order", test_order);
  g_test_add_func ("/base/work/spread", test_spread);

  return g_test_run ();
}
