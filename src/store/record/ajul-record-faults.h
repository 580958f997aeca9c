/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define AJUL_RECORD_ERROR (ajul_record_error_quark ())

/* The messages are translated, safe to show on one line, and name the cause but not the line. */
typedef enum {
  AJUL_RECORD_ERROR_INVALID,
  AJUL_RECORD_ERROR_NEWER,
  AJUL_RECORD_ERROR_TOO_LARGE,
} AjulRecordError;

GQuark ajul_record_error_quark (void);

/* Sets AJUL_RECORD_ERROR_INVALID and returns FALSE. */
gboolean record_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* "NAME:LINE: cause" for a fault in a record, "NAME: cause" when @line is 0; safe to show. */
char *ajul_record_describe_error (const char *name, int line, const GError *error);

/* A line of a sound record that looks like part of the game but is not played, or is an odd deal.
 */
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
