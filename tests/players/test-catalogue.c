/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "players/ajul-catalogue.h"
#include "players/ajul-players.h"
#include "players/ajul-plugins.h"
#include "players/install/ajul-install.h"

static void
done_cb (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static GAsyncResult *
await (GAsyncResult **slot)
{
  while (*slot == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *slot;
}

static AjulCatalogue *
scan (AjulCatalogue *catalogue)
{
  g_autoptr (GAsyncResult) result = NULL;

  ajul_catalogue_scan_async (catalogue, NULL, done_cb, &result);
  g_assert_true (ajul_catalogue_scan_finish (catalogue, await (&result), NULL));

  return catalogue;
}

/* Installs the library of a fixture as the plugin "visitor". */
static AjulPlayerInfo *
install (AjulCatalogue *catalogue, const char *fixture, const char *name, GError **error)
{
  g_autofree char *library =
    g_strdup_printf ("%s/players/fixtures/lib%s.so", g_getenv ("G_TEST_BUILDDIR"), fixture);
  g_autofree char *text = g_strdup_printf (
    "[Plugin]\nModule=visitor\nName=%s\nX-Ajul-ABI=1\nX-Ajul-Seats=3\nX-Ajul-Walls=grey\n", name);
  g_autofree char *folder = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *manifest = g_build_filename (folder, "visitor.plugin", NULL);
  g_autoptr (GFile) original = g_file_new_for_path (library);
  g_autoptr (GFile) copy = g_file_new_build_filename (folder, "libvisitor.so", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autoptr (GAsyncResult) result = NULL;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (manifest, text, -1, NULL));
  g_assert_true (g_file_copy (original, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  ajul_catalogue_install_async (catalogue, file, NULL, done_cb, &result);

  return ajul_catalogue_install_finish (catalogue, await (&result), NULL, error);
}

static void
test_listing (void)
{
  g_autoptr (AjulCatalogue) catalogue = scan (ajul_catalogue_new ());
  AjulPlayerInfo *info = ajul_catalogue_lookup (catalogue, "monte-carlo");
  GListModel *model = G_LIST_MODEL (catalogue);
  const AjulOption *option = ajul_player_info_get_options (info)->pdata[0];

  g_assert_true (ajul_player_info_get_usable (info));
  g_assert_false (ajul_player_info_get_analyst (info));
  g_assert_cmpstr (ajul_player_info_get_name (info), ==, "Monte Carlo");
  g_assert_cmpstr (option->key, ==, "playouts");
  g_assert_cmpint (option->kind, ==, AJUL_OPTION_INTEGER);

  for (guint i = 1; i < g_list_model_get_n_items (model); i++) {
    g_autoptr (AjulPlayerInfo) before = g_list_model_get_item (model, i - 1);
    g_autoptr (AjulPlayerInfo) after = g_list_model_get_item (model, i);

    g_assert_cmpstr (ajul_player_info_get_id (before), <, ajul_player_info_get_id (after));
  }

  g_assert_true (ajul_catalogue_lookup (scan (catalogue), "monte-carlo") == info);
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
test_only_news_is_told (void)
{
  g_autoptr (AjulCatalogue) catalogue = scan (ajul_catalogue_new ());
  g_autoptr (AjulCatalogue) other = ajul_catalogue_new ();
  int n_changes = 0;

  g_signal_connect_swapped (catalogue, "changed", G_CALLBACK (count_cb), &n_changes);
  scan (catalogue);
  g_assert_cmpint (n_changes, ==, 0);

  for (const char *const *name = (const char *[]){ "First", "Second", NULL }; *name; name++) {
    n_changes = 0;
    g_object_unref (install (other, "chatty", *name, NULL));
    scan (catalogue);
    g_assert_cmpint (n_changes, >, 0);
  }

  n_changes = 0;
  g_assert_true (ajul_uninstall_plugin ("visitor", NULL));
  scan (catalogue);
  g_assert_cmpint (n_changes, ==, 1);
}

static void
test_switch (void)
{
  g_autoptr (AjulCatalogue) catalogue = scan (ajul_catalogue_new ());
  g_autoptr (AjulCatalogue) later = NULL;
  g_autoptr (GError) error = NULL;
  AjulPlayerInfo *info = ajul_catalogue_lookup (catalogue, "greedy");

  ajul_player_info_set_enabled (info, FALSE);
  g_assert_false (ajul_player_info_get_usable (info));
  while (ajul_plugins_get_enabled ("greedy"))
    g_main_context_iteration (NULL, TRUE);

  g_assert_null (ajul_players_load ("greedy", AJUL_SPEC_FROM_DATA, NULL, &error));
  g_assert_error (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_DISABLED);

  later = scan (ajul_catalogue_new ());
  info = ajul_catalogue_lookup (later, "greedy");
  g_assert_false (ajul_player_info_get_enabled (info));

  ajul_player_info_set_enabled (info, TRUE);
  while (!ajul_player_info_get_usable (info) || !ajul_plugins_get_enabled ("greedy"))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_install (void)
{
  g_autoptr (AjulCatalogue) catalogue = scan (ajul_catalogue_new ());
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulPlayerInfo) first = install (catalogue, "chatty", "First", &error);
  g_autoptr (AjulPlayerInfo) second = NULL;

  g_assert_no_error (error);
  g_assert_true (ajul_player_info_get_usable (first));
  g_assert_true (ajul_player_info_supports (first, 3, RULES_WALL_GREY));
  g_assert_false (ajul_player_info_supports (first, 2, RULES_WALL_GREY));
  g_assert_false (ajul_player_info_supports (first, 3, RULES_WALL_COLOURED));

  /* A version that does not load leaves the one before it. */
  g_assert_null (install (catalogue, "missing-symbol", "Broken", &error));
  g_assert_nonnull (strstr (error->message, "ajul_function_of_the_future"));
  scan (catalogue);
  g_assert_cmpstr (ajul_player_info_get_name (first), ==, "First");
  g_assert_true (ajul_player_info_get_usable (first));

  second = install (catalogue, "fickle", "Second", NULL);
  g_assert_true (second == first);
  g_assert_cmpstr (ajul_player_info_get_name (first), ==, "Second");

  g_assert_true (ajul_uninstall_plugin ("visitor", NULL));
  g_assert_null (ajul_catalogue_lookup (scan (catalogue), "visitor"));
}

#define WAIT_FOR(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static void
test_follow (void)
{
  g_autoptr (AjulCatalogue) catalogue = ajul_catalogue_new ();
  g_autoptr (AjulCatalogue) other = ajul_catalogue_new ();
  g_autofree char *folder = ajul_plugins_get_user_folder ();
  g_autofree char *library = g_build_filename (folder, "visitor", "libvisitor.so", NULL);
  AjulPlayerInfo *info;

  ajul_catalogue_follow (catalogue);
  scan (catalogue);

  g_object_unref (install (other, "fickle", "First", NULL));
  WAIT_FOR ((info = ajul_catalogue_lookup (catalogue, "visitor")) != NULL);
  WAIT_FOR (ajul_player_info_get_usable (info));

  g_assert_true (ajul_plugins_set_enabled ("visitor", FALSE, NULL));
  WAIT_FOR (!ajul_player_info_get_enabled (info));
  g_assert_true (ajul_plugins_set_enabled ("visitor", TRUE, NULL));
  WAIT_FOR (ajul_player_info_get_usable (info));

  g_assert_true (g_file_set_contents (library, "spoilt", -1, NULL));
  WAIT_FOR (ajul_player_info_get_error (info) != NULL);

  g_object_unref (install (other, "fickle", "Second", NULL));
  WAIT_FOR (ajul_player_info_get_usable (info));
  g_assert_cmpstr (ajul_player_info_get_name (info), ==, "Second");

  g_assert_true (ajul_uninstall_plugin ("visitor", NULL));
  WAIT_FOR (ajul_catalogue_lookup (catalogue, "visitor") == NULL);
}

static void
write_engine (const char *folder, const char *greeting)
{
  g_autofree char *path = g_build_filename (folder, "bin", "run", NULL);
  g_autofree char *text =
    g_strdup_printf ("#!/bin/sh\necho '%s'; echo ready; exec cat\n", greeting);

  g_assert_true (
    g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0700, NULL));
}

static void
test_follow_engine (void)
{
  g_autoptr (AjulCatalogue) catalogue = ajul_catalogue_new ();
  g_autofree char *plugins = ajul_plugins_get_user_folder ();
  g_autofree char *folder = g_build_filename (plugins, "bot", NULL);
  g_autofree char *programs = g_build_filename (folder, "bin", NULL);
  g_autofree char *path = g_build_filename (folder, "bot.plugin", NULL);
  g_autoptr (AjulManifest) manifest = NULL;
  g_auto (GStrv) code = NULL;
  AjulPlayerInfo *info;

  g_assert_no_errno (g_mkdir_with_parents (programs, 0700));
  g_assert_true (g_file_set_contents (
    path, "[Plugin]\nModule=bot\nName=Bot\nX-Ajul-Command=bin/run log\n", -1, NULL));
  write_engine (folder, "seats 2");

  /* If its log counted, each try would lead to the next. */
  manifest = ajul_manifest_read (path);
  code = ajul_manifest_list_code (manifest);
  g_assert_cmpuint (g_strv_length (code), ==, 1);

  ajul_catalogue_follow (catalogue);
  info = ajul_catalogue_lookup (scan (catalogue), "bot");
  g_assert_true (ajul_player_info_supports (info, 2, RULES_WALL_GREY));
  g_assert_false (ajul_player_info_supports (info, 3, RULES_WALL_GREY));

  write_engine (folder, "seats 3");
  WAIT_FOR (ajul_player_info_supports (info, 3, RULES_WALL_GREY));
  write_engine (folder, "features analyse");
  WAIT_FOR (ajul_player_info_get_analyst (info));
}

int
main (int argc, char **argv)
{
  g_unsetenv ("AJUL_PLUGIN_PATH");
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/catalogue/listing", test_listing);
  g_test_add_func ("/catalogue/only-news-is-told", test_only_news_is_told);
  g_test_add_func ("/catalogue/switch", test_switch);
  g_test_add_func ("/catalogue/install", test_install);
  g_test_add_func ("/catalogue/follow", test_follow);
  g_test_add_func ("/catalogue/follow-engine", test_follow_engine);

  return g_test_run ();
}
