/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_HOST_DIALOG (ajul_host_dialog_get_type ())

/* Sets up a game with guests, and leads on to its lobby. */
G_DECLARE_FINAL_TYPE (AjulHostDialog, ajul_host_dialog, AJUL, HOST_DIALOG, AjulDialog)

GtkWindow *ajul_host_dialog_new (AjulWindow *window);

G_END_DECLS
