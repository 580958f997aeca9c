/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The root of a search. Under alpha-beta every thread deepens in the same way, and they help each
 * other only through the table. Under max-n they grow one tree, until the round can be solved.
 */

#include "search/worker.h"

#include "search/chance.h"

enum {
  NODES_BETWEEN_CHECKS = 512,
  NODES_FOR_SECOND_DEPTH = 1024,
  FIRST_WINDOW = MASTER_POINT / 2,
};

/* Both are tuned by matches of self-play. */
static const MasterTemper three_seats = {
  .own_boldness = 5,
  .others_boldness = 8,
  .root_boldness = 8,
  .caution = 0.25F,
  .rating_weight = 0.14F,
  .root_doubt = 2.2F,
  .persistence = 0.5F,
};

static const MasterTemper four_seats = {
  .own_boldness = 2.5F,
  .others_boldness = 4.5F,
  .root_boldness = 7,
  .caution = 0.25F,
  .rating_weight = 0.14F,
  .root_doubt = 2.2F,
  .persistence = 0.5F,
};

typedef struct {
  RulesMove move;
  int bias;
  int value; /* with the bias; exact only for the best n_lines */
  RulesMove line[MASTER_MAX_PLY + 1];
} Candidate;

typedef struct {
  Candidate all[RULES_MAX_MOVES];
  Candidate *order[RULES_MAX_MOVES];
  int n_moves;
  int n_lines;
  MasterDoubt doubt;
} Root;

void
master_worker_check (MasterWorker *worker)
{
  MasterTeam *team = worker->team;
  const MasterQuestion *question = team->question;
  uint64_t fresh = worker->nodes - worker->nodes_told;
  uint64_t total = atomic_fetch_add (&team->nodes, fresh) + fresh;
  uint64_t allowed = question->max_nodes != 0 ? question->max_nodes : UINT64_MAX;

  if (total >= allowed
      || (worker->index == 0 && question->should_stop != NULL
          && question->should_stop (question->data)))
    atomic_store (&team->is_stopped, true);

  worker->nodes_told = worker->nodes;
  worker->is_stopped = atomic_load (&team->is_stopped);
  worker->next_check =
    worker->is_stopped ? UINT64_MAX : worker->nodes + MIN (allowed - total, NODES_BETWEEN_CHECKS);
}

static bool
uses_max_n (const MasterWorker *worker)
{
  const MasterQuestion *question = worker->team->question;

  return question->strategy == MASTER_STRATEGY_MAX_N && question->position->n_seats > 2;
}

static MasterVerdict
probe (MasterWorker *worker, const Candidate *candidate, int depth, int alpha, int beta)
{
  MasterVerdict verdict = master_alpha_beta (worker, candidate->move, depth,
                                             alpha - candidate->bias, beta - candidate->bias);

  verdict.value += candidate->bias;

  return verdict;
}

/* Finds an exact value, with a window around @guess that widens until it holds the value. */
static MasterVerdict
measure (MasterWorker *worker, const Candidate *candidate, int depth, int guess)
{
  int alpha = guess - FIRST_WINDOW;
  int beta = guess + FIRST_WINDOW;

  for (int step = 2 * FIRST_WINDOW;; step *= 2) {
    MasterVerdict verdict = probe (worker, candidate, depth, alpha, beta);

    if (worker->is_stopped || (verdict.value > alpha && verdict.value < beta))
      return verdict;

    if (verdict.value <= alpha)
      alpha = verdict.value - step;
    else
      beta = verdict.value + step;
  }
}

static MasterVerdict
judge_by_max_n (MasterWorker *worker, const Candidate *candidate)
{
  MasterVerdict verdict = master_max_n (worker, candidate->move);

  verdict.value += candidate->bias;

  return verdict;
}

/* Finds the exact value of the move at @rank if it is among the best so far, else a bound. */
static MasterVerdict
judge_by_alpha_beta (MasterWorker *worker, const Root *root, int rank, int depth)
{
  const Candidate *candidate = root->order[rank];
  int bar = root->order[root->n_lines - 1]->value;

  if (depth == 1)
    return probe (worker, candidate, depth, -MASTER_INFINITY, MASTER_INFINITY);
  if (rank < root->n_lines)
    return measure (worker, candidate, depth, candidate->value);

  MasterVerdict verdict = probe (worker, candidate, depth, bar, bar + 1);

  return verdict.value > bar && !worker->is_stopped
           ? measure (worker, candidate, depth, verdict.value)
           : verdict;
}

/* Moves the candidate at @rank up to its place. Bounds do not tell which of two moves is better, so
 * unless @are_all_exact, one that is not among the best stays where it is.
 */
static void
promote (Root *root, int rank, bool are_all_exact)
{
  Candidate *candidate = root->order[rank];
  int n_sorted = are_all_exact ? rank : MIN (rank, root->n_lines);
  int place = n_sorted;

  while (place > 0 && root->order[place - 1]->value < candidate->value)
    place--;

  if (place < n_sorted) {
    memmove (&root->order[place + 1], &root->order[place],
             (size_t) (rank - place) * sizeof candidate);
    root->order[place] = candidate;
  }
}

/* Searches each move once more, and returns how many it finished. */
static int
iterate (MasterWorker *worker, Root *root, int depth)
{
  bool is_max_n = uses_max_n (worker);

  root->doubt = MASTER_DOUBT_NONE;

  for (int rank = 0; rank < root->n_moves; rank++) {
    Candidate *candidate = root->order[rank];
    MasterVerdict verdict = is_max_n ? judge_by_max_n (worker, candidate)
                                     : judge_by_alpha_beta (worker, root, rank, depth);

    if (worker->is_stopped)
      return rank;

    root->doubt |= verdict.doubt;
    candidate->value = verdict.value;
    memcpy (candidate->line, worker->lines[0], sizeof candidate->line);
    promote (root, rank, depth == 1 || is_max_n);
  }

  return root->n_moves;
}

static void
write_answer (MasterWorker *worker, const Root *root, MasterAnswer *answer)
{
  answer->n_lines = root->n_lines;

  for (int rank = 0; rank < root->n_lines; rank++) {
    RulesPosition position = *worker->team->question->position;
    MasterLine *line = &answer->lines[rank];

    line->length = 0;
    for (const RulesMove *move = root->order[rank]->line; *move != RULES_NO_MOVE; move++) {
      line->moves[line->length++] = *move;
      master_advance (&position, *move);
    }
    master_evaluate (worker->evaluator, &position, &line->outlook);

    MasterForecast forecast = master_forecast_of (&line->outlook, position.n_seats);

    line->chance = line->outlook.winners != 0
                     ? forecast.chances[worker->seat]
                     : master_state_chance (worker->team->question->position, &forecast);
  }
}

/* At least as many as the moves that the round can still last. */
static int
count_moves_left (const RulesPosition *position)
{
  int n_moves = rules_chooses_column (position->rule_set) ? RULES_N_LINES * position->n_seats : 0;

  if (position->discs != 0)
    n_moves += RULES_FACTORY_SIZE - 1;

  return n_moves + __builtin_popcountll (position->offers);
}

static void
report (const MasterWorker *worker, MasterAnswer *answer, MasterDoubt doubt)
{
  const MasterQuestion *question = worker->team->question;

  answer->doubt = doubt;
  answer->nodes = atomic_load (&worker->team->nodes);
  if (question->deepened != NULL)
    question->deepened (answer, question->data);
}

static void
deepen_by_alpha_beta (MasterWorker *worker, Root *root, MasterAnswer *answer)
{
  int last_selective = count_moves_left (worker->team->question->position);

  /* Every other helper keeps a move ahead, so that the threads do not all do the same work. */
  for (int depth = 1; !worker->is_stopped && root->doubt & MASTER_DOUBT_THIS_ROUND;
       depth += depth == 1 ? 1 + worker->index % 2 : 1) {
    worker->is_exhaustive = depth > last_selective;

    int n_done = iterate (worker, root, depth);

    master_worker_check (worker);
    if (answer == NULL || n_done < root->n_lines)
      continue;

    write_answer (worker, root, answer);
    answer->depth = MIN (depth, last_selective);
    report (worker, answer, n_done == root->n_moves ? root->doubt : MASTER_DOUBT_THIS_ROUND);
  }
}

static void
grow_tree (MasterWorker *worker)
{
  int max_nodes = (int) MIN (worker->next_check - worker->nodes, NODES_BETWEEN_CHECKS);
  int n_nodes = master_tree_grow (worker->team->tree, worker->evaluator, max_nodes);

  if (n_nodes == 0)
    g_thread_yield ();
  worker->nodes += (uint64_t) n_nodes;
  master_worker_check (worker);
}

/* A tree has no even depth, so each threefold growth counts as a move more. The first worker turns
 * to solving the round once the tree has cost as much as that will.
 */
static void
deepen_by_max_n (MasterWorker *worker, Root *root, MasterAnswer *answer)
{
  const RulesPosition *position = worker->team->question->position;
  double cost = answer != NULL ? master_max_n_cost (position) : G_MAXDOUBLE;
  double goal = 0;
  int depth = 0;

  do {
    while ((double) worker->nodes < goal && !worker->is_stopped)
      grow_tree (worker);
    goal = MIN (MAX (3 * goal, NODES_FOR_SECOND_DEPTH), cost);

    master_worker_check (worker);
    if (answer != NULL) {
      master_tree_read (worker->team->tree, answer);
      answer->depth = ++depth;
      report (worker, answer, MASTER_DOUBT_THIS_ROUND);
    }
  } while ((double) worker->nodes < cost && !worker->is_stopped);

  if (worker->is_stopped || answer == NULL)
    return;

  int n_done = iterate (worker, root, MASTER_EXHAUSTIVE);

  master_worker_check (worker);
  if (n_done == root->n_moves) {
    write_answer (worker, root, answer);
    answer->depth = MAX (depth + 1, count_moves_left (position));
    report (worker, answer, root->doubt);
  }
}

void
master_worker_start (MasterWorker *worker)
{
  const MasterQuestion *question = worker->team->question;

  master_evaluator_prepare (worker->evaluator, question->net, question->position);
  memset (&worker->history, 0, sizeof worker->history);
  worker->seat = question->position->seat;
  worker->nodes = worker->nodes_told = 0;
  worker->next_check = UINT64_MAX;
  worker->is_stopped = false;

  if (worker->index == 0 && uses_max_n (worker)) {
    master_tree_plant (worker->team->tree, worker->evaluator, question,
                       question->position->n_seats == 3 ? &three_seats : &four_seats);
    worker->nodes = (uint64_t) question->n_moves;
  }
}

void
master_worker_deepen (MasterWorker *worker, MasterAnswer *answer)
{
  const MasterQuestion *question = worker->team->question;
  g_autofree Root *root = g_new (Root, 1);

  g_assert (question->n_moves > 0);
  g_assert (question->n_lines >= 1 && question->n_lines <= question->n_moves);

  root->n_moves = question->n_moves;
  root->n_lines = question->n_lines;
  root->doubt = MASTER_DOUBT_THIS_ROUND;
  for (int i = 0; i < root->n_moves; i++) {
    root->all[i] = (Candidate){ question->moves[i], master_bias_of (question, i) };
    root->order[i] = &root->all[i];
  }

  if (uses_max_n (worker))
    deepen_by_max_n (worker, root, answer);
  else
    deepen_by_alpha_beta (worker, root, answer);
}
