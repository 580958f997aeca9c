/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-spec.h"

static void
test_kinds (void)
{
  g_autoptr (AjulSpec) human = ajul_spec_parse ("human", AJUL_SPEC_FROM_DATA, NULL);
  g_autoptr (AjulSpec) plugin =
    ajul_spec_parse ("master:level=8,hash_size=1", AJUL_SPEC_FROM_DATA, NULL);
  g_autoptr (AjulSpec) engine = ajul_spec_parse ("engine:./bot --x=1,2", AJUL_SPEC_FROM_USER, NULL);

  g_assert_cmpint (human->kind, ==, AJUL_SPEC_HUMAN);
  g_assert_cmpint (plugin->kind, ==, AJUL_SPEC_PLUGIN);
  g_assert_cmpstr (plugin->name, ==, "master");
  g_assert_cmpstr (ajul_spec_get_option (plugin, "level"), ==, "8");
  g_assert_cmpstr (ajul_spec_get_option (plugin, "hash-size"), ==, "1");
  g_assert_null (ajul_spec_get_option (plugin, "threads"));
  g_assert_cmpint (engine->kind, ==, AJUL_SPEC_ENGINE);
  g_assert_cmpstr (engine->name, ==, "./bot --x=1,2");
}

static void
test_round_trip (void)
{
  g_autoptr (AjulSpec) spec = ajul_spec_new_plugin ("bot");
  g_autoptr (AjulSpec) again = NULL;
  g_autofree char *text = NULL;

  ajul_spec_set_option (spec, "depth", "1");
  ajul_spec_set_option (spec, "motto", "50% azul, é=e");
  ajul_spec_set_option (spec, "depth", "-2.5");
  text = ajul_spec_to_string (spec);
  g_assert_cmpstr (text, ==, "bot:depth=-2.5,motto=50%25%20azul%2C%20é=e");

  again = ajul_spec_parse (text, AJUL_SPEC_FROM_DATA, NULL);
  g_assert_cmpstr (ajul_spec_get_option (again, "motto"), ==, "50% azul, é=e");
}

static void
test_refused (void)
{
  static const char *const texts[] = {
    "",          "../bot",    "/bin/true",     "two words",
    "9lives",    "guest",     "human:level=1", "bot:level",
    "bot:=1",    "bot:a=1,",  "bot:a=1,a=2",   "bot:a=x%0Aquit",
    "bot:a=%00", "bot:a=%ff", "engine",        "engine:true",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (ajul_spec_parse (texts[i], AJUL_SPEC_FROM_DATA, &error));
    g_assert_error (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_SPEC);
  }

  g_assert_null (ajul_spec_parse ("engine:", AJUL_SPEC_FROM_USER, NULL));
  g_assert_null (ajul_spec_parse ("engine:'open", AJUL_SPEC_FROM_USER, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spec/kinds", test_kinds);
  g_test_add_func ("/spec/round-trip", test_round_trip);
  g_test_add_func ("/spec/refused", test_refused);

  return g_test_run ();
}
