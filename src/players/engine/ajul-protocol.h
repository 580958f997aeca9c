/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

G_BEGIN_DECLS

/* What both sides of the engine protocol (docs/protocol.md) share. */

/* What follows @command in @line, or NULL if the line starts with another word. */
const char *ajul_protocol_match (const char *line, const char *command);

GStrv ajul_protocol_split (const char *text);

/* FALSE for NULL too. */
gboolean ajul_protocol_read_count (const char *word, guint64 *count);
gboolean ajul_protocol_read_number (const char *word, double *number);

/* One `seed` may stand for many positions, which must not all meet with the same chance. So the
 * serving side stirs the position into it. Stirring twice changes nothing, and the asking side
 * stirs too: a player gets the same seed through the protocol as without it.
 */
static inline guint64
ajul_protocol_stir_seed (guint64 seed, const AjulPosition *position)
{
  return seed ^ ajul_position_hash (position);
}

/* Appends " 3A2" and so on. */
void ajul_protocol_append_moves (GString *text, const AjulMove *moves, gsize n_moves);

/* An array of AjulMove; NULL if a word is no move. */
GArray *ajul_protocol_read_moves (char **words);

/* The `line` lines of @analysis and the `analysis` line that closes them, with no final newline. */
char *ajul_protocol_write_analysis (const AjulAnalysis *analysis);

/* The reverse, from what follows the first word of each. NULL if any is garbled. */
AjulAnalysis *ajul_protocol_read_analysis (const char *summary, GPtrArray *lines);

/* The word after @key in `KEY VALUE ...`, or NULL. */
const char *ajul_protocol_find_value (char **words, const char *key);

G_END_DECLS
