/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actions.h"
#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Prints the table within CONSOLE_WIDTH columns, between blank lines. @record gives the names. */
void console_draw_table (const AjulSnapshot *snapshot, const AjulRecord *record);

/* Prints @action in words, if it has any. */
void console_draw_action (const AjulAction *action, const AjulRecord *record);

/* Prints what a player has left at the step that led to @node, under the step's first action. */
void console_draw_remark (const AjulNode *node);

/* Prints which letter stands for which colour. */
void console_draw_legend (void);

/* What the wall and the factories of @rule_set do. */
void console_explain_rules (RulesSet rule_set);

G_END_DECLS
