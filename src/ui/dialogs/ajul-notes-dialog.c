/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-notes-dialog.h"

#include <glib/gi18n.h>

#include "game/ajul-notes.h"
#include "ui/widgets/ajul-move-picture.h"

enum { N_NOTES = 2, NOTE_HEIGHT = 110, MARGIN = 9 };

struct _AjulNotesDialog {
  AjulDialog parent_instance;

  GtkWidget *done_button;
  GtkBox *box;
  GtkWidget *fault;

  AjulNode *nodes[N_NOTES];
  GtkTextBuffer *buffers[N_NOTES];
  int n_notes;
};

G_DEFINE_FINAL_TYPE (AjulNotesDialog, ajul_notes_dialog, AJUL_TYPE_DIALOG)

static guint noted_signal;

static void
done_cb (AjulNotesDialog *self)
{
  for (int i = 0; i < self->n_notes; i++) {
    g_autofree char *text = NULL;

    g_object_get (self->buffers[i], "text", &text, NULL);
    if (gtk_text_buffer_get_modified (self->buffers[i]))
      g_signal_emit (self, noted_signal, 0, self->nodes[i], text);
  }

  gtk_window_destroy (GTK_WINDOW (self));
}

static void
changed_cb (AjulNotesDialog *self, GtkTextBuffer *changed)
{
  gboolean fits = TRUE;

  for (int i = 0; i < self->n_notes; i++) {
    if (self->buffers[i] == changed || gtk_text_buffer_get_modified (self->buffers[i]))
      fits &= gtk_text_buffer_get_char_count (self->buffers[i]) <= AJUL_MAX_NOTE_CHARS;
  }

  gtk_widget_set_visible (self->fault, !fits);
  gtk_widget_set_sensitive (self->done_button, fits);
}

static void
ajul_notes_dialog_class_init (AjulNotesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  noted_signal = g_signal_new ("noted", AJUL_TYPE_NOTES_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-notes-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulNotesDialog, done_button);
  gtk_widget_class_bind_template_child (widget_class, AjulNotesDialog, box);
  gtk_widget_class_bind_template_child (widget_class, AjulNotesDialog, fault);
  gtk_widget_class_bind_template_callback (widget_class, done_cb);
}

static void
ajul_notes_dialog_init (AjulNotesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_note (AjulNotesDialog *self, const char *title, const AjulRecord *record, AjulNode *node)
{
  g_autofree char *text = ajul_record_dup_note (record, node);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                  "accepts-tab", FALSE, "top-margin", MARGIN, "bottom-margin",
                                  MARGIN, "left-margin", MARGIN, "right-margin", MARGIN, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));

  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_set_modified (buffer, FALSE);
  g_signal_connect_swapped (buffer, "changed", G_CALLBACK (changed_cb), self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

  gtk_box_append (self->box,
                  g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                "css-classes", (const char *[]){ "heading", NULL }, NULL));
  if (node->parent != NULL && node->snapshot->event.kind == AJUL_EVENT_MOVE)
    gtk_box_append (self->box, ajul_move_picture_new (&node->parent->snapshot->position,
                                                      node->snapshot->event.move, record));
  gtk_box_append (self->box,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                                "vexpand", TRUE, "min-content-height", NOTE_HEIGHT, NULL));

  if (self->n_notes == 0)
    gtk_window_set_focus (GTK_WINDOW (self), view);
  self->nodes[self->n_notes] = node;
  self->buffers[self->n_notes++] = buffer;
}

GtkWindow *
ajul_notes_dialog_new (GtkWindow *parent, const AjulRecord *record, AjulNode *node)
{
  AjulNotesDialog *self = g_object_new (AJUL_TYPE_NOTES_DIALOG, "transient-for", parent, NULL);

  if (node->parent != NULL)
    add_note (self, node->snapshot->event.kind == AJUL_EVENT_MOVE
              ? _("Note on This Move")
              : _("Note on This Position"), record, node);
  add_note (self, _("Note on the Game"), record, record->root);

  return GTK_WINDOW (self);
}
