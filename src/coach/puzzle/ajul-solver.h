/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/legal.h"

G_BEGIN_DECLS

/* Exhaustive search of a round, in whole numbers and with no learned values, for one seat against
 * all the others together. Its cost grows steeply with the number of takes on offer.
 *
 * A value is how far the seat ends ahead of the best other one, by score and then by full rows, so
 * it is above 0 just when the seat wins outright. Where the search stops short of the end, boards
 * count as if the round were scored and the game ended there.
 */

enum { AJUL_SOLVER_TO_THE_END = 100 }; /* more takes than any round has */

/* Whether the game ends with this round, whatever is played. */
gboolean ajul_solver_is_last_round (const RulesPosition *position);

/* The value for @seat, looking @depth takes ahead. */
int ajul_solver_value (const RulesPosition *position, int seat, int depth);

/* Whether that value is at least @bound, which is quicker to tell. */
gboolean ajul_solver_reaches (const RulesPosition *position, int seat, int depth, int bound);

/* In a last round: the best move for the seat to move, be it @seat or one against it. Of equals it
 * is the first that is listed.
 */
RulesMove ajul_solver_best_move (const RulesPosition *position, int seat);

G_END_DECLS
