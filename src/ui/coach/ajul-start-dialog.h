/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_START_DIALOG (ajul_start_dialog_get_type ())

/* A few choices before a puzzle or a game. Most are kept in the settings.
 *
 * Signals:
 *   start ()
 */
G_DECLARE_FINAL_TYPE (AjulStartDialog, ajul_start_dialog, AJUL, START_DIALOG, AjulDialog)

AjulStartDialog *
ajul_start_dialog_new (AjulWindow *window, const char *title, const char *description);

void ajul_start_dialog_set_description (AjulStartDialog *self, const char *description);
void ajul_start_dialog_add (AjulStartDialog *self, GtkWidget *row);
void ajul_start_dialog_set_warning (AjulStartDialog *self, const char *warning);

/* A row for the setting @key, an enumeration, or for none. @labels has one for each value, then
 * NULL. */
AdwComboRow *ajul_start_dialog_add_choice (AjulStartDialog *self,
                                           const char *title,
                                           const char *key,
                                           const char *const *labels);

/* Rows for the number of seats and the wall. */
void ajul_start_dialog_add_format (AjulStartDialog *self,
                                   const char *seats_key,
                                   const char *wall_key,
                                   const char *factories_key);

G_END_DECLS
