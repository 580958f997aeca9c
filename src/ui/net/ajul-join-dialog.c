/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-join-dialog.h"

#include <glib/gi18n.h>

#include "game/ajul-human-seat.h"
#include "net/link/ajul-nearby.h"
#include "session/ajul-visited-session.h"

#define NAME_KEY "guest-name"

struct _AjulJoinDialog {
  AjulDialog parent_instance;

  GtkWidget *join_button;
  GtkStack *stack;
  GtkWidget *form;
  GtkWidget *error_group;
  GtkWidget *error_box;
  GtkLabel *error_label;
  GtkEditable *invitation_row;
  GtkEditable *name_row;
  GtkSwitch *watch_switch;
  GtkListBox *nearby_list;
  GtkLabel *nearby_label;
  AdwStatusPage *status;
  GtkWidget *code_box;
  GtkLabel *code_label;
  GtkSpinner *spinner;

  GSettings *settings;
  AjulNearby *nearby;
  AjulGuest *guest; /* while it tries to join */
};

G_DEFINE_FINAL_TYPE (AjulJoinDialog, ajul_join_dialog, AJUL_TYPE_DIALOG)

/* With the focus, so that a screen reader says it. */
static void
tell (GtkWidget *box, GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_grab_focus (box);
}

static void
update (AjulJoinDialog *self)
{
  const char *code = self->guest != NULL ? ajul_guest_get_check_code (self->guest) : NULL;

  gtk_stack_set_visible_child (self->stack,
                               self->guest != NULL ? GTK_WIDGET (self->status) : self->form);
  gtk_widget_set_sensitive (self->join_button,
                            self->guest == NULL
                              && *gtk_editable_get_text (self->invitation_row) != '\0');
  gtk_spinner_set_spinning (self->spinner, self->guest != NULL);

  adw_status_page_set_title (self->status,
                             code != NULL ? _("Waiting for the Host") : _("Connecting…"));
  adw_status_page_set_description (
    self->status, code != NULL ? _("The host’s screen must show the same check code.") : NULL);
  gtk_widget_set_visible (self->code_box, code != NULL);
  if (code != NULL)
    tell (self->code_box, self->code_label, code);
}

static void
drop_guest (AjulJoinDialog *self)
{
  if (self->guest != NULL)
    g_signal_handlers_disconnect_by_data (self->guest, self);
  g_clear_object (&self->guest);
}

static void
fail (AjulJoinDialog *self, const GError *error)
{
  drop_guest (self);
  update (self);
  gtk_widget_set_visible (self->error_group, TRUE);
  tell (self->error_box, self->error_label, error->message);
}

static void
joined_cb (AjulJoinDialog *self, AjulRuntime *runtime)
{
  AjulWindow *window = AJUL_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));

  ajul_session_stack_show (
    ajul_window_get_stack (window),
    ajul_visited_session_new (self->guest, runtime, AJUL_VISIT_IS_KEPT | AJUL_VISIT_STAYS));
  drop_guest (self);
  gtk_window_destroy (GTK_WINDOW (self));
}

static AjulGuest *
begin (AjulJoinDialog *self)
{
  const char *name = gtk_editable_get_text (self->name_row);
  g_autoptr (AjulActor) player =
    gtk_switch_get_active (self->watch_switch) ? NULL : ajul_human_seat_new ();

  g_settings_set_string (self->settings, NAME_KEY, name);
  self->guest = ajul_guest_new (name, player);
  g_signal_connect_swapped (self->guest, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->guest, "ended", G_CALLBACK (fail), self);
  g_signal_connect_swapped (self->guest, "joined", G_CALLBACK (joined_cb), self);
  update (self);

  return self->guest;
}

static void
join_cb (AjulJoinDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulInvitation) invitation =
    ajul_invitation_parse (gtk_editable_get_text (self->invitation_row), &error);

  if (invitation != NULL)
    ajul_guest_join (begin (self), invitation);
  else
    fail (self, error);
}

static void
knock_cb (AjulJoinDialog *self, GtkListBoxRow *row)
{
  g_autoptr (AjulNearbyGame) game = g_list_model_get_item (
    ajul_nearby_get_games (self->nearby), (guint) gtk_list_box_row_get_index (row));

  if (self->guest == NULL)
    ajul_guest_knock (begin (self), (const char *const *) game->hosts->pdata, game->port);
}

static GtkWidget *
create_nearby_row (gpointer game, gpointer user_data)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                 "activatable", TRUE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), AJUL_NEARBY_GAME (game)->name.text);
  adw_action_row_add_suffix (
    ADW_ACTION_ROW (row), g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

  return row;
}

static void
nearby_changed_cb (AjulJoinDialog *self)
{
  gtk_label_set_text (self->nearby_label, ajul_nearby_is_searching (self->nearby)
                      ? _("Looking for tables…")
                      : _("Tables cannot be listed, as the Avahi service is not available."));
}

static void
ajul_join_dialog_dispose (GObject *object)
{
  AjulJoinDialog *self = AJUL_JOIN_DIALOG (object);

  drop_guest (self);
  g_clear_object (&self->nearby);
  g_clear_object (&self->settings);
  if (self->invitation_row != NULL)
    g_signal_handlers_disconnect_by_data (self->invitation_row, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), AJUL_TYPE_JOIN_DIALOG);

  G_OBJECT_CLASS (ajul_join_dialog_parent_class)->dispose (object);
}

static void
ajul_join_dialog_class_init (AjulJoinDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_join_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ajul-join-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, join_button);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, form);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, error_group);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, error_box);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, error_label);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, invitation_row);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, watch_switch);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, nearby_list);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, nearby_label);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, status);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, code_box);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, code_label);
  gtk_widget_class_bind_template_child (widget_class, AjulJoinDialog, spinner);
  gtk_widget_class_bind_template_callback (widget_class, join_cb);
  gtk_widget_class_bind_template_callback (widget_class, knock_cb);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
ajul_join_dialog_init (AjulJoinDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->code_label), GTK_TEXT_DIR_LTR);

  self->nearby = ajul_nearby_new ();
  gtk_list_box_bind_model (self->nearby_list, ajul_nearby_get_games (self->nearby),
                           create_nearby_row, NULL, NULL);
  g_signal_connect_swapped (self->nearby, "changed", G_CALLBACK (nearby_changed_cb), self);
}

GtkWindow *
ajul_join_dialog_new (AjulWindow *window, const char *invitation)
{
  AjulJoinDialog *self = g_object_new (AJUL_TYPE_JOIN_DIALOG, "transient-for", window, NULL);
  g_autofree char *name = g_settings_get_string (ajul_window_get_settings (window), NAME_KEY);

  self->settings = g_object_ref (ajul_window_get_settings (window));
  gtk_editable_set_text (
    self->name_row, ajul_name_from_text (*name != '\0' ? name : ajul_guest_guess_name ()).text);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->invitation_row));
  update (self);

  if (invitation != NULL) {
    gtk_editable_set_text (self->invitation_row, invitation);
    join_cb (self);
  }

  return GTK_WINDOW (self);
}
