/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/analysis/ajul-analysis-page.h"

#include <glib/gi18n.h>

#include "coach/ajul-study.h"
#include "ui/coach/ajul-choice-row.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/coach/analysis/ajul-line-details.h"

enum { N_LINES = 4, LONGEST_LINE = 12, CALM_MS = 250 };

struct _AjulAnalysisPage {
  AdwBin parent_instance;

  GtkLabel *notice;
  GtkWidget *results;
  GtkLabel *chance;
  GtkProgressBar *bar;
  GtkLabel *progress;
  GtkButton *think_button;
  GtkListBox *list;
  GtkWidget *play_button;
  AjulLineDetails *details;

  AjulWindow *window;
  AjulCoach *coach;
  AjulStudy *study;    /* NULL while the page is out of sight */
  AjulAnalysis *shown; /* NULL while there is a notice */
  guint calm_source;   /* while it runs, a deeper analysis waits */
  AjulChoiceRow *rows[N_LINES];
  RulesMove chosen; /* stays selected as the ranks change; RULES_NO_MOVE follows the best */
  RulesMove marked; /* on the table */
  AjulMarks *marks;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (AjulAnalysisPage, ajul_analysis_page, ADW_TYPE_BIN)

static const AjulRecord *
get_record (AjulAnalysisPage *self)
{
  return ajul_session_get_record (ajul_window_get_session (self->window));
}

static void
mark (AjulAnalysisPage *self, RulesMove move)
{
  if (move != self->marked)
    ajul_coaching_mark (self->window, &self->marks, move);

  self->marked = move;
}

static void
show_details (AjulAnalysisPage *self, guint rank)
{
  ajul_line_details_show (self->details, self->window, ajul_study_get_position (self->study),
                          self->shown, rank);
  mark (self, ajul_analysis_get_move (self->shown, rank));
}

static void
fill_row (AjulAnalysisPage *self, AjulAnalysis *analysis, guint rank)
{
  AjulLine line = ajul_line_of_analysis (analysis, rank);
  g_autofree char *margin = ajul_coaching_format_margin (ajul_analysis_get_margin (analysis, rank));
  /* Translators: %s is a number of points with its sign, such as "+3.5". */
  g_autofree char *meaning = g_strdup_printf (_("Expected final lead: %s"), margin);
  g_autofree char *notation = ajul_line_write (&line, LONGEST_LINE);

  ajul_choice_row_set_move (self->rows[rank], ajul_study_get_position (self->study), line.moves[0],
                            get_record (self));
  ajul_choice_row_set_figure (self->rows[rank], margin, NULL, meaning);
  ajul_choice_row_set_detail (self->rows[rank], notation);
}

static void
show_progress (AjulAnalysisPage *self, AjulAnalysis *analysis)
{
  gboolean thinking = ajul_study_is_thinking (self->study);
  gboolean solved = ajul_analysis_get_solved (analysis);
  guint depth = ajul_analysis_get_depth (analysis);
  const char *action = thinking ? _("Stop Thinking") : _("Think Again");
  g_autofree char *text =
    g_strdup_printf (ngettext ("Looking %u move ahead", "Looking %u moves ahead", depth), depth);

  gtk_label_set_text (self->progress, solved ? _("Searched to the end") : text);
  gtk_button_set_icon_name (self->think_button,
                            thinking ? "media-playback-pause-symbolic" : "view-refresh-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->think_button), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->think_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, action, -1);
}

static char *
describe_chance (const AjulRecord *record, int seat, double chance)
{
  g_autofree char *name = ajul_record_dup_display_name (record, seat);

  if (ajul_record_is_you (record, seat))
    return g_strdup_printf (_("You have a %.0f%% chance of winning"), 100 * chance);

  /* Translators: %s is the name of the seat to move. */
  return g_strdup_printf (_("%s has a %.0f%% chance of winning"), name, 100 * chance);
}

static void
show_analysis (AjulAnalysisPage *self, AjulAnalysis *analysis)
{
  double chance = ajul_analysis_get_chance (analysis, 0);
  g_autofree char *text =
    describe_chance (get_record (self), ajul_study_get_position (self->study)->seat, chance);
  guint selected = 0;

  gtk_label_set_text (self->chance, text);
  gtk_progress_bar_set_fraction (self->bar, chance);
  show_progress (self, analysis);

  for (guint rank = 0; rank < N_LINES; rank++) {
    gboolean exists = rank < ajul_analysis_get_n_lines (analysis);

    gtk_widget_set_visible (GTK_WIDGET (self->rows[rank]), exists);
    if (exists)
      fill_row (self, analysis, rank);
    if (exists && ajul_analysis_get_move (analysis, rank) == self->chosen)
      selected = rank;
  }

  self->is_updating = TRUE;
  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (self->rows[selected]));
  self->is_updating = FALSE;
  show_details (self, selected);
}

static const char *
get_notice (AjulAnalysisPage *self)
{
  const GError *error = ajul_study_get_error (self->study);

  if (!ajul_session_has (ajul_window_get_session (self->window), AJUL_CAN_HELP))
    return _("There is no analysis until this game is over.");
  if (ajul_study_get_position (self->study) == NULL)
    return _("Nobody is to move here. Go to another point in the game to analyse it.");
  if (error != NULL)
    return error->message;

  return ajul_study_get_analysis (self->study) == NULL ? _("Looking for a strong move…") : NULL;
}

static void
forget (AjulAnalysisPage *self)
{
  g_clear_handle_id (&self->calm_source, g_source_remove);
  g_clear_pointer (&self->shown, ajul_analysis_unref);
}

static void study_changed_cb (AjulAnalysisPage *self);

static void
calm_over_cb (gpointer data)
{
  AjulAnalysisPage *self = data;

  self->calm_source = 0;
  if (self->shown != ajul_study_get_analysis (self->study))
    study_changed_cb (self);
}

static void
study_changed_cb (AjulAnalysisPage *self)
{
  const char *notice = get_notice (self);

  /* An analyst may report hundreds of times a second, which nobody could read. */
  if (notice == NULL && self->calm_source != 0 && ajul_study_is_thinking (self->study))
    return;

  forget (self);

  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
  gtk_widget_set_visible (self->results, notice == NULL);

  if (notice == NULL) {
    self->shown = ajul_analysis_ref (ajul_study_get_analysis (self->study));
    self->calm_source = g_timeout_add_once (CALM_MS, calm_over_cb, self);
    show_analysis (self, self->shown);
  } else {
    self->chosen = RULES_NO_MOVE;
    mark (self, RULES_NO_MOVE);
  }
}

static void
stop (AjulAnalysisPage *self)
{
  forget (self);
  g_clear_object (&self->study);
  g_clear_object (&self->coach);
  mark (self, RULES_NO_MOVE);
}

static void
follow_game (AjulAnalysisPage *self)
{
  AjulSession *session = ajul_window_get_session (self->window);
  const AjulSnapshot *snapshot;
  const RulesPosition *studied;

  if (session == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (g_set_object (&self->coach, ajul_coaching_get_coach (self->window))) {
    g_clear_object (&self->study);
    self->study = ajul_study_new (self->coach, N_LINES);
    g_signal_connect_object (self->study, "changed", G_CALLBACK (study_changed_cb), self,
                             G_CONNECT_SWAPPED);
  }

  mark (self, RULES_NO_MOVE);
  forget (self);
  snapshot = ajul_session_get_node (session)->snapshot;
  studied = ajul_study_get_position (self->study);

  if (!ajul_session_has (session, AJUL_CAN_HELP) || ajul_snapshot_is_finished (snapshot))
    ajul_study_set_position (self->study, NULL);
  else if (studied == NULL || !rules_position_equal (studied, &snapshot->position))
    ajul_study_set_position (self->study, &snapshot->position);

  gtk_widget_set_sensitive (self->play_button, ajul_session_has (session, AJUL_CAN_HINT));
  study_changed_cb (self);
}

static void
row_selected_cb (AjulAnalysisPage *self, GtkListBoxRow *row)
{
  if (row == NULL || self->is_updating || self->shown == NULL)
    return;

  g_action_group_activate_action (G_ACTION_GROUP (self->window), "leave-line", NULL);
  self->chosen = ajul_choice_row_get_move (AJUL_CHOICE_ROW (row));
  show_details (self, (guint) gtk_list_box_row_get_index (row));
}

static void
play_cb (AjulAnalysisPage *self)
{
  ajul_cursor_play (ajul_window_find (self->window, AJUL_TYPE_CURSOR), self->marked);
}

static void
think_cb (AjulAnalysisPage *self)
{
  if (self->study != NULL && ajul_study_is_thinking (self->study)) {
    ajul_study_stop (self->study);
  } else {
    stop (self);
    follow_game (self);
  }
}

static void
ajul_analysis_page_class_init (AjulAnalysisPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (AJUL_TYPE_LINE_DETAILS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/analysis/ajul-analysis-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulAnalysisPage, notice);
  gtk_widget_class_bind_template_child (widget_class, AjulAnalysisPage, results);
  gtk_widget_class_bind_template_child (widget_class, AjulAnalysisPage, chance);
  gtk_widget_class_bind_template_child (widget_class, AjulAnalysisPage, bar);
  gtk_widget_class_bind_template_child (widget_class, AjulAnalysisPage, progress);
  gtk_widget_class_bind_template_child (widget_class, AjulAnalysisPage, think_button);
  gtk_widget_class_bind_template_child (widget_class, AjulAnalysisPage, list);
  gtk_widget_class_bind_template_child (widget_class, AjulAnalysisPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, AjulAnalysisPage, details);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, think_cb);
}

static void
ajul_analysis_page_init (AjulAnalysisPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (follow_game), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop), NULL);

  for (int rank = 0; rank < N_LINES; rank++) {
    self->rows[rank] = AJUL_CHOICE_ROW (ajul_choice_row_new ());
    gtk_list_box_append (self->list, GTK_WIDGET (self->rows[rank]));
  }
}

GtkWidget *
ajul_analysis_page_new (gpointer window)
{
  AjulAnalysisPage *self = g_object_new (AJUL_TYPE_ANALYSIS_PAGE, NULL);

  self->window = window;
  ajul_window_watch (window, AJUL_TYPE_GAME, "notify::snapshot", G_CALLBACK (follow_game), self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "notify::can-help", G_CALLBACK (follow_game), self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "notify::can-hint", G_CALLBACK (follow_game), self);
  g_signal_connect_object (ajul_window_get_settings (window), "changed::coach",
                           G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
