/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/ajul-paths.h"
#include "coach/progress/ajul-library.h"
#include "game/ajul-cursor.h"
#include "record-testing.h"
#include "session/ajul-keeper.h"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* What a window holds. */
typedef struct {
  AjulRuntime *runtime;
  AjulKeeper *keeper;
} Window;

static void
store_result_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static AjulStoredGame *
resume (void)
{
  g_autoptr (GAsyncResult) result = NULL;

  ajul_storage_resume_async (AJUL_FIRST_USER, store_result_cb, &result);
  WAIT_UNTIL (result != NULL);

  return ajul_work_finish (result, NULL);
}

static void
assert_nothing_to_resume (void)
{
  g_autoptr (AjulStoredGame) game = resume ();

  g_assert_null (game->record);
  g_assert_null (game->warning);
}

static void
count_cb (int *count)
{
  (*count)++;
}

static GPtrArray *
load_library (guint n_expected)
{
  g_autoptr (AjulProgress) progress =
    ajul_progress_new (&(AjulUser){ AJUL_FIRST_USER, (char *) "" });
  g_autoptr (GAsyncResult) result = NULL;
  GPtrArray *library;

  ajul_progress_search_async (progress, &(AjulGameFilter){ 0 }, NULL, store_result_cb, &result);
  WAIT_UNTIL (result != NULL);
  library = ajul_work_finish (result, NULL);
  g_assert_cmpuint (library->len, ==, n_expected);

  return library;
}

static const AjulRecord *
get_record (const Window *window)
{
  return ajul_game_get_record (ajul_runtime_get_game (window->runtime));
}

static gboolean
is_idle (const Window *window)
{
  return ajul_runtime_get_input_seat (window->runtime) != RULES_NO_SEAT
         || (ajul_snapshot_is_finished (get_record (window)->current->snapshot)
             && !ajul_runtime_get_held (window->runtime));
}

static void
play (Window *window, int n_moves)
{
  AjulGame *game = ajul_runtime_get_game (window->runtime);

  WAIT_UNTIL (is_idle (window));

  for (; n_moves > 0 && !ajul_game_is_finished (game); n_moves--) {
    const AjulNode *before = ajul_game_get_node (game);
    int n_legal = 0;

    g_assert_true (ajul_runtime_play (window->runtime, *ajul_game_get_moves (game, &n_legal)));
    WAIT_UNTIL (ajul_game_get_node (game) != before && is_idle (window));
  }
}

static Window
open_window (AjulRecord *record, AjulClaim *claim, int n_moves)
{
  Window window = { ajul_runtime_new (record) };

  window.keeper = ajul_keeper_new (window.runtime);
  ajul_keeper_set_claim (window.keeper, claim);
  ajul_keeper_start (window.keeper, TRUE);
  play (&window, n_moves);

  return window;
}

static Window
open_new_game (const char *name, int n_moves)
{
  AjulRecord *record = testing_record_new (2, RULES_WALL_COLOURED);

  record->names[0] = g_strdup (name);

  return open_window (record, NULL, n_moves);
}

static void
close_window (Window *window)
{
  g_assert_finalize_object (window->keeper);
  g_assert_finalize_object (window->runtime);
  ajul_work_flush ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
assert_saved (const Window *window)
{
  g_autoptr (GFile) file = ajul_keeper_dup_file (window->keeper);
  g_autoptr (AjulRecord) saved = ajul_record_load (file, NULL, NULL, NULL);

  testing_assert_same_game (get_record (window), saved);
}

static void
test_resume (void)
{
  Window window;
  AjulCursor *cursor;
  g_autoptr (AjulRecord) left = NULL;
  g_autoptr (AjulStoredGame) game = NULL;

  assert_nothing_to_resume ();
  g_ptr_array_unref (load_library (0));
  window = open_new_game ("Ada", 30);
  assert_saved (&window);
  cursor = ajul_cursor_new (window.runtime);
  g_object_set (cursor, "can-branch", TRUE, NULL);
  g_assert_true (ajul_cursor_undo (cursor));
  g_object_unref (cursor);
  WAIT_UNTIL (ajul_runtime_get_browsing (window.runtime));
  left = ajul_record_copy (get_record (&window));
  close_window (&window);

  game = resume ();
  testing_assert_same_game (left, game->record);
  g_assert_cmpstr (game->record->names[0], ==, "Ada");

  /* It goes on in the same file, and is not resumed once it is over. */
  window = open_window (g_steal_pointer (&game->record), g_steal_pointer (&game->claim), G_MAXINT);
  close_window (&window);
  assert_nothing_to_resume ();
  g_ptr_array_unref (load_library (1));
}

static void
test_two_windows (void)
{
  Window first = open_new_game ("Ada", 3);
  Window second;
  g_autoptr (GFile) file = ajul_keeper_dup_file (first.keeper);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (AjulStoredGame) game = NULL;

  assert_nothing_to_resume ();

  ajul_storage_open_async (file, store_result_cb, &result);
  WAIT_UNTIL (result != NULL);
  game = ajul_work_finish (result, NULL);
  g_assert_null (game->claim);

  second = open_window (g_steal_pointer (&game->record), NULL, 2);
  assert_saved (&first);
  assert_saved (&second);
  close_window (&first);
  close_window (&second);
}

static gboolean
delete_entry (AjulLibraryEntry *entry, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ajul_storage_delete_async (entry->path, store_result_cb, &result);
  WAIT_UNTIL (result != NULL);

  return ajul_work_succeeded (result, error);
}

static void
test_library (void)
{
  AjulRecord *old =
    testing_read ("Ajul: 1\nPlayers: 3\nName 1: \033Old\nDate: 2001-02-03T12:00:00Z\n");
  Window windows[] = { open_window (old, NULL, 2), open_new_game ("Blank", 0),
                       open_new_game ("Ada", G_MAXINT) };
  AjulLibraryEntry *newer, *older;
  g_autoptr (AjulRecord) finished = NULL;
  g_autoptr (AjulRecord) left = NULL;
  g_autoptr (GPtrArray) library = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 2; i++)
    ajul_keeper_retire (windows[i].keeper);
  g_assert_null (ajul_keeper_dup_file (windows[1].keeper));
  assert_nothing_to_resume ();

  library = load_library (2);
  newer = library->pdata[0];
  older = library->pdata[1];
  finished = ajul_library_entry_dup_outline (newer);
  left = ajul_library_entry_dup_outline (older);
  g_assert_true (ajul_record_is_finished (finished));
  g_assert_true (newer->is_open);
  g_assert_false (older->is_open);
  g_assert_cmpstr (left->names[0], ==, "Old");
  g_assert_null (left->names[2]);
  g_assert_cmpint (older->time, ==, 981201600);
  g_assert_false (ajul_record_is_finished (left));

  g_assert_false (delete_entry (newer, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  g_assert_true (delete_entry (older, NULL));
  g_ptr_array_unref (load_library (1));

  for (gsize i = 0; i < G_N_ELEMENTS (windows); i++)
    close_window (&windows[i]);
}

static void
assert_contents (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

/* Leaves two games in play, spoils the later one with @text, and returns its path. */
static char *
leave_spoilt_game (const char *text)
{
  Window sound = open_new_game ("Ada", 1);
  Window spoilt = open_new_game ("Bo", 1);
  g_autoptr (GFile) earlier = ajul_keeper_dup_file (sound.keeper);
  g_autoptr (GFile) file = ajul_keeper_dup_file (spoilt.keeper);

  close_window (&sound);
  close_window (&spoilt);
  g_assert_true (
    g_file_set_attribute_uint64 (earlier, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));

  return g_file_get_path (file);
}

static void
test_damaged (void)
{
  static const char text[] = "Ajul: 1\nPlayers: 2\nDeal: AB";
  g_autofree char *path = leave_spoilt_game (text);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = ajul_paths_user_data ("damaged");
  g_autofree char *kept = g_build_filename (folder, name, NULL);
  g_autoptr (AjulStoredGame) game = resume ();

  g_assert_cmpstr (game->record->names[0], ==, "Ada");
  g_assert_nonnull (strstr (game->warning, kept));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  assert_contents (kept, text);
  assert_nothing_to_resume ();
}

static void
test_newer (void)
{
  g_autofree char *path = leave_spoilt_game ("Ajul: 3\n");
  g_autoptr (AjulStoredGame) game = resume ();

  g_assert_nonnull (strstr (game->warning, "newer format"));
  assert_contents (path, "Ajul: 3\n");
}

static void
test_library_tells_of_unreadable_games (void)
{
  static const char *const cases[][2] = {
    { "Ajul: 3\n", ".ajul:1: This record has the newer format" },
    { "Ajul: 1\nPlayers: 9\n", ".ajul:2: " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = leave_spoilt_game (cases[i][0]);
    g_autoptr (GPtrArray) library = load_library (i + 2);
    AjulLibraryEntry *entry = NULL;

    for (guint row = 0; entry == NULL || entry->fault == NULL; row++) {
      g_assert_cmpuint (row, <, library->len);
      entry = library->pdata[row];
    }

    g_assert_null (ajul_library_entry_dup_outline (entry));
    g_assert_true (g_str_has_prefix (entry->fault, path));
    g_assert_nonnull (strstr (entry->fault, cases[i][1]));
    assert_contents (path, cases[i][0]);

    g_assert_true (delete_entry (entry, NULL));
    g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  }
}

/* Returns the earlier limit. Unlike permissions, it binds root too. */
static rlim_t
limit_file_size (rlim_t size)
{
  struct rlimit limit;
  rlim_t earlier;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  earlier = limit.rlim_cur;
  limit.rlim_cur = size;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  return earlier;
}

static void
test_failing_disk (void)
{
  Window window = open_new_game ("Ada", 2);
  g_autoptr (GFile) file = ajul_keeper_dup_file (window.keeper);
  g_autofree char *last_good = ajul_record_write (get_record (&window), AJUL_WRITE_ALL);
  rlim_t usual = limit_file_size (strlen (last_good) / 2);
  int n_notices = 0;
  gboolean saved;

  g_signal_connect_swapped (window.keeper, "notify::error", G_CALLBACK (count_cb), &n_notices);
  play (&window, 3);
  saved = ajul_keeper_flush (window.keeper);
  limit_file_size (usual);

  g_assert_false (saved);
  g_assert_cmpint (n_notices, ==, 1);
  assert_contents (g_file_peek_path (file), last_good);

  play (&window, 1);
  WAIT_UNTIL (ajul_keeper_get_error (window.keeper) == NULL);
  g_assert_cmpint (n_notices, ==, 2);
  assert_saved (&window);
  close_window (&window);
}

static void
test_folder_removed (void)
{
  Window window = open_new_game ("Ada", 2);
  g_autoptr (GFile) file = ajul_keeper_dup_file (window.keeper);
  g_autofree char *folder = ajul_paths_user_data ("games");
  g_autofree char *mark = g_strconcat (g_file_peek_path (file), ".playing", NULL);

  g_assert_no_errno (g_unlink (mark));
  g_assert_no_errno (g_unlink (g_file_peek_path (file)));
  g_assert_no_errno (g_rmdir (folder));
  play (&window, 1);
  assert_saved (&window);
  close_window (&window);
}

static void
test_save_as (void)
{
  g_autoptr (AjulRecord) record = testing_record_new_random (4);
  g_autofree char *text = ajul_record_write (record, AJUL_WRITE_ALL);
  g_autofree char *path = g_build_filename (g_get_home_dir (), "game.ajul", NULL);
  g_autoptr (GFile) link = g_file_new_build_filename (g_get_home_dir (), "link.ajul", NULL);
  g_autoptr (GFile) pipe = g_file_new_build_filename (g_get_home_dir (), "pipe", NULL);
  g_autoptr (GAsyncResult) saving = NULL;
  g_autoptr (GAsyncResult) loading = NULL;
  g_autoptr (AjulRecord) loaded = NULL;
  GStatBuf status;

  g_assert_true (g_file_set_contents_full (path, "old", -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_true (g_file_make_symbolic_link (link, path, NULL, NULL));

  ajul_record_save_async (record, link, store_result_cb, &saving);
  WAIT_UNTIL (saving != NULL);
  g_assert_true (ajul_work_succeeded (saving, NULL));
  assert_contents (path, text);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);

  ajul_record_load_async (link, NULL, store_result_cb, &loading);
  WAIT_UNTIL (loading != NULL);
  loaded = ajul_record_load_finish (loading, NULL, NULL, NULL);
  testing_assert_same_game (record, loaded);

  g_assert_no_errno (mkfifo (g_file_peek_path (pipe), 0600));
  g_assert_false (ajul_record_save (record, pipe, NULL));

  /* A file that could not be opened again must not replace one that can. */
  record->title = g_strnfill (AJUL_RECORD_MAX_SIZE, 'x');
  g_assert_false (ajul_record_save (record, link, NULL));
  assert_contents (path, text);
}

static void
test_name_in_warnings (void)
{
  const char *text = "Ajul: 1\nPlayers: 2\nWall type: grey\n";
  g_autofree char *path = g_build_filename (g_get_home_dir (), "\u05e9\u05e8\u05d4.ajul", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (AjulStoredGame) game = NULL;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  ajul_storage_open_async (file, store_result_cb, &result);
  WAIT_UNTIL (result != NULL);
  game = ajul_work_finish (result, NULL);

  g_assert_nonnull (game);
  g_assert_true (g_str_has_prefix (game->skipped[0],
                                   "\xe2\x80\x8e\xe2\x81\xa8\u05e9\u05e8\u05d4.ajul\xe2\x81\xa9:"));
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }

  g_assert_no_errno (g_remove (path));
}

/* In place of G_TEST_OPTION_ISOLATE_DIRS, which leaks from the second test on. */
static void
run_in_empty_home (gconstpointer test)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  ((GTestFunc) test) ();
  ajul_work_flush ();
  remove_tree (g_get_home_dir ());
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("ajul-storage-XXXXXX", NULL);

  g_setenv ("HOME", home, TRUE);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/storage/resume", test_resume, run_in_empty_home);
  g_test_add_data_func ("/storage/two-windows", test_two_windows, run_in_empty_home);
  g_test_add_data_func ("/storage/library", test_library, run_in_empty_home);
  g_test_add_data_func ("/storage/damaged", test_damaged, run_in_empty_home);
  g_test_add_data_func ("/storage/newer", test_newer, run_in_empty_home);
  g_test_add_data_func ("/storage/unreadable", test_library_tells_of_unreadable_games,
                        run_in_empty_home);
  g_test_add_data_func ("/storage/failing-disk", test_failing_disk, run_in_empty_home);
  g_test_add_data_func ("/storage/folder-removed", test_folder_removed, run_in_empty_home);
  g_test_add_data_func ("/storage/save-as", test_save_as, run_in_empty_home);
  g_test_add_data_func ("/storage/name-in-warnings", test_name_in_warnings, run_in_empty_home);

  return g_test_run ();
}
