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
} AjulWireCursor;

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

/* A byte that counts seats from 1, with 0 for RULES_NO_SEAT. */
static inline int
ajul_wire_cursor_seat (AjulWireCursor *self, int n_seats)
{
  return (int) ajul_wire_cursor_number (self, 1, (guint32) n_seats) - 1;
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

static inline void
ajul_put_seat (GByteArray *bytes, int seat)
{
  ajul_put_number (bytes, 1, (guint32) (seat + 1));
}

G_END_DECLS
