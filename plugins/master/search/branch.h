/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search/search.h"

/* The memory for the nodes of all branches. Any thread may take from it. */
typedef struct MasterPool MasterPool;

/* Takes about @max_bytes, and touches them only as searches need them. */
MasterPool *master_pool_new (size_t max_bytes);
void master_pool_free (MasterPool *self);

/* Takes back all nodes. No branch may be in use. */
void master_pool_clear (MasterPool *self);

/* A move, with what has been tried after it. */
typedef struct {
  float worth; /* the mean of the lines below it, for the seat that makes it */
  float prior; /* the chance that the policy gives it */
  uint32_t visits;
  uint32_t first_child;
  RulesMove move;
  uint8_t n_children; /* 0 for a leaf */
} MasterNode;

/* A move at the root of the tree. One thread at a time may grow it. */
typedef struct {
  MasterNode top;
  MasterForecast forecast; /* the mean of its lines */
} MasterBranch;

/* How widely a tree looks. A boldness is in points: what a move is granted for being likely and
 * little tried.
 */
typedef struct {
  float own_boldness; /* of the seat that searches, below the root */
  float others_boldness;
  float root_boldness;
  float caution;       /* how much worse a move that is not yet tried is taken to be, in points */
  float rating_weight; /* the part of a move's rating that counts at the root */
  float root_doubt;    /* by how much one line may misjudge a move at the root, in points */
  /* A chosen move is kept until its lines have grown by this part, which saves going down again. */
  float persistence;
} MasterTemper;

/* What the branches of one search have in common. */
typedef struct {
  const RulesPosition *root;
  const MasterTemper *temper;
  MasterPool *pool;
} MasterTrunk;

/* Follows @n_lines more lines, each to a position that is new or ends the round, and returns the
 * nodes that it took. It gives up at @max_nodes.
 */
int master_branch_grow (MasterBranch *self,
                        const MasterTrunk *trunk,
                        MasterEvaluator *evaluator,
                        int n_lines,
                        int max_nodes);

/* Lists the moves that have been followed most, from the branch's own, and returns their number. */
int master_branch_read (const MasterBranch *self,
                        const MasterPool *pool,
                        RulesMove moves[MASTER_MAX_PLY]);
