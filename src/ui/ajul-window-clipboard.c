/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Copy, paste and drops. */

#include <glib/gi18n.h>

#include "rules/notation.h"
#include "store/record/ajul-record-reader.h"
#include "ui/ajul-window-private.h"

void
ajul_window_open_text (AjulWindow *self, const char *text)
{
  g_autoptr (GArray) warnings = ajul_record_warnings_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *cause = NULL;
  AjulRecord *record;
  int line = 0;

  if (ajul_window_addins_open_text (self, text))
    return;

  record = ajul_record_read_pasted (text, warnings, &line, &error);
  if (record != NULL) {
    g_auto (GStrv) skipped =
      ajul_record_warnings_describe (warnings, NULL, AJUL_RECORD_FEW_WARNINGS);

    ajul_window_play_record (self, record);
    ajul_window_tell_skipped (self, skipped);
    return;
  }

  if (line > 1)
    /* Translators: a line of pasted text, and what is wrong with it. */
    cause = g_strdup_printf (_("Line %1$d of the text: %2$s"), line, error->message);

  ajul_window_show_error (self, _("Not a Game or Position"),
                                   cause != NULL ? cause : error->message);
}

static gboolean
open_value (AjulWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    ajul_window_open_file (self, g_value_get_object (value));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    ajul_window_open_text (self, g_value_get_string (value));
  else
    return FALSE;

  return TRUE;
}

static void
pasted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, NULL);

  if (ajul_window_is_closed (self))
    return;

  if (value == NULL || !open_value (self, value))
    ajul_window_toast (self, _("There is nothing to paste"));
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulWindow *self = data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (data);
  gboolean has_file =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, self->closed, pasted_cb, g_object_ref (self));
}

static void
copy_game_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *text =
    ajul_record_write (ajul_window_get_record (data), ajul_window_get_write_flags (data));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (data), text);
  ajul_window_toast (data, _("Game copied"));
}

static void
copy_position_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  char text[RULES_POSITION_TEXT_SIZE];

  rules_position_write (ajul_game_get_position (ajul_window_get_game (data)), text);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (data), text);
  ajul_window_toast (data, _("Position copied"));
}

void
ajul_window_init_clipboard (AjulWindow *self)
{
  static const GActionEntry actions[] = {
    { "copy-game", copy_game_cb },
    { "copy-position", copy_position_cb },
    { "paste", paste_cb },
  };
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
