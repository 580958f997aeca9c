/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_NOTES_DIALOG (ajul_notes_dialog_get_type ())

/* The notes on a game and on one of its steps.
 *
 * Signals:
 *   noted (AjulNode *node, const char *text)  for each that has changed; the root stands for the
 * game
 */
G_DECLARE_FINAL_TYPE (AjulNotesDialog, ajul_notes_dialog, AJUL, NOTES_DIALOG, AjulDialog)

GtkWindow *ajul_notes_dialog_new (GtkWindow *parent, const AjulRecord *record, AjulNode *node);

G_END_DECLS
