/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search/branch.h"

/* What a table has been found to play. Threads share it by growing different branches. */
typedef struct MasterTree MasterTree;

/* Takes about @max_bytes, and touches them only as searches need them. */
MasterTree *master_tree_new (size_t max_bytes);
void master_tree_free (MasterTree *self);

/* Starts afresh with the moves of @question, each evaluated once, and keeps both pointers. No other
 * thread may be using the tree.
 */
void master_tree_plant (MasterTree *self,
                        MasterEvaluator *evaluator,
                        const MasterQuestion *question,
                        const MasterTemper *temper);

/* Grows the branch that needs it most, and returns the nodes that it took, up to @max_nodes. That
 * is 0 if other threads have all branches. A full tree still learns from it.
 */
int master_tree_grow (MasterTree *self, MasterEvaluator *evaluator, int max_nodes);

/* Fills in the lines of @answer. Other threads may go on growing the tree. */
void master_tree_read (MasterTree *self, MasterAnswer *answer);

/* The branch of the question's move at @index, while no thread grows the tree. */
const MasterBranch *master_tree_get_branch (const MasterTree *self, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MasterTree, master_tree_free)
