/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any bytes are either refused with a clean message, or give a game that survives being saved. */

#include "base/ajul-text.h"
#include "fuzz.h"
#include "record-testing.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulRecord) again = NULL;
  g_autofree char *written = NULL;
  g_autofree char *rewritten = NULL;
  g_autoptr (GArray) warnings = ajul_record_warnings_new ();
  int line = 0;
  g_autoptr (AjulRecord) record =
    ajul_record_read_full ((const char *) data, size, warnings, &line, &error);

  if (record == NULL) {
    g_autofree char *safe = ajul_text_sanitize (error->message, 0);

    g_assert_cmpstr (safe, ==, error->message);
    g_assert_cmpint (line, >=, 1);
    g_assert_cmpint (line, <=, (int) size + 1);
    return 0;
  }

  written = ajul_record_write (record, AJUL_WRITE_ALL);
  g_assert_true (g_utf8_validate (written, -1, NULL));
  again = testing_read (written);
  testing_assert_same_game (record, again);
  rewritten = ajul_record_write (again, AJUL_WRITE_ALL);
  g_assert_cmpstr (rewritten, ==, written);

  return 0;
}

char *
fuzz_make_sample (uint64_t seed)
{
  g_autoptr (AjulRecord) record = NULL;

  if (seed % 2 == 0)
    return testing_dup_fixture ();

  record = testing_record_new_random (seed / 2);

  return ajul_record_write (record, AJUL_WRITE_ALL);
}
