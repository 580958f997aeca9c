/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* The window as add-ins see it, its fit on a phone, and that all of it is freed. */

#include "../table/view-parts.h"
#include "session/ajul-opening.h"
#include "store/record/ajul-record-reader.h"
#include "ui/ajul-application.h"
#include "ui/ajul-settings.h"
#include "ui/widgets/ajul-move-picture.h"

enum { PHONE_WIDTH = 360, PHONE_HEIGHT = 640 };

#define DEAL "Deal: AABB BBCC CCDD DDEE AAEE\n"
#define TWO_PEOPLE "Ajul: 1\nPlayers: 2\nSeed: 1\nName 1: Ada\n" DEAL
#define LONG_NAME "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static AjulApplication *application;

/* A player that fails its first turn, thinks for ever in the next, and notes when it leaves. */
G_DECLARE_FINAL_TYPE (TestActor, test_actor, TEST, ACTOR, AjulActor)

struct _TestActor {
  AjulActor parent_instance;

  int n_turns;
  gboolean left;
};

G_DEFINE_FINAL_TYPE (TestActor, test_actor, AJUL_TYPE_ACTOR)

static void
test_actor_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  TestActor *self = TEST_ACTOR (actor);

  self->left |= message->kind == AJUL_MESSAGE_LEAVE;

  if (message->kind == AJUL_MESSAGE_TURN && self->n_turns++ == 0) {
    g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_FAILED, "<b>&%s");

    ajul_runtime_fail (runtime, message->ticket, error);
  }
}

static void
test_actor_class_init (TestActorClass *klass)
{
  AJUL_ACTOR_CLASS (klass)->receive = test_actor_receive;
}

static void
test_actor_init (TestActor *self)
{
}

static AjulRecord *
read_record (const char *text)
{
  g_autoptr (GError) error = NULL;
  AjulRecord *record = ajul_record_read (text, strlen (text), NULL, &error);

  g_assert_no_error (error);

  return record;
}

static AjulWindow *
open_window (const char *text)
{
  AjulWindow *window = ajul_application_create_window (application);

  ajul_open_record (ajul_window_get_stack (window), read_record (text), NULL);

  return window;
}

static void
destroy_and_await_finalize (gpointer window)
{
  g_object_add_weak_pointer (window, &window);
  gtk_window_destroy (window);
  WAIT_UNTIL (window == NULL);
}

static void
activate (AjulWindow *window, const char *action)
{
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), action));
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
}

static void
test_stepping_aside (void)
{
  AjulWindow *window = open_window (TWO_PEOPLE);
  AjulSession *game = ajul_window_get_session (window);
  g_autoptr (TestActor) teacher = g_object_new (test_actor_get_type (), NULL);

  activate (window, "tutorial");
  ajul_runtime_set_seat (ajul_window_find (window, AJUL_TYPE_RUNTIME), 1, AJUL_ACTOR (teacher),
                         NULL, NULL);
  g_assert_true (ajul_runtime_get_paused (ajul_session_get_runtime (game)));
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Tutorial");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "undo"));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "resign"));

  activate (window, "back-to-game");
  g_assert_true (ajul_window_get_session (window) == game);
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "resign"));
  g_assert_false (ajul_runtime_get_paused (ajul_session_get_runtime (game)));
  g_assert_true (teacher->left);

  destroy_and_await_finalize (window);
}

static const char *
get_trouble (AjulWindow *window)
{
  return ajul_banners_get_text (ajul_window_get_banners (window), "win.replace(0)");
}

static void
test_fault_retry_and_close (void)
{
  AjulWindow *window = open_window (TWO_PEOPLE);
  g_autoptr (TestActor) player = g_object_new (test_actor_get_type (), NULL);

  ajul_runtime_set_seat (ajul_window_find (window, AJUL_TYPE_RUNTIME), 0, AJUL_ACTOR (player),
                         "Ada", NULL);
  WAIT_UNTIL (get_trouble (window) != NULL);
  g_assert_cmpstr (get_trouble (window), ==, "Ada could not move: <b>&%s");

  activate (window, "retry");
  g_assert_null (get_trouble (window));
  WAIT_UNTIL (player->n_turns == 2);

  /* No turn of the main loop lies between closing and the end of the thinking. */
  gtk_window_close (GTK_WINDOW (window));
  g_assert_true (player->left);
}

static gboolean
drop (AjulWindow *window, const GValue *value)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  gboolean taken = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_DROP_TARGET (controller))
      g_signal_emit_by_name (controller, "drop", value, 0.0, 0.0, &taken);
  }

  return taken;
}

static void
test_drop (void)
{
  AjulWindow *window = open_window (TWO_PEOPLE);
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "dropped.ajul", NULL);
  g_auto (GValue) text = G_VALUE_INIT;
  g_auto (GValue) file = G_VALUE_INIT;

  g_value_set_string (g_value_init (&text, G_TYPE_STRING), "Ajul: 1\nPlayers: 3\n");
  g_assert_true (drop (window, &text));
  g_assert_cmpint (
    ajul_record_get_n_seats (ajul_session_get_record (ajul_window_get_session (window))), ==, 3);

  g_assert_true (g_file_set_contents (path, "Ajul: 1\nPlayers: 4\nRated: yes\n", -1, NULL));
  g_value_take_object (g_value_init (&file, G_TYPE_FILE), g_file_new_for_path (path));
  g_assert_true (drop (window, &file));
  WAIT_UNTIL (ajul_record_get_n_seats (ajul_session_get_record (ajul_window_get_session (window)))
              == 4);
  g_assert_false (ajul_session_get_record (ajul_window_get_session (window))->rated);

  destroy_and_await_finalize (window);
}

static void
assert_fits_phone (gpointer window)
{
  GtkWidget *content = gtk_window_get_child (window);
  int width;
  int height;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_test_message ("%s needs a width of %d", G_OBJECT_TYPE_NAME (window), width);
  g_assert_cmpint (width, <=, PHONE_WIDTH);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, PHONE_WIDTH, &height, NULL, NULL, NULL);
  g_assert_cmpint (height, <=, PHONE_HEIGHT);
}

static GtkWindow *
find_dialog (AjulWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l != NULL; l = l->next) {
    if (gtk_window_get_transient_for (l->data) == GTK_WINDOW (window))
      return l->data;
  }

  g_assert_not_reached ();
}

static void
test_fit (void)
{
  static const char *const dialogs[] = { "hand-over",   "library", "new-game",
                                         "preferences", "resign",  "shortcuts" };
  AjulWindow *window = open_window ("Ajul: 1\nPlayers: 4\nClock: 6000+5\nSeat 2: missing\n"
                                    "Name 1: " LONG_NAME "\nName 2: " LONG_NAME "\n");

  ajul_side_pane_show (ajul_window_get_pane (window), "moves");
  assert_fits_phone (window);

  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++) {
    activate (window, dialogs[i]);
    assert_fits_phone (find_dialog (window));
    destroy_and_await_finalize (find_dialog (window));
  }

  for (int seat = 1; seat < RULES_MAX_SEATS; seat++)
    ajul_runtime_resign (ajul_window_find (window, AJUL_TYPE_RUNTIME), seat);

  WAIT_UNTIL (g_strcmp0 (ajul_side_pane_get_visible_page (ajul_window_get_pane (window)), "result")
              == 0);
  assert_fits_phone (window);

  activate (window, "rematch");
  g_assert_null (ajul_side_pane_get_visible_page (ajul_window_get_pane (window)));

  destroy_and_await_finalize (window);
}

static GtkWidget *
find_label (GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible (widget))
    return NULL;
  if (GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL)
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child, text);

  return found;
}

static gboolean
has_move_picture (GtkWidget *widget)
{
  gboolean found = AJUL_IS_MOVE_PICTURE (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !found;
       child = gtk_widget_get_next_sibling (child))
    found = has_move_picture (child);

  return found;
}

static void
test_looking_back_while_the_game_goes_on (void)
{
  AjulWindow *window = ajul_application_create_window (application);
  AjulSessionStack *stack = ajul_window_get_stack (window);
  AjulSession *session = ajul_open_loaded (
    stack, read_record ("Ajul: 1\nPlayers: 4\nSeed: 1\nClock: 6000+5\nName 1: Ada\nRated: yes\n"),
    NULL);
  AjulPlayback *playback = ajul_session_get_playback (session);
  AjulRuntime *runtime = ajul_session_get_runtime (session);
  GtkWidget *root = GTK_WIDGET (window);
  int n_moves;

  ajul_session_stack_show (stack, session);
  ajul_side_pane_show (ajul_window_get_pane (window), "moves");
  WAIT_UNTIL (ajul_runtime_get_input_seat (runtime) != RULES_NO_SEAT);
  activate (window, "go-first");
  g_assert_nonnull (find_label (root, "You are looking back, and it is your turn."));
  g_assert_nonnull (find_label (root, "Back to Present"));
  assert_fits_phone (window);

  ajul_runtime_play (runtime, *ajul_game_get_moves (ajul_runtime_get_game (runtime), &n_moves));
  WAIT_UNTIL (has_move_picture (GTK_WIDGET (ajul_window_get_pane (window))));
  g_assert_cmpuint (ajul_game_get_node (ajul_playback_get_game (playback))->depth, ==, 0);

  /* Views that were taken off the playback find it as it has become. */
  g_object_set (ajul_window_get_table_view (window), "playback", NULL, NULL);
  activate (window, "play-on");
  g_object_set (ajul_playback_get_seat (playback, 0), "away", TRUE, NULL);
  g_object_set (ajul_window_get_table_view (window), "playback", playback, NULL);
  g_assert_nonnull (find_label (
    GTK_WIDGET (gtk_widget_get_template_child (root, AJUL_TYPE_WINDOW, "status")), " takes "));
  g_assert_cmpint (find_stage (ajul_window_get_table_view (window))->seats[0].state, ==,
                   AJUL_SHOWN_AWAY);
  g_assert_null (find_label (root, "You are looking back"));
  g_assert_null (find_label (root, "Back to Present"));

  destroy_and_await_finalize (window);
}

static void
test_dialog_outlives_its_parent (void)
{
  AjulWindow *window = open_window (TWO_PEOPLE);
  g_autoptr (GtkWindow) dialog = NULL;

  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) > 0);
  ajul_window_show_error (window, "Heading", "Body");
  dialog = g_object_ref (find_dialog (window));
  destroy_and_await_finalize (window);
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (dialog)));
  g_assert_null (gtk_window_get_transient_for (dialog));
}

static GtkWidget *
build_page (gpointer data)
{
  return adw_bin_new ();
}

static void
list_parts (GtkWidget *widget, GPtrArray *parts)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    g_ptr_array_add (parts, child);
    list_parts (child, parts);
  }
}

static void
test_part_of_a_tab_outlives_it (void)
{
  AjulWindow *window = open_window (TWO_PEOPLE);
  GtkWidget *switcher = gtk_widget_get_first_child (GTK_WIDGET (ajul_window_get_pane (window)));
  guint n_parts = 1;

  ajul_side_pane_show (ajul_window_get_pane (window), "moves");

  for (guint i = 0; i < 2 * n_parts; i++) {
    g_autoptr (GPtrArray) parts = g_ptr_array_new ();
    g_autoptr (GtkWidget) part = NULL;

    WAIT_UNTIL (gtk_widget_get_width (gtk_widget_get_first_child (switcher)) > 0);
    list_parts (gtk_widget_get_first_child (switcher), parts);
    n_parts = parts->len;
    part = g_object_ref (parts->pdata[i / 2]);

    if (i % 2 == 0)
      ajul_side_pane_add (ajul_window_get_pane (window), "extra", "Extra", "starred-symbolic",
                          build_page, NULL);
    else
      ajul_side_pane_remove (ajul_window_get_pane (window), "extra");
  }

  g_assert_cmpuint (n_parts, >, 1);
  destroy_and_await_finalize (window);
}

/* Some widths of heading make later libadwaita's layout warn. */
static void
test_headings_of_every_width (void)
{
  const char *words = "Part of the Game May Be Missing, or More of It";
  AjulWindow *window = open_window (TWO_PEOPLE);

  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) > 0);

  for (gsize length = 20; length < strlen (words); length += 2) {
    g_autofree char *heading = g_strndup (words, length);
    GtkWindow *dialog;

    ajul_window_show_error (window, heading, "Body");
    dialog = find_dialog (window);
    WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (dialog)) > 0);
    g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (dialog)), <,
                     gtk_widget_get_width (GTK_WIDGET (window)));
    destroy_and_await_finalize (dialog);
  }

  destroy_and_await_finalize (window);
}

int
main (int argc, char *argv[])
{
  g_autoptr (GSettings) settings = ajul_settings_new (NULL);
  int status;

  g_test_init (&argc, &argv, NULL);
  g_settings_set_boolean (settings, "launched", TRUE);
  g_settings_set_boolean (settings, "sounds", FALSE);
  g_settings_set_double (settings, "animation-speed", 0);

  application = ajul_application_new (settings, TRUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  WAIT_UNTIL (ajul_application_get_players_listed (application));

  g_test_add_func ("/window/stepping-aside", test_stepping_aside);
  g_test_add_func ("/window/fault-retry-and-close", test_fault_retry_and_close);
  g_test_add_func ("/window/drop", test_drop);
  g_test_add_func ("/window/fit", test_fit);
  g_test_add_func ("/window/looking-back-while-the-game-goes-on",
                   test_looking_back_while_the_game_goes_on);
  g_test_add_func ("/window/dialog-outlives-its-parent", test_dialog_outlives_its_parent);
  g_test_add_func ("/window/headings-of-every-width", test_headings_of_every_width);
  g_test_add_func ("/window/part-of-a-tab-outlives-it", test_part_of_a_tab_outlives_it);
  status = g_test_run ();

  ajul_work_flush ();
  g_object_unref (application);

  return status;
}
