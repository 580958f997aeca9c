/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Principal variation search to the end of the round. There are two sides, the root's seat and all
 * the others, and values are for the side to move.
 */

#include "search/worker.h"

enum {
  /* A position gets one move less for each such distance between the net's value and the window. */
  DISTANCE_PER_MOVE = 2 * MASTER_POINT,
  /* Off the best line, a node skips the moves that rank further below its first than this. */
  MIN_GAP = MASTER_NAT,
  GAP_PER_DEPTH = 5 * MASTER_NAT / 8,
};

/* A position in the tree, with what the net makes of it. */
typedef struct {
  RulesPosition position;
  MasterVerdict glance;
  uint64_t key; /* only if the node may be searched */
  int ply;
  bool is_ours;
} Node;

/* The moves of one node, as far as they have been searched. */
typedef struct {
  int depth;
  int alpha;
  int beta;
  MasterVerdict best;
  RulesMove best_move;
  RulesMove tried[RULES_MAX_MOVES];
  int n_tried;
  int gap; /* by which the move that is being tried ranks below the first */
} Progress;

static MasterVerdict
search (MasterWorker *worker, const Node *node, int depth, int alpha, int beta);

static inline uint64_t
stir (uint64_t key, uint32_t high, uint32_t low)
{
  key = (key ^ ((uint64_t) high << 32 | low)) * UINT64_C (0x9e3779b97f4a7c15);

  return key ^ key >> 32;
}

/* A bit for the seat whose shield can still catch a tile. */
static uint32_t
bare_shields (const RulesPosition *position)
{
  uint32_t seats = 0;

  for (int seat = 0; seat < position->n_seats; seat++)
    seats |= (uint32_t) rules_board_shield_is_bare (&position->boards[seat]) << seat;

  return seats;
}

/* Covers what can change within a round; the table's subject covers the rest. */
static inline uint64_t
key_of (const RulesPosition *position)
{
  uint64_t key = stir (0, (uint32_t) position->marker, (uint32_t) position->seat);

  for (int source = 0; source < rules_position_n_factories (position); source += 2)
    key = stir (key, position->sources[source], position->sources[source + 1]);

  if (position->discs != 0)
    key = stir (
      key, (uint32_t) (position->discs >> RULES_DISC_BITS >> 32) | bare_shields (position) << 8,
      (uint32_t) (position->discs >> RULES_DISC_BITS));

  for (int seat = 0; seat < position->n_seats; seat++) {
    const RulesBoard *board = &position->boards[seat];

    key = stir (key, (uint32_t) rules_board_floor_count (board), board->lines);
    for (int row = 0; position->phase == RULES_PHASE_TILING && row < RULES_WALL_SIZE; row++)
      key = stir (key, (uint32_t) board->score, board->rows[row]);
  }

  return key;
}

static inline void
play (const MasterWorker *worker, const Node *node, RulesMove move, int depth, Node *child)
{
  master_copy_position (&child->position, &node->position);
  master_advance (&child->position, move);
  child->ply = node->ply + 1;
  child->is_ours = child->position.seat == worker->seat;

  /* The table's memory can arrive while the net is at work. */
  if (depth > 1 && master_has_moves (&child->position)) {
    child->key = key_of (&child->position);
    master_table_prefetch (&worker->team->table, child->key);
  }
}

static inline void
look (MasterWorker *worker, Node *node)
{
  MasterOutlook outlook;
  int value;

  node->glance.doubt = master_worker_visit (worker, &node->position, &outlook);
  value = master_value_of (&outlook, node->position.n_seats, worker->seat);
  node->glance.value = node->is_ours ? value : -value;
}

/* Searches @child, with the window and the value as its parent sees them. */
static inline MasterVerdict
descend (MasterWorker *worker, const Node *node, const Node *child, int depth, int alpha, int beta)
{
  bool same_side = child->is_ours == node->is_ours;
  MasterVerdict verdict = child->glance;

  worker->lines[child->ply][0] = RULES_NO_MOVE;
  if (depth > 0 && master_has_moves (&child->position) && !worker->is_stopped)
    verdict = search (worker, child, depth, same_side ? alpha : -beta, same_side ? beta : -alpha);
  verdict.value = same_side ? verdict.value : -verdict.value;

  return verdict;
}

static inline int
log2_of (int number)
{
  return 31 - __builtin_clz ((unsigned) number);
}

/* How much less deeply to try a move first, the later it comes and the lower it ranks. */
static inline int
late_reduction (const MasterWorker *worker, const Progress *progress)
{
  int scale = log2_of (progress->depth);
  int sixteenths =
    2 * (scale + 1) * progress->gap / MASTER_NAT + (scale + 2) * log2_of (progress->n_tried);

  return worker->is_exhaustive ? 0 : sixteenths / 16;
}

/* Searches one more move, and returns whether that settles the node. */
static inline bool
try_move (MasterWorker *worker,
          const Node *node,
          const Node *child,
          RulesMove move,
          Progress *progress)
{
  int depth = progress->depth - 1;
  int alpha = progress->alpha;
  MasterVerdict verdict;

  if (progress->n_tried == 0 || depth == 0) {
    verdict = descend (worker, node, child, depth, alpha, progress->beta);
  } else {
    int reduction = late_reduction (worker, progress);

    verdict = descend (worker, node, child, depth - reduction, alpha, alpha + 1);
    if (verdict.value > alpha && reduction > 0 && verdict.doubt & MASTER_DOUBT_THIS_ROUND)
      verdict = descend (worker, node, child, depth, alpha, alpha + 1);
    if (verdict.value > alpha && verdict.value < progress->beta)
      verdict = descend (worker, node, child, depth, alpha, progress->beta);
  }

  progress->tried[progress->n_tried++] = move;
  progress->best.doubt |= verdict.doubt;
  progress->best.value = MAX (progress->best.value, verdict.value);

  if (verdict.value >= progress->beta) {
    /* A refutation is as sure as its own line, whatever the other moves were worth. */
    progress->best = verdict;
    progress->best_move = move;
    return true;
  }

  if (verdict.value > alpha) {
    progress->alpha = verdict.value;
    progress->best_move = move;
    master_worker_extend_line (worker, node->ply, move);
  }

  return worker->is_stopped;
}

static inline void
try_moves (MasterWorker *worker, const Node *node, RulesMove hint, Progress *progress)
{
  bool may_skip = !worker->is_exhaustive && progress->beta == progress->alpha + 1;
  int max_gap = may_skip ? MIN_GAP + GAP_PER_DEPTH * progress->depth : G_MAXINT;
  MasterQueue queue;
  Node child;

  if (hint != RULES_NO_MOVE) {
    play (worker, node, hint, progress->depth, &child);
    look (worker, &child);
    if (try_move (worker, node, &child, hint, progress))
      return;
  }

  master_queue_fill (&queue, worker->evaluator, &node->position);
  master_queue_add_history (&queue, &node->position, &worker->history);

  for (int top = 0, i = 0; queue.n_moves > 0 && !worker->is_stopped; i++) {
    int32_t entry = master_queue_pop (&queue);
    RulesMove move = (RulesMove) entry;

    top = i == 0 ? master_entry_rank (entry) : top;
    progress->gap = top - master_entry_rank (entry);
    if (move == hint)
      continue;
    if (progress->gap > max_gap) {
      progress->best.doubt |= MASTER_DOUBT_THIS_ROUND;
      return;
    }

    play (worker, node, move, progress->depth, &child);
    look (worker, &child);
    if (try_move (worker, node, &child, move, progress))
      return;
  }
}

/* A value without what it has for winning or losing. */
static inline int
margin_of (int value)
{
  return value > MASTER_MAX_MARGIN    ? value - MASTER_WIN
         : value < -MASTER_MAX_MARGIN ? value + MASTER_WIN
                                      : value;
}

static inline bool
settles (const MasterFinding *finding, int depth, int beta)
{
  return (finding->depth >= depth || !(finding->doubt & MASTER_DOUBT_THIS_ROUND))
         && finding->bound & (finding->value >= beta ? MASTER_BOUND_LOWER : MASTER_BOUND_UPPER);
}

static MasterVerdict
search (MasterWorker *worker, const Node *node, int depth, int alpha, int beta)
{
  MasterTable *table = &worker->team->table;
  bool is_scout = beta == alpha + 1;
  int surplus = margin_of (node->glance.value) - margin_of (beta);
  int reduction = 0;
  MasterFinding finding = { 0 };
  Progress progress;

  /* 1. The further the net puts the position from the window, the less depth it needs. */
  if (is_scout && !worker->is_exhaustive) {
    reduction = ABS (surplus) / DISTANCE_PER_MOVE;
    if (reduction >= depth)
      return (MasterVerdict){ surplus >= 0 ? beta : alpha, MASTER_DOUBT_THIS_ROUND };
  }

  /* 2. The table may know enough. The best line is searched anyway, so that it can be shown. */
  if (master_table_find (table, node->key, &finding) && is_scout
      && settles (&finding, worker->is_exhaustive ? MASTER_EXHAUSTIVE : depth, beta))
    return (MasterVerdict){ finding.value, finding.doubt };

  /* 3. Search the moves, and again in full if a reduced search contradicts the net. */
  for (progress.depth = depth - reduction;; progress.depth = depth) {
    progress.alpha = alpha;
    progress.beta = beta;
    progress.best = (MasterVerdict){ -MASTER_INFINITY };
    progress.best_move = finding.move;
    progress.n_tried = 0;
    try_moves (worker, node, finding.move, &progress);

    if (worker->is_stopped)
      return progress.best;
    if (progress.depth == depth || (progress.best.value >= beta) == (surplus >= 0)
        || !(progress.best.doubt & MASTER_DOUBT_THIS_ROUND))
      break;
    finding.move = progress.best_move;
  }

  /* 4. Remember what was found. */
  if (progress.best.value > alpha)
    master_history_reward (&worker->history, &node->position, progress.best_move, progress.tried,
                           progress.n_tried);

  master_table_store (table, node->key,
                      (MasterFinding){
                        .value = (int16_t) progress.best.value,
                        .move = progress.best_move,
                        .depth = (uint8_t) depth,
                        .bound = (progress.best.value > alpha ? MASTER_BOUND_LOWER : 0)
                                 | (progress.best.value < beta ? MASTER_BOUND_UPPER : 0),
                        .doubt = (uint8_t) progress.best.doubt,
                      });

  return progress.best;
}

MasterVerdict
master_alpha_beta (MasterWorker *worker, RulesMove move, int depth, int alpha, int beta)
{
  Node root = { *worker->team->question->position, .is_ours = true };
  MasterVerdict verdict;
  Node child;

  play (worker, &root, move, depth, &child);
  look (worker, &child);
  verdict = descend (worker, &root, &child, depth - 1, alpha, beta);
  master_worker_extend_line (worker, 0, move);

  return verdict;
}
