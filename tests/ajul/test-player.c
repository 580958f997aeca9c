/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <ajul/ajul.h>
#include <math.h>

/* It answers with the move and the chance that it is given. */
G_DECLARE_FINAL_TYPE (Parrot, parrot, TEST, PARROT, GObject)

struct _Parrot {
  GObject parent_instance;

  AjulMove move;
  double chance;
};

static AjulMove
choose_move (AjulPlayer *player, const AjulPosition *position, AjulSearch *search, GError **error)
{
  return TEST_PARROT (player)->move;
}

static AjulAnalysis *
analyse (AjulAnalyst *analyst,
         const AjulPosition *position,
         const AjulMove *moves,
         gsize n_moves,
         guint n_lines,
         AjulSearch *search,
         GError **error)
{
  AjulAnalysis *analysis = ajul_analysis_new (1, 10, FALSE);

  ajul_analysis_add_line (analysis, 0, TEST_PARROT (analyst)->chance, &TEST_PARROT (analyst)->move,
                          1);
  ajul_search_report_analysis (search, analysis);

  return analysis;
}

static void
player_iface_init (AjulPlayerInterface *iface)
{
  iface->choose_move = choose_move;
}

static void
analyst_iface_init (AjulAnalystInterface *iface)
{
  iface->analyse = analyse;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (Parrot,
                               parrot,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_PLAYER, player_iface_init)
                                 G_IMPLEMENT_INTERFACE (AJUL_TYPE_ANALYST, analyst_iface_init))

static void
parrot_class_init (ParrotClass *klass)
{
}

static void
parrot_init (Parrot *self)
{
}

static AjulPosition *
new_opening (void)
{
  return ajul_position_new_from_string (
    "coloured 1 1 1 */AAAB/BBCC/CDDE/AEEE/BCDE 16,16,16,17,15 0,0,0,0,0 "
    "0:-/-/-/-/-:...../...../...../...../.....:- "
    "0:-/-/-/-/-:...../...../...../...../.....:-",
    NULL);
}

static void
assert_refused (Parrot *parrot, const AjulPosition *position, AjulMove move, AjulError code)
{
  g_autoptr (AjulSearch) search = ajul_search_new (NULL, NULL);
  g_autoptr (GError) error = NULL;

  parrot->move = move;
  g_assert_cmpuint (ajul_player_choose_move (AJUL_PLAYER (parrot), position, search, &error), ==,
                    AJUL_NO_MOVE);
  g_assert_error (error, AJUL_ERROR, (int) code);
}

static void
test_only_legal_moves_pass (void)
{
  g_autoptr (AjulPosition) undealt = ajul_position_new (2, AJUL_WALL_COLOURED, 0);
  g_autoptr (AjulPosition) position = new_opening ();
  g_autoptr (AjulSearch) search = ajul_search_new (NULL, NULL);
  Parrot *parrot = g_object_new (parrot_get_type (), NULL);
  AjulMove legal = ajul_move_from_string ("1A3");

  assert_refused (parrot, position, AJUL_NO_MOVE, AJUL_ERROR_NO_ANSWER);
  assert_refused (parrot, position, ajul_move_from_string ("1C3"), AJUL_ERROR_ILLEGAL_MOVE);
  assert_refused (parrot, position, legal | 1U << 20, AJUL_ERROR_ILLEGAL_MOVE);
  assert_refused (parrot, undealt, legal, AJUL_ERROR_FAILED);
  g_assert_cmpuint (ajul_player_choose_move (AJUL_PLAYER (parrot), position, search, NULL), ==,
                    legal);

  g_assert_finalize_object (parrot);
}

static void
count_cb (AjulSearch *search, AjulAnalysis *analysis, int *count)
{
  (*count)++;
}

static void
test_only_true_analyses_pass (void)
{
  static const struct {
    const char *move;
    double chance;
    guint n_lines;
    gboolean passes;
  } cases[] = {
    { "1A3", 0.5, 1, TRUE },  { "1A3", 0.5, 2, FALSE }, { "2B2", 0.5, 1, FALSE },
    { "1C3", 0.5, 1, FALSE }, { "1A3", 1.5, 1, FALSE }, { "1A3", NAN, 1, FALSE },
  };
  const AjulMove asked[] = { ajul_move_from_string ("1A3"), ajul_move_from_string ("1AF") };
  g_autoptr (AjulPosition) position = new_opening ();
  g_autoptr (Parrot) parrot = g_object_new (parrot_get_type (), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AjulSearch) search = ajul_search_new (NULL, NULL);
    g_autoptr (AjulAnalysis) analysis = NULL;
    int n_reports = 0;

    parrot->move = ajul_move_from_string (cases[i].move);
    parrot->chance = cases[i].chance;
    g_signal_connect (search, "analysis", G_CALLBACK (count_cb), &n_reports);
    analysis = ajul_analyst_analyse (AJUL_ANALYST (parrot), position, asked, G_N_ELEMENTS (asked),
                                     cases[i].n_lines, search, NULL);

    g_assert_cmpint (analysis != NULL, ==, cases[i].passes);
    g_assert_cmpint (n_reports, ==, cases[i].passes);
  }
}

static void
test_stopping (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AjulSearch) search = ajul_search_new (&(AjulLimits){ .nodes = 10 }, cancellable);
  g_autoptr (AjulSearch) timed = ajul_search_new (&(AjulLimits){ .movetime_ms = 1 }, NULL);
  g_autoptr (AjulSearch) endless =
    ajul_search_new (&(AjulLimits){ .movetime_ms = G_MAXUINT64 }, NULL);

  g_assert_false (ajul_search_should_stop (search, 9));
  g_assert_true (ajul_search_should_stop (search, 10));
  g_cancellable_cancel (cancellable);
  g_assert_true (ajul_search_should_stop (search, 0));

  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  g_assert_true (ajul_search_should_stop (timed, 0));
  g_assert_false (ajul_search_should_stop (endless, 0));
}

static void
test_clock (void)
{
  static const struct {
    AjulLimits limits;
    gint64 ms;
  } cases[] = {
    { { .time_left_ms = 60000 }, 3000 },
    { { .time_left_ms = 60000, .increment_ms = 2000 }, 4000 },
    { { .time_left_ms = 1000, .increment_ms = 30000 }, 500 },
    { { .time_left_ms = 60000, .movetime_ms = 100 }, 100 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    gint64 before = g_get_monotonic_time ();
    g_autoptr (AjulSearch) search = ajul_search_new (&cases[i].limits, NULL);
    gint64 start = ajul_search_get_deadline (search) - cases[i].ms * G_TIME_SPAN_MILLISECOND;

    g_assert_cmpint (start, >=, before);
    g_assert_cmpint (start, <=, g_get_monotonic_time ());
    g_assert_cmpint (ajul_search_has_budget (search), ==, cases[i].limits.movetime_ms > 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/only-legal-moves-pass", test_only_legal_moves_pass);
  g_test_add_func ("/player/only-true-analyses-pass", test_only_true_analyses_pass);
  g_test_add_func ("/player/stopping", test_stopping);
  g_test_add_func ("/player/clock", test_clock);

  return g_test_run ();
}
