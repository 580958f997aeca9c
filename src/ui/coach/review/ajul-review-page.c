/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/review/ajul-review-page.h"

#include <glib/gi18n.h>

#include "ui/coach/ajul-choice-row.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/coach/review/ajul-review-card.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-chart.h"
#include "ui/widgets/ajul-seat-icon.h"

/* Of the row of a seat. */
enum { SPACING = 3, MARGIN = 9 };

struct _AjulReviewPage {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkProgressBar *progress;
  GtkLabel *chart_title;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkScrolledWindow *scroller;
  GtkWidget *content;
  AjulChart *chart;
  AjulReviewCard *card;
  GtkListBox *summary;
  GtkListBox *list;

  AjulWindow *window;
  AjulSession *session;
  AjulReview *review;
  GPtrArray *nodes; /* the one after each step */
  guint seats;
  int index;            /* of the step shown */
  const AjulNode *seen; /* where the cursor last stood */
};

G_DEFINE_FINAL_TYPE (AjulReviewPage, ajul_review_page, ADW_TYPE_BIN)

static const AjulRecord *
get_record (AjulReviewPage *self)
{
  return ajul_session_get_record (self->session);
}

/* The user's nearest marked move in @direction, or -1. */
static int
find_mistake (AjulReviewPage *self, int direction)
{
  /* The search comes round again, as a review opens at the end of the game. */
  int n_steps = (int) self->review->n_steps;

  for (int distance = 1; distance <= n_steps; distance++) {
    int index = (self->index + direction * distance + n_steps) % n_steps;
    const AjulReviewStep *step = &self->review->steps[index];

    if (step->verdict.mark != AJUL_MARK_NONE && (self->seats >> step->after->event.seat & 1) != 0)
      return index;
  }

  return -1;
}

static void
hold_seat (AjulReviewPage *self, int seat)
{
  g_object_set (ajul_cursor_get_marks (ajul_session_get_cursor (self->session)), "large-seat", seat,
                NULL);
}

static void
show_step (AjulReviewPage *self, int index)
{
  const AjulEvent *event = &self->review->steps[index].after->event;
  gboolean is_own = event->kind == AJUL_EVENT_MOVE && (self->seats >> event->seat & 1) != 0;

  /* Every seat of a review is a person's, so the large board would be the next mover's. */
  hold_seat (self, is_own ? event->seat : g_bit_nth_lsf (self->seats, -1));
  self->index = index;
  ajul_chart_set_cursor_index (self->chart, index);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, index));
  ajul_review_card_show_step (self->card, self->window, &self->review->steps[index],
                              self->nodes->pdata[index]);
}

static void
go_to_step (AjulReviewPage *self, int index)
{
  show_step (self, index);
  self->seen = self->nodes->pdata[index];
  ajul_cursor_look_at (ajul_session_get_cursor (self->session), self->nodes->pdata[index]);
}

/* Below the table, the pane has room for the verdict or the chart, but not for both. */
static void
examine (AjulReviewPage *self, int index)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t card;

  go_to_step (self, index);
  gtk_adjustment_set_value (adjustment, 0);

  if (gtk_widget_compute_bounds (GTK_WIDGET (self->card), self->content, &card))
    gtk_adjustment_clamp_page (adjustment, card.origin.y,
                               card.origin.y + card.size.height
                                 + gtk_widget_get_margin_bottom (self->content));
}

static void
previous_cb (AjulReviewPage *self)
{
  examine (self, find_mistake (self, -1));
}

static void
next_cb (AjulReviewPage *self)
{
  examine (self, find_mistake (self, 1));
}

static void
row_activated_cb (AjulReviewPage *self, GtkListBoxRow *row)
{
  examine (self, gtk_list_box_row_get_index (row));
  gtk_widget_child_focus (GTK_WIDGET (self->card), GTK_DIR_TAB_FORWARD);
}

static void
add_series (AjulReviewPage *self, int seat, const char *name)
{
  g_autofree double *leads = g_new (double, self->review->n_steps);

  for (guint i = 0; i < self->review->n_steps; i++)
    leads[i] = self->review->steps[i].leads[seat];

  ajul_chart_add_series (self->chart, seat, name, leads, self->review->n_steps);
}

/* With two seats, one lead mirrors the other, so one line carries the marks of both. */
static void
fill_chart (AjulReviewPage *self)
{
  int n_seats = self->review->n_seats;
  int first = g_bit_nth_lsf (self->seats, -1);

  for (int i = 0; i < (n_seats == 2 ? 1 : n_seats); i++) {
    int seat = (first + i) % n_seats;
    g_autofree char *name = ajul_record_dup_label (get_record (self), seat);
    g_autofree char *title = ajul_record_is_you (get_record (self), seat)
      ? g_strdup (_("Your Lead"))
      /* Translators: the title of a chart. %s is a name. */
      : g_strdup_printf (_("Lead of %s"), name);

    gtk_label_set_text (self->chart_title, n_seats == 2 ? title : _("Lead of Each Seat"));
    add_series (self, seat, n_seats == 2 ? NULL : name);
  }

  for (guint i = 0; i < self->review->n_steps; i++) {
    const AjulReviewStep *step = &self->review->steps[i];

    if (step->verdict.mark != AJUL_MARK_NONE
        && (n_seats == 2 || step->after->event.seat == first)) {
      g_autofree char *colour =
        g_strconcat (ajul_mark_get_style (step->verdict.mark), "_color", NULL);

      ajul_chart_add_mark (self->chart, i, colour);
    }
  }

  ajul_chart_set_centred (self->chart, n_seats == 2);
}

static GtkWidget *
create_move_row (AjulReviewPage *self, const AjulReviewStep *step)
{
  const AjulVerdict *verdict = &step->verdict;
  AjulChoiceRow *row = AJUL_CHOICE_ROW (ajul_choice_row_new ());
  g_autofree char *figure =
    g_strdup_printf ("%s %.1f", ajul_mark_get_symbol (verdict->mark), verdict->loss);
  g_autofree char *meaning = ajul_verdict_describe (verdict);

  ajul_choice_row_set_move (row, &step->before->position, verdict->move, get_record (self));
  ajul_choice_row_set_figure (
    row, figure,
    verdict->mark != AJUL_MARK_NONE ? ajul_mark_get_style (verdict->mark) : "dim-label", meaning);

  return GTK_WIDGET (row);
}

static GtkWidget *
create_deal_row (AjulReviewPage *self, const AjulReviewStep *step)
{
  int seat = g_bit_nth_lsf (self->seats, -1);
  g_autofree char *title = g_strdup_printf (_("Round %d"), step->after->position.round);
  g_autofree char *name = ajul_record_dup_display_name (get_record (self), seat);
  g_autofree char *luck = ajul_coaching_format_margin (step->luck[seat]);
  g_autofree char *subtitle = ajul_record_is_you (get_record (self), seat)
    /* Translators: points with their sign, such as "+3.5". */
    ? g_strdup_printf (_("Your luck in the deal: %s"), luck)
    /* Translators: a name, and points with their sign, such as "+3.5". */
    : g_strdup_printf (_("Luck of the deal for %s: %s"), name, luck);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "title", title, NULL);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  gtk_widget_add_css_class (row, "deal");

  return row;
}

static GtkWidget *
create_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* Takes @value. */
static void
add_figure (GtkWidget *box, GString *spoken, const char *title, char *value, const char *style)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, MARGIN);
  GtkWidget *figure = gtk_label_new (value);

  gtk_widget_set_direction (figure, GTK_TEXT_DIR_LTR);
  gtk_widget_set_css_classes (figure, (const char *[]){ "numeric", style, NULL });
  gtk_box_append (GTK_BOX (line), create_label (title, style));
  gtk_box_append (GTK_BOX (line), figure);
  gtk_box_append (GTK_BOX (box), line);
  g_string_append_printf (spoken, "\n%s %s", title, value);
  g_free (value);
}

static GtkWidget *
create_seat_row (const AjulReviewSeat *seat, int index, const char *name)
{
  static const char *const titles[AJUL_N_MARKS] = {
    [AJUL_MARK_INACCURACY] = N_ ("Inaccuracies"),
    [AJUL_MARK_MISTAKE] = N_ ("Mistakes"),
    [AJUL_MARK_BLUNDER] = N_ ("Blunders"),
  };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 SPACING, "margin-top", MARGIN, "margin-bottom", MARGIN,
                                 "margin-start", MARGIN, "margin-end", MARGIN, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);
  GtkWidget *tag = ajul_seat_tag_new (index, name);
  g_autoptr (GString) spoken = g_string_new (name);

  gtk_widget_add_css_class (tag, "heading");
  gtk_box_append (GTK_BOX (box), tag);
  add_figure (box, spoken,
              _("Average loss per move"), g_strdup_printf ("%.1f", seat->average_loss), NULL);

  for (int mark = AJUL_MARK_INACCURACY; mark < AJUL_N_MARKS; mark++)
    add_figure (box, spoken,
                _(titles[mark]), g_strdup_printf ("%u", seat->marks[mark]),
                   seat->marks[mark] > 0 ? ajul_mark_get_style (mark) : NULL);

  add_figure (box, spoken, _("Luck of the deals"), ajul_coaching_format_margin (seat->luck), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);

  return row;
}

static void
ajul_review_page_dispose (GObject *object)
{
  AjulReviewPage *self = AJUL_REVIEW_PAGE (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->nodes, g_ptr_array_unref);

  G_OBJECT_CLASS (ajul_review_page_parent_class)->dispose (object);
}

static void
ajul_review_page_class_init (AjulReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_review_page_dispose;

  g_type_ensure (AJUL_TYPE_CHART);
  g_type_ensure (AJUL_TYPE_REVIEW_CARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/review/ajul-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, stack);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, chart_title);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, previous_button);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, content);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, chart);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, card);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, list);
  gtk_widget_class_bind_template_callback (widget_class, go_to_step);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
ajul_review_page_init (AjulReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_name_buttons (GTK_WIDGET (self));
}

/* Turns to the step that the cursor has gone to. */
static void
follow (AjulReviewPage *self)
{
  const AjulNode *node = ajul_session_get_node (self->session);
  guint index;

  if (self->review == NULL || node == self->seen)
    return;

  self->seen = node;

  if (ajul_review_card_follow (self->card, node))
    return;

  if (g_ptr_array_find (self->nodes, node, &index))
    show_step (self, (int) index);
  else
    hold_seat (self, RULES_NO_SEAT);
}

static void
show_review (AjulReviewPage *self)
{
  AjulReview *review = ajul_review_session_get_review (AJUL_REVIEW_SESSION (self->session));
  gboolean has_mistakes;

  if (review == NULL || self->review != NULL)
    return;

  self->review = review;
  self->seats = ajul_review_session_get_seats (AJUL_REVIEW_SESSION (self->session));
  self->nodes = g_ptr_array_new ();

  for (guint i = 0; i < review->n_steps; i++) {
    const AjulReviewStep *step = &review->steps[i];

    g_ptr_array_add (self->nodes, ajul_review_find_node (review, i, get_record (self)->root));
    gtk_list_box_append (self->list, step->after->event.kind == AJUL_EVENT_MOVE
                                       ? create_move_row (self, step)
                                       : create_deal_row (self, step));
  }

  for (int seat = 0; seat < review->n_seats; seat++) {
    g_autofree char *name = ajul_record_dup_label (get_record (self), seat);

    gtk_list_box_append (self->summary, create_seat_row (&review->seats[seat], seat, name));
  }

  fill_chart (self);
  has_mistakes = find_mistake (self, 1) >= 0;
  gtk_widget_set_sensitive (self->previous_button, has_mistakes);
  gtk_widget_set_sensitive (self->next_button, has_mistakes);
  ajul_window_enable_action (self->window, "practise", has_mistakes);
  gtk_stack_set_visible_child_name (self->stack, "review");
  show_step (self, (int) review->n_steps - 1);
  follow (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->chart));
}

GtkWidget *
ajul_review_page_new (AjulWindow *window, AjulReviewSession *session)
{
  AjulReviewPage *self = g_object_new (AJUL_TYPE_REVIEW_PAGE, NULL);

  self->window = window;
  self->session = g_object_ref (AJUL_SESSION (session));
  g_object_bind_property (session, "progress", self->progress, "fraction", G_BINDING_DEFAULT);
  g_signal_connect_object (session, "done", G_CALLBACK (show_review), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ajul_session_find_part (self->session, AJUL_TYPE_GAME),
                           "notify::snapshot", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);

  /* A review that is ready at once must find the page in its place, to speak and take the focus. */
  g_signal_connect (self, "map", G_CALLBACK (show_review), NULL);

  return GTK_WIDGET (self);
}
