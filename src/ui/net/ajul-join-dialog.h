/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_JOIN_DIALOG (ajul_join_dialog_get_type ())

/* Joins a game by its invitation, or by asking one on the local network, and shows it. */
G_DECLARE_FINAL_TYPE (AjulJoinDialog, ajul_join_dialog, AJUL, JOIN_DIALOG, AjulDialog)

/* It tries @invitation at once, unless that is NULL. */
GtkWindow *ajul_join_dialog_new (AjulWindow *window, const char *invitation);

G_END_DECLS
