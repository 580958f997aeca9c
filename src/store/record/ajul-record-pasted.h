/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/record/ajul-record-reader.h"

G_BEGIN_DECLS

/* Reads a position as people pass it on: bare, in quotes, backticks or a fenced block, or with the
 * "Position:" of a record in front. @text need not be UTF-8. Errors are in AJUL_RECORD_ERROR.
 */
gboolean ajul_record_read_position (const char *text, RulesPosition *position, GError **error);

/* Reads pasted text: a record, as ajul_record_read_full() does but also in a fenced block, or a
 * position for a game to start from, whose faults have line 0.
 */
AjulRecord *ajul_record_read_pasted (const char *text, GArray *warnings, int *line, GError **error);

G_END_DECLS
