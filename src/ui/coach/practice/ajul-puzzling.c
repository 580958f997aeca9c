/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/practice/ajul-puzzling.h"

#include <glib/gi18n.h>

#include "coach/ajul-reasons.h"
#include "session/ajul-puzzle-session.h"
#include "session/ajul-review-session.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/coach/ajul-start-dialog.h"
#include "ui/coach/practice/ajul-guide-page.h"

#define PAGE "puzzle"

typedef struct {
  AjulWindow *window;

  /* While puzzles are being made */
  GCancellable *request;
  const char *coming_title;

  /* The latest ones */
  GPtrArray *puzzles;
  guint index;
  const char *title;
  gboolean are_mistakes;
  AjulRecord *game; /* that the last mistakes come from */

  /* While one is shown */
  AjulPuzzleSession *session;
  AjulGuidePage *page;
  GtkWidget *show_button;
  GtkWidget *again_button;
  GtkWidget *next_button;
} Puzzling;

static void
show_puzzle (Puzzling *self)
{
  ajul_session_stack_show (ajul_window_get_stack (self->window),
                           ajul_puzzle_session_new (self->puzzles->pdata[self->index],
                                                    self->are_mistakes ? self->game : NULL,
                                                    self->title));
}

static void
stop_making (Puzzling *self)
{
  ajul_coaching_cancel (&self->request);
  ajul_banners_remove (ajul_window_get_banners (self->window), PAGE);
}

static void
start_making (Puzzling *self, const char *title)
{
  stop_making (self);
  self->coming_title = title;
  self->request = g_cancellable_new ();
  ajul_banners_set (ajul_window_get_banners (self->window), PAGE,
                    _("Preparing a puzzle…"), AJUL_BANNER_QUIET,
                       _("_Cancel"), "win.cancel-puzzle", NULL);
}

/* @self may be gone if @error is a cancellation. */
static void
finish_making (Puzzling *self, GPtrArray *puzzles, gboolean are_mistakes, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_making (self);

  if (error != NULL) {
    ajul_window_show_error (self->window, _("Could Not Make a Puzzle"), error->message);
  } else if (puzzles->len == 0) {
    ajul_window_toast (self->window, _("No mistake in this game makes a puzzle"));
  } else {
    g_clear_pointer (&self->puzzles, g_ptr_array_unref);
    self->puzzles = g_ptr_array_ref (puzzles);
    self->index = 0;
    self->title = self->coming_title;
    self->are_mistakes = are_mistakes;
    show_puzzle (self);
  }
}

static void
made_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (puzzles, ajul_work_finish (result, &error));
  finish_making (data, puzzles, FALSE, error);
}

static void
mistakes_made_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) puzzles = ajul_work_finish (result, &error);

  finish_making (data, puzzles, TRUE, error);
}

static void
make_new (Puzzling *self)
{
  GSettings *settings = ajul_window_get_settings (self->window);
  const AjulPuzzleRecipe recipe = {
    .seed = g_random_int (),
    .n_seats = g_settings_get_enum (settings, "puzzle-seats"),
    .rule_set = rules_set_of (g_settings_get_enum (settings, "puzzle-wall"),
                              g_settings_get_enum (settings, "puzzle-factories")),
    .difficulty = g_settings_get_enum (settings, "puzzle-difficulty"),
    .theme = g_settings_get_enum (settings, "puzzle-theme"),
  };

  start_making (self, _("Puzzle"));
  ajul_puzzle_make_async (&recipe, self->request, made_cb, self);
}

static const AjulRecord *
get_record (Puzzling *self)
{
  return ajul_session_get_record (AJUL_SESSION (self->session));
}

/* The task, or once it is solved, why the first move was right. */
static char *
describe (Puzzling *self, AjulPuzzleState state)
{
  const AjulPuzzle *puzzle = ajul_puzzle_session_get_puzzle (self->session);
  g_autofree char *move = NULL;
  g_autofree char *reason = NULL;

  if (state != AJUL_PUZZLE_SOLVED)
    return g_strdup (ajul_puzzle_get_task (puzzle));

  move = ajul_describe_move (&puzzle->position, puzzle->line[0], get_record (self));
  reason =
    ajul_explain_move (&puzzle->position, puzzle->line, puzzle->line_length, get_record (self));

  /* Translators: the first %s is a sentence that tells a move, the second says why it is good. */
  return g_strdup_printf (_("The key move: %s\n%s"), move, reason);
}

static void
show_state (Puzzling *self, AjulPuzzleState state)
{
  const AjulPuzzle *puzzle = ajul_puzzle_session_get_puzzle (self->session);
  g_autofree char *name = ajul_record_dup_display_name (get_record (self), puzzle->position.seat);
  /* Translators: %s is the name of a seat, such as "Seat 2". */
  g_autofree char *side = g_strdup_printf (_("You play as %s."), name);

  ajul_move_picture_set (ajul_guide_page_get_picture (self->page), &puzzle->position,
                         state == AJUL_PUZZLE_SOLVED ? puzzle->line[0] : RULES_NO_MOVE,
                         get_record (self));

  if (state == AJUL_PUZZLE_OPEN && get_record (self)->you != 0)
    ajul_guide_page_set_callout (self->page, _("It is your turn."), "accent");
  else if (state == AJUL_PUZZLE_OPEN)
    ajul_guide_page_set_callout (self->page, side, "accent");
  else if (state == AJUL_PUZZLE_ON_TRACK)
    ajul_guide_page_set_callout (self->page, _("Right. Keep going."), "success");
  else if (state == AJUL_PUZZLE_SOLVED)
    ajul_guide_page_set_callout (self->page, _("Solved!"), "success");
  else if (puzzle->kind == AJUL_PUZZLE_WIN)
    ajul_guide_page_set_callout (self->page,
                                 _("The win is gone. Try again, or play on to see why."), "error");
  else
    ajul_guide_page_set_callout (self->page, _("There is a better move."), "error");
}

static void
state_cb (Puzzling *self)
{
  AjulPuzzleState state = ajul_puzzle_session_get_state (self->session);
  gboolean solved = state == AJUL_PUZZLE_SOLVED;
  gboolean failed = state == AJUL_PUZZLE_FAILED;
  gboolean has_next = !self->are_mistakes || self->index + 1 < self->puzzles->len;
  g_autofree char *text = describe (self, state);
  GtkWidget *suggested = failed ? self->again_button : NULL;

  ajul_guide_page_set_text (self->page, text);
  show_state (self, state);
  gtk_widget_set_visible (self->again_button, solved || failed);
  gtk_widget_set_visible (self->show_button, !solved && !failed);
  gtk_widget_set_sensitive (self->show_button,
                            ajul_puzzle_session_get_solution (self->session) != RULES_NO_MOVE);
  gtk_widget_set_visible (self->next_button, has_next);

  /* Someone who plays on after a failure must keep the focus on the table. */
  if (solved && has_next)
    suggested = self->next_button;
  if (suggested == NULL || !gtk_widget_has_css_class (suggested, "suggested-action"))
    ajul_guide_page_suggest (self->page, suggested);

  ajul_guide_page_announce (self->page);
}

static void
show_move_cb (Puzzling *self)
{
  AjulSession *session = AJUL_SESSION (self->session);
  RulesMove move = ajul_puzzle_session_get_solution (self->session);
  g_autofree char *text = NULL;

  if (move == RULES_NO_MOVE)
    return;

  text = ajul_describe_move (&ajul_session_get_node (session)->snapshot->position, move,
                             get_record (self));
  ajul_marks_set_move (ajul_cursor_get_marks (ajul_session_get_cursor (session)), self, move);
  ajul_guide_page_set_callout (self->page, text, "accent");
  ajul_move_picture_set (ajul_guide_page_get_picture (self->page),
                         &ajul_session_get_node (session)->snapshot->position, move,
                         get_record (self));
  ajul_window_announce (self->window, text);
  gtk_widget_grab_focus (GTK_WIDGET (ajul_window_get_table_view (self->window)));
}

static void
next_cb (Puzzling *self)
{
  if (self->are_mistakes) {
    self->index++;
    show_puzzle (self);
  } else {
    make_new (self);
  }
}

static void
open_page (Puzzling *self)
{
  self->page = g_object_new (AJUL_TYPE_GUIDE_PAGE, NULL);
  self->show_button =
    ajul_guide_page_add_button (self->page, _("_Show Move"), G_CALLBACK (show_move_cb), self);
  self->again_button =
    ajul_guide_page_add_button (self->page, _("_Try Again"), G_CALLBACK (show_puzzle), self);
  self->next_button =
    ajul_guide_page_add_button (self->page, _("_Next Puzzle"), G_CALLBACK (next_cb), self);
  ajul_side_pane_open (ajul_window_get_pane (self->window), PAGE,
                       _("Puzzle"), "application-x-addon-symbolic", GTK_WIDGET (self->page));
}

static void
session_cb (Puzzling *self)
{
  g_autofree char *count = NULL;

  stop_making (self);
  self->session = ajul_window_find (self->window, AJUL_TYPE_PUZZLE_SESSION);
  if (self->session == NULL) {
    self->page = NULL;
    ajul_side_pane_remove (ajul_window_get_pane (self->window), PAGE);
    return;
  }

  if (self->page == NULL)
    open_page (self);

  count = g_strdup_printf (_("%u of %u"), self->index + 1, self->puzzles->len);
  ajul_guide_page_set_heading (
    self->page, self->title,
    self->are_mistakes
      ? count
      : ajul_difficulty_get_label (ajul_puzzle_session_get_puzzle (self->session)->difficulty));
  ajul_side_pane_show (ajul_window_get_pane (self->window), PAGE);
  state_cb (self);
}

static void
daily_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Puzzling *self = data;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  AjulPuzzleRecipe recipe = ajul_puzzle_recipe_for_day (now);

  start_making (self, _("Daily Puzzle"));
  ajul_puzzle_make_async (&recipe, self->request, made_cb, self);
}

static void
new_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Puzzling *self = data;
  const char *text =
    _("Win a last round against an opponent who never errs. Your game waits meanwhile.");
  AjulStartDialog *dialog = ajul_start_dialog_new (self->window, _("New Puzzle"), text);
  const char *themes[AJUL_N_THEMES + 1] = { NULL };
  const char *difficulties[AJUL_N_DIFFICULTIES + 1] = { NULL };

  for (int i = 0; i < AJUL_N_THEMES; i++)
    themes[i] = ajul_theme_get_label (i);
  for (int i = 0; i < AJUL_N_DIFFICULTIES; i++)
    difficulties[i] = ajul_difficulty_get_label (i);

  ajul_start_dialog_add_choice (dialog, _("_Theme"), "puzzle-theme", themes);
  ajul_start_dialog_add_choice (dialog, _("_Difficulty"), "puzzle-difficulty", difficulties);
  ajul_start_dialog_add_format (dialog, "puzzle-seats", "puzzle-wall", "puzzle-factories");
  g_signal_connect_swapped (dialog, "start", G_CALLBACK (make_new), self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
practise_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Puzzling *self = data;
  AjulReviewSession *review = ajul_window_find (self->window, AJUL_TYPE_REVIEW_SESSION);

  g_clear_pointer (&self->game, ajul_record_free);
  self->game = ajul_session_export (AJUL_SESSION (review));
  start_making (self, _("Your Mistakes"));
  ajul_coach_mistakes_async (
    ajul_coaching_get_coach (self->window), ajul_review_session_get_review (review),
    ajul_review_session_get_seats (review), self->request, mistakes_made_cb, self);
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  stop_making (data);
}

static void
puzzling_free (gpointer data)
{
  g_autofree Puzzling *self = data;

  ajul_coaching_cancel (&self->request);
  g_clear_pointer (&self->puzzles, g_ptr_array_unref);
  g_clear_pointer (&self->game, ajul_record_free);
}

void
ajul_add_puzzling (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "cancel-puzzle", cancel_cb },
    { "daily-puzzle", daily_puzzle_cb },
    { "new-puzzle", new_puzzle_cb },
    { "practise", practise_cb },
    { NULL },
  };
  Puzzling *self = ajul_window_keep (window, g_new0 (Puzzling, 1), puzzling_free);

  self->window = window;
  ajul_window_add_actions (window, actions, self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, NULL, G_CALLBACK (session_cb), self);
  ajul_window_connect (window, AJUL_TYPE_PUZZLE_SESSION, "notify::state", G_CALLBACK (state_cb),
                       self);
}
