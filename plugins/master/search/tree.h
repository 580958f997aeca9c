/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search/search.h"

typedef struct MasterWorker MasterWorker;

/* What a table of three or four has been found to play, shared by all threads without locks. */
typedef struct MasterTree MasterTree;

/* Takes about @max_bytes, and touches them only as searches need them. */
MasterTree *master_tree_new (size_t max_bytes);
void master_tree_free (MasterTree *self);

/* Starts afresh with the moves of the worker's question, each evaluated once. No other thread may
 * be using the tree.
 */
void master_tree_plant (MasterTree *self, MasterWorker *worker);

/* Follows one line to a leaf, and gives that its children. A full tree still learns from it. */
void master_tree_grow (MasterTree *self, MasterWorker *worker);

/* Fills in the lines of @answer. Other threads may go on growing the tree. */
void
master_tree_read (const MasterTree *self, const MasterQuestion *question, MasterAnswer *answer);
