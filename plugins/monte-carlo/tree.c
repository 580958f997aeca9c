/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tree.h"

#include <math.h>

#include "playout.h"
#include "rules/legal.h"
#include "rules/play.h"
#include "rules/score.h"

enum {
  MAX_NODES = 2 << 20,    /* 32 MiB; a full tree still learns from more playouts */
  MAX_PLAYOUTS = 1 << 24, /* beyond it, a float cannot take in one more result */
  VISITS_TO_EXPAND = 4,
  /* Each take removes a tile or more, each colour is passed once, and each line is tiled once. */
  MAX_DEPTH = RULES_N_TILES + RULES_N_COLOURS + RULES_MAX_SEATS * RULES_N_LINES,
};

/* A result is mostly the margin, squashed at about this many points: it is far less noisy than the
 * win alone.
 */
#define MARGIN_SCALE 20.0F
#define WIN_WEIGHT 0.2F

typedef struct {
  float value; /* the mean result for the seat that made the move */
  guint32 visits;
  guint32 first_child;
  guint16 n_children; /* 0 until it is expanded */
  RulesMove move;
} Node;

struct _Tree {
  RulesPosition root;
  RulesRandom random;
  float exploration;
  GArray *nodes;
};

static Node *
get_node (const Tree *self, guint32 index)
{
  return &g_array_index (self->nodes, Node, index);
}

/* Until a node is visited, its value is its rating. The children are sorted by that. */
static void
expand (Tree *self, guint32 index, const RulesPosition *position)
{
  RulesMove moves[RULES_MAX_MOVES];
  Node children[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (position, moves);
  guint16 n_children = 0;

  for (int i = 0; i < n_moves; i++) {
    Node child = { .value = (float) playout_rate_move (position, moves[i]), .move = moves[i] };
    int place = n_children;

    if (rules_move_is_take (moves[i])
        && rules_position_is_twin (position, rules_move_source (moves[i])))
      continue;

    for (; place > 0 && children[place - 1].value < child.value; place--)
      children[place] = children[place - 1];
    children[place] = child;
    n_children++;
  }

  get_node (self, index)->first_child = self->nodes->len;
  get_node (self, index)->n_children = n_children;
  g_array_append_vals (self->nodes, children, n_children);
}

/* UCB1 among the best-rated children, of which more are let in as the visits grow. */
static guint32
select_child (const Tree *self, const Node *parent)
{
  guint32 width = MIN (parent->n_children, 2 + (guint32) sqrtf ((float) parent->visits));
  float boldness = self->exploration * sqrtf (logf ((float) parent->visits + 1));
  guint32 best = parent->first_child;
  float best_bound = -1;

  for (guint32 index = parent->first_child; index < parent->first_child + width; index++) {
    const Node *child = get_node (self, index);
    float bound;

    if (child->visits == 0)
      return index;

    bound = child->value + boldness / sqrtf ((float) child->visits);
    if (bound > best_bound) {
      best = index;
      best_bound = bound;
    }
  }

  return best;
}

/* The result of a finished game for each seat, from 0 to 1. */
static void
judge (const RulesPosition *position, float results[RULES_MAX_SEATS])
{
  unsigned winners = rules_winners (position);

  for (int seat = 0; seat < position->n_seats; seat++) {
    float win = (float) (winners >> seat & 1) / (float) __builtin_popcount (winners);
    int best_other = 0;
    float margin;

    for (int other = 0; other < position->n_seats; other++) {
      if (other != seat)
        best_other = MAX (best_other, position->boards[other].score);
    }

    margin = (float) (position->boards[seat].score - best_other);
    results[seat] =
      WIN_WEIGHT * win + (1 - WIN_WEIGHT) * (1 + margin / (MARGIN_SCALE + fabsf (margin))) / 2;
  }
}

guint
tree_grow (Tree *self)
{
  RulesPosition position = self->root;
  float results[RULES_MAX_SEATS] = { 0 };
  guint32 path[MAX_DEPTH];
  int movers[MAX_DEPTH];
  guint32 index = 0;
  guint depth = 0;

  while (rules_position_has_moves (&position)) {
    if (get_node (self, index)->n_children == 0) {
      if (get_node (self, index)->visits < VISITS_TO_EXPAND
          || self->nodes->len + RULES_MAX_MOVES > MAX_NODES)
        break;
      expand (self, index, &position);
    }

    index = select_child (self, get_node (self, index));
    path[depth] = index;
    movers[depth++] = (guint8) position.seat;
    rules_play (&position, get_node (self, index)->move);
  }

  playout_finish_game (&position, &self->random);
  judge (&position, results);

  get_node (self, 0)->visits++;
  for (guint i = 0; i < depth; i++) {
    Node *node = get_node (self, path[i]);

    node->visits++;
    node->value += (results[movers[i]] - node->value) / (float) node->visits;
  }

  return depth;
}

gboolean
tree_can_grow (const Tree *self)
{
  return get_node (self, 0)->n_children > 1 && get_node (self, 0)->visits < MAX_PLAYOUTS;
}

RulesMove
tree_get_best_move (const Tree *self)
{
  const Node *root = get_node (self, 0);
  const Node *children = get_node (self, root->first_child);
  const Node *best = children;

  for (int i = 1; i < root->n_children; i++) {
    if (children[i].visits > best->visits)
      best = &children[i];
  }

  return best->move;
}

Tree *
tree_new (const RulesPosition *position, double exploration, guint64 seed)
{
  Tree *self = g_new0 (Tree, 1);

  self->root = *position;
  self->random.state = seed;
  self->exploration = (float) exploration;
  self->nodes = g_array_new (FALSE, TRUE, sizeof (Node));
  g_array_set_size (self->nodes, 1);
  expand (self, 0, position);

  return self;
}

void
tree_free (Tree *self)
{
  g_array_unref (self->nodes);
  g_free (self);
}
