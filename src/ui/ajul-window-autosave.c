/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Keeps the window's game on the disk, and says so when that fails. */

#include <glib/gi18n.h>

#include "ui/ajul-window-private.h"
#include "ui/dialogs/ajul-message.h"
#include "ui/widgets/ajul-banner.h"

static void
update_banner (AjulWindow *self)
{
  const GError *error = self->autosaver != NULL ? ajul_autosaver_get_error (self->autosaver) : NULL;
  g_autofree char *text = NULL;

  if (ajul_window_is_closed (self))
    return;

  if (self->save_banner != NULL)
    ajul_window_remove_banner (self, g_steal_pointer (&self->save_banner));

  if (error == NULL)
    return;

  /* Translators: %s is the reason, such as a full disk. */
  text =
    g_strdup_printf (_("You can play on, but the game is not being saved: %s"), error->message);
  self->save_banner = ajul_banner_new (text);
  gtk_widget_add_css_class (self->save_banner, "warning");
  ajul_banner_add_button (AJUL_BANNER (self->save_banner), _("_Save As…"), "win.save-as");
  ajul_window_add_banner (self, self->save_banner);
  ajul_window_announce (self, text);
}

void
ajul_window_start_autosave (AjulWindow *self)
{
  if (self->autosaver != NULL) {
    g_signal_handlers_disconnect_by_data (self->autosaver, self);
    ajul_autosaver_retire (self->autosaver);
    g_object_unref (self->autosaver);
  }

  self->autosaver = ajul_autosaver_new (self->game.runtime, g_steal_pointer (&self->claim));
  g_signal_connect_object (self->autosaver, "notify::error", G_CALLBACK (update_banner), self,
                           G_CONNECT_SWAPPED);
  update_banner (self);
}

static void
close_response_cb (AjulWindow *self, const char *response)
{
  if (g_str_equal (response, "accept")) {
    gtk_window_destroy (GTK_WINDOW (self));
  } else if (g_str_equal (response, "save")) {
    ajul_window_show_game (self);
    g_action_group_activate_action (G_ACTION_GROUP (self), "save-as", NULL);
  }
}

gboolean
ajul_window_confirm_close (AjulWindow *self)
{
  AdwMessageDialog *dialog;

  if (self->save_banner == NULL)
    return TRUE;

  dialog = ajul_message_new_question (
    GTK_WINDOW (self),
    _("Close Without Saving?"),
      _("The latest moves could not be saved automatically. They will be lost unless you have saved the game elsewhere."),
        _("C_lose"));
  adw_message_dialog_add_response (dialog, "save", _("_Save As…"));
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, "response", G_CALLBACK (close_response_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));

  return FALSE;
}
