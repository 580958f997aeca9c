/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "base/ajul-text.h"

#include <fribidi.h>
#include <glib/gi18n.h>

enum {
  LEFT_TO_RIGHT_MARK = 0x200e,
  RIGHT_TO_LEFT_MARK = 0x200f,
  BEGIN_ISOLATE = 0x2068,
  END_ISOLATE = 0x2069,
  REPLACEMENT_CHARACTER = 0xfffd,
};

static gboolean
is_unsafe (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);
  gboolean sets_direction = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR
         || type == G_UNICODE_PARAGRAPH_SEPARATOR || sets_direction;
}

/* Unless @is_name, the isolates of names within @text are kept, and always closed. */
static GString *
sanitize (const char *text, gsize max_chars, gboolean is_name)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *safe = g_string_new (NULL);
  gboolean is_isolated = FALSE;
  gsize n_chars = 0;

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at), n_chars++) {
    gunichar c = g_utf8_get_char (at);

    if (max_chars != 0 && n_chars == max_chars) {
      g_string_append (safe, "…");
      break;
    }

    if (!is_name && c == (is_isolated ? END_ISOLATE : BEGIN_ISOLATE))
      is_isolated = !is_isolated;
    else if (is_unsafe (c))
      c = REPLACEMENT_CHARACTER;
    g_string_append_unichar (safe, c);
  }

  return is_isolated ? g_string_append_unichar (safe, END_ISOLATE) : safe;
}

char *
ajul_text_sanitize (const char *text, gsize max_chars)
{
  return g_string_free (sanitize (text, max_chars, FALSE), FALSE);
}

static gboolean
has_right_to_left (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    FriBidiCharType type = fribidi_get_bidi_type (g_utf8_get_char (text));

    if (FRIBIDI_IS_RTL (type) || type == FRIBIDI_TYPE_AN)
      return TRUE;
  }

  return FALSE;
}

char *
ajul_text_isolate (const char *name, gsize max_chars)
{
  GString *safe = sanitize (name, max_chars, TRUE);
  /* The catalogue tells, as a desktop in Hebrew gets English where there is none. */
  gboolean is_language_reversed = has_right_to_left (_("Seat %d"));

  if (is_language_reversed || has_right_to_left (safe->str)) {
    g_string_prepend_unichar (safe, BEGIN_ISOLATE);
    g_string_append_unichar (safe, END_ISOLATE);
    /* Pango takes a sentence's direction from its first letter, even one within an isolate. */
    g_string_prepend_unichar (safe, is_language_reversed ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK);
  }

  return g_string_free (safe, FALSE);
}

char *
ajul_text_isolate_file_name (const char *name, gsize max_chars)
{
  g_autofree char *utf8 = g_filename_display_name (name != NULL ? name : "");

  return ajul_text_isolate (utf8, max_chars);
}

void
ajul_text_append (GString *text, const char *separator, char *part)
{
  if (part != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);

  g_free (part);
}

char *
ajul_text_format_time (int seconds)
{
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}
