/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

#include "game/ajul-node.h"

G_BEGIN_DECLS

/* A remark is what a computer player leaves at a step: the value and the note of its move, or the
 * fault for which it forfeited. It lies among the node's kept lines, which every release saves.
 */

/* Gives the move that led to @node the value and the note of @search, in place of earlier ones. */
void ajul_remark_keep (AjulNode *node, AjulSearch *search);

/* Gives the resignation that led to @node its cause. */
void ajul_remark_keep_forfeit (AjulNode *node, const GError *fault);

/* Whether a kept @line belongs to a remark. */
gboolean ajul_remark_owns_line (const char *line);

gboolean ajul_remark_is_forfeit (const AjulNode *node);

/* One translated line that is safe to show, or NULL if there is nothing to tell. */
char *ajul_remark_describe (const AjulNode *node);

G_END_DECLS
