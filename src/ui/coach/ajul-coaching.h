/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-coach.h"
#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* What the coach's features share. */

/* The analyst that the settings name. */
AjulCoach *ajul_coaching_get_coach (AjulWindow *window);

/* Marks @move on the table that is shown, in place of the last mark of its owner, @marks. That
 * keeps where the mark is, as another session may be on top by then. RULES_NO_MOVE takes it away.
 */
void ajul_coaching_mark (AjulWindow *window, AjulMarks **marks, RulesMove move);

/* Cancels and drops the request that @cancellable points to, if there is one. */
void ajul_coaching_cancel (GCancellable **cancellable);

/* "+3.5": points with their sign, and none for zero. */
char *ajul_coaching_format_margin (double points);

/* A label of plain @text that wraps, in the style class @style. Both may be NULL. */
GtkWidget *ajul_coaching_new_label (const char *text, const char *style);

/* A button whose @label may have a mnemonic, and is cut short where there is no room. */
GtkWidget *ajul_coaching_new_button (const char *label);

G_END_DECLS
