/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/record/record-keys.h"

G_BEGIN_DECLS

/* For a line @text that is kept but not played: the key under which it would be part of the game,
 * or RECORD_N_KEYS for a comment or an ordinary header. @in_play tells whether a move could stand
 * here; before that, one word that happens to spell a move ("Room: 3B2") means nothing.
 */
RecordKey record_lookalike_find (const char *text, const RecordLine *line, gboolean in_play);

G_END_DECLS
