/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Times Past Games and Statistics on a large library in which every game has a review. */

#include "game/ajul-notes.h"
#include "progress-test.h"

enum { N_GAMES = 10000, N_RUNS = 9, LIMIT_MS = 200 };

/* Judging would take hours, so every fourth move is taken for a mistake. */
static AjulReview *
invent_review (const AjulRecord *record)
{
  AjulReview *review = ajul_review_new (record->current);

  for (guint i = 0; i < review->n_steps; i++) {
    RulesMove move = review->steps[i].after->event.move;
    AjulLine line = { review->steps[i].is_own, { move } };
    double loss = review->steps[i].is_own && g_test_rand_int_range (0, 4) == 0
                    ? g_test_rand_double_range (2, 12)
                    : 0;

    review->steps[i].verdict =
      (AjulVerdict){ move, move, 0, loss, ajul_mark_for_loss (loss), line, line };
  }
  ajul_review_sum_up (review);

  return review;
}

static void
fill (AjulProgress *progress)
{
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);

  for (int i = 0; i < N_GAMES; i++) {
    g_autoptr (AjulRecord) record = test_game_new (2 + i % 3, i % RULES_N_SETS, (guint64) i);
    g_autoptr (AjulReview) review = invent_review (record);
    g_autofree char *name = g_strdup_printf ("%d", i);

    record->date = g_date_time_new_from_unix_utc (1800000000 + 3600 * i);
    record->names[0] = g_strdup ("Ada");
    for (int seat = 1; seat < ajul_record_get_n_seats (record); seat++) {
      record->players[seat] = i % 5 > 0 ? ajul_level_dup_player (1 + i % AJUL_N_LEVELS) : NULL;
      record->names[seat] = g_strdup_printf ("Guest %d", (i + seat) % 50);
    }
    if (i % 10 == 0)
      ajul_record_set_note (record, record->root, "A close one, lost on the floor");

    test_store (name, record);
    ajul_progress_save_review (progress, record->current, coach, review);
  }

  ajul_work_flush ();
  test_coach_finish (coach, &script);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* It times the statistics if @filter is NULL. */
static void
measure (AjulProgress *progress, const char *title, const AjulGameFilter *filter, int n_runs)
{
  double ms[N_RUNS];
  guint n_games = 0;

  for (int run = 0; run < n_runs; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (GPtrArray) entries = filter != NULL ? test_search (progress, *filter) : NULL;
    g_autoptr (AjulStatistics) statistics = filter == NULL ? test_count (progress) : NULL;

    ms[run] = (double) (g_get_monotonic_time () - start) / 1000;
    n_games = filter != NULL ? entries->len : statistics->n_reviewed;
  }

  qsort (ms, (size_t) n_runs, sizeof *ms, compare_times);
  g_test_message ("%-22s %5u games, median %6.1f ms, longest %6.1f ms", title, n_games,
                  ms[n_runs / 2], ms[n_runs - 1]);
  if (n_runs > 1 && ms[n_runs / 2] > LIMIT_MS)
    g_test_fail ();
}

static void
run (void)
{
  g_autoptr (AjulProgress) progress = test_progress_new (AJUL_FIRST_USER, "Ada");

  fill (progress);
  measure (progress, "Building the index", &(AjulGameFilter){ 0 }, 1);
  measure (progress, "Listing all", &(AjulGameFilter){ 0 }, N_RUNS);
  measure (progress, "Searching for words", &(AjulGameFilter){ "guest floor" }, N_RUNS);
  measure (progress, "Filtering",
           &(AjulGameFilter){ NULL, AJUL_RESULT_LOST, 2, .is_reviewed = TRUE }, N_RUNS);
  measure (progress, "Statistics", NULL, N_RUNS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/progress/large-library", run);

  return g_test_run ();
}
