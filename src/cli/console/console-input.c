/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/console/console-input.h"

#include <errno.h>
#include <glib-unix.h>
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

static gboolean
readable_cb (int fd, GIOCondition condition, gpointer user_data)
{
  ConsoleInput *self = user_data;
  char byte = 0;
  gssize n_read = read (fd, &byte, 1);

  if (n_read < 0 && (errno == EINTR || errno == EAGAIN))
    return G_SOURCE_CONTINUE;

  if (n_read <= 0 || byte == '\n') {
    deliver (self, n_read <= 0);
    return G_SOURCE_REMOVE;
  }

  if (self->line->len == CONSOLE_INPUT_MAX_LINE) {
    self->source_id = 0;
    self->overflowed (self->user_data);
    return G_SOURCE_REMOVE;
  }

  g_string_append_c (self->line, byte);

  return G_SOURCE_CONTINUE;
}

void
console_input_start (ConsoleInput *self)
{
  if (self->line == NULL)
    self->line = g_string_new (NULL);

  /* The low priority lets the table deal with its mail first. */
  if (self->source_id == 0)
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
