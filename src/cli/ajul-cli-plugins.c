/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "base/ajul-paths.h"
#include "base/ajul-text.h"
#include "cli/ajul-cli.h"
#include "players/ajul-catalogue.h"
#include "players/ajul-conformance.h"
#include "players/ajul-plugins.h"
#include "players/ajul-template.h"
#include "players/install/ajul-install.h"

#define INDENT "    "

G_GNUC_PRINTF (2, 3)
static void
print_line (const char *indent, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *safe = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  safe = ajul_text_sanitize (text, 0);
  g_print ("%s%s\n", indent, safe);
}

static char *
describe_values (const AjulOption *option)
{
  char bounds[2][G_ASCII_DTOSTR_BUF_SIZE];
  const char *format = option->kind == AJUL_OPTION_INTEGER ? "%.0f" : "%g";

  if (option->kind == AJUL_OPTION_BOOLEAN)
    return g_strdup ("true|false");
  if (option->kind == AJUL_OPTION_CHOICE)
    return g_strjoinv ("|", option->choices);
  if (option->kind == AJUL_OPTION_TEXT)
    return g_strdup (_("any text"));

  return g_strdup_printf (
    /* Translators: a range of numbers. */
    _("%1$s to %2$s"), g_ascii_formatd (bounds[0], sizeof bounds[0], format, option->minimum),
       g_ascii_formatd (bounds[1], sizeof bounds[1], format, option->maximum));
}

static void
print_player (AjulPlayerInfo *info)
{
  const AjulManifest *manifest = ajul_player_info_get_manifest (info);
  AjulFormats formats = ajul_player_info_get_formats (info);
  GPtrArray *options = ajul_player_info_get_options (info);
  g_autofree char *seats = ajul_formats_write_seats (formats, ", ");
  g_autofree char *walls = ajul_formats_write_walls (formats, ", ");
  g_autofree char *factories = ajul_formats_write_factories (formats, ", ");

  print_line ("", "%-14s %s", manifest->id,
              *manifest->description != '\0' ? manifest->description : manifest->name);

  if (ajul_player_info_get_error (info) != NULL) {
    /* Translators: %s is a sentence that tells why, such as "Python could not load it". */
    print_line (INDENT, _("It cannot be loaded. %s"), ajul_player_info_get_error (info));
    print_line (INDENT, _("Folder: %s"), manifest->folder);
  } else if (!ajul_player_info_get_enabled (info)) {
    print_line (INDENT, "%s", _("It is switched off in Preferences."));
  } else {
    print_line (INDENT, _("Seats: %1$s. Walls: %2$s."), seats, walls);
    print_line (INDENT, _("Factories: %s."), factories);
  }

  if (ajul_player_info_get_analyst (info))
    print_line (INDENT, "%s", _("It can be the coach."));

  for (guint i = 0; i < options->len; i++) {
    const AjulOption *option = options->pdata[i];
    g_autofree char *values = describe_values (option);

    print_line (INDENT, "%s=%s (%s)  %s", option->key, option->default_value, values,
                *option->description != '\0' ? option->description : option->label);
  }
}

static void
print_hidden (GPtrArray *manifests, AjulPlayerInfo *info)
{
  gboolean is_first = TRUE;

  for (guint i = 0; i < manifests->len; i++) {
    const AjulManifest *manifest = manifests->pdata[i];

    if (!g_str_equal (manifest->id, ajul_player_info_get_id (info)))
      continue;
    if (!is_first)
      print_line (INDENT, _("It hides a plugin of the same name: %s"), manifest->path);
    is_first = FALSE;
  }
}

static int
list (void)
{
  g_autoptr (AjulCatalogue) catalogue = ajul_catalogue_new ();
  g_autoptr (GPtrArray) manifests = ajul_plugins_scan ();
  g_auto (GStrv) folders = ajul_plugins_get_search_path ();
  g_autoptr (GAsyncResult) result = NULL;

  ajul_catalogue_scan_async (catalogue, NULL, ajul_cli_keep_result_cb, &result);
  ajul_cli_wait (&result);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (catalogue)); i++) {
    g_autoptr (AjulPlayerInfo) info = g_list_model_get_item (G_LIST_MODEL (catalogue), i);

    print_player (info);
    print_hidden (manifests, info);
  }

  print_line ("\n", "%s", _("Plugins are looked for in:"));
  for (char **folder = folders; *folder != NULL; folder++)
    print_line (INDENT, "%s", *folder);

  return AJUL_EXIT_SUCCESS;
}

static int
create (const char *id, const char *language)
{
  g_autofree char *packages = ajul_paths_locate (AJUL_LIBDIR "/pkgconfig", "src/ajul");
  g_autofree char *quoted = g_shell_quote (packages);
  g_autoptr (GError) error = NULL;

  if (!g_strv_contains ((const char *[]){ "c", "engine", "python", NULL }, language))
    /* Translators: "c", "engine" and "python" are typed as they are. */
    return ajul_cli_usage (_("The language must be “c”, “engine” or “python”."));

  if (!ajul_template_write (id, language, &error))
    return ajul_cli_fail ("%s", error->message);

  print_line ("", _("The plugin is in the folder “%s”. To try it:"), id);
  if (g_str_equal (language, "c")) {
    print_line (INDENT, "PKG_CONFIG_PATH=%s meson setup %s/_build %s", quoted, id, id);
    print_line (INDENT, "meson compile -C %s/_build", id);
  }
  print_line (INDENT, "ajul-cli plugins install %s", id);
  print_line (INDENT, "ajul-cli plugins check %s", id);
  print_line (INDENT, "ajul-cli match %s greedy", id);

  return AJUL_EXIT_SUCCESS;
}

static void
check_cb (const char *title, AjulCheckOutcome outcome, const char *detail, gpointer n_failed)
{
  if (outcome == AJUL_CHECK_PASSED)
    /* Translators: %s names a check, such as "Keeps to the clock". */
    print_line ("", _("Passed: %s"), title);
  else if (outcome == AJUL_CHECK_DECLINED)
    print_line ("", _("Declined: %s"), title);
  else
    print_line ("", _("FAILED: %s"), title);

  if (detail != NULL)
    print_line (INDENT, "%s", detail);
  *(int *) n_failed += outcome == AJUL_CHECK_FAILED;
}

static int
check (const char *spec)
{
  g_autoptr (GError) error = NULL;
  int n_failed = 0;

  if (!ajul_conformance_run (spec, check_cb, &n_failed, &error))
    return ajul_cli_fail ("%s", error->message);

  if (n_failed > 0)
    return ajul_cli_fail (ngettext ("%d check failed.", "%d checks failed.", n_failed), n_failed);

  print_line ("", "%s", _("All checks passed."));

  return AJUL_EXIT_SUCCESS;
}

/* A folder is mostly its author's own, but a file has come from someone else. A script is not
 * asked. */
static gboolean
agrees_to_run (const char *path, gboolean yes)
{
  char answer[16];

  print_line (
    "",
    _("“%s” holds a program. It runs on this computer as soon as it is installed, and can do whatever Ajul can. Install only players that you trust."),
      path);
  if (yes || !isatty (STDIN_FILENO) || !isatty (STDOUT_FILENO))
    return TRUE;

  /* Translators: keep "y" and "N". The first letter of your word for yes may work too. */
  g_print ("%s ", _("Install it? [y/N]"));

  return fgets (answer, sizeof answer, stdin) != NULL
         && (g_ascii_tolower (answer[0]) == 'y' || rpmatch (answer) > 0);
}

static int
install (const char *path, gboolean yes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulManifest) installed = NULL;
  g_autoptr (AjulManifest) found = NULL;
  g_autofree char *left_out = NULL;

  if (ajul_install_is_packed (path) && !agrees_to_run (path, yes))
    return ajul_cli_fail (_("The plugin was not installed."));

  installed = ajul_install_plugin (path, &left_out, NULL, &error);
  if (installed == NULL)
    return ajul_cli_fail (_("The plugin was not installed. %s"), error->message);

  print_line ("", _("The player “%1$s” is installed in %2$s"), installed->id, installed->folder);
  if (left_out != NULL)
    print_line ("", "%s", left_out);

  found = ajul_plugins_find (installed->id, NULL);
  if (found != NULL && !g_str_equal (found->path, installed->path))
    print_line ("", _("For now it is hidden by a plugin of the same name: %s"), found->path);

  return AJUL_EXIT_SUCCESS;
}

static int
pack (const char *path, const char *output)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *left_out = NULL;
  g_autofree char *file = ajul_pack_plugin (path, output, &left_out, &error);

  if (file == NULL)
    return ajul_cli_fail (_("The plugin was not packed. %s"), error->message);

  print_line ("", _("The plugin is packed in %s"), file);
  if (left_out != NULL)
    print_line ("", "%s", left_out);

  return AJUL_EXIT_SUCCESS;
}

static int
uninstall (const char *id)
{
  g_autoptr (GError) error = NULL;

  return ajul_uninstall_plugin (id, &error) ? AJUL_EXIT_SUCCESS
                                            : ajul_cli_fail ("%s", error->message);
}

int
ajul_cli_plugins (int argc, char **argv)
{
  g_autofree char *language = NULL;
  g_autofree char *output = NULL;
  gboolean yes = FALSE;
  const GOptionEntry entries[] = {
    { "language", 0, 0, G_OPTION_ARG_STRING, &language,
      N_ ("The language of a new plugin (python)"), "c|engine|python" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to pack into (NAME.ajul.zip)"), N_ ("FILE") },
    { "yes", 'y', 0, G_OPTION_ARG_NONE, &yes, N_ ("Install a packed plugin without being asked") },
    G_OPTION_ENTRY_NULL,
  };
  const char *action;

  /* It has options of its own. */
  if (argc > 1 && g_str_equal (argv[1], "ask"))
    return ajul_cli_plugins_ask (argc - 1, argv + 1);

  if (
    !ajul_cli_parse (
      &argc, &argv,
      /* Translators: the words in lower case are typed in English. */
      _("[new NAME | check PLAYER | ask PLAYER POSITION | pack FOLDER | install PATH | remove NAME]"),
        /* Translators: the first word of each indented line is typed in English. */
        _("Lists the computer players, with their options or the reason that they cannot load.\n"
                         "\n"
                         "  new NAME        Write a working plugin into a new folder\n"
                         "  check PLAYER    Test that a player keeps the rules, its limits and its seed\n"
                         "  ask PLAYER POSITION\n"
                         "                  Ask for one move in the foreground, to debug a player\n"
                         "  pack FOLDER     Make one file of a plugin, to give to others\n"
                         "  install PATH    Install a folder or such a file for this user; this runs its code\n"
                         "  remove NAME     Delete a plugin that was installed so"),
           entries))
    return AJUL_EXIT_USAGE;

  action = argc == 3 ? argv[1] : "";
  if (output != NULL && !g_str_equal (action, "pack"))
    return ajul_cli_usage (_("%1$s goes only with “%2$s”."), "--output", "pack FOLDER");
  if (yes && !g_str_equal (action, "install"))
    return ajul_cli_usage (_("%1$s goes only with “%2$s”."), "--yes", "install PATH");
  if (g_str_equal (action, "new"))
    return create (argv[2], language != NULL ? language : "python");
  if (language != NULL)
    return ajul_cli_usage (_("%1$s goes only with “%2$s”."), "--language", "new NAME");

  if (argc == 1)
    return list ();
  if (g_str_equal (action, "check"))
    return check (argv[2]);
  if (g_str_equal (action, "install"))
    return install (argv[2], yes);
  if (g_str_equal (action, "pack"))
    return pack (argv[2], output);
  if (g_str_equal (action, "remove"))
    return uninstall (argv[2]);

  return ajul_cli_usage (
    /* Translators: the words in lower case are typed in English. */
    _("Give nothing, or one of: new NAME, check PLAYER, ask PLAYER POSITION, pack FOLDER, install PATH, remove NAME."));
}
