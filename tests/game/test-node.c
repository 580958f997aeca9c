/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test.h"

static void
test_copy (void)
{
  g_autoptr (AjulRecord) record = test_record_new (2, RULES_WALL_GREY);
  g_autoptr (AjulRecord) copy = NULL;
  const AjulSnapshot *snapshot = record->root->snapshot;
  AjulNode *first = ajul_node_append (record->root, snapshot);
  AjulNode *second = ajul_node_append (record->root, snapshot);
  AjulNode *other;

  ajul_node_append (ajul_node_append (first, snapshot), snapshot);
  record->current = ajul_node_append (second, snapshot);
  ajul_node_visit (record->current);
  second->notes = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (second->notes, g_strdup ("# a note"));

  copy = ajul_record_copy (record);
  other = copy->root;
  for (AjulNode *node = record->root; node != NULL; node = ajul_node_walk (node)) {
    g_assert_true (other != node);
    g_assert_cmpuint (other->depth, ==, node->depth);
    other = ajul_node_walk (other);
  }

  g_assert_null (other);
  g_assert_true (ajul_node_get_end (copy->root) == copy->current);
  g_assert_cmpstr (copy->current->parent->notes->pdata[0], ==, "# a note");
}

static void
test_deep_tree (void)
{
  const guint depth = 300000;
  g_autoptr (AjulRecord) record = test_record_new (2, RULES_WALL_GREY);
  g_autoptr (AjulRecord) copy = NULL;

  while (record->current->depth < depth)
    record->current = ajul_node_append (record->current, record->root->snapshot);

  copy = ajul_record_copy (record);
  g_assert_cmpuint (ajul_node_get_end (copy->root)->depth, ==, depth);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/node/copy", test_copy);
  g_test_add_func ("/game/node/deep-tree", test_deep_tree);

  return g_test_run ();
}
