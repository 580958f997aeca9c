/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach-test.h"
#include "coach/ajul-tutorial.h"
#include "rules/score.h"

/* The game of the lesson with @title, after the learner's move. */
static AjulRecord *
finish_lesson (const char *title)
{
  guint index = 0;
  AjulRecord *record;

  while (!g_str_equal (ajul_tutorial_get_lesson (index).title, title))
    index++;

  record = ajul_tutorial_create_record (index);
  test_record_add (record, ajul_tutorial_get_lesson (index).move);

  return record;
}

static void
test_script_is_legal (void)
{
  for (guint i = 0; i < ajul_tutorial_get_n_lessons (); i++) {
    g_autoptr (AjulRecord) record = ajul_tutorial_create_record (i);
    AjulLesson lesson = ajul_tutorial_get_lesson (i);

    for (const AjulNode *node = record->current; node->parent != NULL; node = node->parent)
      g_assert_true (ajul_snapshot_allows (node->parent->snapshot, &node->snapshot->event));

    g_assert_cmpint (lesson.task != NULL, ==, lesson.move != RULES_NO_MOVE);
    g_assert_cmpint (lesson.outcome != NULL, ==, lesson.move != RULES_NO_MOVE);
    if (lesson.move != RULES_NO_MOVE) {
      g_assert_cmpint (record->current->snapshot->position.seat, ==, AJUL_TUTORIAL_SEAT);
      test_record_add (record, lesson.move);
    }
  }
}

static void
test_tasks_name_their_moves (void)
{
  static const char *const colours[] = { "blue", "yellow", "red", "black", "white" };

  for (guint i = 0; i < ajul_tutorial_get_n_lessons (); i++) {
    g_autoptr (AjulRecord) record = ajul_tutorial_create_record (i);
    AjulLesson lesson = ajul_tutorial_get_lesson (i);
    int source = rules_move_source (lesson.move);
    int colour = rules_move_colour (lesson.move);
    int count = rules_tiles_count (record->current->snapshot->position.sources[source], colour);
    g_autofree char *from = source > 0 ? g_strdup_printf ("factory %d", source) : NULL;
    g_autofree char *task = g_strdup_printf (
      "Move the %s%s %s from %s to line %d.", count == 2 ? "two " : "", colours[colour],
      count == 1 ? "tile" : "tiles", from != NULL ? from : "the centre",
      rules_move_destination (lesson.move) + 1);

    if (lesson.move != RULES_NO_MOVE)
      g_assert_cmpstr (lesson.task, ==, task);
  }
}

static void
test_outcomes_are_true (void)
{
  g_autoptr (AjulRecord) overflow = finish_lesson ("Overflow");
  g_autoptr (AjulRecord) marker = finish_lesson ("The First-Player Marker");
  g_autoptr (AjulRecord) tiling = finish_lesson ("Tiling the Wall");
  g_autoptr (AjulRecord) runs = finish_lesson ("Runs");
  g_autoptr (AjulRecord) bonuses = finish_lesson ("The End and Its Bonuses");
  const RulesPosition *before = &bonuses->root->snapshot->position;
  const AjulSnapshot *tiled = tiling->current->snapshot;
  const AjulSnapshot *end = bonuses->current->snapshot;

  g_assert_cmpint (rules_board_floor_count (&overflow->current->snapshot->position.boards[0]), ==,
                   1);
  g_assert_cmpint (marker->current->snapshot->position.marker, ==, AJUL_TUTORIAL_SEAT);

  g_assert_cmpint (__builtin_popcount (tiled->position.boards[0].wall), ==, 3);
  g_assert_cmpint (tiled->floor_paid[0], ==, 2);
  g_assert_cmpint (tiled->position.boards[0].score, ==, 3 - 2);
  g_assert_cmpint (runs->current->snapshot->points[0][RULES_WALL_SIZE + 2], ==, 6);

  g_assert_cmpint (before->boards[0].score, <, before->boards[1].score);
  g_assert_cmpint (end->points[0][0], ==, 10);
  g_assert_cmpint (rules_board_bonus (end->position.rule_set, &end->position.boards[0]), ==, 19);
  g_assert_cmpuint (ajul_snapshot_get_winners (end), ==, 1 << AJUL_TUTORIAL_SEAT);
}

static guint
count_words (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", -1);

  return g_strv_length (words);
}

static void
test_five_minutes (void)
{
  enum { WORDS_A_MINUTE = 180, SECONDS_A_MOVE = 15 };
  guint n_words = 0;
  guint n_moves = 0;

  for (guint i = 0; i < ajul_tutorial_get_n_lessons (); i++) {
    AjulLesson lesson = ajul_tutorial_get_lesson (i);

    n_words += count_words (lesson.text) + count_words (lesson.task) + count_words (lesson.outcome);
    n_moves += lesson.move != RULES_NO_MOVE;
  }

  g_test_message ("%u words and %u moves", n_words, n_moves);
  g_assert_cmpuint (n_words * 60 / WORDS_A_MINUTE + n_moves * SECONDS_A_MOVE, <=, 300);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tutorial/script-is-legal", test_script_is_legal);
  g_test_add_func ("/tutorial/tasks-name-their-moves", test_tasks_name_their_moves);
  g_test_add_func ("/tutorial/outcomes-are-true", test_outcomes_are_true);
  g_test_add_func ("/tutorial/five-minutes", test_five_minutes);

  return g_test_run ();
}
