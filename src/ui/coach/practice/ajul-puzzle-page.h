/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/ajul-puzzle-session.h"
#include "ui/ajul-window.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PUZZLE_PAGE (ajul_puzzle_page_get_type ())

/* The side pane's page for the puzzle that its window shows. It notes each try in the progress.
 *
 * Signals:
 *   failed ()  the first try has gone wrong, or needed the move to be shown
 *   again ()
 *   next ()
 */
G_DECLARE_FINAL_TYPE (AjulPuzzlePage, ajul_puzzle_page, AJUL, PUZZLE_PAGE, AdwBin)

AjulPuzzlePage *ajul_puzzle_page_new (AjulWindow *window);

/* Turns to a new puzzle, unless @session is only @again of the last. */
void ajul_puzzle_page_set_session (AjulPuzzlePage *self,
                                   AjulPuzzleSession *session,
                                   const char *caption,
                                   gboolean again);
void ajul_puzzle_page_set_has_next (AjulPuzzlePage *self, gboolean has_next);

G_END_DECLS
