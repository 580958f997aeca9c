/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-text.h"

static void
test_sanitize (void)
{
  static const struct {
    const char *text;
    gsize max_chars;
    const char *safe;
  } cases[] = {
    { "<b>&%s Zoë", 0, "<b>&%s Zoë" },
    { "a\033[2Jb\n", 0, "a\ufffd[2Jb\ufffd" },
    { "a\xc2\x9bm", 0, "a\ufffdm" },
    { "a\xffz", 0, "a\ufffdz" },
    { "a\xe2\x80\xaez\xe2\x80\xac", 0, "a\ufffdz\ufffd" },
    { "ééé", 3, "ééé" },
    { "éééé", 3, "ééé…" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *safe = ajul_text_sanitize (cases[i].text, cases[i].max_chars);

    g_assert_cmpstr (safe, ==, cases[i].safe);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/text/sanitize", test_sanitize);

  return g_test_run ();
}
