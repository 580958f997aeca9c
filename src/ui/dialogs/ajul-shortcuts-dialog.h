/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_SHORTCUTS_DIALOG (ajul_shortcuts_dialog_get_type ())

/* A list of shortcuts that, unlike GtkShortcutsWindow, fits a phone. */
G_DECLARE_FINAL_TYPE (AjulShortcutsDialog,
                      ajul_shortcuts_dialog,
                      AJUL,
                      SHORTCUTS_DIALOG,
                      AjulDialog)

AjulShortcutsDialog *ajul_shortcuts_dialog_new (GtkWindow *parent);
void ajul_shortcuts_dialog_add_group (AjulShortcutsDialog *self, const char *title);

/* Adds to the latest group. @accelerator is as for GtkShortcutLabel. */
void
ajul_shortcuts_dialog_add (AjulShortcutsDialog *self, const char *title, const char *accelerator);

G_END_DECLS
