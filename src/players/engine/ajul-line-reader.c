/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/engine/ajul-line-reader.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum {
  MAX_LINE_LENGTH = 16 * 1024,
  READ_SIZE = 64 * 1024, /* all that a pipe holds */
};

void
ajul_line_reader_init (AjulLineReader *self, int fd)
{
  *self = (AjulLineReader){ .fd = fd, .partial = g_string_new (NULL) };
}

void
ajul_line_reader_clear (AjulLineReader *self)
{
  g_string_free (self->partial, TRUE);
  g_queue_clear_full (&self->lines, g_free);
}

static void
end_line (AjulLineReader *self)
{
  if (self->partial->len > 0 && self->partial->str[self->partial->len - 1] == '\r')
    g_string_truncate (self->partial, self->partial->len - 1);
  if (self->partial->len > 0)
    g_queue_push_tail (&self->lines, g_strdup (self->partial->str));
  g_string_truncate (self->partial, 0);
}

gsize
ajul_line_reader_fill (AjulLineReader *self)
{
  char bytes[READ_SIZE];
  gssize count = read (self->fd, bytes, sizeof bytes);

  if (count < 0 && (errno == EINTR || errno == EAGAIN))
    return 0;

  if (count <= 0) {
    self->ended = TRUE;
    end_line (self);
    return 0;
  }

  if (self->echoes)
    fwrite (bytes, 1, (gsize) count, stderr);

  for (gssize i = 0; i < count; i++) {
    if (bytes[i] == '\n')
      end_line (self);
    else if (self->partial->len < MAX_LINE_LENGTH)
      g_string_append_c (self->partial, bytes[i] != '\0' ? bytes[i] : '?');
  }

  return (gsize) count;
}
