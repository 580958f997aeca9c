/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a host reads. Whatever it takes must be the one way to write that message. */

#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GBytes) again = NULL;
  AjulGuestMessage message;
  AjulCompanyMessage company;

  if (ajul_company_message_read (&company, bytes)) {
    again = ajul_company_message_write (&company);
    g_assert_true (g_bytes_equal (bytes, again));
    g_assert_true (g_utf8_validate (company.words.text, -1, NULL));
    g_assert_null (strpbrk (company.words.text, "\033\n"));
    return 0;
  }

  if (!ajul_guest_message_read (&message, bytes) || !ajul_wire_speaks (message.version)
      || message.kind >= AJUL_GUEST_FIRST_OPTIONAL)
    return 0;

  again = ajul_guest_message_write (&message);
  g_assert_true (g_bytes_equal (bytes, again));
  g_assert_true (g_utf8_validate (message.name.text, -1, NULL));
  g_assert_cmpint (message.seat, <, RULES_MAX_SEATS);

  return 0;
}

GPtrArray *
fuzz_list_seeds (void)
{
  GPtrArray *seeds = net_test_list_guest_messages ();

  net_test_add_company_messages (seeds, FALSE);

  return seeds;
}
