/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-puzzle.h"
#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PUZZLE_SESSION (ajul_puzzle_session_get_type ())

/* A puzzle, with a person here as the solver. In a "win this last round" puzzle the other seats
 * defend perfectly; in the other kind they do not move. There is no help until it is solved.
 *
 * Properties:
 *   state  int: the AjulPuzzleState of the node shown. It notifies a moment after each step, as the
 *          proof runs on a worker thread.
 */
G_DECLARE_FINAL_TYPE (AjulPuzzleSession, ajul_puzzle_session, AJUL, PUZZLE_SESSION, AjulSession)

typedef enum {
  AJUL_PUZZLE_OPEN,     /* the solver has not moved */
  AJUL_PUZZLE_ON_TRACK, /* the win is still there */
  AJUL_PUZZLE_FAILED,   /* it is gone; the round can be played out, to see why */
  AJUL_PUZZLE_SOLVED,
} AjulPuzzleState;

/* The seats take their names from @game, the one that the puzzle comes from, or NULL. */
AjulSession *
ajul_puzzle_session_new (const AjulPuzzle *puzzle, const AjulRecord *game, const char *title);

const AjulPuzzle *ajul_puzzle_session_get_puzzle (AjulPuzzleSession *self);
AjulPuzzleState ajul_puzzle_session_get_state (AjulPuzzleSession *self);

/* A move that solves it from here. RULES_NO_MOVE if there is none, if the solver is not to move, or
 * until "state" has notified for this position.
 */
RulesMove ajul_puzzle_session_get_solution (AjulPuzzleSession *self);

G_END_DECLS
