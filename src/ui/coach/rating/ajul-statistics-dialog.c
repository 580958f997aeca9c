/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/rating/ajul-statistics-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/ajul-chart.h"
#include "ui/widgets/ajul-emblem.h"

enum { BAR_WIDTH = 72 };

struct _AjulStatisticsDialog {
  AjulDialog parent_instance;

  GtkStack *stack;
  GtkLabel *value;
  GtkLabel *summary;
  AjulChart *chart;
  GtkListBox *levels;
};

G_DEFINE_FINAL_TYPE (AjulStatisticsDialog, ajul_statistics_dialog, AJUL_TYPE_DIALOG)

static void
play_cb (AjulStatisticsDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.rated-game", NULL);
}

static GtkWidget *
create_level_row (AjulRating *rating, int level)
{
  guint won = ajul_rating_count (rating, level, AJUL_OUTCOME_WON);
  guint shared = ajul_rating_count (rating, level, AJUL_OUTCOME_SHARED);
  guint lost = ajul_rating_count (rating, level, AJUL_OUTCOME_LOST)
               + ajul_rating_count (rating, level, AJUL_OUTCOME_ABANDONED);
  guint played = won + shared + lost;
  /* Translators: the name of a computer player, and its rating. */
  g_autofree char *title =
    g_strdup_printf (_("%s (rated %d)"), ajul_level_get_name (level), ajul_level_get_elo (level));
  /* Translators: numbers of games. */
  g_autofree char *results =
    g_strdup_printf (_("Won: %u · Shared: %u · Lost: %u"), won, shared, lost);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                 "subtitle", played > 0 ? results : _("Not played yet"), NULL);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), ajul_emblem_new (level));
  if (played > 0)
    adw_action_row_add_suffix (
      ADW_ACTION_ROW (row),
      g_object_new (GTK_TYPE_LEVEL_BAR, "value", (won + shared / 2.0) / played, "valign",
                    GTK_ALIGN_CENTER, "width-request", BAR_WIDTH, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

  return row;
}

static void
update (AjulStatisticsDialog *self, AjulRating *rating)
{
  guint n_games;
  const AjulRatedGame *games = ajul_rating_get_history (rating, &n_games);
  g_autofree double *values = g_new (double, n_games + 1);
  g_autofree char *value = g_strdup_printf (_("Rating %d"), ajul_rating_get_value (rating));
  g_autofree char *summary = NULL;
  GtkListBoxRow *row;
  int best = 0;

  gtk_stack_set_visible_child_name (self->stack, n_games > 0 ? "figures" : "empty");
  if (n_games == 0)
    return;

  for (guint i = 0; i <= n_games; i++) {
    int point = i == 0 ? games[0].before : games[i - 1].after;

    values[i] = point;
    best = MAX (best, point);
  }

  summary = g_strdup_printf (ngettext ("After %u rated game. Your highest was %d.",
                                       "After %u rated games. Your highest was %d.", n_games),
                             n_games, best);
  gtk_label_set_text (self->value, value);
  gtk_label_set_text (self->summary, summary);
  ajul_chart_clear (self->chart);
  ajul_chart_set_first_number (self->chart, 0);
  ajul_chart_add_series (self->chart, 0, NULL, values, n_games + 1);

  while ((row = gtk_list_box_get_row_at_index (self->levels, 0)) != NULL)
    gtk_list_box_remove (self->levels, GTK_WIDGET (row));
  for (int level = 1; level <= AJUL_N_LEVELS; level++)
    gtk_list_box_append (self->levels, create_level_row (rating, level));
}

static void
ajul_statistics_dialog_class_init (AjulStatisticsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (AJUL_TYPE_CHART);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/rating/ajul-statistics-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulStatisticsDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, AjulStatisticsDialog, value);
  gtk_widget_class_bind_template_child (widget_class, AjulStatisticsDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, AjulStatisticsDialog, chart);
  gtk_widget_class_bind_template_child (widget_class, AjulStatisticsDialog, levels);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
}

static void
ajul_statistics_dialog_init (AjulStatisticsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
ajul_statistics_dialog_new (GtkWindow *parent, AjulRating *rating)
{
  AjulStatisticsDialog *self =
    g_object_new (AJUL_TYPE_STATISTICS_DIALOG, "transient-for", parent, NULL);

  g_signal_connect_object (rating, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  if (ajul_rating_is_loaded (rating))
    update (self, rating);

  return GTK_WINDOW (self);
}
