/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/move.h"
#include "rules/position.h"

G_BEGIN_DECLS

/* UCT (Kocsis and Szepesvári, 2006) over the rest of the round. Deals are left to the playouts. */
typedef struct _Tree Tree;

Tree *tree_new (const RulesPosition *position, double exploration, guint64 seed);
void tree_free (Tree *self);

/* Adds one playout, and returns how deep in the tree it began. */
guint tree_grow (Tree *self);

/* Whether there is a move to choose, and room to count another playout. */
gboolean tree_can_grow (const Tree *self);

RulesMove tree_get_best_move (const Tree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tree, tree_free)

G_END_DECLS
