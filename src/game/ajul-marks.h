/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "game/ajul-snapshot.h"

G_BEGIN_DECLS

/* A part of the table to light up. Boards are that of the first seat. */
typedef enum {
  AJUL_SPOT_NONE,
  AJUL_SPOT_CENTRE,
  AJUL_SPOT_BOARD,
  AJUL_SPOT_LINES,
  AJUL_SPOT_WALL,
  AJUL_SPOT_FLOOR,
} AjulSpot;

#define AJUL_TYPE_MARKS (ajul_marks_get_type ())

/* What the coach lays on the table.
 *
 * Properties, of which the last two are writable:
 *   move        guint: the RulesMove that was marked last, or RULES_NO_MOVE
 *   refusal     string: answers every move but the one allowed; NULL allows them all
 *   spot        int: an AjulSpot; all else is dimmed
 *   large-seat  int: its board stays the large one, whoever is to move; or RULES_NO_SEAT
 *
 * Signals:
 *   judged ()  the loss of a move has been set
 */
G_DECLARE_FINAL_TYPE (AjulMarks, ajul_marks, AJUL, MARKS, GObject)

/* Marks @move above those of other owners. RULES_NO_MOVE takes away that of @owner alone. */
void ajul_marks_set_move (AjulMarks *self, gconstpointer owner, RulesMove move);
RulesMove ajul_marks_get_move (AjulMarks *self);

/* For the cursor: a move is marked in one position only. */
void ajul_marks_clear_moves (AjulMarks *self);

/* Allows only @move, or none for RULES_NO_MOVE. A @refusal of NULL lifts the limit. */
void ajul_marks_restrict (AjulMarks *self, RulesMove move, const char *refusal);
const char *ajul_marks_get_restriction (AjulMarks *self, RulesMove *move);

/* The points that a review has found the move which led to @snapshot to lose; 0 at first. */
void ajul_marks_set_loss (AjulMarks *self, const AjulSnapshot *snapshot, double loss);
double ajul_marks_get_loss (AjulMarks *self, const AjulSnapshot *snapshot);

AjulSpot ajul_marks_get_spot (AjulMarks *self);
int ajul_marks_get_large_seat (AjulMarks *self);

G_END_DECLS
