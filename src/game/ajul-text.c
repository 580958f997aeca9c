/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-text.h"

#define REPLACEMENT_CHARACTER 0xfffd

static gboolean
is_unsafe (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);
  gboolean sets_direction = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR
         || type == G_UNICODE_PARAGRAPH_SEPARATOR || sets_direction;
}

char *
ajul_text_sanitize (const char *text, gsize max_chars)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *safe = g_string_new (NULL);
  gsize n_chars = 0;

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at), n_chars++) {
    gunichar c = g_utf8_get_char (at);

    if (max_chars != 0 && n_chars == max_chars) {
      g_string_append (safe, "…");
      break;
    }
    g_string_append_unichar (safe, is_unsafe (c) ? REPLACEMENT_CHARACTER : c);
  }

  return g_string_free (safe, FALSE);
}
