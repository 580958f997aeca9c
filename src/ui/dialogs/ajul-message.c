/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-message.h"

#include <glib/gi18n.h>

#include "ui/ajul-compat.h"

static AdwMessageDialog *
new_dialog (GtkWindow *parent, const char *heading, const char *body, const char *cancel_label)
{
  AdwMessageDialog *dialog = ajul_compat_new_message_dialog (parent, heading, body);

  adw_message_dialog_add_response (dialog, "cancel", cancel_label);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");

  return dialog;
}

void
ajul_message_tell (GtkWindow *parent, const char *heading, const char *body)
{
  gtk_window_present (GTK_WINDOW (new_dialog (parent, heading, body, _("_Close"))));
}

AdwMessageDialog *
ajul_message_new_question (GtkWindow *parent,
                           const char *heading,
                           const char *body,
                           const char *accept_label)
{
  AdwMessageDialog *dialog = new_dialog (parent, heading, body, _("_Cancel"));

  adw_message_dialog_add_response (dialog, "accept", accept_label);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);

  return dialog;
}
