/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_RULES_DIALOG (ajul_rules_dialog_get_type ())

/* The rules, with pictures drawn by the table itself. It can stay open beside a game. */
G_DECLARE_FINAL_TYPE (AjulRulesDialog, ajul_rules_dialog, AJUL, RULES_DIALOG, AjulDialog)

GtkWindow *ajul_rules_dialog_new (AjulWindow *window);

G_END_DECLS
