/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-host-dialog.h"

#include <glib/gi18n.h>

#include "net/link/ajul-address.h"
#include "session/ajul-hosted-keys.h"
#include "ui/dialogs/ajul-game-form.h"
#include "ui/dialogs/ajul-message.h"
#include "ui/net/ajul-lobby.h"
#include "ui/net/ajul-relay-row.h"

enum { USUAL_PORT = 7459 };

struct _AjulHostDialog {
  AjulDialog parent_instance;

  GtkWidget *host_button;
  AdwPreferencesGroup *network_group;
  GtkSwitch *listed_switch;
  GtkSwitch *internet_switch;
  AdwExpanderRow *other_row;
  GtkEditable *relay_row;
  GtkEditable *address_row;
  GtkSpinButton *port_spin;

  AjulWindow *window;
  AjulGameForm *form;
};

G_DEFINE_FINAL_TYPE (AjulHostDialog, ajul_host_dialog, AJUL_TYPE_DIALOG)

static char *
dup_public_host (AjulHostDialog *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->address_row)));

  return *text != '\0' ? g_steal_pointer (&text) : NULL;
}

static void
update (AjulHostDialog *self)
{
  g_autofree char *public_host = dup_public_host (self);
  gboolean is_sound = public_host == NULL || ajul_address_is_host (public_host);
  g_autofree char *relay = NULL;
  gboolean can_start;

  g_object_get (self->form, "valid", &can_start, NULL);
  ajul_entry_row_mark (self->address_row, is_sound);
  is_sound &= ajul_relay_row_read (self->relay_row, &relay);
  gtk_widget_set_sensitive (self->host_button, can_start && is_sound);
  if (!is_sound)
    adw_expander_row_set_expanded (self->other_row, TRUE);

  /* A remembered relay is in use, and should be seen to be, also while the row is shut. */
  if (relay != NULL) {
    /* Translators: %s is the address of a relay, a server that passes a connection on. */
    g_autofree char *subtitle = g_strdup_printf (_("Through the relay %s"), relay);

    adw_expander_row_set_subtitle (self->other_row, subtitle);
  } else {
    adw_expander_row_set_subtitle (self->other_row,
                                   _("A relay, or a port that you have forwarded"));
  }
}

static AjulHostedSession *
open_session (AjulHostDialog *self, GError **error)
{
  AjulHostKeys *keys = ajul_host_keys_new (error);
  g_autoptr (AjulHostedSession) session = NULL;
  AjulRecord *record;

  if (keys == NULL)
    return NULL;

  g_object_unref (keys->address);
  keys->address = ajul_address_new_any ();
  keys->port = (guint16) gtk_spin_button_get_value_as_int (self->port_spin);
  keys->public_host = dup_public_host (self);
  keys->listed = gtk_switch_get_active (self->listed_switch);
  keys->internet = gtk_switch_get_active (self->internet_switch);
  ajul_relay_row_read (self->relay_row, &keys->relay);
  g_settings_set_string (ajul_window_get_settings (self->window), AJUL_RELAY_KEY,
                         keys->relay != NULL ? keys->relay : "");
  record = ajul_game_form_submit (self->form, &keys->guests);
  session = AJUL_HOSTED_SESSION (
    ajul_hosted_session_new (record, keys, ajul_window_get_catalogue (self->window)));
  ajul_hosted_keys_assign (keys, record, NULL);

  /* The number matters only to someone who has forwarded it. */
  if (keys->port == USUAL_PORT && keys->public_host == NULL) {
    if (ajul_hosted_session_open (session, NULL))
      return g_steal_pointer (&session);
    keys->port = 0;
  }

  return ajul_hosted_session_open (session, error) ? g_steal_pointer (&session) : NULL;
}

static void
host_cb (AjulHostDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulHostedSession) session = open_session (self, &error);

  if (session == NULL) {
    ajul_message_tell (GTK_WINDOW (self), _("The Table Could Not Be Opened"), error->message);
    return;
  }

  gtk_window_present (ajul_lobby_new (self->window, session));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ajul_host_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), AJUL_TYPE_HOST_DIALOG);

  G_OBJECT_CLASS (ajul_host_dialog_parent_class)->dispose (object);
}

static void
ajul_host_dialog_class_init (AjulHostDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_host_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ajul-host-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulHostDialog, host_button);
  gtk_widget_class_bind_template_child (widget_class, AjulHostDialog, network_group);
  gtk_widget_class_bind_template_child (widget_class, AjulHostDialog, listed_switch);
  gtk_widget_class_bind_template_child (widget_class, AjulHostDialog, internet_switch);
  gtk_widget_class_bind_template_child (widget_class, AjulHostDialog, other_row);
  gtk_widget_class_bind_template_child (widget_class, AjulHostDialog, relay_row);
  gtk_widget_class_bind_template_child (widget_class, AjulHostDialog, address_row);
  gtk_widget_class_bind_template_child (widget_class, AjulHostDialog, port_spin);
  gtk_widget_class_bind_template_callback (widget_class, host_cb);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
ajul_host_dialog_init (AjulHostDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_value (self->port_spin, USUAL_PORT);
}

GtkWindow *
ajul_host_dialog_new (AjulWindow *window)
{
  AjulHostDialog *self = g_object_new (AJUL_TYPE_HOST_DIALOG, "transient-for", window, NULL);
  GtkWidget *form = ajul_game_form_new (ajul_window_get_catalogue (window),
                                        ajul_window_get_settings (window), TRUE);
  g_autofree char *relay =
    g_settings_get_string (ajul_window_get_settings (window), AJUL_RELAY_KEY);

  self->window = window;
  self->form = AJUL_GAME_FORM (form);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (form), self->network_group);
  gtk_widget_set_vexpand (form, TRUE);
  ajul_dialog_append (AJUL_DIALOG (self), form);
  g_signal_connect_object (form, "notify::valid", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  gtk_editable_set_text (self->relay_row, relay);
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->host_button);

  return GTK_WINDOW (self);
}
