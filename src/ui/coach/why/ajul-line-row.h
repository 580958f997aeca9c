/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "coach/why/ajul-line.h"
#include "game/ajul-playback.h"

G_BEGIN_DECLS

enum { AJUL_NO_STEP = -1 };

#define AJUL_TYPE_LINE_ROW (ajul_line_row_get_type ())

/* A line of play as a row of moves, which a click or the arrow keys step through.
 *
 * Properties:
 *   playback  AjulPlayback: a game of its own that stands at the chosen step, for a table to show.
 *             It is NULL while none is chosen.
 */
G_DECLARE_FINAL_TYPE (AjulLineRow, ajul_line_row, AJUL, LINE_ROW, AdwBin)

/* @record gives the names, and a screen reader calls the row @title. */
void ajul_line_row_set (AjulLineRow *self,
                        const char *title,
                        const RulesPosition *position,
                        const AjulLine *line,
                        const AjulRecord *record);

/* Chooses the position after @n_moves of the line, or AJUL_NO_STEP. */
void ajul_line_row_step_to (AjulLineRow *self, int n_moves);
AjulPlayback *ajul_line_row_get_playback (AjulLineRow *self);

G_END_DECLS
