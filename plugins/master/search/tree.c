/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Max-n by averages, for three or four seats. As in UCT (Kocsis and Szepesvári, 2006), each seat
 * mostly follows the move that has been best for itself, and a move is worth the mean of the lines
 * below it. The net judges the leaves. Plain max-n would stake all on one line of replies, and the
 * deeper that goes, the less likely the other seats are to play it.
 */

#include "search/tree.h"

#include <math.h>

#include "search/worker.h"

enum {
  /* Below the root, only so many of the best moves are kept. */
  MAX_CHILDREN = 16,
  EXPLORATION = 4 * MASTER_POINT,
  /* What winning is worth beside the margin, and the lead that makes half of that. */
  WIN_WORTH = 6 * MASTER_POINT,
  CLEAR_LEAD = 5 * MASTER_POINT,
  /* A line that a thread is following counts as this much worse, so that the others try another. */
  BUSY_PENALTY = 2 * MASTER_POINT,
  CERTAIN = 1 << 16,
};

typedef struct {
  _Atomic int64_t total; /* of the worths for the seat that made the move */
  _Atomic int64_t visits;
  _Atomic uint32_t first_child; /* 0 for a leaf */
  RulesMove move;
  _Atomic uint8_t n_children;
} Node;

/* The sums of the outlooks that were met below a move at the root. */
typedef struct {
  _Atomic int64_t scores[RULES_MAX_SEATS];
  _Atomic int64_t chance;
  _Atomic int64_t count;
  int bias;
} Tally;

/* The first nodes are the moves at the root, in the order of their first worth. */
struct MasterTree {
  Tally tallies[RULES_MAX_MOVES];
  int n_moves;
  _Atomic int64_t visits;
  _Atomic uint64_t n_nodes;
  uint64_t capacity;
  Node nodes[];
};

#define GET(field) atomic_load_explicit (&(field), memory_order_relaxed)
#define ADD(field, amount) atomic_fetch_add_explicit (&(field), amount, memory_order_relaxed)

MasterTree *
master_tree_new (size_t max_bytes)
{
  size_t capacity = MAX (max_bytes / sizeof (Node), RULES_MAX_MOVES);
  MasterTree *self = g_malloc (sizeof *self + capacity * sizeof (Node));

  self->capacity = capacity;

  return self;
}

void
master_tree_free (MasterTree *self)
{
  g_free (self);
}

/* Half the lead over the best other seat, half that over their mean, and up to WIN_WORTH. */
static int
worth_of (const MasterOutlook *outlook, int n_seats, int seat)
{
  int margin = master_outlook_margin (outlook, n_seats, seat);
  int win = WIN_WORTH * margin / (ABS (margin) + CLEAR_LEAD);
  int leads = 0;

  g_assert (n_seats > 2);

  for (int other = 0; other < n_seats; other++)
    leads += outlook->scores[seat] - outlook->scores[other];
  if (outlook->winners != 0)
    win = 2 * WIN_WORTH * (outlook->winners >> seat & 1) / __builtin_popcount (outlook->winners)
          - WIN_WORTH;

  return CLAMP ((margin + leads / (n_seats - 1)) / 2, -MASTER_MAX_MARGIN, MASTER_MAX_MARGIN) + win;
}

static int
glance (MasterWorker *worker, const RulesPosition *position, RulesMove move, MasterOutlook *outlook)
{
  RulesPosition next = *position;

  master_advance (&next, move);
  master_worker_visit (worker, &next, outlook);

  return worth_of (outlook, position->n_seats, position->seat);
}

/* The bounds matter only while other threads are between the two counts. */
static int
mean_of (const Node *node)
{
  int64_t mean = GET (node->total) / GET (node->visits);

  return (int) CLAMP (mean, -MASTER_WIN, MASTER_WIN);
}

static void
add_to_tally (Tally *tally, const MasterOutlook *outlook, const RulesPosition *root)
{
  float chance = master_chance_after_search (*outlook, root->n_seats, root->seat);

  for (int seat = 0; seat < root->n_seats; seat++)
    ADD (tally->scores[seat], outlook->scores[seat]);
  ADD (tally->chance, (int64_t) (chance * CERTAIN));
  ADD (tally->count, 1);
}

void
master_tree_plant (MasterTree *self, MasterWorker *worker)
{
  const MasterQuestion *question = worker->team->question;
  MasterQueue queue = { .n_moves = question->n_moves };
  MasterOutlook outlooks[RULES_MAX_MOVES];

  for (int i = 0; i < question->n_moves; i++) {
    int worth = glance (worker, question->position, question->moves[i], &outlooks[i]);

    queue.entries[i] = master_queue_entry (worth + master_bias_of (question, i), (RulesMove) i);
  }

  for (int place = 0; place < question->n_moves; place++) {
    int32_t entry = master_queue_pop (&queue);
    int i = (RulesMove) entry;

    self->nodes[place] = (Node){ master_entry_rank (entry), 1, .move = question->moves[i] };
    self->tallies[place] = (Tally){ .bias = master_bias_of (question, i) };
    add_to_tally (&self->tallies[place], &outlooks[i], question->position);
  }

  self->n_moves = question->n_moves;
  self->n_nodes = (uint64_t) question->n_moves;
  self->visits = 1;
}

/* Gives @leaf its children, and tells the @outlook after the best of them. */
static void
expand (MasterTree *self,
        MasterWorker *worker,
        Node *leaf,
        const RulesPosition *position,
        MasterOutlook *outlook)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = master_list_moves (position, moves);
  MasterQueue tried;

  g_assert (n_moves > 0);

  int best = glance (worker, position, moves[0], outlook);

  tried.entries[0] = master_queue_entry (best, moves[0]);
  for (tried.n_moves = 1; tried.n_moves < n_moves && !worker->is_stopped; tried.n_moves++) {
    MasterOutlook seen;
    int worth = glance (worker, position, moves[tried.n_moves], &seen);

    tried.entries[tried.n_moves] = master_queue_entry (worth, moves[tried.n_moves]);
    if (worth > best) {
      best = worth;
      *outlook = seen;
    }
  }

  uint8_t n_children = (uint8_t) MIN (tried.n_moves, MAX_CHILDREN);
  uint64_t first = ADD (self->n_nodes, n_children);

  if (first + n_children > self->capacity || worker->is_stopped)
    return;

  for (uint64_t i = first; i < first + MAX_CHILDREN && tried.n_moves > 0; i++) {
    int32_t entry = master_queue_pop (&tried);

    self->nodes[i] = (Node){ master_entry_rank (entry), 1, .move = (RulesMove) entry };
  }

  /* Threads that expand a leaf at once make the same children, so it is no matter whose stay. */
  atomic_store_explicit (&leaf->n_children, n_children, memory_order_relaxed);
  atomic_store_explicit (&leaf->first_child, (uint32_t) first, memory_order_release);
}

/* Of the @n_wanted children that may yet prove best, picks the one that is least known. */
static Node *
select_child (Node *children, int n_children, int64_t parent_visits, int n_wanted)
{
  float boldness = EXPLORATION * sqrtf ((float) g_bit_storage ((gulong) parent_visits));
  MasterQueue queue;
  Node *chosen = NULL;

  /* The children are in order, so few of those that are still unvisited need a look. */
  queue.n_moves = 0;
  for (int i = 0, n_fresh = 0; i < n_children && n_fresh < n_wanted; i++) {
    int64_t visits = GET (children[i].visits);
    int bound = mean_of (&children[i]) + (int) (boldness / sqrtf ((float) visits));

    queue.entries[queue.n_moves++] = master_queue_entry (bound, (RulesMove) i);
    n_fresh += visits == 1;
  }

  g_assert (n_wanted > 0 && n_wanted <= queue.n_moves);
  for (int i = 0; i < n_wanted; i++) {
    Node *child = &children[(RulesMove) master_queue_pop (&queue)];

    if (chosen == NULL || GET (child->visits) < GET (chosen->visits))
      chosen = child;
  }

  return chosen;
}

void
master_tree_grow (MasterTree *self, MasterWorker *worker)
{
  const MasterQuestion *question = worker->team->question;
  RulesPosition position = *question->position;
  Node *node = select_child (self->nodes, self->n_moves, ADD (self->visits, 1), question->n_lines);
  Tally *tally = &self->tallies[node - self->nodes];
  MasterOutlook outlook;
  struct {
    Node *node;
    int seat;
    int presumed;
  } path[MASTER_MAX_PLY];
  int length = 0;

  for (;;) {
    uint32_t first_child = atomic_load_explicit (&node->first_child, memory_order_acquire);

    path[length].node = node;
    path[length].seat = position.seat;
    path[length].presumed = mean_of (node) - BUSY_PENALTY;
    ADD (node->total, path[length++].presumed);
    ADD (node->visits, 1);
    master_advance (&position, node->move);

    if (first_child == 0 || worker->is_stopped)
      break;
    master_worker_count (worker);
    node = select_child (&self->nodes[first_child], GET (node->n_children), GET (node->visits), 1);
  }

  if (worker->is_stopped)
    master_evaluate (worker->evaluator, &position, &outlook);
  else if (master_has_moves (&position))
    expand (self, worker, node, &position, &outlook);
  else
    master_worker_visit (worker, &position, &outlook);

  add_to_tally (tally, &outlook, question->position);
  for (int i = 0; i < length; i++)
    ADD (path[i].node->total, worth_of (&outlook, position.n_seats, path[i].seat)
                                + (i == 0 ? tally->bias : 0) - path[i].presumed);
}

static bool
is_better_known (const Node *a, const Node *b)
{
  int64_t more_visits = GET (a->visits) - GET (b->visits);

  return more_visits != 0 ? more_visits > 0 : mean_of (a) > mean_of (b);
}

static void
read_line (const MasterTree *self, int index, MasterLine *line)
{
  const Tally *tally = &self->tallies[index];
  const Node *node = &self->nodes[index];
  int64_t count = GET (tally->count);

  line->outlook = (MasterOutlook){ 0 };
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    line->outlook.scores[seat] = (int32_t) (GET (tally->scores[seat]) / count);
  line->chance = fminf ((float) GET (tally->chance) / (float) count / CERTAIN, 1);

  for (line->length = 0;;) {
    uint32_t first = atomic_load_explicit (&node->first_child, memory_order_acquire);
    uint32_t end = first + GET (node->n_children);

    line->moves[line->length++] = node->move;
    if (first == 0)
      return;

    node = &self->nodes[first];
    for (uint32_t i = first + 1; i < end; i++)
      node = is_better_known (&self->nodes[i], node) ? &self->nodes[i] : node;
  }
}

static int
margin_of (const MasterLine *line, const RulesPosition *root)
{
  return master_outlook_margin (&line->outlook, root->n_seats, root->seat);
}

/* A mean of few visits may be luck, so the lines are the best-known moves, sorted by margin. */
void
master_tree_read (const MasterTree *self, const MasterQuestion *question, MasterAnswer *answer)
{
  bool is_taken[RULES_MAX_MOVES] = { false };

  for (int rank = 0; rank < question->n_lines; rank++) {
    MasterLine line;
    int place = rank;
    int best = -1;

    for (int i = 0; i < self->n_moves; i++) {
      if (!is_taken[i] && (best < 0 || is_better_known (&self->nodes[i], &self->nodes[best])))
        best = i;
    }
    g_assert (best >= 0);
    is_taken[best] = true;
    read_line (self, best, &line);

    int margin = margin_of (&line, question->position);

    for (; place > 0 && margin_of (&answer->lines[place - 1], question->position) < margin; place--)
      answer->lines[place] = answer->lines[place - 1];
    answer->lines[place] = line;
  }

  answer->n_lines = question->n_lines;
}
