/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/console/console-input.h"

#include <errno.h>
#include <glib-unix.h>
#include <string.h>
#include <unistd.h>

static void
deliver (ConsoleInput *self, gboolean at_end)
{
  g_autofree char *line = g_utf8_make_valid (self->line->str, (gssize) self->line->len);
  gboolean nothing_left = at_end && self->line->len == 0;

  self->source_id = 0;
  g_string_truncate (self->line, 0);
  self->received (nothing_left ? NULL : g_strstrip (line), self->user_data);
}

/* Returns whether more is wanted. */
static gboolean
take_byte (ConsoleInput *self, char byte)
{
  if (byte == '\n') {
    deliver (self, FALSE);
    return FALSE;
  }

  if (self->line->len < CONSOLE_INPUT_MAX_LINE) {
    g_string_append_c (self->line, byte);
    return TRUE;
  }

  self->source_id = 0;
  self->is_skipping = TRUE;
  self->n_skipped = 0;
  g_string_truncate (self->line, 0);
  self->overflowed (self->user_data);

  return FALSE;
}

static gboolean
surplus_cb (gpointer user_data)
{
  ConsoleInput *self = user_data;

  while (self->n_used < self->n_buffered) {
    if (!take_byte (self, self->buffer[self->n_used++]))
      return G_SOURCE_REMOVE;
  }

  self->source_id = 0;
  console_input_start (self);

  return G_SOURCE_REMOVE;
}

static gboolean
readable_cb (int fd, GIOCondition condition, gpointer user_data)
{
  ConsoleInput *self = user_data;
  gssize n_read = read (fd, self->buffer, self->is_skipping ? sizeof self->buffer : 1);
  const char *end;

  if (n_read < 0 && (errno == EINTR || errno == EAGAIN))
    return G_SOURCE_CONTINUE;

  if (n_read <= 0) {
    deliver (self, TRUE);
    return G_SOURCE_REMOVE;
  }

  if (!self->is_skipping)
    return take_byte (self, self->buffer[0]);

  end = memchr (self->buffer, '\n', n_read);
  self->n_skipped += n_read;
  if (end == NULL && self->n_skipped <= CONSOLE_INPUT_MAX_SKIP)
    return G_SOURCE_CONTINUE;

  if (end == NULL) {
    self->source_id = 0;
    self->gave_up (self->user_data);
    return G_SOURCE_REMOVE;
  }

  self->is_skipping = FALSE;
  self->n_buffered = n_read;
  self->n_used = end + 1 - self->buffer;

  return surplus_cb (self);
}

void
console_input_start (ConsoleInput *self)
{
  if (self->line == NULL)
    self->line = g_string_new (NULL);

  if (self->source_id != 0)
    return;

  /* The low priority lets the runtime deal with its mail first. */
  if (self->n_used < self->n_buffered)
    self->source_id = g_idle_add_full (G_PRIORITY_LOW, surplus_cb, self, NULL);
  else
    self->source_id = g_unix_fd_add_full (G_PRIORITY_LOW, STDIN_FILENO,
                                          G_IO_IN | G_IO_HUP | G_IO_ERR, readable_cb, self, NULL);
}

void
console_input_stop (ConsoleInput *self)
{
  g_clear_handle_id (&self->source_id, g_source_remove);
}

void
console_input_clear (ConsoleInput *self)
{
  console_input_stop (self);
  if (self->line != NULL)
    g_string_free (g_steal_pointer (&self->line), TRUE);
}
