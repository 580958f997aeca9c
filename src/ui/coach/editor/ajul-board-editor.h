/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "coach/ajul-draft.h"

G_BEGIN_DECLS

#define AJUL_TYPE_BOARD_EDITOR (ajul_board_editor_get_type ())

/* One seat's board in the set-up dialog.
 *
 * Signals:
 *   edited ()
 */
G_DECLARE_FINAL_TYPE (AjulBoardEditor, ajul_board_editor, AJUL, BOARD_EDITOR, AdwBin)

/* See ajul_tile_grid_new() for @brush. */
AjulBoardEditor *ajul_board_editor_new (int seat, const int *brush);

void ajul_board_editor_set_wall (AjulBoardEditor *self, RulesSet rule_set);
void ajul_board_editor_load (AjulBoardEditor *self, const AjulDraftBoard *board);
void ajul_board_editor_read (AjulBoardEditor *self, AjulDraftBoard *board);

/* @parts has a bit for each AjulDraftPart that is impossible. */
void ajul_board_editor_set_faults (AjulBoardEditor *self, guint parts);

G_END_DECLS
