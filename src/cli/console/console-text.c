/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/console/console-text.h"

#include <unistd.h>

#include "base/ajul-text.h"

static int
char_width (const char *at)
{
  gunichar c = g_utf8_get_char (at);

  if (g_unichar_iszerowidth (c))
    return 0;

  return g_unichar_iswide (c) ? 2 : 1;
}

int
console_text_width (const char *text)
{
  int width = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    width += char_width (at);

  return width;
}

/* The end of the longest start of @text that fits @width. */
static const char *
find_overflow (const char *text, int width)
{
  for (; *text != '\0' && char_width (text) <= width; text = g_utf8_next_char (text))
    width -= char_width (text);

  return text;
}

char *
console_text_fit (const char *text, int width)
{
  g_autofree char *safe = ajul_text_sanitize (text, 0);
  /* Without UTF-8, g_print() makes three dots of an ellipsis. */
  const char *ellipsis = g_get_charset (NULL) ? "…" : "~";
  g_autofree char *cut = NULL;

  if (*find_overflow (safe, width) == '\0')
    return g_steal_pointer (&safe);

  cut = g_strdup_printf ("%.*s%s", (int) (find_overflow (safe, width - 1) - safe), safe, ellipsis);

  /* This closes the isolate of a name that was cut short. */
  return ajul_text_sanitize (cut, 0);
}

static void
print_line (int indent, const char *text)
{
  do {
    const char *overflow = find_overflow (text, CONSOLE_WIDTH - indent);
    const char *stop = overflow;

    while (*stop != '\0' && *stop != ' ' && stop > text)
      stop--;

    /* Languages without spaces may break anywhere. */
    if (stop == text)
      stop = overflow;

    g_print ("%*s%.*s\n", indent, "", (int) (stop - text), text);
    text = stop + strspn (stop, " ");
  } while (*text != '\0');
}

void
console_print_wrapped (const char *text)
{
  console_print_indented (0, text);
}

void
console_print_indented (int indent, const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *safe = NULL;

    if (**line == '\0' && line[1] == NULL)
      break;

    safe = ajul_text_sanitize (*line, 0);
    print_line (indent, safe);
  }
}

gboolean
console_wants_colour (void)
{
  const char *no_colour = g_getenv ("NO_COLOR");

  return isatty (STDOUT_FILENO) && (no_colour == NULL || *no_colour == '\0')
         && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}
