/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-node.h"

/* From here on a move is not added again: a record may hold only so many continuations. */
enum { MANY_CHILDREN = 100 };

AjulNode *
ajul_node_new_root (const AjulSnapshot *snapshot)
{
  AjulNode *self = g_new0 (AjulNode, 1);

  self->snapshot = ajul_snapshot_ref (snapshot);

  return self;
}

void
ajul_node_free (AjulNode *root)
{
  AjulNode *node = root;

  while (node != NULL) {
    AjulNode *child = node->first_child;
    AjulNode *parent = node->parent;

    if (child != NULL) {
      node->first_child = child->next_sibling;
      node = child;
      continue;
    }

    ajul_snapshot_unref (node->snapshot);
    g_clear_pointer (&node->notes, g_ptr_array_unref);
    g_free (node);
    node = parent;
  }
}

/* A new child of @parent, stored in @link: its first_child, or the next_sibling of its last. */
static AjulNode *
link_child (AjulNode *parent, AjulNode **link, const AjulSnapshot *snapshot)
{
  AjulNode *child = ajul_node_new_root (snapshot);

  child->parent = parent;
  child->depth = parent->depth + 1;
  *link = child;

  return child;
}

AjulNode *
ajul_node_copy (const AjulNode *root, AjulNode **mark)
{
  const AjulNode *marked = mark != NULL ? *mark : NULL;
  const AjulNode *node = root;
  AjulNode *copy = ajul_node_new_root (root->snapshot);

  for (;;) {
    if (node->notes != NULL) {
      copy->notes = g_ptr_array_new_full (node->notes->len, g_free);
      for (guint i = 0; i < node->notes->len; i++)
        g_ptr_array_add (copy->notes, g_strdup (node->notes->pdata[i]));
    }
    copy->open_turn_ms = node->open_turn_ms;
    if (node == marked)
      *mark = copy;
    if (node != root && node->parent->visited_child == node)
      copy->parent->visited_child = copy;

    if (node->first_child != NULL) {
      node = node->first_child;
      copy = link_child (copy, &copy->first_child, node->snapshot);
      continue;
    }

    while (copy->parent != NULL && node->next_sibling == NULL) {
      node = node->parent;
      copy = copy->parent;
    }
    if (copy->parent == NULL)
      return copy;

    node = node->next_sibling;
    copy = link_child (copy->parent, &copy->next_sibling, node->snapshot);
  }
}

AjulNode *
ajul_node_append (AjulNode *self, const AjulSnapshot *snapshot)
{
  AjulNode **link = &self->first_child;

  while (*link != NULL)
    link = &(*link)->next_sibling;

  return link_child (self, link, snapshot);
}

AjulNode *
ajul_node_find (const AjulNode *self, const AjulEvent *event)
{
  AjulNode *child = self->first_child;

  while (child != NULL && !ajul_event_equal (&child->snapshot->event, event))
    child = child->next_sibling;

  return child;
}

AjulNode *
ajul_node_follow (AjulNode *self, const AjulEvent *event)
{
  AjulNode *similar = ajul_node_find (self, event);
  g_autoptr (AjulSnapshot) next = NULL;
  guint n_children = 0;

  for (AjulNode *child = self->first_child; child != NULL; child = child->next_sibling) {
    const AjulEvent *old = &child->snapshot->event;

    if (ajul_event_equal (old, event) && old->timed_out == event->timed_out
        && old->spent_ms == event->spent_ms)
      return child;
    n_children++;
  }

  if (similar != NULL && n_children >= MANY_CHILDREN)
    return similar;

  next = ajul_snapshot_new_next (self->snapshot, event);

  return ajul_node_append (self, next);
}

AjulNode *
ajul_node_steal_child (AjulNode *self)
{
  AjulNode *child = self->first_child;

  if (child != NULL) {
    self->first_child = g_steal_pointer (&child->next_sibling);
    self->visited_child = NULL;
    child->parent = NULL;
  }

  return child;
}

AjulNode *
ajul_node_get_next (const AjulNode *self)
{
  return self->visited_child != NULL ? self->visited_child : self->first_child;
}

AjulNode *
ajul_node_get_end (AjulNode *self)
{
  while (self->first_child != NULL)
    self = ajul_node_get_next (self);

  return self;
}

AjulNode *
ajul_node_get_main_end (AjulNode *self)
{
  while (self->first_child != NULL)
    self = self->first_child;

  return self;
}

gboolean
ajul_node_line_is_finished (AjulNode *self)
{
  return ajul_snapshot_is_finished (ajul_node_get_end (self)->snapshot);
}

AjulNode *
ajul_node_walk (const AjulNode *self)
{
  if (self->first_child != NULL)
    return self->first_child;

  while (self != NULL && self->next_sibling == NULL)
    self = self->parent;

  return self != NULL ? self->next_sibling : NULL;
}

void
ajul_node_visit (AjulNode *self)
{
  for (; self->parent != NULL; self = self->parent)
    self->parent->visited_child = self;
}

void
ajul_node_promote (AjulNode *self)
{
  for (; self->parent != NULL; self = self->parent) {
    AjulNode **link = &self->parent->first_child;

    while (*link != self)
      link = &(*link)->next_sibling;

    *link = self->next_sibling;
    self->next_sibling = self->parent->first_child;
    self->parent->first_child = self;
  }
}
