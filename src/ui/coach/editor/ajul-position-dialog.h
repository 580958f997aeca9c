/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_POSITION_DIALOG (ajul_position_dialog_get_type ())

/* The set-up mode: a position is entered tile by tile, and checked at every step.
 *
 * Signals:
 *   done (const RulesPosition *position)
 */
G_DECLARE_FINAL_TYPE (AjulPositionDialog, ajul_position_dialog, AJUL, POSITION_DIALOG, AjulDialog)

GtkWindow *ajul_position_dialog_new (GtkWindow *parent, const RulesPosition *position);

G_END_DECLS
