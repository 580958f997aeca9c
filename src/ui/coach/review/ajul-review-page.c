/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/review/ajul-review-page.h"

#include <glib/gi18n.h>

#include "ui/coach/review/ajul-review-card.h"
#include "ui/coach/review/ajul-review-rows.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-chart.h"
#include "ui/widgets/ajul-combo-row.h"

struct _AjulReviewPage {
  AdwBin parent_instance;

  GtkDropDown *seat_choice;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkProgressBar *progress;
  GtkScrolledWindow *scroller;
  GtkWidget *content;
  AjulChart *chart;
  AjulReviewCard *card;
  GtkWidget *totals;
  GtkListBox *turning_points;
  GtkListBox *summary;
  GtkListBox *list;

  AjulWindow *window;
  AjulSession *session;
  AjulReview *review; /* as far as it is shown */
  GPtrArray *nodes;   /* the one after each step */
  guint turning_steps[AJUL_N_TURNING_POINTS];
  int index;            /* of the step shown, or -1 */
  const AjulNode *seen; /* where the cursor last stood */
};

G_DEFINE_FINAL_TYPE (AjulReviewPage, ajul_review_page, ADW_TYPE_BIN)

static const AjulRecord *
get_record (AjulReviewPage *self)
{
  return ajul_session_get_record (self->session);
}

static int
get_seat (AjulReviewPage *self)
{
  return ajul_review_session_get_seat (AJUL_REVIEW_SESSION (self->session));
}

/* The chosen seat's nearest marked move in @direction, or -1. */
static int
find_mistake (AjulReviewPage *self, int direction)
{
  int n_steps = (int) self->review->n_steps;

  for (int distance = 1; distance <= n_steps; distance++) {
    int index = (MAX (self->index, 0) + direction * distance + n_steps) % n_steps;

    if (ajul_review_step_is_marked (&self->review->steps[index], 1U << get_seat (self)))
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
  /* Every seat of a review is a person's, so the large board would be the next mover's. */
  hold_seat (self, get_seat (self));
  self->index = index;
  gtk_widget_set_visible (GTK_WIDGET (self->card), TRUE);
  ajul_chart_set_cursor_index (self->chart, index);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, index));
  ajul_review_card_show_step (self->card, self->window, self->review, (guint) index,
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
reveal_card (AjulReviewPage *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t card;

  gtk_adjustment_set_value (adjustment, 0);

  if (gtk_widget_compute_bounds (GTK_WIDGET (self->card), self->content, &card))
    gtk_adjustment_clamp_page (adjustment, card.origin.y,
                               card.origin.y + card.size.height
                                 + gtk_widget_get_margin_bottom (self->content));
}

static void
examine (AjulReviewPage *self, int index)
{
  go_to_step (self, index);
  reveal_card (self);
}

static gboolean
reveal_once_sized_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AjulReviewPage *self = AJUL_REVIEW_PAGE (widget);

  if (gtk_widget_get_mapped (widget) && gtk_widget_get_height (GTK_WIDGET (self->card)) == 0)
    return G_SOURCE_CONTINUE;

  reveal_card (self);

  return G_SOURCE_REMOVE;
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
turning_point_cb (AjulReviewPage *self, GtkListBoxRow *row)
{
  examine (self, (int) self->turning_steps[gtk_list_box_row_get_index (row)]);
  gtk_widget_child_focus (GTK_WIDGET (self->card), GTK_DIR_TAB_FORWARD);
}

/* With two seats, one lead mirrors the other. */
static void
fill_chart (AjulReviewPage *self)
{
  const AjulReview *review = self->review;
  g_autofree double *leads = g_new (double, review->n_steps);
  gboolean is_duel = review->n_seats == 2;

  ajul_chart_clear (self->chart);
  ajul_chart_set_centred (self->chart, is_duel);

  for (int i = 0; i < (is_duel ? 1 : review->n_seats); i++) {
    int seat = (get_seat (self) + i) % review->n_seats;
    g_autofree char *name = ajul_record_dup_label (get_record (self), seat);

    for (guint k = 0; k < review->n_steps; k++)
      leads[k] = review->steps[k].leads[seat];
    ajul_chart_add_series (self->chart, seat, is_duel ? NULL : name, leads, review->n_steps);
  }

  ajul_chart_set_first_number (self->chart, review->steps[0].before->position.round);
  for (guint i = 0; i < review->n_steps; i++) {
    const AjulReviewStep *step = &review->steps[i];

    if (i == 0 || step->after->event.kind == AJUL_EVENT_DEAL)
      ajul_chart_add_section (self->chart, i);
    if (ajul_review_step_is_marked (step, 1U << get_seat (self))) {
      g_autofree char *colour =
        g_strconcat (ajul_mark_get_style (step->verdict.mark), "_color", NULL);

      ajul_chart_add_mark (self->chart, i, colour);
    }
  }
}

static void
clear_list (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static GtkWidget *
create_row (AjulReviewPage *self, guint index)
{
  return ajul_review_row_new_for_step (&self->review->steps[index], get_record (self),
                                       get_seat (self));
}

static void
fill_totals (AjulReviewPage *self)
{
  guint n_points = ajul_review_find_turning_points (self->review, self->turning_steps);

  clear_list (self->turning_points);
  for (guint i = 0; i < n_points; i++)
    gtk_list_box_append (self->turning_points, create_row (self, self->turning_steps[i]));
  gtk_widget_set_visible (GTK_WIDGET (self->turning_points), n_points > 0);

  clear_list (self->summary);
  for (int seat = 0; seat < self->review->n_seats; seat++) {
    g_autofree char *name = ajul_record_dup_label (get_record (self), seat);

    gtk_list_box_append (self->summary,
                         ajul_review_row_new_for_seat (&self->review->seats[seat], seat, name));
  }
}

static gboolean
is_done (AjulReviewPage *self)
{
  return ajul_review_session_is_done (AJUL_REVIEW_SESSION (self->session));
}

static void
fill (AjulReviewPage *self)
{
  gboolean has_mistakes = find_mistake (self, 1) >= 0;

  for (guint i = 0; i < self->review->n_steps; i++) {
    if (i == self->nodes->len)
      g_ptr_array_add (self->nodes,
                       ajul_review_find_node (self->review, i, get_record (self)->root));
    if (gtk_list_box_get_row_at_index (self->list, (int) i) == NULL)
      gtk_list_box_append (self->list, create_row (self, i));
  }

  fill_chart (self);
  if (is_done (self))
    fill_totals (self);

  gtk_widget_set_visible (self->content, TRUE);
  gtk_widget_set_visible (self->totals, is_done (self));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), !is_done (self));
  gtk_widget_set_sensitive (self->previous_button, has_mistakes);
  gtk_widget_set_sensitive (self->next_button, has_mistakes);
  ajul_window_enable_action (self->window, "practise", has_mistakes && is_done (self));
}

static void
go_to_worst (AjulReviewPage *self)
{
  int worst = ajul_review_find_worst (self->review, 1U << get_seat (self));

  go_to_step (self, worst >= 0 ? worst : (int) self->review->n_steps - 1);
}

static void
seat_cb (AjulReviewPage *self)
{
  int seat = (int) gtk_drop_down_get_selected (self->seat_choice);

  if (self->session == NULL || seat == get_seat (self))
    return;

  ajul_review_session_set_seat (AJUL_REVIEW_SESSION (self->session), seat);
  if (self->review != NULL) {
    clear_list (self->list);
    fill (self);
    go_to_worst (self);
  }
}

static void
ajul_review_page_dispose (GObject *object)
{
  AjulReviewPage *self = AJUL_REVIEW_PAGE (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->review, ajul_review_unref);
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
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, totals);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, turning_points);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, AjulReviewPage, seat_choice);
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
  gtk_widget_class_bind_template_callback (widget_class, seat_cb);
  gtk_widget_class_bind_template_callback (widget_class, turning_point_cb);
}

static void
ajul_review_page_init (AjulReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_name_buttons (GTK_WIDGET (self));
  self->nodes = g_ptr_array_new ();
  self->index = -1;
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

  if (review == NULL || review == self->review)
    return;

  g_clear_pointer (&self->review, ajul_review_unref);
  self->review = ajul_review_ref (review);

  /* The session may have found another person's move to be the worst. */
  if ((int) gtk_drop_down_get_selected (self->seat_choice) != get_seat (self)) {
    gtk_drop_down_set_selected (self->seat_choice, (guint) get_seat (self));
    clear_list (self->list);
  }
  fill (self);

  /* Someone who has begun to look around is left alone. */
  if (!is_done (self) || self->index >= 0)
    return;

  go_to_worst (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->chart));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_once_sized_cb, NULL, NULL);
}

static void
offer_seats (AjulReviewPage *self, const AjulRecord *record)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    g_autofree char *name = ajul_record_dup_label (record, seat);

    gtk_string_list_take (titles, ajul_record_is_you (record, seat)
                          ? g_strdup (_("Your Lead"))
                          /* Translators: the title of a chart. %s is a name. */
                          : g_strdup_printf (_("Lead of %s"), name));
  }

  gtk_drop_down_set_model (self->seat_choice, G_LIST_MODEL (titles));
  ajul_drop_down_let_shrink (self->seat_choice);
}

GtkWidget *
ajul_review_page_new (AjulWindow *window, AjulReviewSession *session)
{
  AjulReviewPage *self = g_object_new (AJUL_TYPE_REVIEW_PAGE, NULL);

  offer_seats (self, ajul_session_get_record (AJUL_SESSION (session)));
  gtk_drop_down_set_selected (self->seat_choice, (guint) ajul_review_session_get_seat (session));

  self->window = window;
  self->session = g_object_ref (AJUL_SESSION (session));
  self->seen = ajul_session_get_node (self->session);
  g_object_bind_property (session, "progress", self->progress, "fraction", G_BINDING_DEFAULT);
  g_signal_connect_object (session, "notify::progress", G_CALLBACK (show_review), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ajul_session_find_part (self->session, AJUL_TYPE_GAME),
                           "notify::snapshot", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
