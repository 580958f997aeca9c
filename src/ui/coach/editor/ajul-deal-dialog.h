/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/deal.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_DEAL_DIALOG (ajul_deal_dialog_get_type ())

/* Where a deal is typed or clicked in.
 *
 * Signals:
 *   done (const RulesDeal *deal)  one that is possible
 */
G_DECLARE_FINAL_TYPE (AjulDealDialog, ajul_deal_dialog, AJUL, DEAL_DIALOG, AjulDialog)

/* @position waits for its deal. It starts from @earlier, unless that is NULL. */
GtkWindow *
ajul_deal_dialog_new (GtkWindow *parent, const RulesPosition *position, const RulesDeal *earlier);

G_END_DECLS
