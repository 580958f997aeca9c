/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Max-n by averages. As in PUCT (Rosin, 2011; Silver and others, 2017), each seat follows the moves
 * that the policy expects of it, and more and more the one that has been best for itself. A move is
 * worth the mean of the lines below it, and the net judges the leaves. Plain max-n would stake all
 * on one line of replies, and the deeper that goes, the less likely the others are to play it.
 */

#include "search/branch.h"

#include <math.h>
#include <stdatomic.h>

#include "search/moves.h"
#include "search/order.h"

/* Only so many of the likeliest moves are kept. */
enum { MAX_CHILDREN = 12 };

/* A seat plays for a mix of its lead over the mean of the others and its chance of winning. */
#define LEAD_WEIGHT 0.5F
#define WIN_WORTH 14.0F
/* Below 1, so that moves which the policy underrates are still tried. */
#define PRIOR_POWER 0.8F

struct MasterPool {
  _Atomic uint64_t n_used;
  uint64_t capacity;
  MasterNode nodes[];
};

/* A move on the way from the root to a leaf. */
typedef struct {
  MasterNode *node;
  int seat;
  int n_lines_left; /* to follow below it, before another move is considered */
  RulesPosition after;
} Step;

MasterPool *
master_pool_new (size_t max_bytes)
{
  size_t capacity = max_bytes / sizeof (MasterNode);
  MasterPool *self = g_malloc (sizeof *self + capacity * sizeof (MasterNode));

  self->capacity = capacity;
  master_pool_clear (self);

  return self;
}

void
master_pool_free (MasterPool *self)
{
  g_free (self);
}

void
master_pool_clear (MasterPool *self)
{
  atomic_store (&self->n_used, 0);
}

/* Gives @leaf its children, the likeliest first, unless the pool is empty. */
static bool
expand (MasterNode *leaf,
        MasterPool *pool,
        MasterEvaluator *evaluator,
        const RulesPosition *position)
{
  MasterQueue queue;

  if (atomic_load_explicit (&pool->n_used, memory_order_relaxed) >= pool->capacity)
    return false;

  master_queue_fill (&queue, evaluator, position);

  int n_children = MIN (queue.n_moves, MAX_CHILDREN);
  uint64_t first = atomic_fetch_add_explicit (&pool->n_used, n_children, memory_order_relaxed);
  MasterNode *children = &pool->nodes[MIN (first, pool->capacity)];
  float total = 0;
  int top = 0;

  if (first + (uint64_t) n_children > pool->capacity)
    return false;

  for (int i = 0; i < n_children; i++) {
    int32_t entry = master_queue_pop (&queue);

    top = i == 0 ? master_entry_rank (entry) : top;
    children[i] = (MasterNode){
      .prior = master_exp ((float) (master_entry_rank (entry) - top) * (PRIOR_POWER / MASTER_NAT)),
      .move = (RulesMove) entry,
    };
    total += children[i].prior;
  }
  for (int i = 0; i < n_children; i++)
    children[i].prior /= total;

  leaf->first_child = (uint32_t) first;
  leaf->n_children = (uint8_t) n_children;

  return true;
}

/* A move that has not been tried is taken to be a little worse than the mean of those that have. */
static MasterNode *
select_child (const Step *step, const MasterTrunk *trunk)
{
  const MasterNode *parent = step->node;
  bool is_own = step->after.seat == trunk->root->seat;
  const MasterTemper *temper = trunk->temper;
  MasterNode *child = &trunk->pool->nodes[parent->first_child];
  MasterNode *end = child + parent->n_children;
  MasterNode *best = child;
  float boldness =
    (is_own ? temper->own_boldness : temper->others_boldness) * sqrtf ((float) parent->visits);
  float best_bound = -G_MAXFLOAT;
  float total = 0;
  float visits = 0;

  for (; child < end && child->visits > 0; child++) {
    float bound = child->worth + boldness * child->prior / (float) (child->visits + 1);

    best = bound > best_bound ? child : best;
    best_bound = bound > best_bound ? bound : best_bound;
    total += child->worth * (float) child->visits;
    visits += (float) child->visits;
  }

  if (child < end && visits > 0
      && total / visits - temper->caution + boldness * child->prior > best_bound)
    return child;

  return best;
}

static inline float
worth_for (const MasterForecast *forecast, int n_seats, int seat)
{
  return LEAD_WEIGHT * forecast->leads[seat] * (float) n_seats / (float) (n_seats - 1)
         + WIN_WORTH * forecast->chances[seat];
}

/* Evaluates the position at the end of the way, and tells every move on it. */
static void
back_up (MasterBranch *self, MasterEvaluator *evaluator, Step way[], int length)
{
  const RulesPosition *position = &way[length - 1].after;
  float worths[RULES_MAX_SEATS];
  MasterOutlook outlook;

  master_evaluate (evaluator, position, &outlook);

  MasterForecast forecast = master_forecast_of (&outlook, position->n_seats);

  for (int seat = 0; seat < position->n_seats; seat++)
    worths[seat] = worth_for (&forecast, position->n_seats, seat);
  for (Step *step = way; step < way + length; step++) {
    MasterNode *node = step->node;

    node->worth += (worths[step->seat] - node->worth) / (float) ++node->visits;
    step->n_lines_left--;
  }

  master_forecast_add (&forecast, &self->forecast, -1);
  master_forecast_add (&self->forecast, &forecast, 1 / (float) self->top.visits);
}

static inline void
take_step (Step *step, MasterNode *node, const RulesPosition *before, int n_lines)
{
  step->node = node;
  step->seat = before->seat;
  step->n_lines_left = n_lines;
  step->after = *before;
  master_advance (&step->after, node->move);
}

int
master_branch_grow (MasterBranch *self,
                    const MasterTrunk *trunk,
                    MasterEvaluator *evaluator,
                    int n_lines,
                    int max_nodes)
{
  float persistence = trunk->temper->persistence;
  Step way[MASTER_MAX_PLY];
  int length = 0;
  int n_nodes = 0;

  while (n_nodes < max_nodes && n_lines > 0) {
    MasterNode *node = length == 0 ? &self->top : select_child (&way[length - 1], trunk);
    const RulesPosition *before = length == 0 ? trunk->root : &way[length - 1].after;
    int most = length == 0 ? n_lines : way[length - 1].n_lines_left;
    Step *step = &way[length++];

    take_step (step, node, before, MIN (1 + (int) (persistence * (float) node->visits), most));
    n_nodes++;

    if (node->visits > 0 && master_has_moves (&step->after)
        && (n_nodes == max_nodes || node->n_children > 0
            || expand (node, trunk->pool, evaluator, &step->after)))
      continue;

    back_up (self, evaluator, way, length--);
    n_lines--;
    while (length > 0 && way[length - 1].n_lines_left == 0)
      length--;
  }

  return n_nodes;
}

int
master_branch_read (const MasterBranch *self,
                    const MasterPool *pool,
                    RulesMove moves[MASTER_MAX_PLY])
{
  const MasterNode *node = &self->top;
  int length = 0;

  while (node != NULL) {
    const MasterNode *children = &pool->nodes[node->first_child];
    int n_children = node->n_children;

    moves[length++] = node->move;
    node = NULL;
    for (int i = 0; i < n_children && children[i].visits > 0; i++) {
      if (node == NULL || children[i].visits > node->visits)
        node = &children[i];
    }
  }

  return length;
}
