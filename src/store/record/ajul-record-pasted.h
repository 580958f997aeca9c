/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"
#include "store/record/ajul-record-faults.h"

G_BEGIN_DECLS

/* Reads a position as people pass it on: bare, in quotes, backticks or a fenced block, or with the
 * "Position:" of a record in front. @text need not be UTF-8. Errors are in AJUL_RECORD_ERROR.
 */
gboolean ajul_record_read_position (const char *text, RulesPosition *position, GError **error);

/* Fences on the first and the last line become spaces, so that all lines keep their numbers. */
char *record_pasted_dup_unfenced (const char *text);

/* Whether unfenced @text is meant for a position, and not for a record. */
gboolean record_pasted_is_position (const char *text);

G_END_DECLS
