/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/review/ajul-review-card.h"

#include <glib/gi18n.h>

#include "coach/why/ajul-reasons.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/coach/why/ajul-lines-view.h"
#include "ui/widgets/ajul-move-picture.h"

typedef enum {
  MODE_VERDICT,
  MODE_RETRY,
  MODE_BEST,
} Mode;

struct _AjulReviewCard {
  AdwBin parent_instance;

  GtkLabel *verdict;
  AjulMovePicture *picture;
  GtkLabel *text;
  GtkWidget *buttons;
  GtkWidget *retry_button;
  AjulLinesView *lines;

  AjulWindow *window;
  AjulReview *review;
  const AjulReviewStep *step;
  AjulNode *node;
  Mode mode;
  GCancellable *request;
};

G_DEFINE_FINAL_TYPE (AjulReviewCard, ajul_review_card, ADW_TYPE_BIN)

static const AjulRecord *
get_record (AjulReviewCard *self)
{
  return ajul_session_get_record (ajul_window_get_session (self->window));
}

/* @move may be RULES_NO_MOVE, and @text NULL. */
static void
say (AjulReviewCard *self, const char *verdict, const char *style, RulesMove move, const char *text)
{
  g_autoptr (GString) all = g_string_new (verdict);

  ajul_lines_view_set (self->lines, NULL, NULL);
  gtk_label_set_text (self->verdict, verdict);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ "heading", style, NULL });
  ajul_move_picture_set (self->picture, &self->step->before->position, move, get_record (self));
  gtk_label_set_text (self->text, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->text), text != NULL);

  if (move != RULES_NO_MOVE)
    g_string_append_printf (all, "\n%s", ajul_move_picture_get_words (self->picture));
  if (text != NULL)
    g_string_append_printf (all, "\n%s", text);
  ajul_window_announce (self->window, all->str);
}

static void
tell_deal (AjulReviewCard *self)
{
  const RulesPosition *position = &self->step->after->position;
  g_autofree char *title =
    g_strdup_printf (_("The luck of the deal in round %d"), position->round);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int seat = 0; seat < position->n_seats; seat++) {
    g_autofree char *name = ajul_record_dup_label (get_record (self), seat);
    g_autofree char *luck = ajul_coaching_format_margin (self->step->luck[seat]);

    g_string_append (text, seat > 0 ? "\n" : "");
    /* Translators: a name, and points with their sign, such as "+3.5". */
    g_string_append_printf (text, _("%s: %s points against an average deal"), name, luck);
  }

  say (self, title, NULL, RULES_NO_MOVE, text->str);
}

static void
show_lines (AjulReviewCard *self, const AjulVerdict *verdict, const char *title)
{
  AjulLines lines = { self->step->before->position, ajul_verdict_compare (verdict),
                      _("Best Move"), title,
                         self->mode == MODE_VERDICT || verdict != &self->step->verdict };

  /* Only the lines of a marked move are played out far enough to be compared. */
  if (verdict->mark == AJUL_MARK_NONE && verdict->best != verdict->move)
    lines.comparison = (AjulComparison){ verdict->best_line, verdict->line };
  ajul_lines_view_set (self->lines, &lines, get_record (self));
}

static void
tell_verdict (AjulReviewCard *self,
              const AjulVerdict *verdict,
              const char *title,
              const char *style)
{
  const RulesPosition *position = &self->step->before->position;
  AjulComparison comparison = ajul_verdict_compare (verdict);
  g_autofree char *reason = verdict->mark != AJUL_MARK_NONE
                              ? ajul_explain_worse (position, &comparison, get_record (self))
                              : ajul_explain_move (position, &verdict->line, get_record (self));

  say (self, title, verdict->mark != AJUL_MARK_NONE ? ajul_mark_get_style (verdict->mark) : style,
       verdict->move, reason);
}

static void
tell_move (AjulReviewCard *self)
{
  const AjulVerdict *verdict = &self->step->verdict;
  g_autofree char *title = ajul_loss_describe (verdict->loss);

  tell_verdict (self, verdict, title, verdict->loss < AJUL_NO_LOSS ? "success" : NULL);
  show_lines (self, verdict, _("Played Move"));
}

/* The cursor stands before the move. */
static void
invite (AjulReviewCard *self)
{
  AjulMarks *marks = ajul_cursor_get_marks (ajul_window_find (self->window, AJUL_TYPE_CURSOR));
  gboolean shows_best = self->mode == MODE_BEST;
  RulesMove move = shows_best ? self->step->verdict.best : self->step->verdict.move;
  g_autofree char *reason = NULL;

  g_object_set (marks, "large-seat", self->step->before->position.seat, NULL);
  ajul_marks_set_move (marks, self, shows_best ? move : RULES_NO_MOVE);

  if (shows_best) {
    AjulComparison comparison = ajul_verdict_compare (&self->step->verdict);

    reason = ajul_explain_better (&self->step->before->position, &comparison, get_record (self));
    say (self, _("The best move"), "success", move, reason);
    show_lines (self, &self->step->verdict, _("Played Move"));
  } else {
    say (self, _("Play a better move on the table."), "accent", move,
                  _("This was the move in the game."));
    gtk_widget_grab_focus (GTK_WIDGET (ajul_window_get_table_view (self->window)));
  }
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  AjulReviewCard *self = data;
  AjulVerdict verdict;

  if (ajul_coach_retry_finish (AJUL_COACH (source), result, &verdict, &error)) {
    g_autofree char *title = ajul_review_describe_retry (self->step, &verdict);

    tell_verdict (self, &verdict, title, "success");
    show_lines (self, &verdict, _("Chosen Move"));
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    say (self, _("The move could not be judged."), "error", RULES_NO_MOVE, error->message);
  }
}

static void
judge (AjulReviewCard *self, RulesMove move)
{
  self->request = g_cancellable_new ();
  say (self, _("Judging your move…"), NULL, move, NULL);
  ajul_coach_retry_async (ajul_coaching_get_coach (self->window), self->step, move, self->request,
                          judged_cb, self);
}

static void
go_back (AjulReviewCard *self, Mode mode)
{
  AjulSession *session = ajul_window_get_session (self->window);

  self->mode = mode;

  if (ajul_session_get_node (session) == self->node->parent)
    invite (self);
  else
    ajul_cursor_look_at (ajul_session_get_cursor (session), self->node->parent);
}

static void
retry_cb (AjulReviewCard *self)
{
  go_back (self, MODE_RETRY);
}

static void
show_best_cb (AjulReviewCard *self)
{
  go_back (self, MODE_BEST);
}

/* The window may be closing. */
static void
ajul_review_card_unroot (GtkWidget *widget)
{
  ajul_coaching_cancel (&AJUL_REVIEW_CARD (widget)->request);

  GTK_WIDGET_CLASS (ajul_review_card_parent_class)->unroot (widget);
}

static void
ajul_review_card_finalize (GObject *object)
{
  g_clear_pointer (&AJUL_REVIEW_CARD (object)->review, ajul_review_unref);

  G_OBJECT_CLASS (ajul_review_card_parent_class)->finalize (object);
}

static void
ajul_review_card_class_init (AjulReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ajul_review_card_finalize;
  widget_class->unroot = ajul_review_card_unroot;

  g_type_ensure (AJUL_TYPE_LINES_VIEW);
  g_type_ensure (AJUL_TYPE_MOVE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/review/ajul-review-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulReviewCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewCard, picture);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewCard, text);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewCard, retry_button);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewCard, lines);
  gtk_widget_class_bind_template_callback (widget_class, retry_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_best_cb);
}

static void
ajul_review_card_init (AjulReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ajul_review_card_show_step (AjulReviewCard *self,
                            AjulWindow *window,
                            AjulReview *review,
                            guint index,
                            AjulNode *node)
{
  const AjulReviewStep *step = &review->steps[index];
  gboolean is_move = step->after->event.kind == AJUL_EVENT_MOVE;

  ajul_coaching_cancel (&self->request);
  self->window = window;
  ajul_review_ref (review);
  g_clear_pointer (&self->review, ajul_review_unref);
  self->review = review;
  self->step = step;
  self->node = node;
  self->mode = MODE_VERDICT;
  gtk_widget_set_visible (self->buttons, is_move);
  gtk_widget_set_sensitive (self->retry_button, step->verdict.loss >= AJUL_NO_LOSS);

  if (is_move)
    tell_move (self);
  else
    tell_deal (self);
}

gboolean
ajul_review_card_follow (AjulReviewCard *self, const AjulNode *node)
{
  const AjulEvent *event = &node->snapshot->event;

  if (self->mode == MODE_VERDICT)
    return FALSE;

  /* A retry that ends the round is dealt on from. */
  if (event->kind == AJUL_EVENT_DEAL && node->parent->parent == self->node->parent)
    return TRUE;

  ajul_coaching_cancel (&self->request);

  if (node == self->node->parent)
    invite (self);
  else if (node->parent == self->node->parent && event->kind == AJUL_EVENT_MOVE)
    judge (self, event->move);
  else
    return FALSE;

  return TRUE;
}
