/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Cuts what comes from a file descriptor into lines, with a bound on their length. */
typedef struct {
  int fd;
  gboolean echoes; /* all that is read also goes to standard error, as it comes */
  gboolean ended;
  GString *partial;
  GQueue lines; /* the whole ones that have been read, for the owner to take */
} AjulLineReader;

void ajul_line_reader_init (AjulLineReader *self, int fd);

/* It leaves the descriptor open. */
void ajul_line_reader_clear (AjulLineReader *self);

/* Reads once, and returns the number of bytes. */
gsize ajul_line_reader_fill (AjulLineReader *self);

G_END_DECLS
