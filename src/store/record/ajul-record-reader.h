/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"
#include "store/record/ajul-record-faults.h"

G_BEGIN_DECLS

enum { AJUL_RECORD_MAX_SIZE = 4 * 1024 * 1024 };

/* Reads and checks a whole record (docs/formats.md), in any of the encodings that it may have. On
 * failure @line, if not NULL, gets the line to blame, from 1.
 */
AjulRecord *ajul_record_read (const char *data, gsize length, int *line, GError **error);

/* The same, and adds to @warnings, which may be NULL. They mean nothing after a failure. */
AjulRecord *
ajul_record_read_full (const char *data, gsize length, GArray *warnings, int *line, GError **error);

/* Reads pasted text: a record, as ajul_record_read_full() does but also in a fenced block, or a
 * position for a game to start from, whose faults have line 0.
 */
AjulRecord *ajul_record_read_pasted (const char *text, GArray *warnings, int *line, GError **error);

/* Sets the error and the line, and returns NULL. */
AjulRecord *record_refuse_too_large (int *line, GError **error);

G_END_DECLS
