/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A line of a sound record that looks like part of the game, but is not played. */
typedef struct {
  int line;      /* from 1 */
  char *message; /* translated, safe to show on one line, and without the line's number */
} AjulRecordWarning;

/* As many as a small window has room for. */
enum { AJUL_RECORD_FEW_WARNINGS = 3 };

/* An empty array of AjulRecordWarning, for a reader to fill. */
GArray *ajul_record_warnings_new (void);

/* A sentence for each of the first @max_shown, and one that counts the rest; safe to show. Each
 * names its line, in the file @name or, if that is NULL, in pasted text.
 */
GStrv ajul_record_warnings_describe (const GArray *warnings, const char *name, guint max_shown);

G_END_DECLS
