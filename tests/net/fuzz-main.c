/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs a fuzz target without libFuzzer.
 *
 *   fuzz-NAME COUNT    tries so many random changes of the seeds, the same ones each time
 *   fuzz-NAME 0 DIR    writes the seeds into DIR, as a corpus
 */

#include "fuzz.h"

enum { MAX_CHANGES = 4 };

static void
change (GByteArray *bytes, GRand *random)
{
  guint at = (guint) g_rand_int_range (random, 0, (int) bytes->len);
  guint8 byte = (guint8) g_rand_int (random);
  guint8 *other = &bytes->data[g_rand_int_range (random, 0, (int) bytes->len)];

  switch (g_rand_int_range (random, 0, 8)) {
  case 0:
    g_byte_array_set_size (bytes, at + 1);
    break;
  case 1:
    g_byte_array_append (bytes, &byte, 1);
    break;
  case 2:
    bytes->data[at] = byte;
    break;
  case 3:
  case 4:
    /* This can move a tile, and so keep the count that a position is checked for. */
    bytes->data[at]++;
    (*other)--;
    break;
  case 5:
    byte = *other;
    *other = bytes->data[at];
    bytes->data[at] = byte;
    break;
  default:
    bytes->data[at] ^= 1 << byte % 8;
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) seeds = fuzz_list_seeds ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint64 count = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 0;

  g_assert (seeds->len > 0);
  for (guint i = 0; argc > 2 && i < seeds->len; i++) {
    g_autofree char *path = g_strdup_printf ("%s/seed-%u", argv[2], i);

    g_assert_true (g_file_set_contents (path, g_bytes_get_data (seeds->pdata[i], NULL),
                                        (gssize) g_bytes_get_size (seeds->pdata[i]), NULL));
  }

  for (guint64 i = 0; i < count; i++) {
    g_autoptr (GByteArray) bytes =
      g_bytes_unref_to_array (g_bytes_ref (seeds->pdata[i % seeds->len]));
    g_autofree guint8 *exact = NULL;

    for (int n = g_rand_int_range (random, 0, MAX_CHANGES); n >= 0; n--)
      change (bytes, random);
    exact = g_memdup2 (bytes->data, bytes->len);
    LLVMFuzzerTestOneInput (exact, bytes->len);
  }

  return 0;
}
