/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/wire/ajul-wire-cursor.h"

#include "base/ajul-text.h"

void
ajul_code_bytes (AjulWireCursor *self, void *bytes, gsize size)
{
  if (self->out != NULL)
    g_byte_array_append (self->out, bytes, (guint) size);
  else
    ajul_wire_cursor_read (self, bytes, size);
}

void
ajul_code_text (AjulWireCursor *self, char *text, guint8 max_size)
{
  gsize size = ajul_code_number (self, 1, (guint32) strlen (text), max_size);
  g_autofree char *fit = NULL;

  ajul_code_bytes (self, text, size);
  fit = g_strstrip (ajul_text_sanitize (text, 0));
  self->failed |= strlen (text) != size || !g_str_equal (text, fit);
}
