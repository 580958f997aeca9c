/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/record/ajul-record-faults.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"

G_DEFINE_QUARK (ajul - record - error - quark, ajul_record_error)

gboolean
record_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
    error, g_error_new_valist (AJUL_RECORD_ERROR, AJUL_RECORD_ERROR_INVALID, format, arguments));
  va_end (arguments);

  return FALSE;
}

static char *
locate (const char *name, int line, const char *message)
{
  g_autofree char *text = line > 0 ? g_strdup_printf ("%s:%d: %s", name, line, message)
                                   : g_strdup_printf ("%s: %s", name, message);

  return ajul_text_sanitize (text, 0);
}

char *
ajul_record_describe_error (const char *name, int line, const GError *error)
{
  return locate (name, line, error->message);
}

static void
clear_warning (gpointer data)
{
  g_free (((AjulRecordWarning *) data)->message);
}

GArray *
ajul_record_warnings_new (void)
{
  GArray *warnings = g_array_new (FALSE, FALSE, sizeof (AjulRecordWarning));

  g_array_set_clear_func (warnings, clear_warning);

  return warnings;
}

static char *
describe (const AjulRecordWarning *warning, const char *name)
{
  if (name == NULL)
    /* Translators: a line of pasted text, and what is wrong with it. */
    return g_strdup_printf (_("Line %1$d of the text: %2$s"), warning->line, warning->message);

  return locate (name, warning->line, warning->message);
}

GStrv
ajul_record_warnings_describe (const GArray *warnings, const char *name, guint max_shown)
{
  guint n_shown = MIN (warnings->len, max_shown);
  guint n_more = warnings->len - n_shown;
  GStrv sentences = g_new0 (char *, n_shown + 2);

  for (guint i = 0; i < n_shown; i++)
    sentences[i] = describe (&g_array_index (warnings, AjulRecordWarning, i), name);

  if (n_more > 0)
    sentences[n_shown] = g_strdup_printf (
      /* Translators: this follows a list of lines in a game record that were skipped. */
      ngettext ("%u more line was skipped", "%u more lines were skipped", n_more), n_more);

  return sentences;
}
