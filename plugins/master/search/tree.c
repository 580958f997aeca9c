/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The root of the tree: which branch to grow, and which to believe. */

#include "search/tree.h"

#include <math.h>

#include "search/chance.h"
#include "search/moves.h"

/* A thread keeps a branch until it has grown by this part, so that it seldom needs the lock. */
enum { SHIFT_DIVISOR = 16 };

/* In nats: what a point of a move's first worth adds to its prior. */
#define PRIOR_PER_POINT 0.4F
/* In points: how much of a move's worth is put down to luck, after one line. */
#define LUCK 2.0F

/* A thread grows a copy of the branch, and all else is guarded by the lock. */
typedef struct {
  MasterBranch branch;
  float bias;
  bool is_taken;
} Slot;

struct MasterTree {
  GMutex lock;
  const MasterQuestion *question;
  MasterTrunk trunk;
  uint64_t visits;
  Slot slots[RULES_MAX_MOVES];
  MasterLine lines[RULES_MAX_MOVES]; /* only their moves */
};

MasterTree *
master_tree_new (size_t max_bytes)
{
  MasterTree *self = g_new (MasterTree, 1);

  g_mutex_init (&self->lock);
  self->trunk.pool = master_pool_new (max_bytes);

  return self;
}

void
master_tree_free (MasterTree *self)
{
  master_pool_free (self->trunk.pool);
  g_mutex_clear (&self->lock);
  g_free (self);
}

static float
worth_of (const Slot *slot)
{
  return slot->branch.top.worth + slot->bias;
}

/* At the root each move has a worth from the start, and that tells as much as its rating. */
static void
set_priors (MasterTree *self, MasterEvaluator *evaluator)
{
  const MasterQuestion *question = self->question;
  RulesMove moves[RULES_MAX_MOVES];
  int ratings[RULES_MAX_MOVES];
  int n_rated = master_rate_moves (evaluator, question->position, moves, ratings);
  float top = -G_MAXFLOAT;
  float total = 0;

  for (int i = 0; i < question->n_moves; i++) {
    Slot *slot = &self->slots[i];
    RulesMove move = master_untwin (question->position, question->moves[i]);
    int rated = 0;

    while (rated < n_rated - 1 && moves[rated] != move)
      rated++;
    slot->branch.top.prior = self->trunk.temper->rating_weight * (float) ratings[rated] / MASTER_NAT
                             + PRIOR_PER_POINT * slot->branch.top.worth + slot->bias;
    top = MAX (top, slot->branch.top.prior);
  }

  for (int i = 0; i < question->n_moves; i++) {
    self->slots[i].branch.top.prior = master_exp (self->slots[i].branch.top.prior - top);
    total += self->slots[i].branch.top.prior;
  }
  for (int i = 0; i < question->n_moves; i++)
    self->slots[i].branch.top.prior /= total;
}

void
master_tree_plant (MasterTree *self,
                   MasterEvaluator *evaluator,
                   const MasterQuestion *question,
                   const MasterTemper *temper)
{
  self->question = question;
  self->trunk.root = question->position;
  self->trunk.temper = temper;
  self->visits = (uint64_t) question->n_moves;
  master_pool_clear (self->trunk.pool);

  for (int i = 0; i < question->n_moves; i++) {
    Slot *slot = &self->slots[i];

    *slot = (Slot){ .branch.top.move = question->moves[i],
                    .bias = (float) master_bias_of (question, i) / MASTER_POINT };
    master_branch_grow (&slot->branch, &self->trunk, evaluator, 1, 1);
    self->lines[i].length =
      master_branch_read (&slot->branch, self->trunk.pool, self->lines[i].moves);
  }

  set_priors (self, evaluator);
}

/* Of the branches that may yet prove to be among the best, picks the one that is least known. */
static Slot *
select_slot (MasterTree *self)
{
  const MasterQuestion *question = self->question;
  float boldness = self->trunk.temper->root_boldness * sqrtf ((float) self->visits);
  float bounds[RULES_MAX_MOVES];
  Slot *chosen = NULL;

  for (int i = 0; i < question->n_moves; i++) {
    const Slot *slot = &self->slots[i];
    const MasterNode *top = &slot->branch.top;

    bounds[i] = worth_of (slot) + boldness * top->prior / (float) (top->visits + 1)
                + self->trunk.temper->root_doubt / sqrtf ((float) top->visits);
  }

  for (int rank = 0; rank < question->n_moves && (rank < question->n_lines || chosen == NULL);
       rank++) {
    int best = 0;

    for (int i = 1; i < question->n_moves; i++)
      best = bounds[i] > bounds[best] ? i : best;
    bounds[best] = -G_MAXFLOAT;

    Slot *slot = &self->slots[best];

    if (!slot->is_taken && (chosen == NULL || slot->branch.top.visits < chosen->branch.top.visits))
      chosen = slot;
  }

  return chosen;
}

int
master_tree_grow (MasterTree *self, MasterEvaluator *evaluator, int max_nodes)
{
  MasterBranch branch;
  Slot *slot;

  g_mutex_lock (&self->lock);
  slot = select_slot (self);
  if (slot != NULL) {
    slot->is_taken = true;
    branch = slot->branch;
  }
  g_mutex_unlock (&self->lock);

  if (slot == NULL)
    return 0;

  int n_lines = 1 + (int) (branch.top.visits / SHIFT_DIVISOR);
  int n_nodes = master_branch_grow (&branch, &self->trunk, evaluator, n_lines, max_nodes);

  MasterLine *line = &self->lines[slot - self->slots];

  g_mutex_lock (&self->lock);
  self->visits += branch.top.visits - slot->branch.top.visits;
  slot->branch = branch;
  slot->is_taken = false;
  line->length = master_branch_read (&branch, self->trunk.pool, line->moves);
  g_mutex_unlock (&self->lock);

  return n_nodes;
}

const MasterBranch *
master_tree_get_branch (const MasterTree *self, int index)
{
  return &self->slots[index].branch;
}

/* A mean of few visits may be luck. */
static float
trust_in (const Slot *slot)
{
  return worth_of (slot) - LUCK / sqrtf ((float) slot->branch.top.visits);
}

static MasterLine
read_line (const MasterTree *self, int index)
{
  const MasterForecast *forecast = &self->slots[index].branch.forecast;
  const RulesPosition *root = self->question->position;
  MasterLine line = self->lines[index];

  line.outlook = (MasterOutlook){ 0 };
  for (int seat = 0; seat < root->n_seats; seat++)
    line.outlook.scores[seat] = (int32_t) lrintf (forecast->leads[seat] * MASTER_POINT);
  line.chance = master_state_chance (root, forecast);

  return line;
}

static int
margin_of (const MasterLine *line, const RulesPosition *root)
{
  return master_outlook_margin (&line->outlook, root->n_seats, root->seat);
}

/* The lines are the moves that are trusted most, sorted by margin. */
void
master_tree_read (MasterTree *self, MasterAnswer *answer)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  const MasterQuestion *question = self->question;
  bool is_read[RULES_MAX_MOVES] = { false };

  for (int rank = 0; rank < question->n_lines; rank++) {
    int place = rank;
    int best = -1;

    for (int i = 0; i < question->n_moves; i++) {
      if (!is_read[i] && (best < 0 || trust_in (&self->slots[i]) > trust_in (&self->slots[best])))
        best = i;
    }
    g_assert (best >= 0);
    is_read[best] = true;

    MasterLine line = read_line (self, best);
    int margin = margin_of (&line, question->position);

    for (; place > 0 && margin_of (&answer->lines[place - 1], question->position) < margin; place--)
      answer->lines[place] = answer->lines[place - 1];
    answer->lines[place] = line;
  }

  answer->n_lines = question->n_lines;
}
