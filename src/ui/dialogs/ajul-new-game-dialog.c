/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-new-game-dialog.h"

#include "ui/dialogs/ajul-game-form.h"

struct _AjulNewGameDialog {
  AjulDialog parent_instance;

  GtkWidget *start_button;

  GtkWidget *form;
};

static guint start_signal;

G_DEFINE_FINAL_TYPE (AjulNewGameDialog, ajul_new_game_dialog, AJUL_TYPE_DIALOG)

static void
start_cb (AjulNewGameDialog *self)
{
  g_signal_emit (self, start_signal, 0, ajul_game_form_submit (AJUL_GAME_FORM (self->form), NULL));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ajul_new_game_dialog_class_init (AjulNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  start_signal = g_signal_new ("start", AJUL_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulNewGameDialog, start_button);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static void
ajul_new_game_dialog_init (AjulNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
ajul_new_game_dialog_new (GtkWindow *parent, GSettings *settings, AjulCatalogue *catalogue)
{
  AjulNewGameDialog *self = g_object_new (AJUL_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);

  self->form = ajul_game_form_new (catalogue, settings, FALSE);
  ajul_dialog_append (AJUL_DIALOG (self), self->form);
  g_object_bind_property (self->form, "valid", self->start_button, "sensitive",
                          G_BINDING_SYNC_CREATE);
  gtk_window_set_focus (GTK_WINDOW (self), self->start_button);

  return GTK_WINDOW (self);
}
