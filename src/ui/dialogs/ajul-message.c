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

static gboolean
tell_once_sized_cb (GtkWidget *parent, GdkFrameClock *clock, gpointer data)
{
  GStrv texts = data;

  if (gtk_widget_get_width (parent) == 0)
    return G_SOURCE_CONTINUE;

  ajul_message_tell (GTK_WINDOW (parent), texts[0], texts[1]);

  return G_SOURCE_REMOVE;
}

void
ajul_message_tell (GtkWindow *parent, const char *heading, const char *body)
{
  /* A dialog is fitted to its parent, which has no size until its first frame. */
  if (gtk_widget_get_width (GTK_WIDGET (parent)) == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (parent), tell_once_sized_cb,
                                  g_strdupv ((char *[]){ (char *) heading, (char *) body, NULL }),
                                  (GDestroyNotify) g_strfreev);
  else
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
