/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/practice/ajul-puzzle-page.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "coach/progress/ajul-practice.h"
#include "coach/why/ajul-reasons.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/coach/practice/ajul-guide-page.h"
#include "ui/coach/why/ajul-lines-view.h"

struct _AjulPuzzlePage {
  AdwBin parent_instance;

  AjulGuidePage *guide;
  GtkLabel *standing;
  AjulLinesView *lines;
  GtkWidget *show_button;
  GtkWidget *again_button;
  GtkWidget *next_button;

  AjulWindow *window;
  AjulPuzzleSession *session;
  GCancellable *request;
  AjulTry last_try; /* that has been noted for this puzzle */
};

G_DEFINE_FINAL_TYPE (AjulPuzzlePage, ajul_puzzle_page, ADW_TYPE_BIN)

enum { SIGNAL_FAILED, SIGNAL_AGAIN, SIGNAL_NEXT, N_SIGNALS };

static guint signals[N_SIGNALS];

static gboolean
is_mistake (AjulPuzzlePage *self)
{
  return ajul_puzzle_session_get_puzzle (self->session)->mistake != RULES_NO_MOVE;
}

static void
noted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree AjulStanding *standing = ajul_work_finish (result, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  AjulPuzzlePage *self = data;

  if (standing == NULL || is_mistake (self))
    return;

  if (standing->was_solved)
    g_string_append (text, _("You have solved this puzzle before."));
  ajul_text_append (
    text, "\n",
    /* Translators: a streak is the number of puzzles in a row that were solved at the first try. */
    g_strdup_printf (_("Puzzle rating: %1$d · Streak: %2$u"), standing->rating, standing->streak));
  g_object_set (self->standing, "label", text->str, "visible", TRUE, NULL);
}

static void
note (AjulPuzzlePage *self, AjulTry attempt)
{
  ajul_coaching_cancel (&self->request);
  self->request = g_cancellable_new ();
  ajul_progress_try_puzzle_async (ajul_window_get_progress (self->window),
                                  ajul_puzzle_session_get_puzzle (self->session), attempt,
                                  self->request, noted_cb, self);
}

/* A mistake that is put right at the second try is still to come back. */
static void
note_outcome (AjulPuzzlePage *self, AjulTry attempt)
{
  if (attempt <= self->last_try || (self->last_try != AJUL_TRY_SEEN && is_mistake (self)))
    return;

  self->last_try = attempt;
  note (self, attempt);
  if (attempt == AJUL_TRY_FAILED)
    g_signal_emit (self, signals[SIGNAL_FAILED], 0);
}

static const AjulRecord *
get_record (AjulPuzzlePage *self)
{
  return ajul_session_get_record (AJUL_SESSION (self->session));
}

/* The task, or once it is solved, why the first move was right. */
static char *
describe (AjulPuzzlePage *self, AjulPuzzleState state)
{
  const AjulPuzzle *puzzle = ajul_puzzle_session_get_puzzle (self->session);
  g_autofree char *move = NULL;
  g_autofree char *reason = NULL;

  if (state != AJUL_PUZZLE_SOLVED)
    return g_strdup (ajul_puzzle_get_task (puzzle));

  move =
    ajul_describe_move (&puzzle->position, puzzle->comparison.better.moves[0], get_record (self));
  reason = ajul_explain_better (&puzzle->position, &puzzle->comparison, get_record (self));

  /* Translators: the first %s is a sentence that tells a move, the second says why it is good. */
  return g_strdup_printf (_("The key move: %s\n%s"), move, reason);
}

static void
show_state (AjulPuzzlePage *self, AjulPuzzleState state)
{
  const AjulPuzzle *puzzle = ajul_puzzle_session_get_puzzle (self->session);
  g_autofree char *name = ajul_record_dup_display_name (get_record (self), puzzle->position.seat);
  /* Translators: %s is the name of a seat, such as "Seat 2". */
  g_autofree char *side = g_strdup_printf (_("You play as %s."), name);

  ajul_move_picture_set (ajul_guide_page_get_picture (self->guide), &puzzle->position,
                         state == AJUL_PUZZLE_SOLVED ? puzzle->comparison.better.moves[0]
                                                     : RULES_NO_MOVE,
                         get_record (self));

  if (state == AJUL_PUZZLE_OPEN && get_record (self)->you != 0)
    ajul_guide_page_set_callout (self->guide, _("It is your turn."), "accent");
  else if (state == AJUL_PUZZLE_OPEN)
    ajul_guide_page_set_callout (self->guide, side, "accent");
  else if (state == AJUL_PUZZLE_ON_TRACK)
    ajul_guide_page_set_callout (self->guide, _("Right. Keep going."), "success");
  else if (state == AJUL_PUZZLE_SOLVED)
    ajul_guide_page_set_callout (self->guide, _("Solved!"), "success");
  else if (puzzle->kind == AJUL_PUZZLE_WIN)
    ajul_guide_page_set_callout (self->guide,
                                 _("The win is gone. Try again, or play on to see why."), "error");
  else
    ajul_guide_page_set_callout (self->guide, _("There is a better move."), "error");
}

static void
show_lines (AjulPuzzlePage *self, gboolean solved)
{
  const AjulPuzzle *puzzle = ajul_puzzle_session_get_puzzle (self->session);
  AjulLines lines = { puzzle->position, puzzle->comparison,
                      _("Best Move"), is_mistake (self) ? _("Played Move")
                                                         : _("Move That Scores Most at Once") };

  ajul_lines_view_set (self->lines, solved ? &lines : NULL, get_record (self));
}

static void
state_cb (AjulPuzzlePage *self)
{
  AjulPuzzleState state = ajul_puzzle_session_get_state (self->session);
  gboolean solved = state == AJUL_PUZZLE_SOLVED;
  gboolean failed = state == AJUL_PUZZLE_FAILED;
  g_autofree char *text = describe (self, state);
  GtkWidget *suggested = failed ? self->again_button : NULL;

  if (solved || failed)
    note_outcome (self, solved ? AJUL_TRY_SOLVED : AJUL_TRY_FAILED);

  ajul_guide_page_set_text (self->guide, text);
  show_lines (self, solved);
  show_state (self, state);
  gtk_widget_set_visible (self->again_button, solved || failed);
  gtk_widget_set_visible (self->show_button, !solved && !failed);
  gtk_widget_set_sensitive (self->show_button,
                            ajul_puzzle_session_get_solution (self->session) != RULES_NO_MOVE);

  /* Someone who plays on after a failure must keep the focus on the table. */
  if (solved && gtk_widget_get_visible (self->next_button))
    suggested = self->next_button;
  if (suggested == NULL || !gtk_widget_has_css_class (suggested, "suggested-action"))
    ajul_guide_page_suggest (self->guide, suggested);

  ajul_guide_page_announce (self->guide);
}

static void
show_move_cb (AjulPuzzlePage *self)
{
  AjulSession *session = AJUL_SESSION (self->session);
  RulesMove move = ajul_puzzle_session_get_solution (self->session);
  g_autofree char *text = NULL;

  if (move == RULES_NO_MOVE)
    return;

  note_outcome (self, AJUL_TRY_FAILED);
  text = ajul_describe_move (&ajul_session_get_node (session)->snapshot->position, move,
                             get_record (self));
  ajul_marks_set_move (ajul_cursor_get_marks (ajul_session_get_cursor (session)), self, move);
  ajul_guide_page_set_callout (self->guide, text, "accent");
  ajul_move_picture_set (ajul_guide_page_get_picture (self->guide),
                         &ajul_session_get_node (session)->snapshot->position, move,
                         get_record (self));
  ajul_window_announce (self->window, text);
  gtk_widget_grab_focus (GTK_WIDGET (ajul_window_get_table_view (self->window)));
}

static void
again_cb (AjulPuzzlePage *self)
{
  g_signal_emit (self, signals[SIGNAL_AGAIN], 0);
}

static void
next_cb (AjulPuzzlePage *self)
{
  g_signal_emit (self, signals[SIGNAL_NEXT], 0);
}

static void
drop_session (AjulPuzzlePage *self)
{
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
}

static void
ajul_puzzle_page_dispose (GObject *object)
{
  ajul_coaching_cancel (&AJUL_PUZZLE_PAGE (object)->request);
  drop_session (AJUL_PUZZLE_PAGE (object));

  G_OBJECT_CLASS (ajul_puzzle_page_parent_class)->dispose (object);
}

static void
ajul_puzzle_page_class_init (AjulPuzzlePageClass *klass)
{
  static const char *const names[N_SIGNALS] = { "failed", "again", "next" };

  G_OBJECT_CLASS (klass)->dispose = ajul_puzzle_page_dispose;

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], AJUL_TYPE_PUZZLE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
ajul_puzzle_page_init (AjulPuzzlePage *self)
{
  self->guide = g_object_new (AJUL_TYPE_GUIDE_PAGE, NULL);
  self->standing = GTK_LABEL (ajul_coaching_new_label (NULL, "dim-label"));
  self->lines = g_object_new (AJUL_TYPE_LINES_VIEW, NULL);
  ajul_guide_page_append (self->guide, GTK_WIDGET (self->standing));
  ajul_guide_page_append (self->guide, GTK_WIDGET (self->lines));

  self->show_button =
    ajul_guide_page_add_button (self->guide, _("_Show Move"), G_CALLBACK (show_move_cb), self);
  self->again_button =
    ajul_guide_page_add_button (self->guide, _("_Try Again"), G_CALLBACK (again_cb), self);
  self->next_button =
    ajul_guide_page_add_button (self->guide, _("_Next Puzzle"), G_CALLBACK (next_cb), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->guide));
}

AjulPuzzlePage *
ajul_puzzle_page_new (AjulWindow *window)
{
  AjulPuzzlePage *self = g_object_new (AJUL_TYPE_PUZZLE_PAGE, NULL);

  self->window = window;

  return self;
}

void
ajul_puzzle_page_set_session (AjulPuzzlePage *self,
                              AjulPuzzleSession *session,
                              const char *caption,
                              gboolean again)
{
  drop_session (self);
  self->session = g_object_ref (session);
  g_signal_connect_swapped (session, "notify::state", G_CALLBACK (state_cb), self);
  ajul_guide_page_set_heading (self->guide, ajul_session_get_title (AJUL_SESSION (session)),
                               caption);

  if (!again) {
    self->last_try = AJUL_TRY_SEEN;
    gtk_widget_set_visible (GTK_WIDGET (self->standing), FALSE);
    note (self, AJUL_TRY_SEEN);
  }
  state_cb (self);
}

void
ajul_puzzle_page_set_has_next (AjulPuzzlePage *self, gboolean has_next)
{
  gtk_widget_set_visible (self->next_button, has_next);
}
