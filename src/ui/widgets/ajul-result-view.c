/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-result-view.h"

#include <glib/gi18n.h>

#include "game/ajul-narrator.h"
#include "game/ajul-tally.h"
#include "rules/score.h"
#include "ui/widgets/ajul-chart.h"
#include "ui/widgets/ajul-label.h"
#include "ui/widgets/ajul-score-sheet.h"
#include "ui/widgets/ajul-seat-icon.h"

enum { ORIGIN_CHARS = 11, ALL_NAMES_CHARS = 20 };

struct _AjulResultView {
  AdwBin parent_instance;

  GtkLabel *headline;
  GtkLabel *ending;
  GtkLabel *rating;
  GtkListBox *ranking;
  GtkWidget *series;
  GtkBox *buttons;
  GtkGrid *origins;
  GtkWidget *chart_section;
  AjulChart *chart;
  GtkLabel *seed;
};

static const char *const origin_labels[AJUL_N_ORIGINS] = {
  [AJUL_ORIGIN_START] = NC_ ("origin of points", "At the start"),
  [AJUL_ORIGIN_TILES] = NC_ ("origin of points", "Wall tiles"),
  [AJUL_ORIGIN_FLOOR] = NC_ ("origin of points", "Floor"),
  [AJUL_ORIGIN_ROWS] = NC_ ("origin of points", "Row bonus"),
  [AJUL_ORIGIN_COLUMNS] = NC_ ("origin of points", "Column bonus"),
  [AJUL_ORIGIN_COLOURS] = NC_ ("origin of points", "Colour bonus"),
};

G_DEFINE_FINAL_TYPE (AjulResultView, ajul_result_view, ADW_TYPE_BIN)

/* As doubles: a seat's score at the start, then after each round up to @end, bonuses included. */
static GArray *
tally_rounds (const AjulNode *end, int seat)
{
  GArray *scores = g_array_new (FALSE, FALSE, sizeof (double));

  for (const AjulNode *node = end; node != NULL; node = node->parent) {
    double score = node->snapshot->position.boards[seat].score;

    if (node->parent == NULL || ajul_snapshot_ends_round (node->snapshot))
      g_array_prepend_val (scores, score);
  }

  return scores;
}

static GtkWidget *
new_number (const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_set_css_classes (label, (const char *[]){ "numeric", style, NULL });

  return label;
}

static void
set_accessible_label (GtkWidget *widget, const char *text)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static gboolean
has_resigned (const AjulSnapshot *end, int seat)
{
  return (end->resigned & 1U << seat) != 0;
}

/* Why a seat has its place, where the score does not say. */
static char *
explain_rank (const AjulSnapshot *end, int seat)
{
  const RulesBoard *boards = end->position.boards;
  int rows = __builtin_popcount (rules_full_rows (boards[seat].wall));

  if (end->out_of_time >> seat & 1)
    return g_strdup (C_("seat state", "Out of time"));
  if (has_resigned (end, seat))
    return g_strdup (C_("seat state", "Resigned"));

  for (int other = 0; other < end->position.n_seats; other++) {
    if (other != seat && !has_resigned (end, other) && boards[other].score == boards[seat].score)
      return g_strdup_printf (ngettext ("Tie-break: %d full row", "Tie-break: %d full rows", rows),
                              rows);
  }

  return NULL;
}

/* The same, and what the clock did. */
static char *
dup_remarks (const AjulNode *end, int seat)
{
  g_autofree char *reason = explain_rank (end->snapshot, seat);
  int n = ajul_tally_time_outs (end, seat);
  g_autofree char *forced = g_strdup_printf (
    ngettext ("Out of time: the clock made %d move", "Out of time: the clock made %d moves", n), n);

  return n > 0 ? g_strjoin ("\n", forced, reason, NULL) : g_steal_pointer (&reason);
}

static void
add_rank (AjulResultView *self, const AjulNode *node, int seat, const char *name)
{
  const AjulSnapshot *end = node->snapshot;
  int rank = ajul_snapshot_get_rank (end, seat);
  int score = end->position.boards[seat].score;
  g_autofree char *reason = dup_remarks (node, seat);
  g_autofree char *place = g_strdup_printf ("%d", rank);
  g_autofree char *points = g_strdup_printf (ngettext ("%d point", "%d points", score), score);
  g_autofree char *summary = g_strdup_printf (
    /* Translators: a line of the final ranking: the place, the player and the score. */
    ngettext ("Place %1$d: %2$s, %3$d point", "Place %1$d: %2$s, %3$d points", score), rank, name,
    score);
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
  if (reason != NULL)
    adw_action_row_set_subtitle (row, reason);

  adw_action_row_add_prefix (row, ajul_seat_icon_new (seat));
  adw_action_row_add_prefix (row, new_number (place, rank == 1 ? "first-place" : "place"));
  adw_action_row_add_suffix (row, new_number (points, "heading"));
  set_accessible_label (GTK_WIDGET (row), summary);
  gtk_list_box_append (self->ranking, GTK_WIDGET (row));
}

static void
add_origin_heading (AjulResultView *self, const char *text, int row)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  "width-chars", ORIGIN_CHARS, "xalign", 0.0, "hexpand", TRUE, NULL);

  gtk_grid_attach (self->origins, label, 0, row, 1, 1);
}

static void
add_seat_heading (AjulResultView *self, int seat, const char *name, int column, int n_seats)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", ALL_NAMES_CHARS / n_seats, "xalign", 1.0,
                                   "tooltip-text", name, NULL);
  GtkWidget *icon = ajul_seat_icon_new (seat);

  gtk_widget_set_halign (icon, GTK_ALIGN_END);
  gtk_widget_add_css_class (label, "caption-heading");
  gtk_grid_attach (self->origins, icon, column, -1, 1, 1);
  gtk_grid_attach (self->origins, label, column, 0, 1, 1);
}

static void
add_origins (AjulResultView *self,
             const int *points,
             const char *name,
             int column,
             AjulOrigin first)
{
  for (int origin = first; origin < AJUL_N_ORIGINS; origin++) {
    const char *title = g_dpgettext2 (NULL, "origin of points", origin_labels[origin]);
    GtkWidget *cell = ajul_points_label_new (points[origin]);
    g_autofree char *summary =
      /* Translators: a cell of a table, read aloud: "Row bonus", a player, and a number of points.
       */
      g_strdup_printf (C_("origin of points", "%1$s, %2$s: %3$d"), title, name, points[origin]);

    if (column == 1)
      add_origin_heading (self, title, origin + 1);

    gtk_widget_set_halign (cell, GTK_ALIGN_END);
    set_accessible_label (cell, summary);
    gtk_grid_attach (self->origins, cell, column, origin + 1, 1, 1);
  }
}

/* The chart's numbers, for those who cannot see it. */
static void
describe_series (GString *description, const char *name, const GArray *scores)
{
  g_string_append (description, name);

  for (guint i = 1; i < scores->len; i++)
    g_string_append_printf (description, "%s%d",
                            C_("list separator", ", "), (int) g_array_index (scores, double, i));

  g_string_append_c (description, '\n');
}

static void
add_seats (AjulResultView *self, const AjulRecord *record, const AjulNode *end)
{
  int n_seats = ajul_record_get_n_seats (record);
  AjulTally tallies[RULES_MAX_SEATS];
  AjulOrigin first_origin = AJUL_ORIGIN_TILES;
  g_autoptr (GString) description = g_string_new (NULL);
  int column = 0;

  for (int seat = 0; seat < n_seats; seat++) {
    tallies[seat] = ajul_tally_game (end->snapshot, seat);
    if (tallies[seat].points[AJUL_ORIGIN_START] != 0)
      first_origin = AJUL_ORIGIN_START;
  }

  for (int rank = 1; rank <= n_seats; rank++) {
    for (int seat = 0; seat < n_seats; seat++) {
      g_autofree char *name = NULL;
      g_autoptr (GArray) scores = NULL;

      if (ajul_snapshot_get_rank (end->snapshot, seat) != rank)
        continue;

      name = ajul_record_dup_label (record, seat);
      scores = tally_rounds (end, seat);
      add_rank (self, end, seat, name);
      add_seat_heading (self, seat, name, ++column, n_seats);
      add_origins (self, tallies[seat].points, name, column, first_origin);
      ajul_chart_add_series (self->chart, seat, name, &g_array_index (scores, double, 0),
                             scores->len);
      describe_series (description, name, scores);
      gtk_widget_set_visible (self->chart_section, scores->len > 1);
    }
  }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description->str, -1);
  ajul_chart_set_first_number (self->chart, record->root->snapshot->position.round - 1);
}

static void
add_buttons (AjulResultView *self, GMenuModel *actions)
{
  for (int i = 0; i < g_menu_model_get_n_items (actions); i++) {
    g_autofree char *label = NULL;
    g_autofree char *action = NULL;
    g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (actions, i, G_MENU_ATTRIBUTE_TARGET, NULL);
    gboolean is_suggested = i == 0;
    GtkWidget *button;

    g_menu_model_get_item_attribute (actions, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
    g_menu_model_get_item_attribute (actions, i, G_MENU_ATTRIBUTE_ACTION, "s", &action);
    g_menu_model_get_item_attribute (actions, i, "suggested", "b", &is_suggested);

    button = gtk_button_new_with_mnemonic (label);
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);
    gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
    g_object_bind_property (button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
    if (is_suggested)
      gtk_widget_add_css_class (button, "suggested-action");

    gtk_box_append (self->buttons, button);
  }
}

static void
ajul_result_view_class_init (AjulResultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (AJUL_TYPE_CHART);
  gtk_widget_class_set_css_name (widget_class, "ajul-result");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/widgets/ajul-result-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulResultView, headline);
  gtk_widget_class_bind_template_child (widget_class, AjulResultView, ending);
  gtk_widget_class_bind_template_child (widget_class, AjulResultView, rating);
  gtk_widget_class_bind_template_child (widget_class, AjulResultView, ranking);
  gtk_widget_class_bind_template_child (widget_class, AjulResultView, series);
  gtk_widget_class_bind_template_child (widget_class, AjulResultView, buttons);
  gtk_widget_class_bind_template_child (widget_class, AjulResultView, origins);
  gtk_widget_class_bind_template_child (widget_class, AjulResultView, chart_section);
  gtk_widget_class_bind_template_child (widget_class, AjulResultView, chart);
  gtk_widget_class_bind_template_child (widget_class, AjulResultView, seed);
}

static void
ajul_result_view_init (AjulResultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ajul_result_view_new (const AjulRecord *record, const AjulNode *end, GMenuModel *actions)
{
  AjulResultView *self = g_object_new (AJUL_TYPE_RESULT_VIEW, NULL);
  g_autofree char *headline = ajul_narrate_result (end->snapshot, record);
  g_autofree char *ending = ajul_narrate_ending (end->snapshot, record);

  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->ending, ending);
  add_seats (self, record, end);
  add_buttons (self, actions);

  if (record->has_seed) {
    g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, record->seed);
    /* Translators: %s is the number from which the deals of the game were made. */
    g_autofree char *text = g_strdup_printf (_("Seed: %s"), number);

    gtk_label_set_text (self->seed, text);
  }

  return GTK_WIDGET (self);
}

void
ajul_result_view_show_rating (AjulResultView *self, int before, int after)
{
  g_autofree char *text =
    /* Translators: two ratings, then a sign and their difference. */
    g_strdup_printf (_("Your rating goes from %d to %d (%s%d)"), before, after,
                        after < before ? "−" : "+", ABS (after - before));

  gtk_label_set_text (self->rating, text);
  gtk_widget_set_css_classes (
    GTK_WIDGET (self->rating),
    (const char *[]){ "heading", after > before ? "success" : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->rating), TRUE);
}

void
ajul_result_view_follow_series (AjulResultView *self, gpointer company)
{
  ajul_label_follow (self->series, company, "series");
}
