/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"
#include "store/record/record-keys.h"

G_BEGIN_DECLS

/* Reads the main line and the variations into a record that has its root. */
typedef struct _RecordGame RecordGame;

/* @line holds the number of the line being read, and after a failure gets the one to blame.
 * @warnings may be NULL.
 */
RecordGame *record_game_new (AjulRecord *record, GArray *warnings, int *line, GError **error);
void record_game_free (RecordGame *self);

gboolean record_game_read (RecordGame *self, const RecordLine *line);
gboolean record_game_read_more_moves (RecordGame *self, const char *text);

/* Takes a line that would be kept as text if it says that a stuck game was ended, and that fits. */
gboolean record_game_read_ending (RecordGame *self, const char *text);

gboolean record_game_end (RecordGame *self);

/* The node that notes attach to. */
AjulNode *record_game_get_latest (RecordGame *self);

G_END_DECLS
