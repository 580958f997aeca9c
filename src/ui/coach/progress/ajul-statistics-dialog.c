/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/progress/ajul-statistics-dialog.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/coach/progress/ajul-backlog.h"
#include "ui/coach/progress/ajul-statistics-groups.h"

enum { WIDTH = 560, HEIGHT = 720, SPINNER_SIZE = 32 };

struct _AjulStatisticsDialog {
  AjulDialog parent_instance;

  AdwBin *content;
  AjulProgress *progress;
  AjulRating *rating;
  AjulCoach *coach;
  GCancellable *request;
};

G_DEFINE_FINAL_TYPE (AjulStatisticsDialog, ajul_statistics_dialog, AJUL_TYPE_DIALOG)

static void
leave_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (widget));
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (g_variant_get_string (parameter, NULL), &action, &target, NULL);
  gtk_window_close (GTK_WINDOW (widget));
  g_action_group_activate_action (G_ACTION_GROUP (window), action, target);
}

static void count (AjulStatisticsDialog *self);

static GtkWidget *
create_backlog (AjulStatisticsDialog *self, guint n_games)
{
  GtkWidget *group = adw_preferences_group_new ();
  GtkWidget *row = ajul_backlog_new (self->progress, self->coach, n_games);

  g_signal_connect_object (row, "stopped", G_CALLBACK (count), self, G_CONNECT_SWAPPED);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);

  return group;
}

static void
show (AjulStatisticsDialog *self, const AjulStatistics *statistics)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *groups[] = {
    ajul_statistics_group_rating (self->rating),
    ajul_statistics_group_levels (statistics),
    ajul_statistics_group_others (statistics),
    statistics->n_unreviewed > 0 ? create_backlog (self, statistics->n_unreviewed) : NULL,
    ajul_statistics_group_mistakes (statistics),
    ajul_statistics_group_trend (statistics, AJUL_TREND_LOSS),
    ajul_statistics_group_trend (statistics, AJUL_TREND_SCORE),
    ajul_statistics_group_trend (statistics, AJUL_TREND_FLOOR),
    ajul_statistics_group_puzzles (statistics),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++) {
    if (groups[i] != NULL)
      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), ADW_PREFERENCES_GROUP (groups[i]));
  }

  adw_bin_set_child (self->content, page);
}

static void
counted_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (AjulStatistics) statistics = ajul_work_finish (result, NULL);

  if (statistics != NULL)
    show (self, statistics);
}

static void
count (AjulStatisticsDialog *self)
{
  guint n_rated;
  const AjulRatedGame *rated = ajul_rating_get_history (self->rating, &n_rated);

  ajul_coaching_cancel (&self->request);
  self->request = g_cancellable_new ();
  ajul_progress_count_async (self->progress, rated, n_rated, self->request, counted_cb, self);
}

static void
ajul_statistics_dialog_dispose (GObject *object)
{
  AjulStatisticsDialog *self = AJUL_STATISTICS_DIALOG (object);

  ajul_coaching_cancel (&self->request);
  g_clear_object (&self->progress);
  g_clear_object (&self->rating);
  g_clear_object (&self->coach);

  G_OBJECT_CLASS (ajul_statistics_dialog_parent_class)->dispose (object);
}

static void
ajul_statistics_dialog_class_init (AjulStatisticsDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_statistics_dialog_dispose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "statistics.leave", "s", leave_cb);
}

static void
ajul_statistics_dialog_init (AjulStatisticsDialog *self)
{
  GtkWidget *spinner = g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "halign", GTK_ALIGN_CENTER,
                                     "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_size_request (spinner, SPINNER_SIZE, SPINNER_SIZE);
  self->content = g_object_new (ADW_TYPE_BIN, "vexpand", TRUE, "child", spinner, NULL);
  ajul_dialog_append (AJUL_DIALOG (self), GTK_WIDGET (self->content));
  gtk_window_set_default_size (GTK_WINDOW (self), WIDTH, HEIGHT);
}

GtkWindow *
ajul_statistics_dialog_new (AjulWindow *window)
{
  AjulStatisticsDialog *self =
    g_object_new (AJUL_TYPE_STATISTICS_DIALOG, "transient-for", window, NULL);
  g_autofree char *name =
    ajul_text_isolate (ajul_progress_get_user (ajul_window_get_progress (window))->name, 0);
  /* Translators: %s is the name of a profile. */
  g_autofree char *title = g_strdup_printf (_("Statistics: %s"), name);

  self->progress = g_object_ref (ajul_window_get_progress (window));
  self->rating = g_object_ref (ajul_session_stack_get_rating (ajul_window_get_stack (window)));
  self->coach = g_object_ref (ajul_coaching_get_coach (window));
  gtk_window_set_title (GTK_WINDOW (self), *ajul_progress_get_user (self->progress)->name != '\0'
                                             ? title
                                             : _("Statistics"));

  /* Another window may have added to the rating. */
  g_signal_connect_object (self->rating, "changed", G_CALLBACK (count), self, G_CONNECT_SWAPPED);
  ajul_rating_reload (self->rating);

  return GTK_WINDOW (self);
}
