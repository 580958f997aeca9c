/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session-test.h"

#include "base/ajul-paths.h"
#include "base/ajul-work.h"
#include "game/ajul-stand-in.h"
#include "rules/notation.h"
#include "store/record/ajul-record-file.h"

static char *home;

static void
remove_tree (const char *path)
{
  const char *command[] = { "rm", "-rf", path, NULL };

  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
}

void
test_init (int *argc, char ***argv)
{
  home = g_dir_make_tmp ("ajul-session.XXXXXX", NULL);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_CONFIG_HOME", home, TRUE);
  g_test_init (argc, argv, NULL);
}

static void
run_one (gconstpointer test)
{
  View view;

  view_open (&view);
  ((void (*) (View *)) test) (&view);
  view_close (&view);
  remove_tree (data_path (""));
}

void
test_add (const char *path, void (*test) (View *view))
{
  g_test_add_data_func (path, (gconstpointer) test, run_one);
}

int
test_run (void)
{
  int status = g_test_run ();

  remove_tree (home);

  return status;
}

static void
news_cb (View *view, const char *text)
{
  g_string_append_printf (view->said, "%s\n", text);
}

static void
problem_cb (View *view, const char *heading, const char *text)
{
  g_string_append_printf (view->said, "%s: %s\n", heading, text);
}

static void
ask_cb (View *view)
{
  view->n_questions++;
}

void
view_open (View *view)
{
  *view = (View){ ajul_session_stack_new (NULL), g_string_new (NULL) };
  g_signal_connect_swapped (view->stack, "news", G_CALLBACK (news_cb), view);
  g_signal_connect_swapped (view->stack, "problem", G_CALLBACK (problem_cb), view);
  g_signal_connect_swapped (view->stack, "ask", G_CALLBACK (ask_cb), view);
}

void
view_close (View *view)
{
  AjulSession *top = view_top (view);

  if (top != NULL)
    g_object_add_weak_pointer (G_OBJECT (top), (gpointer *) &top);
  g_assert_finalize_object (view->stack);
  g_assert_null (top);
  g_string_free (view->said, TRUE);
  settle ();
}

AjulSession *
view_top (View *view)
{
  return ajul_session_stack_get_top (view->stack);
}

AjulSession *
view_show (View *view, AjulSession *session)
{
  ajul_session_stack_show (view->stack, session);
  settle ();

  return session;
}

AjulSession *
view_show_text (View *view, const char *text)
{
  ajul_open_record (view->stack, read_record (text), NULL);
  settle ();

  return view_top (view);
}

AjulSession *
view_open_stored (View *view)
{
  g_autoptr (GPtrArray) games = list_files ("games", ".ajul");
  g_autoptr (GFile) file = NULL;

  g_assert_cmpuint (games->len, ==, 1);
  file = g_file_new_for_path (games->pdata[0]);
  ajul_open_stored (view->stack, file);
  settle ();
  g_assert_nonnull (view_top (view));

  return view_top (view);
}

void
settle (void)
{
  do
    ajul_work_flush ();
  while (g_main_context_iteration (NULL, FALSE));
}

AjulRecord *
read_record (const char *text)
{
  g_autoptr (GError) error = NULL;
  AjulRecord *record = ajul_record_read (text, strlen (text), NULL, &error);

  g_assert_no_error (error);

  return record;
}

char *
read_case (const char *name)
{
  return read_file (g_test_get_filename (G_TEST_DIST, "game", "cases", name, NULL));
}

char *
export_text (AjulSession *session)
{
  g_autoptr (AjulRecord) record = ajul_session_export (session);

  return ajul_record_write (record, AJUL_WRITE_ALL);
}

const char *
data_path (const char *name)
{
  g_autofree char *path = ajul_paths_user_data (name);

  return g_intern_string (path);
}

char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

void
write_file (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

GPtrArray *
list_files (const char *folder, const char *suffix)
{
  g_autoptr (GDir) dir = g_dir_open (data_path (folder), 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (data_path (folder), name, NULL));
  }

  return paths;
}

guint
count_files (const char *folder, const char *suffix)
{
  g_autoptr (GPtrArray) paths = list_files (folder, suffix);

  return paths->len;
}

void
play (AjulSession *session, const char *move)
{
  AjulCursor *cursor = ajul_session_get_cursor (session);

  WAIT_UNTIL (ajul_cursor_get_input_seat (cursor) != RULES_NO_SEAT);
  g_assert_true (ajul_cursor_play (
    cursor, move != NULL
              ? rules_move_read (move, strlen (move))
              : ajul_stand_in_move (&ajul_session_get_node (session)->snapshot->position)));
  settle ();
}

AjulNode *
get_present (AjulSession *session)
{
  return ajul_session_get_record (session)->current;
}
