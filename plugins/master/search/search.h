/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "eval/evaluator.h"
#include "rules/move.h"

enum {
  /* More than the takes, passes and placements of any round. */
  MASTER_MAX_PLY = 80,
  MASTER_MAX_THREADS = 64,
};

/* What a value rests on, besides the rules. */
typedef enum {
  MASTER_DOUBT_NONE = 0,
  MASTER_DOUBT_LATER_ROUNDS = 1, /* the net's view of the end of this round */
  MASTER_DOUBT_THIS_ROUND = 2,   /* lines that were cut short or left out */
} MasterDoubt;

/* What the other seats are expected to do. At a table of two, both mean the same. */
typedef enum {
  MASTER_STRATEGY_PARANOID, /* all play against the seat that searches */
  MASTER_STRATEGY_MAX_N,    /* each plays for itself */
} MasterStrategy;

typedef struct {
  RulesMove moves[MASTER_MAX_PLY];
  int length;
  MasterOutlook outlook; /* where the line ends, or the mean of all lines with its first move */
  float chance;          /* of winning, for the seat to move */
} MasterLine;

typedef struct {
  int depth;
  uint64_t nodes;
  MasterDoubt doubt;
  int n_lines;
  MasterLine lines[RULES_MAX_MOVES]; /* best first */
} MasterAnswer;

typedef struct {
  const RulesPosition *position;
  const MasterNet *net;
  MasterStrategy strategy;

  const RulesMove *moves; /* legal ones, to choose among */
  const int *biases;      /* NULL, or what to add to the value of each, in MASTER_POINT */
  int n_moves;
  int n_lines; /* how many of the best need a value, from 1 to n_moves */

  int n_threads;
  uint64_t max_nodes;      /* or 0. With it and one thread, the answer is always the same */
  uint64_t expected_nodes; /* or 0; without max_nodes, it sets the size of the table */

  /* Both may be NULL, and are called only on the thread that asks. */
  bool (*should_stop) (void *data);
  void (*deepened) (const MasterAnswer *answer, void *data);
  void *data;
} MasterQuestion;

static inline int
master_bias_of (const MasterQuestion *question, int index)
{
  return question->biases != NULL ? question->biases[index] : 0;
}

/* The memory of a search, kept from one move to the next. It answers one question at a time. */
typedef struct MasterSearch MasterSearch;

/* It uses fewer threads than it is asked to if they would not fit in @max_bytes. */
MasterSearch *master_search_new (size_t max_bytes);
void master_search_free (MasterSearch *self);

/* Deepens until a limit is reached or the round is solved. It always looks at each move once. */
void master_search_run (MasterSearch *self, const MasterQuestion *question, MasterAnswer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MasterSearch, master_search_free)
