/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-runtime.h"
#include "players/ajul-catalogue.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_SEAT_DIALOG (ajul_seat_dialog_get_type ())

/* Hands a seat of a table to another player. */
G_DECLARE_FINAL_TYPE (AjulSeatDialog, ajul_seat_dialog, AJUL, SEAT_DIALOG, AjulDialog)

/* Opens on @seat. With @any_seat the person may choose another. */
void ajul_seat_dialog_present (GtkWindow *parent,
                               AjulRuntime *runtime,
                               AjulCatalogue *catalogue,
                               int seat,
                               gboolean any_seat);

G_END_DECLS
