/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-host.h"
#include "ui/ajul-window.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_HOST_DIALOG (ajul_host_dialog_get_type ())

/* Sets up a game with guests.
 *
 * Signals:
 *   hosted (AjulHost *host)  it is open, and its table paused. The handler must keep that table.
 */
G_DECLARE_FINAL_TYPE (AjulHostDialog, ajul_host_dialog, AJUL, HOST_DIALOG, AjulDialog)

GtkWindow *ajul_host_dialog_new (AjulWindow *window);

G_END_DECLS
