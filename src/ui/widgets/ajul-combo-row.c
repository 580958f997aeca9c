/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-combo-row.h"

#include "game/ajul-wall-words.h"

/* Longer values may still be cut, so that the row fits a phone. */
enum { MAX_PROTECTED_CHARS = 18 };

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *label = gtk_label_new (text);

  if (g_utf8_strlen (text, -1) > MAX_PROTECTED_CHARS)
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", MAX_PROTECTED_CHARS,
                  NULL);

  gtk_list_item_set_child (item, label);
}

void
ajul_combo_row_protect_value (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  adw_combo_row_set_list_factory (row, adw_combo_row_get_factory (row));
  adw_combo_row_set_factory (row, factory);
}

void
ajul_combo_row_offer_walls (AdwComboRow *row)
{
  g_auto (GStrv) labels = ajul_wall_dup_labels ();
  g_autoptr (GtkStringList) model = gtk_string_list_new ((const char *const *) labels);

  adw_combo_row_set_model (row, G_LIST_MODEL (model));
}
