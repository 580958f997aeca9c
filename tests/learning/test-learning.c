/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Each of the coach's features fits a phone, and is freed when its window closes in mid-work. */

#include "session/ajul-opening.h"
#include "store/record/ajul-record-reader.h"
#include "ui/ajul-application.h"
#include "ui/ajul-settings.h"

enum { PHONE_WIDTH = 360, PHONE_HEIGHT = 640 };

#define GAME                                                                                       \
  "Ajul: 1\nPlayers: 4\nWall: grey\nSeed: 1\nName 1: WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\nDeal: AABB BBCC CCDD DDEE AAEE AABB BBCC CCDD DDEE\nMoves: 1A2\n"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

typedef struct {
  const char *action;
  const char *page; /* that it opens; NULL for a dialog */
} Feature;

static AjulApplication *application;

static AjulWindow *
open_feature (const char *action)
{
  AjulWindow *window = ajul_application_create_window (application);

  ajul_open_record (ajul_window_get_stack (window),
                    ajul_record_read (GAME, strlen (GAME), NULL, NULL), NULL);
  WAIT_UNTIL (g_action_group_get_action_enabled (G_ACTION_GROUP (window), action)
              && ajul_runtime_get_input_seat (ajul_window_find (window, AJUL_TYPE_RUNTIME))
                   != RULES_NO_SEAT);
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);

  return window;
}

static GtkWindow *
find_dialog (AjulWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l != NULL; l = l->next) {
    if (gtk_window_get_transient_for (l->data) == GTK_WINDOW (window))
      return l->data;
  }

  return NULL;
}

static void
assert_fits_phone (GtkWindow *window)
{
  GtkWidget *content = gtk_window_get_child (window);
  int size;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &size, NULL, NULL, NULL);
  g_assert_cmpint (size, <=, PHONE_WIDTH);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, PHONE_WIDTH, &size, NULL, NULL, NULL);
  g_assert_cmpint (size, <=, PHONE_HEIGHT);
}

static void
close_and_await_finalize (gpointer window)
{
  gpointer dialog = NULL;

  g_set_weak_pointer (&dialog, find_dialog (window));
  g_object_add_weak_pointer (window, &window);
  gtk_window_destroy (window);
  WAIT_UNTIL (window == NULL && dialog == NULL);
}

static void
test_fit (gconstpointer data)
{
  const Feature *feature = data;
  AjulWindow *window = open_feature (feature->action);

  if (feature->page != NULL) {
    WAIT_UNTIL (
      g_strcmp0 (ajul_side_pane_get_visible_page (ajul_window_get_pane (window)), feature->page)
      == 0);
    assert_fits_phone (GTK_WINDOW (window));
  } else {
    WAIT_UNTIL (find_dialog (window) != NULL);
    assert_fits_phone (find_dialog (window));
  }

  close_and_await_finalize (window);
}

static void
test_close_while_waiting (void)
{
  static const char *const actions[] = { "hint", "threat",     "daily-puzzle",
                                         "deck", "rated-game", "review" };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    close_and_await_finalize (open_feature (actions[i]));
}

/* The main loop does not turn meanwhile, so what the threads report is waiting when the page goes.
 */
static void
test_leave_review_with_news_waiting (void)
{
  for (gulong ms = 0; ms <= 400; ms += 100) {
    AjulWindow *window = open_feature ("review");

    g_usleep (ms * G_TIME_SPAN_MILLISECOND);
    g_action_group_activate_action (G_ACTION_GROUP (window), "back-to-game", NULL);
    WAIT_UNTIL (ajul_runtime_get_input_seat (ajul_window_find (window, AJUL_TYPE_RUNTIME))
                != RULES_NO_SEAT);
    g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Ajul");
    close_and_await_finalize (window);
  }
}

static void
test_close_during_a_film (void)
{
  AjulWindow *window = open_feature ("go-first");

  ajul_side_pane_show (ajul_window_get_pane (window), "moves");
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (ajul_window_get_pane (window))) > 0);
  g_action_group_activate_action (G_ACTION_GROUP (window), "film", NULL);
  close_and_await_finalize (window);
}

int
main (int argc, char *argv[])
{
  static const Feature features[] = {
    { "analysis", "analysis" },
    { "daily-puzzle", "puzzle" },
    { "review", "review" },
    { "tutorial", "tutorial" },
    { "follow" },
    { "library" },
    { "new-puzzle" },
    { "notes" },
    { "profiles" },
    { "rated-game" },
    { "rules" },
    { "set-up" },
    { "statistics" },
  };
  g_autoptr (GSettings) settings = ajul_settings_new (NULL);
  int status;

  g_test_init (&argc, &argv, NULL);
  g_settings_set_boolean (settings, "sounds", FALSE);

  application = ajul_application_new (settings, TRUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  WAIT_UNTIL (ajul_application_get_players_listed (application));

  /* First, so that the cancelled work ends while the other tests run. */
  g_test_add_func ("/learning/close-while-waiting", test_close_while_waiting);
  g_test_add_func ("/learning/close-during-a-film", test_close_during_a_film);
  g_test_add_func ("/learning/leave-review-with-news-waiting", test_leave_review_with_news_waiting);

  for (gsize i = 0; i < G_N_ELEMENTS (features); i++) {
    g_autofree char *path = g_strconcat ("/learning/fit/", features[i].action, NULL);

    g_test_add_data_func (path, &features[i], test_fit);
  }
  status = g_test_run ();

  ajul_work_flush ();
  g_object_unref (application);

  return status;
}
