/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach-test.h"
#include "coach/ajul-study.h"

static guint
get_depth (AjulStudy *study)
{
  AjulAnalysis *analysis = ajul_study_get_analysis (study);

  return analysis != NULL ? ajul_analysis_get_depth (analysis) : 0;
}

/* Whatever is shown must be of the position that is set. */
static void
changed_cb (AjulStudy *study, guint *n_changes)
{
  AjulAnalysis *analysis = ajul_study_get_analysis (study);
  const RulesPosition *position = ajul_study_get_position (study);

  (*n_changes)++;
  for (guint rank = 0; analysis != NULL && rank < ajul_analysis_get_n_lines (analysis); rank++) {
    RulesMove move = (RulesMove) ajul_analysis_get_move (analysis, rank);

    g_assert_cmpint (rules_check_move (position, move), ==, RULES_MOVE_LEGAL);
    g_assert_cmpfloat (ajul_analysis_get_margin (analysis, rank), ==, test_margin (position, move));
  }
}

static void
test_finishes (void)
{
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (AjulRecord) record = test_game_new (3, RULES_WALL_GREY, 1);
  const RulesPosition *position = &record->root->first_child->snapshot->position;
  AjulStudy *study = ajul_study_new (coach, 4);

  ajul_study_set_position (study, position);
  g_assert_true (ajul_study_is_thinking (study));
  test_wait_until (!ajul_study_is_thinking (study));
  g_assert_cmpuint (get_depth (study), ==, 3);
  g_assert_cmpuint (ajul_analysis_get_n_lines (ajul_study_get_analysis (study)), ==, 4);

  ajul_study_set_position (study, position);
  g_assert_false (ajul_study_is_thinking (study));
  g_assert_cmpuint (get_depth (study), ==, 3);

  ajul_study_set_position (study, &record->current->snapshot->position);
  g_assert_null (ajul_study_get_position (study));
  g_assert_null (ajul_study_get_analysis (study));
  g_assert_false (ajul_study_is_thinking (study));

  g_assert_finalize_object (study);
  test_coach_finish (coach, &script);
}

static void
test_moves_on (void)
{
  TestScript script = { .endless = TRUE };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (AjulRecord) record = test_game_new (2, RULES_WALL_COLOURED, 2);
  AjulStudy *study = ajul_study_new (coach, 3);
  guint n_changes = 0;

  g_signal_connect (study, "changed", G_CALLBACK (changed_cb), &n_changes);
  for (const AjulNode *node = record->root; node != NULL; node = node->first_child) {
    ajul_study_set_position (study, &node->snapshot->position);
    g_assert_null (ajul_study_get_analysis (study));

    if (node->depth % 3 == 1 && ajul_study_is_thinking (study))
      test_wait_until (get_depth (study) == 2);
    else if (node->depth % 3 == 2)
      test_turn_loop ();
  }

  g_assert_cmpuint (n_changes, >, record->current->depth);
  g_assert_cmpint (script.n_loaded, ==, 1);
  g_assert_finalize_object (study);
  test_coach_finish (coach, &script);
}

static void
test_stops (void)
{
  TestScript script = { .endless = TRUE };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (AjulRecord) record = test_game_new (2, RULES_WALL_COLOURED, 3);
  const RulesPosition *position = &record->root->first_child->snapshot->position;
  AjulStudy *study = ajul_study_new (coach, 3);

  ajul_study_set_position (study, position);
  test_wait_until (get_depth (study) == 2 && g_atomic_int_get (&script.n_thinking) == 1);
  ajul_study_stop (study);
  g_assert_false (ajul_study_is_thinking (study));
  test_wait_until (g_atomic_int_get (&script.n_thinking) == 0);
  g_assert_cmpuint (get_depth (study), ==, 2);

  /* Dropping it stops the analyst too, or the coach would never go. */
  ajul_study_set_position (study, position);
  test_wait_until (g_atomic_int_get (&script.n_thinking) == 1);
  g_assert_finalize_object (study);
  test_coach_finish (coach, &script);
}

static void
test_fails (void)
{
  TestScript script = { .failing = TRUE };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (AjulRecord) record = test_game_new (2, RULES_WALL_COLOURED, 4);
  const RulesPosition *position = &record->root->first_child->snapshot->position;
  AjulStudy *study = ajul_study_new (coach, 3);

  ajul_study_set_position (study, position);
  test_wait_until (!ajul_study_is_thinking (study));
  g_assert_cmpstr (ajul_study_get_error (study)->message, ==, "Out of ideas");

  script.failing = FALSE;
  ajul_study_set_position (study, position);
  test_wait_until (!ajul_study_is_thinking (study));
  g_assert_null (ajul_study_get_error (study));
  g_assert_cmpuint (get_depth (study), ==, 3);
  g_assert_cmpint (script.n_loaded, ==, 2);

  g_assert_finalize_object (study);
  test_coach_finish (coach, &script);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/study/finishes", test_finishes);
  g_test_add_func ("/study/moves-on", test_moves_on);
  g_test_add_func ("/study/stops", test_stops);
  g_test_add_func ("/study/fails", test_fails);

  return g_test_run ();
}
