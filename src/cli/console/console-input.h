/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* In bytes; far more than any command with a file name. */
enum { CONSOLE_INPUT_MAX_LINE = 64 * 1024 };

/* A line that goes on for longer than this may never end. */
enum { CONSOLE_INPUT_MAX_SKIP = 64 * 1024 * 1024 };

/* Reads standard input from the main loop, and never a byte more than it was asked for, except
 * to skip an overlong line.
 */
typedef struct {
  /* Gets the line as UTF-8 without its outer spaces, or NULL at the end of input. */
  void (*received) (const char *line, gpointer user_data);
  /* Called instead as soon as a line passes the limit. The rest of that line is skipped. */
  void (*overflowed) (gpointer user_data);
  /* Called if too much has been skipped. */
  void (*gave_up) (gpointer user_data);
  gpointer user_data;

  GString *line;
  guint source_id;
  gboolean is_skipping;
  gsize n_skipped;

  /* What was read beyond the end of a skipped line */
  char buffer[16 * 1024];
  gsize n_buffered;
  gsize n_used;
} ConsoleInput;

/* Waits for one line. */
void console_input_start (ConsoleInput *self);

/* Stops waiting; a line that was begun is kept. */
void console_input_stop (ConsoleInput *self);
void console_input_clear (ConsoleInput *self);

G_END_DECLS
