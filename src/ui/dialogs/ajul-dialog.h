/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define AJUL_TYPE_DIALOG (ajul_dialog_get_type ())

/* What the dialogs share: a modal window that goes with its parent, and that Escape closes. The
 * children in a subclass's template go below its header bar.
 *
 * While the internal child "accept_button" is visible, it and Cancel replace the window's controls.
 */
G_DECLARE_DERIVABLE_TYPE (AjulDialog, ajul_dialog, AJUL, DIALOG, AdwWindow)

struct _AjulDialogClass {
  AdwWindowClass parent_class;
};

void ajul_dialog_append (AjulDialog *self, GtkWidget *child);

G_END_DECLS
