/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/practice/ajul-puzzling.h"

#include <glib/gi18n.h>

#include "coach/ajul-attempt.h"
#include "coach/ajul-reasons.h"
#include "ui/coach/ajul-start-dialog.h"
#include "ui/coach/practice/ajul-guide-page.h"
#include "ui/widgets/ajul-banner.h"

#define PAGE "puzzle"

struct _AjulPuzzling {
  GObject parent_instance;

  AjulCoaching *coaching;
  AjulWindow *window;

  /* While puzzles are being made */
  GCancellable *request;
  GtkWidget *banner;
  const char *coming_title;

  /* While one is on the table */
  GPtrArray *puzzles;
  guint index;
  const char *title;
  gboolean are_mistakes;
  AjulRecord *game; /* that the last mistakes come from */
  AjulAttempt *attempt;
  AjulGuidePage *page;
  GtkWidget *show_button;
  GtkWidget *again_button;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (AjulPuzzling, ajul_puzzling, G_TYPE_OBJECT)

static void show_puzzle (AjulPuzzling *self);

static void
stop_making (AjulPuzzling *self)
{
  ajul_coaching_cancel (&self->request);
  ajul_coaching_clear_banner (self->coaching, &self->banner);
}

static void
start_making (AjulPuzzling *self, const char *title)
{
  GtkWidget *cancel;

  stop_making (self);
  self->coming_title = title;
  self->request = g_cancellable_new ();
  self->banner = ajul_banner_new (_("Preparing a puzzle…"));
  cancel = ajul_banner_add_button (AJUL_BANNER (self->banner), _("_Cancel"), NULL);
  g_signal_connect_object (cancel, "clicked", G_CALLBACK (stop_making), self, G_CONNECT_SWAPPED);
  ajul_window_add_banner (self->window, self->banner);
}

/* @self may be gone if @error is a cancellation. */
static void
finish_making (AjulPuzzling *self, GPtrArray *puzzles, gboolean are_mistakes, const GError *error)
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

  g_ptr_array_add (puzzles, ajul_puzzle_make_finish (result, &error));
  finish_making (data, puzzles, FALSE, error);
}

static void
mistakes_made_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) puzzles = ajul_coach_mistakes_finish (AJUL_COACH (source), result, &error);

  finish_making (data, puzzles, TRUE, error);
}

static void
make_new (AjulPuzzling *self)
{
  GSettings *settings = ajul_window_get_settings (self->window);
  const AjulPuzzleRecipe recipe = {
    .seed = g_random_int (),
    .n_seats = g_settings_get_enum (settings, "puzzle-seats"),
    .rule_set = g_settings_get_enum (settings, "puzzle-wall"),
    .difficulty = g_settings_get_enum (settings, "puzzle-difficulty"),
    .theme = g_settings_get_enum (settings, "puzzle-theme"),
  };

  start_making (self, _("Puzzle"));
  ajul_puzzle_make_async (&recipe, self->request, made_cb, self);
}

static void
announce (AjulPuzzling *self)
{
  g_autofree char *text = ajul_guide_page_read (self->page);

  ajul_window_announce (self->window, text);
}

static const AjulRecord *
get_record (AjulPuzzling *self)
{
  return ajul_game_get_record (ajul_runtime_get_game (ajul_attempt_get_runtime (self->attempt)));
}

/* The task, or once it is solved, why the first move was right. */
static char *
describe (AjulPuzzling *self, AjulAttemptState state)
{
  const AjulPuzzle *puzzle = ajul_attempt_get_puzzle (self->attempt);
  g_autofree char *move = NULL;
  g_autofree char *reason = NULL;

  if (state != AJUL_ATTEMPT_SOLVED)
    return g_strdup (ajul_puzzle_get_task (puzzle));

  move = ajul_describe_move (&puzzle->position, puzzle->line[0], get_record (self));
  reason =
    ajul_explain_move (&puzzle->position, puzzle->line, puzzle->line_length, get_record (self));

  /* Translators: the first %s is a sentence that tells a move, the second says why it is good. */
  return g_strdup_printf (_("The key move: %s\n%s"), move, reason);
}

static void
show_state (AjulPuzzling *self, AjulAttemptState state)
{
  const AjulPuzzle *puzzle = ajul_attempt_get_puzzle (self->attempt);
  g_autofree char *name = ajul_record_dup_display_name (get_record (self), puzzle->position.seat);
  /* Translators: %s is the name of a seat, such as "Seat 2". */
  g_autofree char *side = g_strdup_printf (_("You play as %s."), name);

  if (state == AJUL_ATTEMPT_OPEN)
    ajul_guide_page_set_callout (self->page, side, "accent");
  else if (state == AJUL_ATTEMPT_ON_TRACK)
    ajul_guide_page_set_callout (self->page, _("Right. Keep going."), "success");
  else if (state == AJUL_ATTEMPT_SOLVED)
    ajul_guide_page_set_callout (self->page, _("Solved!"), "success");
  else if (puzzle->kind == AJUL_PUZZLE_WIN)
    ajul_guide_page_set_callout (self->page,
                                 _("The win is gone. Try again, or play on to see why."), "error");
  else
    ajul_guide_page_set_callout (self->page, _("There is a better move."), "error");
}

static void
attempt_changed_cb (AjulPuzzling *self)
{
  AjulAttemptState state = ajul_attempt_get_state (self->attempt);
  gboolean solved = state == AJUL_ATTEMPT_SOLVED;
  gboolean failed = state == AJUL_ATTEMPT_FAILED;
  gboolean has_next = !self->are_mistakes || self->index + 1 < self->puzzles->len;
  g_autofree char *text = describe (self, state);
  GtkWidget *suggested = failed ? self->again_button : NULL;

  ajul_guide_page_set_text (self->page, text);
  show_state (self, state);
  gtk_widget_set_visible (self->again_button, solved || failed);
  gtk_widget_set_visible (self->show_button, !solved && !failed);
  gtk_widget_set_sensitive (self->show_button,
                            ajul_attempt_get_solution (self->attempt) != RULES_NO_MOVE);
  gtk_widget_set_visible (self->next_button, has_next);

  /* Someone who plays on after a failure must keep the focus on the table. */
  if (solved && has_next)
    suggested = self->next_button;
  if (suggested == NULL || !gtk_widget_has_css_class (suggested, "suggested-action"))
    ajul_guide_page_suggest (self->page, suggested);

  if (solved)
    ajul_window_show_table (self->window, ajul_attempt_get_runtime (self->attempt),
                            AJUL_SHOW_TIME_TRAVEL | AJUL_SHOW_HELP, self->title);

  announce (self);
}

static void
show_move_cb (AjulPuzzling *self)
{
  AjulTableView *view = ajul_window_get_table_view (self->window);
  RulesMove move = ajul_attempt_get_solution (self->attempt);
  const AjulRecord *record = get_record (self);
  g_autofree char *text = NULL;

  if (move == RULES_NO_MOVE)
    return;

  text = ajul_describe_move (&record->current->snapshot->position, move, record);
  ajul_marks_set_move (
    ajul_cursor_get_marks (ajul_playback_get_cursor (ajul_window_get_playback (self->window))),
    self, move);
  ajul_guide_page_set_callout (self->page, text, "accent");
  ajul_window_announce (self->window, text);
  gtk_widget_grab_focus (GTK_WIDGET (view));
}

static void
next_cb (AjulPuzzling *self)
{
  if (self->are_mistakes) {
    self->index++;
    show_puzzle (self);
  } else {
    make_new (self);
  }
}

static void
open_page (AjulPuzzling *self)
{
  self->page = AJUL_GUIDE_PAGE (ajul_guide_page_new ());
  self->show_button =
    ajul_guide_page_add_button (self->page, _("_Show Move"), G_CALLBACK (show_move_cb), self);
  self->again_button =
    ajul_guide_page_add_button (self->page, _("_Try Again"), G_CALLBACK (show_puzzle), self);
  self->next_button =
    ajul_guide_page_add_button (self->page, _("_Next Puzzle"), G_CALLBACK (next_cb), self);
  ajul_coaching_open_page (self->coaching, PAGE,
                           _("Puzzle"), "application-x-addon-symbolic", GTK_WIDGET (self->page));
}

static void
show_puzzle (AjulPuzzling *self)
{
  const AjulPuzzle *puzzle = self->puzzles->pdata[self->index];
  g_autofree char *count = g_strdup_printf (_("%u of %u"), self->index + 1, self->puzzles->len);

  g_clear_object (&self->attempt);
  self->attempt = ajul_attempt_new (puzzle, self->are_mistakes ? self->game : NULL);
  g_signal_connect_object (self->attempt, "changed", G_CALLBACK (attempt_changed_cb), self,
                           G_CONNECT_SWAPPED);
  ajul_window_show_table (self->window, ajul_attempt_get_runtime (self->attempt),
                          AJUL_SHOW_TIME_TRAVEL, self->title);

  if (self->page == NULL)
    open_page (self);

  ajul_guide_page_set_heading (self->page, self->title,
                               self->are_mistakes ? count
                                                  : ajul_difficulty_get_label (puzzle->difficulty));
  ajul_window_show_page (self->window, PAGE);
  attempt_changed_cb (self);
}

static void
daily_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulPuzzling *self = data;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  AjulPuzzleRecipe recipe = ajul_puzzle_recipe_for_day (now);

  start_making (self, _("Daily Puzzle"));
  ajul_puzzle_make_async (&recipe, self->request, made_cb, self);
}

static void
new_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulPuzzling *self = data;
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
  ajul_start_dialog_add_format (dialog, "puzzle-seats", "puzzle-wall");
  g_signal_connect_object (dialog, "start", G_CALLBACK (make_new), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
table_changed_cb (AjulPuzzling *self)
{
  if (self->attempt != NULL
      && ajul_attempt_get_runtime (self->attempt) == ajul_window_get_runtime (self->window))
    return;

  stop_making (self);
  g_clear_object (&self->attempt);
  self->page = NULL;
  ajul_window_remove_page (self->window, PAGE);
}

static void
ajul_puzzling_dispose (GObject *object)
{
  AjulPuzzling *self = AJUL_PUZZLING (object);

  ajul_coaching_cancel (&self->request);
  g_clear_object (&self->attempt);
  g_clear_pointer (&self->puzzles, g_ptr_array_unref);
  g_clear_pointer (&self->game, ajul_record_free);

  G_OBJECT_CLASS (ajul_puzzling_parent_class)->dispose (object);
}

static void
ajul_puzzling_class_init (AjulPuzzlingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_puzzling_dispose;
}

static void
ajul_puzzling_init (AjulPuzzling *self)
{
}

AjulPuzzling *
ajul_puzzling_new (AjulCoaching *coaching)
{
  static const GActionEntry actions[] = {
    { "daily-puzzle", daily_puzzle_cb },
    { "new-puzzle", new_puzzle_cb },
  };
  AjulPuzzling *self = g_object_new (AJUL_TYPE_PUZZLING, NULL);

  self->coaching = coaching;
  self->window = ajul_coaching_get_window (coaching);
  ajul_coaching_add_actions (coaching, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->window, "notify::runtime", G_CALLBACK (table_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
ajul_puzzling_practise (AjulPuzzling *self, AjulReview *review, guint seats)
{
  g_clear_pointer (&self->game, ajul_record_free);
  self->game = ajul_record_copy (ajul_game_get_record (ajul_coaching_get_game (self->coaching)));
  start_making (self, _("Your Mistakes"));
  ajul_coach_mistakes_async (ajul_coaching_get_coach (self->coaching), review, seats, self->request,
                             mistakes_made_cb, self);
}
