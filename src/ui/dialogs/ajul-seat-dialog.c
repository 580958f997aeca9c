/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-seat-dialog.h"

#include "players/ajul-player-seat.h"
#include "ui/ajul-setup.h"
#include "ui/dialogs/ajul-message.h"
#include "ui/dialogs/ajul-seat-editor.h"

struct _AjulSeatDialog {
  AjulDialog parent_instance;

  AdwPreferencesPage *page;
  AdwComboRow *seat_row;
  GtkWidget *accept_button;

  AjulSeatEditor *editor;
  AjulRuntime *runtime;
  AjulCatalogue *catalogue;
};

G_DEFINE_FINAL_TYPE (AjulSeatDialog, ajul_seat_dialog, AJUL_TYPE_DIALOG)

static const AjulRecord *
get_record (AjulSeatDialog *self)
{
  return ajul_game_get_record (ajul_runtime_get_game (self->runtime));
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
  else if (!ajul_runtime_seat_is_human (self->runtime, (int) seat))
    ajul_seat_editor_set (self->editor, AJUL_SETUP_GENTLE_PLAYER, ""); /* for an absent guest */
  else
    ajul_seat_editor_set (self->editor, AJUL_HUMAN,
                          record->names[seat] != NULL ? record->names[seat] : "");
}

static void
accept_cb (AjulSeatDialog *self)
{
  int seat = (int) adw_combo_row_get_selected (self->seat_row);
  g_autofree char *player = ajul_seat_editor_dup_player (self->editor);
  AjulPlayerInfo *info = ajul_setup_find_player (self->catalogue, player);
  g_autofree char *name = info != NULL ? ajul_setup_name_player (info, get_record (self), seat)
                                       : ajul_seat_editor_dup_name (self->editor);
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulActor) actor = ajul_player_seat_new_for_spec (player, AJUL_SPEC_FROM_DATA, &error);

  if (actor == NULL) {
    ajul_message_tell (GTK_WINDOW (self), gtk_window_get_title (GTK_WINDOW (self)), error->message);
    return;
  }

  ajul_runtime_set_seat (self->runtime, seat, actor, *name != '\0' ? name : NULL,
                         info != NULL ? player : NULL);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ajul_seat_dialog_finalize (GObject *object)
{
  AjulSeatDialog *self = AJUL_SEAT_DIALOG (object);

  g_clear_object (&self->runtime);
  g_clear_object (&self->catalogue);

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
                          AjulRuntime *runtime,
                          AjulCatalogue *catalogue,
                          int seat,
                          gboolean any_seat)
{
  AjulSeatDialog *self = g_object_new (AJUL_TYPE_SEAT_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->runtime = g_object_ref (runtime);
  self->catalogue = g_object_ref (catalogue);
  ajul_catalogue_scan_async (catalogue, NULL, NULL, NULL);
  self->editor = AJUL_SEAT_EDITOR (ajul_seat_editor_new (catalogue, FALSE));
  adw_preferences_page_add (self->page, ADW_PREFERENCES_GROUP (self->editor));

  for (int other = 0; other < ajul_record_get_n_seats (get_record (self)); other++)
    gtk_string_list_take (names, ajul_record_dup_display_name (get_record (self), other));

  adw_combo_row_set_model (self->seat_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->seat_row, seat);
  gtk_widget_set_sensitive (GTK_WIDGET (self->seat_row), any_seat);

  g_signal_connect_object (self->seat_row, "notify::selected", G_CALLBACK (show_seat), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (check), self, G_CONNECT_SWAPPED);
  show_seat (self);
  gtk_window_present (GTK_WINDOW (self));
}
