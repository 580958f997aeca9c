/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gio/gio.h>

#include "players/ajul-option.h"
#include "players/ajul-player-error.h"

G_DECLARE_FINAL_TYPE (Knobs, knobs, TEST, KNOBS, GObject)

enum { N_KNOBS = 8 };

struct _Knobs {
  GObject parent_instance;

  GValue values[N_KNOBS];
};

G_DEFINE_FINAL_TYPE (Knobs, knobs, G_TYPE_OBJECT)

static void
knobs_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_copy (&TEST_KNOBS (object)->values[id], value);
}

static void
knobs_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GValue *kept = &TEST_KNOBS (object)->values[id];

  g_value_unset (kept);
  g_value_copy (value, g_value_init (kept, pspec->value_type));
}

static void
knobs_finalize (GObject *object)
{
  for (int i = 0; i < N_KNOBS; i++)
    g_value_unset (&TEST_KNOBS (object)->values[i]);

  G_OBJECT_CLASS (knobs_parent_class)->finalize (object);
}

static void
knobs_class_init (KnobsClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *pspecs[N_KNOBS] = {
    NULL,
    g_param_spec_boolean ("bold", "Bold\033", "Takes risks", TRUE, flags),
    g_param_spec_uint64 ("budget", NULL, NULL, 1, G_MAXUINT64, 7, flags),
    g_param_spec_float ("noise", NULL, NULL, 0, 0.7F, 0.1F, flags),
    g_param_spec_enum ("kind", NULL, NULL, G_TYPE_SOCKET_TYPE, G_SOCKET_TYPE_STREAM, flags),
    g_param_spec_string ("motto", NULL, NULL, NULL, flags),
    g_param_spec_object ("friend", NULL, NULL, G_TYPE_OBJECT, flags),
    g_param_spec_int ("fixed", NULL, NULL, 0, 1, 0, G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY),
  };

  object_class->get_property = knobs_get_property;
  object_class->set_property = knobs_set_property;
  object_class->finalize = knobs_finalize;
  for (guint id = 1; id < N_KNOBS; id++)
    g_object_class_install_property (object_class, id, pspecs[id]);
}

static void
knobs_init (Knobs *self)
{
}

/* Each option goes through JSON, as it would from a helper. */
static void
assert_options (GObject *knobs, const char *expected)
{
  g_autoptr (GPtrArray) options = ajul_options_list (knobs);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < options->len; i++) {
    g_autofree char *json = ajul_option_to_json (options->pdata[i]);
    g_autoptr (AjulOption) option = ajul_option_from_json (json);
    g_autofree char *again = ajul_option_to_json (option);

    g_assert_cmpstr (again, ==, json);
    g_string_append_printf (text, "%s=%s;", option->label, option->default_value);
  }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_set (void)
{
  static const char *const pairs[][2] = {
    { "bold", "false" },    { "budget", "5000000000" }, { "noise", "0.7" },
    { "kind", "datagram" }, { "motto", "a b" },
  };
  g_autoptr (GObject) knobs = g_object_new (knobs_get_type (), NULL);

  assert_options (knobs, "Bold\uFFFD=true;budget=7;noise=0.1;kind=stream;motto=;");
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    g_assert_true (ajul_options_set (knobs, pairs[i][0], pairs[i][1], NULL));
  assert_options (knobs, "Bold\uFFFD=false;budget=5000000000;noise=0.7;kind=datagram;motto=a b;");
}

static void
test_refused (void)
{
  static const char *const pairs[][2] = {
    { "bold", "1" },      { "budget", "0" },   { "budget", "1.5" }, { "budget", "" },
    { "budget", "1e30" }, { "noise", "0.71" }, { "noise", "nan" },  { "noise", "0,5" },
    { "kind", "pigeon" }, { "friend", "x" },   { "fixed", "1" },    { "none", "1" },
  };
  g_autoptr (GObject) knobs = g_object_new (knobs_get_type (), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (ajul_options_set (knobs, pairs[i][0], pairs[i][1], &error));
    g_assert_error (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_OPTION);
    g_assert_nonnull (strstr (error->message, pairs[i][0]));
  }

  assert_options (knobs, "Bold\uFFFD=true;budget=7;noise=0.1;kind=stream;motto=;");
}

static void
test_garbled_json (void)
{
  static const char *const texts[] = {
    "",
    "[]",
    "{",
    "{}",
    "{\"key\":1,\"kind\":\"text\"}",
    "{\"key\":\"a\",\"kind\":\"integer\"}",
    "{\"key\":\"a\",\"kind\":\"number\",\"minimum\":2,\"maximum\":1}",
    "{\"key\":\"a\",\"kind\":\"choice\",\"choices\":[null]}",
  };
  g_autofree char *deep = g_strnfill (1000000, '[');

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_null (ajul_option_from_json (texts[i]));
  g_assert_null (ajul_option_from_json (deep));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/option/set", test_set);
  g_test_add_func ("/option/refused", test_refused);
  g_test_add_func ("/option/garbled-json", test_garbled_json);

  return g_test_run ();
}
