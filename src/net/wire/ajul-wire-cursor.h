/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <string.h>

G_BEGIN_DECLS

/* Reads big-endian numbers from bytes that cannot be trusted. Past the end or out of range it sets
 * `failed` and gives zeros, so a decoder may use what it reads as an index, and check only once.
 */
typedef struct {
  const guint8 *at;
  gsize left;
  gboolean failed;
  GByteArray *out; /* if it is set, coding writes here and reads nothing */
} AjulWireCursor;

static inline AjulWireCursor
ajul_wire_cursor_over (GBytes *bytes)
{
  return (AjulWireCursor){ g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
}

static inline void
ajul_wire_cursor_read (AjulWireCursor *self, void *bytes, gsize size)
{
  if (size > self->left) {
    self->failed = TRUE;
    memset (bytes, 0, size);
  } else if (size > 0) {
    memcpy (bytes, self->at, size);
    self->at += size;
    self->left -= size;
  }
}

/* @value if it is at most @max. */
static inline guint32
ajul_wire_cursor_limit (AjulWireCursor *self, guint32 value, guint32 max)
{
  self->failed |= value > max;

  return value > max ? 0 : value;
}

/* A number of @size bytes, from 0 to @max. */
static inline guint32
ajul_wire_cursor_number (AjulWireCursor *self, gsize size, guint32 max)
{
  guint32 big_endian = 0;

  ajul_wire_cursor_read (self, (guint8 *) &big_endian + sizeof big_endian - size, size);

  return ajul_wire_cursor_limit (self, GUINT32_FROM_BE (big_endian), max);
}

/* Whether all was read, and all was well. */
static inline gboolean
ajul_wire_cursor_is_done (const AjulWireCursor *self)
{
  return !self->failed && self->left == 0;
}

static inline void
ajul_put_number (GByteArray *bytes, gsize size, guint32 value)
{
  guint32 big_endian = GUINT32_TO_BE (value);

  g_byte_array_append (bytes, (guint8 *) &big_endian + sizeof big_endian - size, (guint) size);
}

/* Codes a field, so that one function gives a layout for both directions: this writes @value and
 * returns it, or else ignores it and returns what it reads.
 */
static inline guint32
ajul_code_number (AjulWireCursor *self, gsize size, guint32 value, guint32 max)
{
  if (self->out == NULL)
    return ajul_wire_cursor_number (self, size, max);

  ajul_put_number (self->out, size, value);

  return value;
}

static inline gboolean
ajul_code_flag (AjulWireCursor *self, gboolean flag)
{
  return (gboolean) ajul_code_number (self, 1, flag ? 1 : 0, 1);
}

/* A byte that counts seats or kinds of tile from 1, with 0 for RULES_NO_SEAT or RULES_NO_TILE. */
static inline int
ajul_code_index (AjulWireCursor *self, int index, int n)
{
  return (int) ajul_code_number (self, 1, (guint32) (index + 1), (guint32) n) - 1;
}

void ajul_code_bytes (AjulWireCursor *self, void *bytes, gsize size);

/* A length, and text that is trimmed and safe to show on one line. To be read, it must start as
 * @max_size + 1 zeros.
 */
void ajul_code_text (AjulWireCursor *self, char *text, guint8 max_size);

G_END_DECLS
