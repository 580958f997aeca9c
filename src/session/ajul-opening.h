/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/ajul-session-stack.h"

G_BEGIN_DECLS

/* The ways in which a record becomes the right kind of session. What goes wrong is a "problem" or
 * "news" of the stack.
 */

/* Shows a local game of @record, which it takes, and tells the @skipped lines unless that is NULL.
 */
void ajul_open_record (AjulSessionStack *stack, AjulRecord *record, GStrv skipped);

/* Shows a game from the library. A rated or hosted one goes on as such. */
void ajul_open_stored (AjulSessionStack *stack, GFile *file);

/* The same for the game that was last left in play; without one, a new game as last set up. */
void ajul_open_last (AjulSessionStack *stack, GSettings *settings);

/* For a terminal: the session of @record, not shown yet. It takes that, and the @claim of a game
 * from the library, or NULL. A rated game goes on as such, and a followed one with random deals.
 */
AjulSession *ajul_open_loaded (AjulSessionStack *stack, AjulRecord *record, AjulClaim *claim);

G_END_DECLS
