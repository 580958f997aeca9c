/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"
#include "store/record/ajul-record-warnings.h"

G_BEGIN_DECLS

enum {
  AJUL_RECORD_VERSION = 1,
  AJUL_RECORD_MAX_SIZE = 4 * 1024 * 1024,
};

#define AJUL_RECORD_ERROR (ajul_record_error_quark ())

/* The messages are translated, safe to show on one line, and name the cause but not the line. */
typedef enum {
  AJUL_RECORD_ERROR_INVALID,
  AJUL_RECORD_ERROR_NEWER,
  AJUL_RECORD_ERROR_TOO_LARGE,
} AjulRecordError;

GQuark ajul_record_error_quark (void);

/* Reads and checks a whole record (docs/formats.md), in any of the encodings that it may have. On
 * failure @line, if not NULL, gets the line to blame, from 1.
 */
AjulRecord *ajul_record_read (const char *data, gsize length, int *line, GError **error);

/* The same, and adds to @warnings, which may be NULL. They mean nothing after a failure. */
AjulRecord *
ajul_record_read_full (const char *data, gsize length, GArray *warnings, int *line, GError **error);

/* "NAME:LINE: cause" for a fault in a record, "NAME: cause" when @line is 0; safe to show. */
char *ajul_record_describe_error (const char *name, int line, const GError *error);

G_END_DECLS
