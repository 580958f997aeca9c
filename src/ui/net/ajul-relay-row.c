/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/net/ajul-relay-row.h"

#include "net/link/ajul-relay.h"

void
ajul_entry_row_mark (GtkEditable *row, gboolean is_sound)
{
  (is_sound ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (row), "error");
  gtk_accessible_update_state (
    GTK_ACCESSIBLE (gtk_editable_get_delegate (row)), GTK_ACCESSIBLE_STATE_INVALID,
    is_sound ? GTK_ACCESSIBLE_INVALID_FALSE : GTK_ACCESSIBLE_INVALID_TRUE, -1);
}

gboolean
ajul_relay_row_read (GtkEditable *row, char **relay)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (row)));
  g_autofree char *endpoint = ajul_relay_parse (text);
  gboolean is_sound = endpoint != NULL || *text == '\0';

  ajul_entry_row_mark (row, is_sound);
  if (relay != NULL)
    *relay = g_steal_pointer (&endpoint);

  return is_sound;
}
