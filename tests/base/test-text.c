/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/ajul-text.h"

#define LRM "\xe2\x80\x8e"
#define FSI "\xe2\x81\xa8"
#define PDI "\xe2\x81\xa9"
#define SARAH "\u05e9\u05e8\u05d4"

static void
test_isolate (void)
{
  static const char *const cases[][2] = {
    { "Zoë 2", "Zoë 2" },
    { SARAH, LRM FSI SARAH PDI },
    { "Dr " SARAH "!", LRM FSI "Dr " SARAH "!" PDI },
    { SARAH PDI "z", LRM FSI SARAH "\ufffdz" PDI },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = ajul_text_isolate (cases[i][0], 0);

    g_assert_cmpstr (name, ==, cases[i][1]);
  }
}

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
    { "a" FSI "b" PDI "c", 0, "a" FSI "b" PDI "c" },
    { PDI FSI FSI "b", 0, "\ufffd" FSI "\ufffdb" PDI },
    { FSI "abc" PDI, 2, FSI "a…" PDI },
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
  g_test_add_func ("/game/text/isolate", test_isolate);

  return g_test_run ();
}
