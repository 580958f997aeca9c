/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/analysis/ajul-line-details.h"

#include <glib/gi18n.h>

#include "coach/ajul-hint.h"
#include "coach/why/ajul-reasons.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/coach/why/ajul-lines-view.h"

enum { SPACING = 9, MUCH_DEEPER = 4 };

struct _AjulLineDetails {
  GtkBox parent_instance;

  GtkLabel *reason;
  AjulLinesView *view;

  AjulWindow *window;
  GCancellable *request; /* NULL while nothing is shown */
  RulesPosition position;
  RulesMove move;
  RulesMove best;
  guint64 nodes;
  gboolean is_solved;
};

G_DEFINE_FINAL_TYPE (AjulLineDetails, ajul_line_details, GTK_TYPE_BOX)

static void
show (AjulLineDetails *self, const AjulComparison *comparison)
{
  const AjulRecord *record = ajul_session_get_record (ajul_window_get_session (self->window));
  gboolean is_best = self->move == self->best;
  AjulLines lines = { self->position, *comparison,
                      _("Best Move"), is_best ? _("Move That Scores Most at Once")
                                               : _("Chosen Move"), !is_best };
  g_autofree char *reason =
    (is_best ? ajul_explain_better : ajul_explain_worse) (&self->position, comparison, record);

  gtk_label_set_text (self->reason, reason);
  ajul_lines_view_set (self->view, &lines, record);
}

static void
compared_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree AjulComparison *comparison = ajul_work_finish (result, NULL);

  if (comparison != NULL && !ajul_lines_view_is_explored (AJUL_LINE_DETAILS (data)->view))
    show (data, comparison);
}

static void
ajul_line_details_unmap (GtkWidget *widget)
{
  ajul_coaching_cancel (&AJUL_LINE_DETAILS (widget)->request);

  GTK_WIDGET_CLASS (ajul_line_details_parent_class)->unmap (widget);
}

static void
ajul_line_details_class_init (AjulLineDetailsClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unmap = ajul_line_details_unmap;
}

static void
ajul_line_details_init (AjulLineDetails *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);
  self->reason = GTK_LABEL (ajul_coaching_new_label (NULL, NULL));
  self->view = g_object_new (AJUL_TYPE_LINES_VIEW, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->reason));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));
}

void
ajul_line_details_show (AjulLineDetails *self,
                        AjulWindow *window,
                        const RulesPosition *position,
                        AjulAnalysis *analysis,
                        guint rank)
{
  AjulComparison comparison = { ajul_line_of_analysis (analysis, 0) };
  RulesMove move = ajul_analysis_get_move (analysis, rank);
  gboolean is_same = self->request != NULL && rules_position_equal (position, &self->position)
                     && move == self->move && comparison.better.moves[0] == self->best;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || ajul_lines_view_is_explored (self->view)
      || (is_same && ajul_analysis_get_nodes (analysis) / MUCH_DEEPER <= self->nodes
          && ajul_analysis_get_solved (analysis) == self->is_solved))
    return;

  ajul_coaching_cancel (&self->request);
  self->window = window;
  self->request = g_cancellable_new ();
  self->position = *position;
  self->move = move;
  self->best = comparison.better.moves[0];
  self->nodes = ajul_analysis_get_nodes (analysis);
  self->is_solved = ajul_analysis_get_solved (analysis);

  if (rank > 0)
    comparison.worse = ajul_line_of_analysis (analysis, rank);
  /* Lines that stop short of the round's end cannot tell where a loss comes from. */
  if (!is_same)
    show (self, &comparison);

  comparison.loss =
    MAX (ajul_analysis_get_margin (analysis, 0) - ajul_analysis_get_margin (analysis, rank), 0);
  ajul_coach_compare_async (ajul_coaching_get_coach (window), position, &comparison, self->request,
                            compared_cb, self);
}
