/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/progress/ajul-backlog.h"

#include <glib/gi18n.h>

#include "ui/coach/ajul-coaching.h"

struct _AjulBacklog {
  AdwActionRow parent_instance;

  GtkButton *button;
  AjulProgress *progress;
  AjulCoach *coach;
  guint n_games;

  /* While it works */
  GCancellable *request;
  AjulRecord *record;
};

G_DEFINE_FINAL_TYPE (AjulBacklog, ajul_backlog, ADW_TYPE_ACTION_ROW)

static guint stopped_signal;

static void
update (AjulBacklog *self)
{
  g_autofree char *title = g_strdup_printf (
    ngettext ("%u game has no review", "%u games have no review", self->n_games), self->n_games);

  g_object_set (self, "title", title, "subtitle",
                self->request != NULL ? _("Reviewing the game…")
                                      : _("Losses and mistakes come from reviews"), NULL);
  gtk_button_set_label (self->button, self->request != NULL ? _("_Stop") : _("Re_view All"));
}

static void
stop (AjulBacklog *self)
{
  ajul_coaching_cancel (&self->request);
  update (self);
  g_signal_emit (self, stopped_signal, 0);
}

static void go_on (AjulBacklog *self);

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulReview) review = ajul_work_finish (result, &error);
  AjulBacklog *self = data;

  if (review != NULL) {
    ajul_progress_save_review (self->progress, ajul_node_get_main_end (self->record->root),
                               self->coach, review);
    self->n_games -= self->n_games > 0;
    go_on (self);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    ajul_coaching_cancel (&self->request);
    update (self);
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self), error->message);
  }
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  AjulRecord *record = ajul_work_finish (result, &error);
  AjulBacklog *self = data;

  if (record != NULL) {
    g_clear_pointer (&self->record, ajul_record_free);
    self->record = record;
    ajul_coach_review_async (self->coach, ajul_node_get_main_end (record->root), NULL,
                             self->request, NULL, reviewed_cb, self);
  } else if (error == NULL) {
    stop (self);
  }
}

static void
go_on (AjulBacklog *self)
{
  update (self);
  ajul_progress_find_unreviewed_async (self->progress, self->request, found_cb, self);
}

static void
clicked_cb (AjulBacklog *self)
{
  if (self->request != NULL) {
    stop (self);
  } else {
    self->request = g_cancellable_new ();
    go_on (self);
  }
}

static void
ajul_backlog_unroot (GtkWidget *widget)
{
  ajul_coaching_cancel (&AJUL_BACKLOG (widget)->request);

  GTK_WIDGET_CLASS (ajul_backlog_parent_class)->unroot (widget);
}

static void
ajul_backlog_finalize (GObject *object)
{
  AjulBacklog *self = AJUL_BACKLOG (object);

  g_object_unref (self->progress);
  g_object_unref (self->coach);
  g_clear_pointer (&self->record, ajul_record_free);

  G_OBJECT_CLASS (ajul_backlog_parent_class)->finalize (object);
}

static void
ajul_backlog_class_init (AjulBacklogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_backlog_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = ajul_backlog_unroot;

  stopped_signal = g_signal_new ("stopped", AJUL_TYPE_BACKLOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ajul_backlog_init (AjulBacklog *self)
{
  self->button =
    g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (clicked_cb), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->button));
}

GtkWidget *
ajul_backlog_new (AjulProgress *progress, AjulCoach *coach, guint n_games)
{
  AjulBacklog *self = g_object_new (AJUL_TYPE_BACKLOG, "use-markup", FALSE, NULL);

  self->progress = g_object_ref (progress);
  self->coach = g_object_ref (coach);
  self->n_games = n_games;
  update (self);

  return GTK_WIDGET (self);
}
