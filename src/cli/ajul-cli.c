/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ajul-cli.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "rules/notation.h"
#include "store/record/ajul-record-file.h"

enum { MAX_WARNINGS_SHOWN = 20 };

/* Translators: do not translate "30/move". "seat" is whoever plays there, not the place. */
const char ajul_cli_clock_summary[] = N_ ("Seconds for each seat: 30/move, 300 or 300+5");

G_GNUC_PRINTF (1, 0)
static void
print_error (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  g_autofree char *safe = ajul_text_sanitize (message, 0);

  g_printerr ("%s\n", safe);
}

int
ajul_cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_error (format, arguments);
  va_end (arguments);

  return AJUL_EXIT_FAILURE;
}

int
ajul_cli_usage (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_error (format, arguments);
  va_end (arguments);

  /* Translators: %s is a command, such as "ajul-cli play". */
  g_printerr (_("Run “%s --help” to see how it is used."), g_get_prgname ());
  g_printerr ("\n");

  return AJUL_EXIT_USAGE;
}

gboolean
ajul_cli_parse (int *argc,
                char ***argv,
                const char *parameters,
                const char *summary,
                const GOptionEntry *entries)
{
  g_autoptr (GOptionContext) context = g_option_context_new (parameters);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, summary);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, argc, argv, &error)) {
    ajul_cli_usage ("%s", error->message);
    return FALSE;
  }

  /* GLib leaves the separator in when an argument after it starts with a dash. */
  for (int i = 1; i < *argc; i++) {
    if (g_str_equal ((*argv)[i], "--")) {
      memmove (*argv + i, *argv + i + 1, (gsize) (*argc - i) * sizeof (char *));
      (*argc)--;
      break;
    }
  }

  return TRUE;
}

GOptionEntry *
ajul_cli_join_entries (const GOptionEntry *first, const GOptionEntry *second)
{
  GArray *entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  for (; first->long_name != NULL; first++)
    g_array_append_vals (entries, first, 1);
  for (; second != NULL && second->long_name != NULL; second++)
    g_array_append_vals (entries, second, 1);

  return (GOptionEntry *) (gpointer) g_array_free (entries, FALSE);
}

gboolean
ajul_cli_read_number (const char *option,
                      const char *text,
                      guint64 minimum,
                      guint64 maximum,
                      guint64 *number)
{
  g_autoptr (GError) error = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, minimum, maximum, number, &error))
    return TRUE;

  ajul_cli_usage ("%s: %s", option, error->message);

  return FALSE;
}

gboolean
ajul_cli_read_rule_set (const char *wall, const char *factories, RulesSet *rule_set)
{
  char walls[RULES_WALLS_TEXT_SIZE];

  if (wall != NULL && !rules_wall_read (wall, strlen (wall), rule_set))
    /* Translators: %s lists the names of the walls, which are typed in English. */
    ajul_cli_usage (_("The wall must be one of these: %s"), rules_walls_write (", ", walls));
  else if (factories != NULL && !rules_factories_read (factories, strlen (factories), rule_set))
    /* Translators: "plain" and "special" are typed in English. */
    ajul_cli_usage (_("The factories must be “plain” or “special”"));
  else
    return TRUE;

  return FALSE;
}

const char *
ajul_cli_wall_choices (void)
{
  char walls[RULES_WALLS_TEXT_SIZE];

  return g_intern_string (rules_walls_write ("|", walls));
}

void
ajul_cli_keep_result_cb (GObject *source, GAsyncResult *result, gpointer address)
{
  *(GAsyncResult **) address = g_object_ref (result);
}

void
ajul_cli_wait (GAsyncResult *const *result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

AjulRecord *
ajul_cli_record_load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GArray) warnings = ajul_record_warnings_new ();
  g_autoptr (GError) error = NULL;
  int line = 0;
  AjulRecord *record = ajul_record_load_full (file, NULL, warnings, &line, &error);

  if (record != NULL)
    ajul_cli_record_warn (path, warnings);
  else
    ajul_cli_record_refuse (path, line, error);

  return record;
}

void
ajul_cli_record_warn (const char *path, const GArray *warnings)
{
  g_auto (GStrv) sentences = ajul_record_warnings_describe (warnings, path, MAX_WARNINGS_SHOWN);

  for (guint i = 0; sentences[i] != NULL; i++)
    g_printerr ("%s\n", sentences[i]);
}

void
ajul_cli_record_refuse (const char *path, int line, const GError *error)
{
  g_autofree char *message = ajul_record_describe_error (path, line, error);

  ajul_cli_fail ("%s", message);
}
