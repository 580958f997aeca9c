/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-puzzle.h"
#include "game/ajul-runtime.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_ATTEMPT_OPEN,     /* the solver has not moved */
  AJUL_ATTEMPT_ON_TRACK, /* the win is still there */
  AJUL_ATTEMPT_FAILED,   /* it is gone; the round can be played out, to see why */
  AJUL_ATTEMPT_SOLVED,
} AjulAttemptState;

#define AJUL_TYPE_ATTEMPT (ajul_attempt_get_type ())

/* A puzzle on a table of its own, with a person here as the solver. In a "win this last round"
 * puzzle the other seats defend perfectly; in the other kind they do not move. To try again, undo
 * on the table or make a new attempt: the state follows the game wherever it goes.
 *
 * Signals:
 *   changed ()  the state and the solution are now those of the game's position. It comes a moment
 *               after each move, as the proof runs on a worker thread.
 */
G_DECLARE_FINAL_TYPE (AjulAttempt, ajul_attempt, AJUL, ATTEMPT, GObject)

/* The seats take their names from @game, the one that the puzzle comes from, or NULL. */
AjulAttempt *ajul_attempt_new (const AjulPuzzle *puzzle, const AjulRecord *game);

const AjulPuzzle *ajul_attempt_get_puzzle (AjulAttempt *self);
AjulRuntime *ajul_attempt_get_runtime (AjulAttempt *self);
AjulAttemptState ajul_attempt_get_state (AjulAttempt *self);

/* A move that solves it from here. RULES_NO_MOVE if there is none, if the solver is not to move, or
 * until `changed` has come for this position.
 */
RulesMove ajul_attempt_get_solution (AjulAttempt *self);

G_END_DECLS
