/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "coach-test.h"

#define EPSILON 1e-6

typedef struct {
  GAsyncResult *result; /* first, for test_keep_result_cb() */
  guint n_done;
  guint n_steps;
} Progress;

static int
best_margin (const RulesPosition *position)
{
  RulesMove moves[RULES_MAX_MOVES];
  int best = G_MININT;

  for (int i = rules_list_moves (position, moves) - 1; i >= 0; i--)
    best = MAX (best, test_margin (position, moves[i]));

  return best;
}

static void
check_move (const AjulReviewStep *step)
{
  const RulesPosition *position = &step->before->position;
  const AjulVerdict *verdict = &step->verdict;
  int margin = test_margin (position, step->after->event.move);

  g_assert_cmpint (verdict->move, ==, step->after->event.move);
  g_assert_cmpfloat (verdict->loss, ==, best_margin (position) - margin);
  g_assert_cmpint (test_margin (position, verdict->best), ==, best_margin (position));
  g_assert_cmpint (verdict->best == verdict->move, ==, verdict->loss == 0);
  g_assert_cmpfloat (step->leads[position->seat], ==, margin);
  if (position->n_seats == 2)
    g_assert_cmpfloat (step->leads[1 - position->seat], ==, -margin);
}

static void
test_losses (void)
{
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);

  for (int table = 0; table < 3 * RULES_N_SETS; table++) {
    g_autoptr (AjulRecord) record = test_game_new (2 + table % 3, table % RULES_N_SETS, 11);
    g_autoptr (AjulReview) review = test_review (coach, record->current, 2);
    const AjulNode *node = record->root;
    guint n_moves = 0;
    guint n_blunders = 0;
    double lost = 0;

    g_assert_cmpuint (review->n_steps, ==, record->current->depth);
    for (guint i = 0; i < review->n_steps; i++) {
      const AjulReviewStep *step = &review->steps[i];

      node = node->first_child;
      g_assert_true (ajul_review_find_node (review, i, record->root) == node);
      if (node->snapshot->event.kind == AJUL_EVENT_MOVE)
        check_move (step);

      if (node->snapshot->event.seat == 0) {
        n_moves++;
        n_blunders += step->verdict.loss >= 8;
        lost += step->verdict.loss;
      }
    }

    g_assert_cmpfloat (lost, >, 0);
    g_assert_cmpuint (review->seats[0].n_moves, ==, n_moves);
    g_assert_cmpuint (review->seats[0].marks[AJUL_MARK_BLUNDER], ==, n_blunders);
    g_assert_cmpfloat_with_epsilon (review->seats[0].average_loss, lost / n_moves, EPSILON);
    g_assert_cmpfloat (review->seats[1].average_loss, ==, 0);
  }

  test_coach_finish (coach, &script);
}

static void
test_every_move_renews_the_leads (void)
{
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (AjulRecord) record = test_game_new (4, RULES_WALL_COLOURED, 11);
  g_autoptr (AjulReview) review = test_review (coach, record->current, 2);
  int n_changes = 0;

  for (guint i = 1; i < review->n_steps; i++) {
    const AjulReviewStep *step = &review->steps[i];
    const RulesPosition *after = &step->after->position;
    const double *earlier = review->steps[i - 1].leads;

    for (int seat = 0; seat < after->n_seats; seat++) {
      g_assert_true (isfinite (step->leads[seat]));
      if (after->phase == RULES_PHASE_DEAL && seat != step->after->event.seat)
        g_assert_cmpfloat (step->leads[seat], ==, earlier[seat]);
    }

    if (step->after->event.kind != AJUL_EVENT_MOVE || after->phase != RULES_PHASE_TAKE)
      continue;

    /* In the last round, a line that ends the game gives the final leads instead. */
    if (after->round < record->current->snapshot->position.round)
      g_assert_cmpfloat (step->leads[after->seat], ==, best_margin (after));
    n_changes += step->leads[(after->seat + 2) % 4] != earlier[(after->seat + 2) % 4];
  }

  g_assert_cmpint (n_changes, >, 10);
  test_coach_finish (coach, &script);
}

static void
test_marks (void)
{
  g_assert_cmpint (ajul_mark_for_loss (1.99), ==, AJUL_MARK_NONE);
  g_assert_cmpint (ajul_mark_for_loss (2), ==, AJUL_MARK_INACCURACY);
  g_assert_cmpint (ajul_mark_for_loss (4), ==, AJUL_MARK_MISTAKE);
  g_assert_cmpint (ajul_mark_for_loss (8), ==, AJUL_MARK_BLUNDER);
}

/* Seat 1 starts, and only blue is of great use to it. */
static double
get_luck (AjulCoach *coach, int colour, const char *move)
{
  RulesPosition position = test_position ("coloured 5 1 1 */-/-/-/-/- 2,19,19,19,18 18,0,0,0,0 "
                                          "20:-/-/-/-/-:.BCD./E..../...../...../.....:- "
                                          "20:-/-/-/-/-:....E/...../...../...../.....:-");
  g_autoptr (AjulRecord) record = ajul_record_new (&position);
  g_autoptr (AjulReview) review = NULL;
  AjulEvent deal = { AJUL_EVENT_DEAL };

  for (int factory = 0; factory < 5; factory++)
    deal.deal.factories[factory] = rules_tiles_of (1 + factory % 3, 4);
  deal.deal.factories[0] += rules_tiles_of (colour, 1) - rules_tiles_of (1, 1);
  g_assert_true (ajul_snapshot_allows (record->current->snapshot, &deal));
  record->current = ajul_node_follow (record->current, &deal);
  test_record_add (record, test_move (move));

  review = test_review (coach, record->current, 1);
  g_assert_cmpfloat_with_epsilon (review->seats[0].luck, -review->seats[1].luck, EPSILON);

  return review->seats[0].luck;
}

static void
test_luck (void)
{
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);
  double lucky = get_luck (coach, 0, "1A1");

  g_assert_cmpfloat (lucky, >, 0.5);
  g_assert_cmpfloat (get_luck (coach, 2, "1CF"), <, -0.5);
  /* Wasting a good deal does not make it a bad one. */
  g_assert_cmpfloat (get_luck (coach, 0, "2CF"), ==, lucky);

  test_coach_finish (coach, &script);
}

static void
test_threads_agree (void)
{
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (AjulRecord) record = test_game_new (2, RULES_WALL_COLOURED, 12);
  g_autoptr (AjulReview) alone = test_review (coach, record->current, 1);
  g_autoptr (AjulReview) shared = test_review (coach, record->current, 3);
  g_autofree char *first = ajul_review_to_json (alone, record);
  g_autofree char *second = ajul_review_to_json (shared, record);

  g_assert_cmpstr (first, ==, second);
  g_assert_cmpint (script.n_loaded, ==, 4);
  test_coach_finish (coach, &script);
}

static void
test_moves_made_for_a_seat (void)
{
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (AjulRecord) game = test_game_new (3, RULES_WALL_COLOURED, 13);
  g_autoptr (AjulRecord) record = ajul_record_new (&game->root->snapshot->position);
  g_autoptr (AjulReview) empty = test_review (coach, record->root, 2);
  g_autoptr (AjulReview) review = NULL;

  for (const AjulNode *node = game->root->first_child; node->depth <= 7; node = node->first_child) {
    AjulEvent event = node->snapshot->event;

    if (node->depth == 5)
      record->current = ajul_node_follow (record->current, &(AjulEvent){ AJUL_EVENT_RESIGN, 0 });
    event.timed_out = node->depth == 3;
    record->current = ajul_node_follow (record->current, &event);
  }

  review = test_review (coach, record->current, 2);
  g_assert_cmpuint (empty->n_steps, ==, 0);
  g_assert_cmpuint (review->n_steps, ==, 7);
  g_assert_cmpuint (review->seats[0].n_moves, ==, 1);
  g_assert_cmpuint (review->seats[1].n_moves, ==, 1);
  g_assert_cmpuint (review->seats[2].n_moves, ==, 2);
  g_assert_true (ajul_review_find_node (review, 6, record->root) == record->current);
  g_assert_null (ajul_review_find_node (review, 6, game->root));

  test_coach_finish (coach, &script);
}

static void
progress_cb (AjulReview *so_far, guint n_steps, gpointer user_data)
{
  Progress *progress = user_data;

  g_assert_null (progress->result);
  g_assert_cmpuint (so_far->n_steps, >, progress->n_done);
  progress->n_done = so_far->n_steps;
  progress->n_steps = n_steps;
}

/* Returns how many steps were reported done. An endless analyst is cancelled. */
static guint
run_scripted (TestScript script, const AjulRecord *record, GError **error)
{
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AjulReview) review = NULL;
  Progress progress = { 0 };

  ajul_coach_review_async (coach, record->current, &(AjulReviewOptions){ .threads = 2 },
                           cancellable, progress_cb, test_keep_result_cb, &progress);
  if (script.endless) {
    test_wait_until (g_atomic_int_get (&script.n_thinking) == 2);
    g_cancellable_cancel (cancellable);
  }

  test_wait_until (progress.result != NULL);
  review = ajul_work_finish (progress.result, error);
  g_assert_cmpuint (progress.n_steps, ==, review != NULL ? review->n_steps : 0);
  g_object_unref (progress.result);
  test_coach_finish (coach, &script);

  return progress.n_done;
}

static void
test_progress (void)
{
  g_autoptr (AjulRecord) record = test_game_new (2, RULES_WALL_COLOURED, 14);
  g_autoptr (GError) cancelled = NULL;
  g_autoptr (GError) failed = NULL;

  g_assert_cmpuint (run_scripted ((TestScript){ 0 }, record, NULL), ==, record->current->depth);
  g_assert_cmpuint (run_scripted ((TestScript){ .endless = TRUE }, record, &cancelled), ==, 0);
  g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (run_scripted ((TestScript){ .failing = TRUE }, record, &failed), ==, 0);
  g_assert_error (failed, G_IO_ERROR, G_IO_ERROR_FAILED);
}

/* The threads have ended, so they cannot pass the cancellation on, and their reports still wait. */
static void
test_no_progress_once_cancelled (void)
{
  g_autoptr (AjulRecord) record = test_game_new (2, RULES_WALL_COLOURED, 14);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);
  Progress progress = { 0 };

  ajul_coach_review_async (coach, record->current, &(AjulReviewOptions){ .threads = 1 },
                           cancellable, progress_cb, test_keep_result_cb, &progress);
  while (g_atomic_int_get (&script.n_loaded) == 0 || g_atomic_int_get (&script.n_alive) > 0)
    g_usleep (1000);
  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);

  test_wait_until (progress.result != NULL);
  g_assert_null (ajul_work_finish (progress.result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (progress.n_steps, ==, 0);
  g_object_unref (progress.result);
  test_coach_finish (coach, &script);
}

static void
check_retry (AjulCoach *coach, const AjulReviewStep *step, RulesMove move)
{
  const RulesPosition *position = &step->before->position;
  int margin = test_margin (position, move);
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *words = NULL;
  AjulVerdict verdict;

  ajul_coach_retry_async (coach, step, move, NULL, test_keep_result_cb, &result);
  test_wait_until (result != NULL);
  g_assert_true (ajul_coach_retry_finish (coach, result, &verdict, NULL));
  g_assert_cmpint (verdict.move, ==, move);
  g_assert_cmpfloat (verdict.margin, ==, margin);
  g_assert_cmpfloat (verdict.loss, ==, best_margin (position) - margin);

  words = ajul_review_describe_retry (step, &verdict);
  if (verdict.loss == 0)
    g_assert_cmpstr (words, ==, "That is the best move.");
  else if (move == step->verdict.move)
    g_assert_cmpstr (words, ==, "That is the move that was played.");
  else if (margin != step->verdict.margin)
    g_assert_true (
      g_str_has_prefix (words, margin > step->verdict.margin ? "That is better" : "That is worse"));
}

static void
test_retry (void)
{
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (AjulRecord) record = test_game_new (2, RULES_WALL_COLOURED, 15);
  g_autoptr (AjulReview) review = test_review (coach, record->current, 2);
  guint n_retried = 0;

  for (guint i = 0; i < review->n_steps && n_retried < 3; i++) {
    const AjulReviewStep *step = &review->steps[i];
    RulesMove moves[RULES_MAX_MOVES];

    if (step->verdict.mark == AJUL_MARK_NONE)
      continue;

    n_retried++;
    for (int j = rules_list_moves (&step->before->position, moves) - 1; j >= 0; j--)
      check_retry (coach, step, moves[j]);
  }

  g_assert_cmpuint (n_retried, ==, 3);
  test_coach_finish (coach, &script);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/review/losses", test_losses);
  g_test_add_func ("/review/every-move-renews-the-leads", test_every_move_renews_the_leads);
  g_test_add_func ("/review/marks", test_marks);
  g_test_add_func ("/review/luck", test_luck);
  g_test_add_func ("/review/threads-agree", test_threads_agree);
  g_test_add_func ("/review/moves-made-for-a-seat", test_moves_made_for_a_seat);
  g_test_add_func ("/review/progress", test_progress);
  g_test_add_func ("/review/no-progress-once-cancelled", test_no_progress_once_cancelled);
  g_test_add_func ("/review/retry", test_retry);

  return g_test_run ();
}
