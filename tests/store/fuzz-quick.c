/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs a fuzz target without libFuzzer, on sound inputs with seeded damage. Given a folder, it
 * writes those inputs there instead, as a corpus for libFuzzer to start from.
 */

#include <glib.h>

#include "fuzz.h"
#include "rules/random.h"

enum {
  N_SAMPLES = 60,
  N_TRIALS = 100,
  MAX_SLIPS = 4,
  MAX_SPAN = 80,
};

static guint
pick (RulesRandom *random, gsize bound)
{
  return rules_random_below (random, (uint32_t) bound);
}

static void
damage (GString *text, RulesRandom *random)
{
  static const char likely[] = "ABCDEFPW0123456789*-./:,;!#=+ \t\r\n";
  guint at = pick (random, text->len);
  guint length = pick (random, MIN (text->len - at, MAX_SPAN)) + 1;
  g_autofree char *span = g_memdup2 (text->str + at, length);

  switch (pick (random, 5)) {
  case 0:
    text->str[at] = (char) pick (random, 256);
    break;
  case 1:
    text->str[at] = likely[pick (random, strlen (likely))];
    break;
  case 2:
    g_string_insert_c (text, at, likely[pick (random, strlen (likely))]);
    break;
  case 3:
    g_string_insert_len (text, pick (random, text->len), span, length);
    break;
  default:
    g_string_erase (text, at, length);
  }
}

static void
test_damaged (void)
{
  RulesRandom random = { 1 };

  for (guint seed = 0; seed < N_SAMPLES; seed++) {
    g_autofree char *sample = fuzz_make_sample (seed);

    for (int trial = 0; trial < N_TRIALS; trial++) {
      g_autoptr (GString) text = g_string_new (sample);
      g_autofree guint8 *exact = NULL;

      for (guint n_slips = pick (&random, MAX_SLIPS + 1); n_slips > 0 && text->len > 0; n_slips--)
        damage (text, &random);

      /* With no terminator and no slack, a sanitizer sees any read past the end. */
      exact = g_memdup2 (text->str, text->len);
      LLVMFuzzerTestOneInput (exact, text->len);
    }
  }
}

static int
write_corpus (const char *folder)
{
  g_mkdir_with_parents (folder, 0777);

  for (guint seed = 0; seed < N_SAMPLES; seed++) {
    g_autofree char *sample = fuzz_make_sample (seed);
    g_autofree char *path = g_strdup_printf ("%s/sample-%u", folder, seed);

    g_assert_true (g_file_set_contents (path, sample, -1, NULL));
  }

  return 0;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (argc > 1)
    return write_corpus (argv[1]);

  g_test_add_func ("/fuzz/damaged", test_damaged);

  return g_test_run ();
}
