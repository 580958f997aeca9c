/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/ajul-session.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_SEAT_DIALOG (ajul_seat_dialog_get_type ())

/* Hands a seat to another player. */
G_DECLARE_FINAL_TYPE (AjulSeatDialog, ajul_seat_dialog, AJUL, SEAT_DIALOG, AjulDialog)

/* Opens on @seat. If the session allows it, the person may choose another. */
void ajul_seat_dialog_present (GtkWindow *parent,
                               AjulSession *session,
                               AjulCatalogue *catalogue,
                               int seat);

G_END_DECLS
