/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach-test.h"

#include "ajul/ajul-private.h"
#include "rules/notation.h"
#include "rules/playout.h"
#include "rules/score.h"

G_DECLARE_FINAL_TYPE (TestAnalyst, test_analyst, TEST, ANALYST, GObject)

struct _TestAnalyst {
  GObject parent_instance;

  TestScript *script;
};

int
test_margin (const RulesPosition *position, RulesMove move)
{
  RulesPosition next = *position;
  int best = 0;

  rules_play (&next, move);
  for (int seat = 0; seat < next.n_seats; seat++) {
    if (seat != position->seat)
      best = MAX (best, rules_project_board (&next, seat).score);
  }

  return rules_project_board (&next, position->seat).score - best;
}

static int
compare_moves (gconstpointer a, gconstpointer b, gpointer position)
{
  return test_margin (position, *(const AjulMove *) b)
         - test_margin (position, *(const AjulMove *) a);
}

static AjulAnalysis *
make_analysis (const RulesPosition *position, const GArray *ranked, guint n_lines, guint depth)
{
  AjulAnalysis *analysis = ajul_analysis_new (depth, ranked->len, FALSE);

  for (guint rank = 0; rank < n_lines; rank++) {
    const AjulMove *move = &g_array_index (ranked, AjulMove, rank);

    ajul_analysis_add_line (analysis, test_margin (position, *move), 0.5, move, 1);
  }

  return analysis;
}

static AjulAnalysis *
test_analyst_analyse (AjulAnalyst *analyst,
                      const AjulPosition *given,
                      const AjulMove *moves,
                      gsize n_moves,
                      guint n_lines,
                      AjulSearch *search,
                      GError **error)
{
  TestScript *script = TEST_ANALYST (analyst)->script;
  const RulesPosition *position = ajul_position_as_rules (given);
  g_autoptr (GArray) ranked = g_array_new (FALSE, FALSE, sizeof (AjulMove));

  g_assert_false (g_main_context_is_owner (g_main_context_default ()));
  if (script->failing) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Out of ideas");
    return NULL;
  }

  g_array_append_vals (ranked, moves, n_moves);
  g_array_sort_with_data (ranked, compare_moves, (gpointer) position);

  for (guint depth = 1; depth <= 2; depth++) {
    g_autoptr (AjulAnalysis) analysis = make_analysis (position, ranked, n_lines, depth);

    ajul_search_report_analysis (search, analysis);
  }

  g_atomic_int_inc (&script->n_thinking);
  while (script->endless && !g_cancellable_is_cancelled (ajul_search_get_cancellable (search)))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  g_atomic_int_add (&script->n_thinking, -1);

  return make_analysis (position, ranked, n_lines, 3);
}

static void
analyst_iface_init (AjulAnalystInterface *iface)
{
  iface->analyse = test_analyst_analyse;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TestAnalyst,
                               test_analyst,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_PLAYER, NULL)
                                 G_IMPLEMENT_INTERFACE (AJUL_TYPE_ANALYST, analyst_iface_init))

static void
test_analyst_finalize (GObject *object)
{
  g_atomic_int_add (&TEST_ANALYST (object)->script->n_alive, -1);

  G_OBJECT_CLASS (test_analyst_parent_class)->finalize (object);
}

static void
test_analyst_class_init (TestAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = test_analyst_finalize;
}

static void
test_analyst_init (TestAnalyst *self)
{
}

static AjulAnalyst *
load (gboolean solo, gpointer data, GCancellable *cancellable, GError **error)
{
  TestAnalyst *analyst = g_object_new (test_analyst_get_type (), NULL);

  analyst->script = data;
  g_atomic_int_inc (&analyst->script->n_loaded);
  g_atomic_int_inc (&analyst->script->n_alive);

  return AJUL_ANALYST (analyst);
}

AjulCoach *
test_coach_new (TestScript *script)
{
  return ajul_coach_new_with_loader (load, script);
}

void
test_coach_finish (AjulCoach *coach, TestScript *script)
{
  GWeakRef weak;
  gpointer left;

  g_weak_ref_init (&weak, coach);
  g_object_unref (coach);
  while ((left = g_weak_ref_get (&weak)) != NULL) {
    g_object_unref (left);
    test_turn_loop ();
  }
  g_weak_ref_clear (&weak);

  test_wait_until (g_atomic_int_get (&script->n_alive) == 0);
}

RulesPosition
test_position (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulPosition) position = ajul_position_new_from_string (text, &error);

  g_assert_no_error (error);

  return *ajul_position_as_rules (position);
}

RulesMove
test_move (const char *text)
{
  return rules_move_read (text, strlen (text));
}

void
test_record_add (AjulRecord *record, RulesMove move)
{
  const RulesPosition *position = &record->current->snapshot->position;
  AjulEvent event = { AJUL_EVENT_MOVE, position->seat, move };

  if (move == RULES_NO_MOVE)
    event = (AjulEvent){ AJUL_EVENT_DEAL, .deal = rules_deal_from_seed (position, record->seed) };

  g_assert_true (ajul_snapshot_allows (record->current->snapshot, &event));
  record->current = ajul_node_follow (record->current, &event);
}

static RulesMove
choose (const RulesPosition *position, RulesRandom *random)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (position, moves);
  RulesMove best = RULES_NO_MOVE;

  if (n_moves > 0 && position->seat == 0)
    return rules_random_move (position, random);

  for (int i = 0; i < n_moves; i++) {
    if (i == 0 || test_margin (position, moves[i]) > test_margin (position, best))
      best = moves[i];
  }

  return best;
}

AjulRecord *
test_game_new (int n_seats, RulesSet wall, guint64 seed)
{
  RulesRandom random = { seed };
  RulesPosition start;
  AjulRecord *record;

  rules_position_init (&start, n_seats, wall, 0);
  record = ajul_record_new (&start);
  record->has_seed = TRUE;
  record->seed = seed;
  while (!ajul_snapshot_is_finished (record->current->snapshot))
    test_record_add (record, choose (&record->current->snapshot->position, &random));

  return record;
}

void
test_keep_result_cb (GObject *source, GAsyncResult *result, gpointer address)
{
  *(GAsyncResult **) address = g_object_ref (result);
}

AjulReview *
test_review (AjulCoach *coach, const AjulNode *end, guint threads)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  AjulReview *review;

  ajul_coach_review_async (coach, end, &(AjulReviewOptions){ .threads = threads }, NULL, NULL,
                           test_keep_result_cb, &result);
  test_wait_until (result != NULL);
  review = ajul_work_finish (result, &error);
  g_assert_no_error (error);

  return review;
}

void
test_turn_loop (void)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (G_TIME_SPAN_MILLISECOND);
}
