/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/practice/ajul-puzzling.h"

#include <glib/gi18n.h>

#include "coach/progress/ajul-practice.h"
#include "session/ajul-review-session.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/coach/ajul-start-dialog.h"
#include "ui/coach/practice/ajul-puzzle-page.h"

#define PAGE "puzzle"

enum { ROUND_OF_MISTAKES = 10 };

typedef struct {
  AjulWindow *window;

  /* While puzzles are being made */
  GCancellable *request;
  const char *coming_title;
  AjulRecord *coming_game;
  GArray *mistakes;

  /* The latest ones */
  GPtrArray *puzzles;
  guint index;
  const char *title;
  gboolean are_mistakes;
  AjulRecord *game; /* that the mistakes come from, if it is one */
  gboolean is_again;

  AjulPuzzlePage *page; /* while one is shown */
} Puzzling;

static void
show_puzzle (Puzzling *self, gboolean is_again)
{
  self->is_again = is_again;
  ajul_session_stack_show (
    ajul_window_get_stack (self->window),
    ajul_puzzle_session_new (self->puzzles->pdata[self->index], self->game, self->title));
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
  g_clear_pointer (&self->coming_game, ajul_record_free);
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
    ajul_window_toast (self->window, self->coming_game != NULL
                       ? _("No mistake in this game makes a puzzle")
                       : _("No mistakes are due. Review a game to find more."));
  } else {
    g_clear_pointer (&self->puzzles, g_ptr_array_unref);
    self->puzzles = g_ptr_array_ref (puzzles);
    self->index = 0;
    self->title = self->coming_title;
    self->are_mistakes = are_mistakes;
    g_clear_pointer (&self->game, ajul_record_free);
    self->game = g_steal_pointer (&self->coming_game);
    show_puzzle (self, FALSE);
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
  Puzzling *self = data;

  if (error == NULL)
    ajul_progress_discard_unfit (ajul_window_get_progress (self->window), self->mistakes, puzzles,
                                 ROUND_OF_MISTAKES);
  finish_making (self, puzzles, TRUE, error);
}

/* Takes @mistakes. */
static void
make_of_mistakes (Puzzling *self, GArray *mistakes)
{
  g_clear_pointer (&self->mistakes, g_array_unref);
  self->mistakes = mistakes;
  ajul_coach_mistakes_async (ajul_coaching_get_coach (self->window), mistakes, ROUND_OF_MISTAKES,
                             self->request, mistakes_made_cb, self);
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
    .motif = g_settings_get_enum (settings, "puzzle-kind"),
  };

  start_making (self, _("Puzzle"));
  ajul_coach_puzzle_async (ajul_coaching_get_coach (self->window), &recipe, self->request, made_cb,
                           self);
}

static void
again_cb (Puzzling *self)
{
  show_puzzle (self, TRUE);
}

static void
next_cb (Puzzling *self)
{
  if (self->are_mistakes) {
    self->index++;
    show_puzzle (self, FALSE);
  } else {
    make_new (self);
  }
}

/* A mistake that is made again goes to the end of the round. */
static void
failed_cb (Puzzling *self)
{
  if (self->are_mistakes) {
    g_ptr_array_add (self->puzzles,
                     g_memdup2 (self->puzzles->pdata[self->index], sizeof (AjulPuzzle)));
    ajul_puzzle_page_set_has_next (self->page, TRUE);
  }
}

static void
open_page (Puzzling *self)
{
  self->page = ajul_puzzle_page_new (self->window);
  g_object_connect (self->page, "swapped-signal::again", again_cb, self, "swapped-signal::next",
                    next_cb, self, "swapped-signal::failed", failed_cb, self, NULL);
  ajul_side_pane_open (ajul_window_get_pane (self->window), PAGE,
                       _("Puzzle"), "application-x-addon-symbolic", GTK_WIDGET (self->page));
}

static void
session_cb (Puzzling *self)
{
  AjulPuzzleSession *session = ajul_window_find (self->window, AJUL_TYPE_PUZZLE_SESSION);
  g_autofree char *count = NULL;

  stop_making (self);
  if (session == NULL) {
    self->page = NULL;
    ajul_side_pane_remove (ajul_window_get_pane (self->window), PAGE);
    return;
  }

  if (self->page == NULL)
    open_page (self);

  count = g_strdup_printf (_("%u of %u"), self->index + 1, self->puzzles->len);
  ajul_side_pane_show (ajul_window_get_pane (self->window), PAGE);
  ajul_puzzle_page_set_has_next (self->page,
                                 !self->are_mistakes || self->index + 1 < self->puzzles->len);
  ajul_puzzle_page_set_session (
    self->page, session,
    self->are_mistakes
      ? count
      : ajul_difficulty_get_label (ajul_puzzle_session_get_puzzle (session)->difficulty),
    self->is_again);
}

static void
daily_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Puzzling *self = data;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  AjulPuzzleRecipe recipe = ajul_puzzle_recipe_for_day (now);

  start_making (self, _("Daily Puzzle"));
  ajul_coach_puzzle_async (ajul_coaching_get_coach (self->window), &recipe, self->request, made_cb,
                           self);
}

/* Only a last round has a theme. */
static void
kind_cb (AdwComboRow *kind, GParamSpec *pspec, GtkWidget *theme)
{
  gtk_widget_set_visible (theme, adw_combo_row_get_selected (kind) == AJUL_MOTIF_NONE);
}

static void
new_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Puzzling *self = data;
  const char *text = _("Win a last round against an opponent who never errs, or find the best move in mid-game. Your game waits meanwhile.");
  AjulStartDialog *dialog = ajul_start_dialog_new (self->window, _("New Puzzle"), text);
  const char *kinds[AJUL_N_MOTIFS + 1] = { NULL };
  const char *themes[AJUL_N_THEMES + 1] = { NULL };
  const char *difficulties[AJUL_N_DIFFICULTIES + 1] = { NULL };
  AdwComboRow *kind, *theme;

  for (int i = 0; i < AJUL_N_MOTIFS; i++)
    kinds[i] = ajul_motif_get_label (i);
  for (int i = 0; i < AJUL_N_THEMES; i++)
    themes[i] = ajul_theme_get_label (i);
  for (int i = 0; i < AJUL_N_DIFFICULTIES; i++)
    difficulties[i] = ajul_difficulty_get_label (i);

  kind = ajul_start_dialog_add_choice (dialog, _("_Kind"), "puzzle-kind", kinds);
  theme = ajul_start_dialog_add_choice (dialog, _("_Theme"), "puzzle-theme", themes);
  g_signal_connect_object (kind, "notify::selected", G_CALLBACK (kind_cb), theme,
                           G_CONNECT_DEFAULT);
  kind_cb (kind, NULL, GTK_WIDGET (theme));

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

  start_making (self, _("Your Mistakes"));
  self->coming_game = ajul_session_export (AJUL_SESSION (review));
  make_of_mistakes (self, ajul_review_list_mistakes (ajul_review_session_get_review (review),
                                                     1U << ajul_review_session_get_seat (review)));
}

static void
drawn_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GArray *mistakes = ajul_work_finish (result, NULL);

  if (mistakes != NULL)
    make_of_mistakes (data, mistakes);
}

static void
deck_cb (GSimpleAction *action, GVariant *part, gpointer data)
{
  Puzzling *self = data;

  start_making (self, _("Your Mistakes"));
  ajul_progress_draw_mistakes_async (ajul_window_get_progress (self->window),
                                     part != NULL ? (AjulPart) g_variant_get_int32 (part)
                                                  : AJUL_N_PARTS,
                                     self->request, drawn_cb, self);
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
  g_clear_pointer (&self->mistakes, g_array_unref);
  g_clear_pointer (&self->game, ajul_record_free);
  g_clear_pointer (&self->coming_game, ajul_record_free);
}

void
ajul_add_puzzling (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "cancel-puzzle", cancel_cb },
    { "daily-puzzle", daily_puzzle_cb },
    { "deck", deck_cb },
    { "deck-of", deck_cb, "i" },
    { "new-puzzle", new_puzzle_cb },
    { "practise", practise_cb },
    { NULL },
  };
  Puzzling *self = ajul_window_keep (window, g_new0 (Puzzling, 1), puzzling_free);

  self->window = window;
  ajul_window_add_actions (window, actions, self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, NULL, G_CALLBACK (session_cb), self);
}
