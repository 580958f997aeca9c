/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-clipboard.h"

#include <glib/gi18n.h>

#include "rules/notation.h"
#include "store/record/ajul-record-writer.h"
#include "ui/game/ajul-files.h"

static gboolean
open_value (AjulWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    ajul_files_open (window, g_value_get_object (value));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    ajul_files_open_text (window, g_value_get_string (value));
  else
    return FALSE;

  return TRUE;
}

static void
pasted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, NULL);

  if (ajul_window_get_session (window) == NULL)
    return;

  if (value == NULL || !open_value (window, value))
    ajul_window_toast (window, _("There is nothing to paste"));
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (data);
  gboolean has_file =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, ajul_window_get_cancellable (data), pasted_cb,
                                  g_object_ref (data));
}

static void
copy_game_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (AjulRecord) record = ajul_session_export (ajul_window_get_session (data));
  g_autofree char *text = ajul_record_write (record, AJUL_WRITE_ALL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (data), text);
  ajul_window_toast (data, _("Game copied"));
}

static void
copy_position_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  char text[RULES_POSITION_TEXT_SIZE];

  rules_position_write (ajul_game_get_position (ajul_window_find (data, AJUL_TYPE_GAME)), text);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (data), text);
  ajul_window_toast (data, _("Position copied"));
}

void
ajul_add_clipboard (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "copy-game", copy_game_cb },
    { "copy-position", copy_position_cb },
    { "paste", paste_cb },
    { NULL },
  };
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  ajul_window_add_actions (window, actions, window);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
