/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-seat-dialog.h"

#include "session/ajul-setup.h"
#include "ui/dialogs/ajul-message.h"
#include "ui/dialogs/ajul-seat-editor.h"
#include "ui/widgets/ajul-combo-row.h"

struct _AjulSeatDialog {
  AjulDialog parent_instance;

  AdwPreferencesPage *page;
  AdwComboRow *seat_row;
  GtkWidget *accept_button;

  AjulSeatEditor *editor;
  AjulSession *session;
};

G_DEFINE_FINAL_TYPE (AjulSeatDialog, ajul_seat_dialog, AJUL_TYPE_DIALOG)

static const AjulRecord *
get_record (AjulSeatDialog *self)
{
  return ajul_session_get_record (self->session);
}

static void
check (AjulSeatDialog *self)
{
  const RulesPosition *position = &get_record (self)->root->snapshot->position;

  gtk_widget_set_sensitive (
    self->accept_button,
    ajul_seat_editor_check (self->editor, position->n_seats, position->rule_set));
}

static void
show_seat (AjulSeatDialog *self)
{
  const AjulRecord *record = get_record (self);
  guint seat = adw_combo_row_get_selected (self->seat_row);

  if (record->players[seat] != NULL)
    ajul_seat_editor_set (self->editor, record->players[seat], "");
  else if (!ajul_runtime_seat_is_human (ajul_session_get_runtime (self->session), (int) seat))
    ajul_seat_editor_set (self->editor, AJUL_SETUP_GENTLE_PLAYER, ""); /* for an absent guest */
  else
    ajul_seat_editor_set (self->editor, AJUL_HUMAN,
                          record->names[seat] != NULL ? record->names[seat] : "");
}

static void
accept_cb (AjulSeatDialog *self)
{
  g_autofree char *player = ajul_seat_editor_dup_player (self->editor);
  g_autofree char *name = ajul_seat_editor_dup_name (self->editor);
  g_autoptr (GError) error = NULL;

  if (ajul_seating_give (ajul_session_get_seating (self->session),
                         (int) adw_combo_row_get_selected (self->seat_row), player,
                         AJUL_SPEC_FROM_DATA, *name != '\0' ? name : NULL, &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    ajul_message_tell (GTK_WINDOW (self), gtk_window_get_title (GTK_WINDOW (self)), error->message);
}

static void
ajul_seat_dialog_finalize (GObject *object)
{
  g_object_unref (AJUL_SEAT_DIALOG (object)->session);

  G_OBJECT_CLASS (ajul_seat_dialog_parent_class)->finalize (object);
}

static void
ajul_seat_dialog_class_init (AjulSeatDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ajul_seat_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-seat-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulSeatDialog, page);
  gtk_widget_class_bind_template_child (widget_class, AjulSeatDialog, seat_row);
  gtk_widget_class_bind_template_child (widget_class, AjulSeatDialog, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
}

static void
ajul_seat_dialog_init (AjulSeatDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ajul_seat_dialog_present (GtkWindow *parent,
                          AjulSession *session,
                          AjulCatalogue *catalogue,
                          int seat)
{
  AjulSeatDialog *self = g_object_new (AJUL_TYPE_SEAT_DIALOG, "transient-for", parent, NULL);

  self->session = g_object_ref (session);
  ajul_catalogue_scan_async (catalogue, NULL, NULL, NULL);
  self->editor = AJUL_SEAT_EDITOR (ajul_seat_editor_new (catalogue, FALSE));
  adw_preferences_page_add (self->page, ADW_PREFERENCES_GROUP (self->editor));

  ajul_combo_row_offer_seats (self->seat_row, get_record (self), G_MAXUINT);
  adw_combo_row_set_selected (self->seat_row, seat);
  gtk_widget_set_sensitive (GTK_WIDGET (self->seat_row),
                            ajul_session_has (session, AJUL_CAN_HAND_OVER));

  g_signal_connect_object (self->seat_row, "notify::selected", G_CALLBACK (show_seat), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (check), self, G_CONNECT_SWAPPED);
  show_seat (self);
  gtk_window_present (GTK_WINDOW (self));
}
