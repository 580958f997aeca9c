/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "progress-test.h"

#include "base/ajul-file.h"
#include "store/record/ajul-record-writer.h"
#include "store/storage-claim.h"

GAsyncResult *test_awaited;

gpointer
test_await (void)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  gpointer value;

  while (test_awaited == NULL)
    g_main_context_iteration (NULL, TRUE);

  result = g_steal_pointer (&test_awaited);
  value = ajul_work_finish (result, &error);
  g_assert_no_error (error);

  return value;
}

AjulProgress *
test_progress_new (int id, const char *name)
{
  return ajul_progress_new (&(AjulUser){ id, (char *) name });
}

void
test_store (const char *name, const AjulRecord *record)
{
  g_autofree char *folder = storage_dup_folder ();
  g_autofree char *path = g_strconcat (folder, "/", name, STORAGE_SUFFIX, NULL);
  g_autofree char *text = ajul_record_write (record, 0);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (ajul_file_save (path, text, -1, AJUL_SAVE_QUICK, NULL));
}

GPtrArray *
test_search (AjulProgress *progress, AjulGameFilter filter)
{
  ajul_progress_search_async (progress, &filter, TEST_AWAITED);

  return test_await ();
}

AjulStatistics *
test_count (AjulProgress *progress)
{
  ajul_progress_count_async (progress, NULL, 0, TEST_AWAITED);

  return test_await ();
}
