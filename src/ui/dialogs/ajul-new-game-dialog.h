/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/progress/ajul-progress.h"
#include "players/ajul-catalogue.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_NEW_GAME_DIALOG (ajul_new_game_dialog_get_type ())

/* Signals:
 *   start (AjulRecord *record)  its one handler takes the record
 */
G_DECLARE_FINAL_TYPE (AjulNewGameDialog, ajul_new_game_dialog, AJUL, NEW_GAME_DIALOG, AjulDialog)

GtkWindow *ajul_new_game_dialog_new (GtkWindow *parent,
                                     GSettings *settings,
                                     AjulCatalogue *catalogue,
                                     AjulProgress *progress);

G_END_DECLS
