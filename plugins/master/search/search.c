/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "search/search.h"

#include "search/worker.h"

enum {
  /* Most nodes are leaves, which are not stored. */
  NODES_PER_SLOT = 4,
  /* A thread's stack and its list of root moves, with room to spare. */
  THREAD_OVERHEAD = 512 * 1024,
};

struct MasterSearch {
  MasterTeam team;
  MasterWorker *workers[MASTER_MAX_THREADS];
  int max_threads;
};

MasterSearch *
master_search_new (size_t max_bytes)
{
  MasterSearch *self = g_aligned_alloc0 (1, sizeof *self, G_ALIGNOF (MasterSearch));
  size_t per_thread = master_evaluator_size () + sizeof (MasterWorker) + THREAD_OVERHEAD;
  size_t for_tree = max_bytes / 4;
  size_t shared;

  self->team.tree = master_tree_new (for_tree);
  master_table_init (&self->team.table, max_bytes / 2);
  shared = self->team.table.capacity * sizeof (MasterSlot) + for_tree + sizeof (MasterNet);
  self->max_threads =
    (int) CLAMP ((max_bytes - MIN (max_bytes, shared)) / per_thread, 1, MASTER_MAX_THREADS);

  return self;
}

void
master_search_free (MasterSearch *self)
{
  for (int i = 0; i < MASTER_MAX_THREADS && self->workers[i] != NULL; i++) {
    master_evaluator_free (self->workers[i]->evaluator);
    g_free (self->workers[i]);
  }
  master_tree_free (self->team.tree);
  master_table_clear (&self->team.table);
  g_aligned_free (self);
}

static MasterWorker *
ensure_worker (MasterSearch *self, int index)
{
  if (self->workers[index] == NULL) {
    self->workers[index] = g_new0 (MasterWorker, 1);
    self->workers[index]->team = &self->team;
    self->workers[index]->evaluator = master_evaluator_new ();
    self->workers[index]->index = index;
  }

  return self->workers[index];
}

/* All that values depend on and that no take changes. While it stays the same, a search can build
 * on the one before.
 */
static uint64_t
subject_of (const MasterQuestion *question)
{
  const RulesPosition *position = question->position;
  const uint64_t facts[] = {
    (uintptr_t) question->net,
    position->n_seats,
    position->rule_set,
    position->round,
    position->bag,
    (uint64_t) position->first,
    position->n_seats > 2 ? (uint64_t) position->seat : 0,
  };
  uint64_t subject = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (facts); i++)
    subject = rules_random_mix (subject + facts[i]);

  for (int seat = 0; seat < position->n_seats; seat++) {
    const RulesBoard *board = &position->boards[seat];

    for (int row = 0; row < RULES_WALL_SIZE; row++)
      subject = rules_random_mix (subject + ((uint64_t) board->score << 16 | board->rows[row]));
  }

  return subject;
}

static gpointer
help (gpointer worker)
{
  master_worker_start (worker);
  master_worker_deepen (worker, NULL);

  return NULL;
}

void
master_search_run (MasterSearch *self, const MasterQuestion *question, MasterAnswer *answer)
{
  int n_threads = CLAMP (question->n_threads, 1, self->max_threads);
  uint64_t nodes = question->max_nodes != 0 ? question->max_nodes : question->expected_nodes;
  GThread *helpers[MASTER_MAX_THREADS] = { NULL };
  MasterTeam *team = &self->team;

  team->question = question;
  atomic_store (&team->nodes, 0);
  atomic_store (&team->is_stopped, false);
  master_table_start (&team->table, nodes != 0 ? nodes / NODES_PER_SLOT : UINT64_MAX,
                      question->max_nodes != 0 ? 0 : subject_of (question));

  master_worker_start (ensure_worker (self, 0));

  /* A helper that the system refuses is simply done without. */
  for (int i = 1; i < n_threads; i++)
    helpers[i] = g_thread_try_new ("master", help, ensure_worker (self, i), NULL);

  master_worker_deepen (self->workers[0], answer);
  atomic_store (&team->is_stopped, true);

  for (int i = 1; i < n_threads; i++) {
    if (helpers[i] != NULL)
      g_thread_join (helpers[i]);
  }

  answer->nodes = atomic_load (&team->nodes);
}
