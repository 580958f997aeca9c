/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "base/ajul-paths.h"
#include "coach/progress/ajul-progress-private.h"
#include "game/ajul-notes.h"
#include "progress-test.h"

enum { BO = 77 };

/* Seat 1 wins it. A @player of NULL is a person. */
static AjulRecord *
new_game (guint64 seed,
          RulesSet rule_set,
          const char *first,
          const char *second,
          const char *player)
{
  AjulRecord *record = test_game_new (2, rule_set, seed);

  g_assert_cmpuint (ajul_record_get_winners (record), ==, 2);
  record->names[0] = g_strdup (first);
  record->names[1] = g_strdup (second);
  record->players[1] = g_strdup (player);
  record->date = g_date_time_new_from_unix_utc (1000000 + (gint64) seed);

  return record;
}

/* Ada loses "level" and "family", wins "won", and leaves "left". Bo owns "family" and "own". */
static void
fill_library (void)
{
  g_autoptr (AjulRecord) level = new_game (1, RULES_WALL_COLOURED, "Ada", "Cat", "master:level=4");
  g_autoptr (AjulRecord) family = new_game (2, RULES_WALL_GREY, "ADA", "Bo", NULL);
  g_autoptr (AjulRecord) won = new_game (3, RULES_WALL_COLOURED, "Zoë", "Ada", NULL);
  g_autoptr (AjulRecord) own = new_game (4, RULES_WALL_COLOURED, "Ada", "Greedy", "greedy");
  g_autoptr (AjulRecord) left = new_game (5, RULES_WALL_COLOURED, NULL, "Hare", "master:level=2");
  AjulUser bo = { BO, (char *) "Bo" };

  level->rated = TRUE;
  ajul_record_set_note (level, level->root->first_child->first_child, "Too GREEDY?\n100% 'sure'");
  ajul_record_set_owner (family, &bo);
  ajul_record_set_owner (own, &bo);
  left->current = left->root->first_child->first_child;
  ajul_node_free (ajul_node_steal_child (left->current));

  test_store ("level", level);
  test_store ("family", family);
  test_store ("won", won);
  test_store ("own", own);
  test_store ("left", left);
}

static void
assert_finds (AjulProgress *progress, AjulGameFilter filter, const char *expected)
{
  g_autoptr (GPtrArray) entries = test_search (progress, filter);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++) {
    const char *name = strrchr (((AjulLibraryEntry *) entries->pdata[i])->path, '/') + 1;

    g_string_append_printf (names, "%s%.*s", i > 0 ? " " : "", (int) strcspn (name, "."), name);
  }

  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_search_and_filters (void)
{
  g_autoptr (AjulProgress) ada = test_progress_new (AJUL_FIRST_USER, "Ada");
  g_autoptr (AjulProgress) bo = test_progress_new (BO, "Bo");

  fill_library ();
  assert_finds (ada, (AjulGameFilter){ 0 }, "left won family level");
  assert_finds (bo, (AjulGameFilter){ 0 }, "own family");
  assert_finds (ada, (AjulGameFilter){ "zoe" }, "won");
  assert_finds (ada, (AjulGameFilter){ " ZOE\u0308 " }, "won");
  assert_finds (ada, (AjulGameFilter){ "cat greed" }, "level");
  assert_finds (ada, (AjulGameFilter){ "100% 'sure" }, "level");
  assert_finds (ada, (AjulGameFilter){ "cat zoe" }, "");
  assert_finds (ada, (AjulGameFilter){ .result = AJUL_RESULT_WON }, "won");
  assert_finds (ada, (AjulGameFilter){ .result = AJUL_RESULT_LOST }, "family level");
  assert_finds (ada, (AjulGameFilter){ .result = AJUL_RESULT_UNFINISHED }, "left");
  assert_finds (ada, (AjulGameFilter){ .opponent = 4 }, "level");
  assert_finds (ada, (AjulGameFilter){ .opponent = AJUL_OPPONENT_PERSON }, "won family");
  assert_finds (ada, (AjulGameFilter){ .rule_set = "grey" }, "family");
  assert_finds (ada, (AjulGameFilter){ .is_rated = TRUE }, "level");
  assert_finds (ada, (AjulGameFilter){ .is_reviewed = TRUE }, "");
}

static void
test_files_are_the_truth (void)
{
  g_autoptr (AjulProgress) ada = test_progress_new (AJUL_FIRST_USER, "Ada");
  g_autoptr (AjulRecord) other = new_game (9, RULES_WALL_COLOURED, "Ada", "Fox", "master:level=5");
  g_autofree char *won = ajul_paths_user_data ("games/won.ajul");

  fill_library ();
  assert_finds (ada, (AjulGameFilter){ "cat" }, "level");
  test_store ("level", other);
  g_assert_no_errno (g_unlink (won));
  assert_finds (ada, (AjulGameFilter){ 0 }, "level left family");
  assert_finds (ada, (AjulGameFilter){ .opponent = 4 }, "");
}

/* The rules alone would not have ended it. */
static void
test_a_resigned_game_is_listed (void)
{
  g_autoptr (AjulProgress) ada = test_progress_new (AJUL_FIRST_USER, "");
  g_autoptr (AjulRecord) record = new_game (1, RULES_WALL_COLOURED, NULL, NULL, NULL);
  g_autoptr (AjulRecord) outline = NULL;
  g_autoptr (GPtrArray) entries = NULL;

  record->current =
    ajul_node_follow (record->root->first_child, &(AjulEvent){ AJUL_EVENT_RESIGN, 1 });
  ajul_node_promote (record->current);
  test_store ("resigned", record);

  entries = test_search (ada, (AjulGameFilter){ .result = AJUL_RESULT_WON });
  g_assert_cmpuint (entries->len, ==, 1);
  outline = ajul_library_entry_dup_outline (entries->pdata[0]);
  g_assert_cmpuint (ajul_snapshot_get_winners (outline->root->snapshot), ==, 1);
}

static void
assert_results (AjulResults results, guint won, guint lost)
{
  g_assert_cmpuint (results.won, ==, won);
  g_assert_cmpuint (results.shared, ==, 0);
  g_assert_cmpuint (results.lost, ==, lost);
}

static void
test_statistics (void)
{
  static const AjulRatedGame ledger[] = {
    { .seed = 1, .level = 4, .outcome = AJUL_OUTCOME_LOST },
    { .seed = 99, .level = 3, .outcome = AJUL_OUTCOME_ABANDONED }
  };
  g_autoptr (AjulProgress) ada = test_progress_new (AJUL_FIRST_USER, "Ada");
  g_autoptr (AjulRecord) copy = new_game (3, RULES_WALL_COLOURED, "Zoë", "Ada", NULL);
  g_autoptr (AjulStatistics) statistics = NULL;
  const AjulSnapshot *end = copy->current->snapshot;
  const AjulOpponent *others;

  fill_library ();
  test_store ("copy", copy);
  ajul_progress_count_async (ada, ledger, G_N_ELEMENTS (ledger), TEST_AWAITED);
  statistics = test_await ();

  assert_results (statistics->all, 1, 3);
  assert_results (statistics->levels[2], 0, 0);
  assert_results (statistics->levels[3], 0, 1);
  assert_results (statistics->levels[4], 0, 1);

  g_assert_cmpuint (statistics->others->len, ==, 2);
  others = (const AjulOpponent *) statistics->others->data;
  g_assert_cmpstr (others[0].name, ==, "Bo");
  assert_results (others[0].results, 0, 1);
  g_assert_cmpstr (others[1].name, ==, "Zoë");
  assert_results (others[1].results, 1, 0);

  g_assert_cmpuint (statistics->n_unreviewed, ==, 3);
  g_assert_cmpuint (statistics->trends[AJUL_TREND_SCORE]->len, ==, 3);
  g_assert_cmpfloat (g_array_index (statistics->trends[AJUL_TREND_SCORE], double, 2), ==,
                     end->position.boards[1].score);
  g_assert_cmpfloat (g_array_index (statistics->trends[AJUL_TREND_FLOOR], double, 2), ==,
                     end->floor_paid[1]);
  g_assert_cmpint (ajul_statistics_find_costliest (statistics), ==, AJUL_N_PARTS);
}

static GArray *
list_users (AjulProgress *progress)
{
  ajul_progress_list_users_async (progress, TEST_AWAITED);

  return test_await ();
}

static int
find_user (AjulProgress *progress, const char *name)
{
  g_autoptr (GArray) users = list_users (progress);
  const AjulUser *user = ajul_users_find (users, name);

  return user != NULL ? user->id : 0;
}

static void
test_profiles (void)
{
  g_autoptr (AjulProgress) first = test_progress_new (AJUL_FIRST_USER, "");
  g_autoptr (AjulProgress) zoe = NULL;
  int id;

  fill_library ();
  g_assert_cmpint (find_user (first, "bo"), ==, BO);

  /* With no name, it has the first seat of its own games. */
  assert_finds (first, (AjulGameFilter){ .result = AJUL_RESULT_LOST }, "won level");
  ajul_progress_name_user (first, &(AjulUser){ AJUL_FIRST_USER, (char *) "Ada" });
  ajul_progress_name_user (first, &(AjulUser){ AJUL_FIRST_USER, (char *) "Mum" });
  assert_finds (first, (AjulGameFilter){ .result = AJUL_RESULT_LOST }, "family level");

  ajul_progress_name_user (first, &(AjulUser){ 0, (char *) "Zoë" });
  id = find_user (first, "Zoë");
  zoe = test_progress_new (id, "Zoë");
  assert_finds (zoe, (AjulGameFilter){ 0 }, "won");

  ajul_progress_hide_user (first, id);
  g_assert_cmpint (find_user (first, "Zoë"), ==, 0);
  ajul_progress_name_user (first, &(AjulUser){ 0, (char *) "ZOË" });
  g_assert_cmpint (find_user (first, "Zoë"), ==, id);
}

static AjulReview *
load_review (AjulProgress *progress, const AjulNode *end, AjulCoach *coach)
{
  ajul_progress_load_review_async (progress, end, coach, TEST_AWAITED);

  return test_await ();
}

static gpointer
run_sql (AjulDatabase *database, const AjulUser *user, gpointer sql)
{
  ajul_database_run (database, sql, "");

  return NULL;
}

static void
tamper (AjulProgress *progress, const char *sql)
{
  ajul_progress_start (progress, (AjulErrand){ AJUL_ACCESS_WRITE, run_sql }, (gpointer) sql,
                       TEST_AWAITED);
  test_await ();
}

static void
test_reviews (void)
{
  g_autoptr (AjulProgress) ada = test_progress_new (AJUL_FIRST_USER, "Ada");
  g_autoptr (AjulCoach) stranger = ajul_coach_new ("stranger", AJUL_SPEC_FROM_DATA);
  g_autoptr (AjulStatistics) statistics = NULL;
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);
  AjulRecord *record;
  guint n_mistakes = 0;

  fill_library ();
  while (ajul_progress_find_unreviewed_async (ada, TEST_AWAITED),
         (record = test_await ()) != NULL) {
    g_autoptr (AjulReview) review = test_review (coach, record->current, 1);
    g_autoptr (GArray) mistakes = ajul_review_list_mistakes (review, 1);
    g_autoptr (AjulReview) stored = NULL;
    g_autofree char *before = ajul_review_to_json (review, record);
    g_autofree char *after = NULL;

    ajul_progress_save_review (ada, record->current, coach, review);
    stored = load_review (ada, record->current, coach);
    after = ajul_review_to_json (stored, record);
    g_assert_cmpstr (after, ==, before);
    g_assert_null (load_review (ada, record->current, stranger));
    g_assert_null (load_review (ada, record->current->parent, coach));

    tamper (ada, "UPDATE verdicts SET steps = replace(steps, 'A', 'E')");
    g_assert_null (load_review (ada, record->current, coach));

    n_mistakes += g_ascii_strcasecmp (record->names[0], "Ada") == 0 ? mistakes->len : 0;
    ajul_record_free (record);
  }

  assert_finds (ada, (AjulGameFilter){ .is_reviewed = TRUE }, "won family level");
  statistics = test_count (ada);
  g_assert_cmpuint (statistics->trends[AJUL_TREND_LOSS]->len, ==, 3);
  g_assert_cmpint (ajul_statistics_find_costliest (statistics), ==, AJUL_PART_FLOOR);
  for (AjulPart part = 0; part < AJUL_N_PARTS; part++)
    n_mistakes -= statistics->costs[part].count;
  g_assert_cmpuint (n_mistakes, ==, 0);

  test_coach_finish (coach, &script);
}

static AjulStanding
try_puzzle (AjulProgress *progress, const AjulPuzzle *puzzle, AjulTry attempt)
{
  g_autofree AjulStanding *standing = NULL;

  ajul_progress_try_puzzle_async (progress, puzzle, attempt, TEST_AWAITED);
  standing = test_await ();

  return *standing;
}

static void
test_puzzles (void)
{
  g_autoptr (AjulProgress) ada = test_progress_new (AJUL_FIRST_USER, "Ada");
  g_autoptr (AjulProgress) bo = test_progress_new (BO, "Bo");
  AjulPuzzle puzzles[3] = { 0 };
  AjulStanding standing;

  for (int i = 0; i < 3; i++) {
    rules_position_init (&puzzles[i].position, 2 + i, RULES_DEFAULT_SET, 0);
    puzzles[i].difficulty = AJUL_DIFFICULTY_MEDIUM;
  }

  g_assert_cmpint (try_puzzle (ada, &puzzles[0], AJUL_TRY_SEEN).rating, ==, 1200);
  g_assert_cmpint (try_puzzle (ada, &puzzles[0], AJUL_TRY_SOLVED).rating, ==, 1230);
  g_assert_cmpint (try_puzzle (ada, &puzzles[0], AJUL_TRY_SOLVED).rating, ==, 1230);
  g_assert_true (try_puzzle (ada, &puzzles[0], AJUL_TRY_FAILED).was_solved);
  g_assert_false (try_puzzle (bo, &puzzles[0], AJUL_TRY_SEEN).was_solved);
  g_assert_cmpuint (try_puzzle (ada, &puzzles[1], AJUL_TRY_SOLVED).streak, ==, 2);

  try_puzzle (ada, &puzzles[2], AJUL_TRY_FAILED);
  standing = try_puzzle (ada, &puzzles[2], AJUL_TRY_SOLVED);
  g_assert_cmpuint (standing.n_solved, ==, 3);
  g_assert_cmpuint (standing.streak, ==, 0);
  g_assert_cmpuint (standing.best_streak, ==, 2);
  g_assert_cmpint (standing.rating, ==, 1247);
}

/* The place of @card in the deck, or -1. */
static int
find_card (AjulProgress *progress, const AjulPuzzle *card)
{
  g_autoptr (GArray) deck = NULL;

  ajul_progress_draw_mistakes_async (progress, AJUL_N_PARTS, TEST_AWAITED);
  deck = test_await ();
  for (guint i = 0; i < deck->len; i++) {
    if (rules_position_equal (&g_array_index (deck, AjulMistake, i).position, &card->position))
      return (int) i;
  }

  return -1;
}

static void
test_deck (void)
{
  g_autoptr (AjulProgress) ada = test_progress_new (AJUL_FIRST_USER, "Ada");
  g_autoptr (AjulProgress) bo = test_progress_new (BO, "Bo");
  g_autoptr (AjulRecord) record = new_game (1, RULES_WALL_COLOURED, "Ada", "Cat", "master:level=4");
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (AjulReview) review = test_review (coach, record->current, 1);
  g_autoptr (GArray) mistakes = ajul_review_list_mistakes (review, 1);
  g_autoptr (GPtrArray) made = g_ptr_array_new ();
  AjulPuzzle cards[4] = { 0 };

  test_store ("game", record);
  ajul_progress_save_review (ada, record->current, coach, review);
  for (guint i = 0; i < G_N_ELEMENTS (cards); i++) {
    cards[i].position = g_array_index (mistakes, AjulMistake, i).position;
    cards[i].mistake = g_array_index (mistakes, AjulMistake, i).move;
  }
  g_assert_cmpint (find_card (ada, &cards[0]), >=, 0);
  g_assert_cmpint (find_card (bo, &cards[0]), ==, -1);

  g_assert_cmpuint (try_puzzle (ada, &cards[0], AJUL_TRY_SOLVED).n_tried, ==, 0);
  try_puzzle (ada, &cards[3], AJUL_TRY_FAILED);
  g_assert_cmpint (find_card (ada, &cards[3]), ==, 0);

  for (int i = 0; i < 4; i++) {
    try_puzzle (ada, &cards[3], AJUL_TRY_SOLVED);
    g_assert_cmpint (find_card (ada, &cards[3]), ==, -1);
    tamper (ada, "UPDATE cards SET due = due - 9 * 86400");
    g_assert_cmpint (find_card (ada, &cards[3]), ==, i < 3 ? 0 : -1);
  }
  g_assert_cmpint (find_card (ada, &cards[0]), ==, -1);

  g_ptr_array_add (made, &cards[2]);
  ajul_progress_discard_unfit (ada, mistakes, made, 1);
  g_assert_cmpint (find_card (ada, &cards[1]), ==, -1);
  g_assert_cmpint (find_card (ada, &cards[2]), >=, 0);

  test_coach_finish (coach, &script);
}

static void
keep_problem_cb (char **kept, const char *problem)
{
  g_assert_null (*kept);
  *kept = g_strdup (problem);
}

/* Returns what the player is told, once the library has been listed in spite of it. */
static char *
meet_fault (void)
{
  g_autoptr (AjulProgress) ada = test_progress_new (AJUL_FIRST_USER, "Ada");
  char *problem = NULL;

  g_signal_connect_swapped (ada, "problem", G_CALLBACK (keep_problem_cb), &problem);
  assert_finds (ada, (AjulGameFilter){ 0 }, "left won family level");
  g_assert_cmpint (find_user (ada, "Bo"), ==, BO);
  g_signal_handlers_disconnect_by_data (ada, &problem);

  return problem;
}

static void
test_damage (void)
{
  enum { PAGE = 4096 };
  g_autofree char *path = ajul_paths_user_data ("progress.db");

  fill_library ();
  for (int kind = 0; kind < 4; kind++) {
    g_autofree char *name =
      g_strdup_printf (kind == 0 ? "damaged/progress.db" : "damaged/%d-progress.db", kind + 1);
    g_autofree char *kept = ajul_paths_user_data (name);
    g_autofree char *bytes = NULL;
    g_autofree char *problem = NULL;
    gsize size;

    g_assert_null (meet_fault ());
    g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
    if (kind < 2)
      memset (bytes + kind * PAGE, 'x', size - kind * PAGE);
    else
      size = kind == 2 ? size / 2 : 0;
    g_assert_true (g_file_set_contents (path, bytes, (gssize) size, NULL));

    problem = meet_fault ();
    g_assert_nonnull (problem);
    g_assert_nonnull (strstr (problem, kept));
    g_assert_true (g_file_test (kept, G_FILE_TEST_EXISTS));
  }
}

static void
test_newer (void)
{
  g_autoptr (AjulProgress) ada = test_progress_new (AJUL_FIRST_USER, "Ada");
  g_autofree char *path = ajul_paths_user_data ("progress.db");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autofree char *problem = NULL;
  gsize sizes[2];

  fill_library ();
  tamper (ada, "PRAGMA user_version = 1000");
  g_assert_true (g_file_get_contents (path, &before, &sizes[0], NULL));
  problem = meet_fault ();
  g_assert_nonnull (strstr (problem, "newer version"));
  g_assert_true (g_file_get_contents (path, &after, &sizes[1], NULL));
  g_assert_cmpmem (before, sizes[0], after, sizes[1]);
}

static void
test_unwritable (void)
{
  g_autofree char *path = ajul_paths_user_data ("progress.db");
  g_autofree char *problem = NULL;

  fill_library ();
  g_assert_no_errno (g_mkdir (path, 0700));
  problem = meet_fault ();
  g_assert_nonnull (strstr (problem, "could not be saved"));
}

/* Solves puzzles for ever, and prints a line for each that has been saved. */
static void
write_for_ever (int id)
{
  g_autoptr (AjulProgress) progress = test_progress_new (id, "");
  AjulPuzzle puzzle = { 0 };

  rules_position_init (&puzzle.position, 2, RULES_DEFAULT_SET, 0);
  for (;;) {
    puzzle.position.boards[0].score++;
    try_puzzle (progress, &puzzle, AJUL_TRY_SOLVED);
    g_print ("saved\n");
  }
}

static GSubprocess *
start_writer (int id)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *number = g_strdup_printf ("%d", id);

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);

  return g_subprocess_launcher_spawn (launcher, NULL, "/proc/self/exe", "write", number, NULL);
}

static void
kill_writer (GSubprocess *writer, int id)
{
  g_autoptr (AjulProgress) progress = test_progress_new (id, "");
  g_autoptr (AjulStatistics) statistics = NULL;
  g_autofree char *problem = NULL;
  g_autofree char *rest = NULL;
  guint n_saved;
  char line[6];

  g_input_stream_read_all (g_subprocess_get_stdout_pipe (writer), line, sizeof line, NULL, NULL,
                           NULL);
  g_usleep ((gulong) g_test_rand_int_range (0, 30000));
  g_subprocess_force_exit (writer);
  g_assert_true (g_subprocess_communicate_utf8 (writer, NULL, NULL, &rest, NULL, NULL));
  n_saved = 1 + strlen (rest) / sizeof line;

  g_signal_connect_swapped (progress, "problem", G_CALLBACK (keep_problem_cb), &problem);
  statistics = test_count (progress);
  g_assert_null (problem);
  g_assert_cmpuint (statistics->puzzles.n_solved, >=, n_saved);
  g_assert_cmpuint (statistics->puzzles.n_solved, <=, n_saved + 1);
}

static void
test_two_processes_are_killed (void)
{
  for (int id = 2; id < 22; id += 2) {
    g_autoptr (GSubprocess) first = start_writer (id);
    g_autoptr (GSubprocess) second = start_writer (id + 1);

    kill_writer (first, id);
    kill_writer (second, id + 1);
  }
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "write"))
    write_for_ever ((int) g_ascii_strtoll (argv[2], NULL, 10));

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/progress/search-and-filters", test_search_and_filters);
  g_test_add_func ("/progress/files-are-the-truth", test_files_are_the_truth);
  g_test_add_func ("/progress/a-resigned-game-is-listed", test_a_resigned_game_is_listed);
  g_test_add_func ("/progress/statistics", test_statistics);
  g_test_add_func ("/progress/profiles", test_profiles);
  g_test_add_func ("/progress/reviews", test_reviews);
  g_test_add_func ("/progress/puzzles", test_puzzles);
  g_test_add_func ("/progress/deck", test_deck);
  g_test_add_func ("/progress/damage", test_damage);
  g_test_add_func ("/progress/newer", test_newer);
  g_test_add_func ("/progress/unwritable", test_unwritable);
  g_test_add_func ("/progress/two-processes-are-killed", test_two_processes_are_killed);

  return g_test_run ();
}
