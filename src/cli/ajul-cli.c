/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ajul-cli.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "players/ajul-profile.h"
#include "rules/notation.h"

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
ajul_cli_read_wall (const char *text, RulesSet *rule_set)
{
  if (text == NULL || rules_wall_read (text, strlen (text), rule_set))
    return TRUE;

  /* Translators: "coloured" and "grey" are typed in English. */
  ajul_cli_usage (_("The wall must be “coloured” or “grey”."));

  return FALSE;
}

const char *
ajul_cli_wall_choices (void)
{
  g_autofree char *choices = ajul_formats_write_walls (AJUL_ALL_FORMATS, "|");

  return g_intern_string (choices);
}
