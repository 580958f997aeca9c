/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-snapshot.h"

G_BEGIN_DECLS

/* A snapshot's place in the tree of a game's variations. The first child continues the main line.
 * Nodes belong to their root, and live as long as it does. Read the fields freely; change the links
 * only through the functions.
 */
typedef struct _AjulNode AjulNode;

struct _AjulNode {
  AjulSnapshot *snapshot;
  AjulNode *parent;
  AjulNode *first_child;
  AjulNode *next_sibling;
  AjulNode *visited_child; /* where redo goes; the first child if NULL */
  guint depth;             /* 0 at the root */
  guint32 open_turn_ms;    /* what the turn here has taken, until a move ends it */
  GPtrArray *notes; /* record lines that follow this node and are kept as text; may be NULL */
};

AjulNode *ajul_node_new_root (const AjulSnapshot *snapshot);

/* Frees a root and its whole tree, without recursion. */
void ajul_node_free (AjulNode *root);

/* A copy of a root's whole tree that shares only snapshots. @mark, if not NULL, points to a node of
 * the tree, and is changed to point to its copy.
 */
AjulNode *ajul_node_copy (const AjulNode *root, AjulNode **mark);

/* Adds @snapshot as the last child. */
AjulNode *ajul_node_append (AjulNode *self, const AjulSnapshot *snapshot);

/* The first child that @event leads to, whatever the time it took, or NULL. */
AjulNode *ajul_node_find (const AjulNode *self, const AjulEvent *event);

/* The child that an allowed @event leads to, added as the last one if there is none yet. A move
 * that took another time, or differs in having timed out, is another child.
 */
AjulNode *ajul_node_follow (AjulNode *self, const AjulEvent *event);

/* Cuts off the first child, which becomes a root for the caller to free. NULL if there is none. */
AjulNode *ajul_node_steal_child (AjulNode *self);

/* The next node of the line that was last visited, or NULL. */
AjulNode *ajul_node_get_next (const AjulNode *self);

/* The last node of that line. */
AjulNode *ajul_node_get_end (AjulNode *self);
gboolean ajul_node_line_is_finished (AjulNode *self);

/* The last node of the main line. */
AjulNode *ajul_node_get_main_end (AjulNode *self);

/* The node after @self in a walk of the whole tree, parents first; NULL after the last. */
AjulNode *ajul_node_walk (const AjulNode *self);

/* Makes the line through @self the one last visited, from the root down. */
void ajul_node_visit (AjulNode *self);

/* Makes the line through @self the main line. */
void ajul_node_promote (AjulNode *self);

G_END_DECLS
