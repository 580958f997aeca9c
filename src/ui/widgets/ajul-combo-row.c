/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-combo-row.h"

#include "ui/widgets/ajul-seat-icon.h"

/* Longer values may still be cut, so that the row fits a phone. */
enum { MAX_PROTECTED_CHARS = 18 };

void
ajul_combo_row_show_choice (GtkListItem *item, GtkWidget *child)
{
  /* GTK may bind anew during a click, and loses track if that destroys the pointer's widget. */
  gtk_widget_set_can_target (child, FALSE);
  gtk_list_item_set_child (item, child);
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *label = gtk_label_new (text);

  if (g_utf8_strlen (text, -1) > MAX_PROTECTED_CHARS)
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", MAX_PROTECTED_CHARS,
                  NULL);

  ajul_combo_row_show_choice (item, label);
}

void
ajul_combo_row_protect_value (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  adw_combo_row_set_list_factory (row, adw_combo_row_get_factory (row));
  adw_combo_row_set_factory (row, factory);
}

static void
bind_shrinking_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));

  ajul_combo_row_show_choice (item, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0,
                                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

void
ajul_drop_down_let_shrink (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_shrinking_cb), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);
}

static void
bind_seat_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkStringObject *name = gtk_list_item_get_item (item);

  ajul_combo_row_show_choice (
    item, ajul_seat_tag_new (GPOINTER_TO_INT (g_object_get_data (G_OBJECT (name), "seat")),
                             gtk_string_object_get_string (name)));
}

void
ajul_combo_row_offer_seats (AdwComboRow *row, const AjulRecord *record, guint seats)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GListStore) names = g_list_store_new (GTK_TYPE_STRING_OBJECT);

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    g_autofree char *label = ajul_record_dup_label (record, seat);
    g_autoptr (GtkStringObject) name = gtk_string_object_new (label);

    g_object_set_data (G_OBJECT (name), "seat", GINT_TO_POINTER (seat));
    if (seats >> seat & 1)
      g_list_store_append (names, name);
  }

  g_signal_connect (factory, "bind", G_CALLBACK (bind_seat_cb), NULL);
  adw_combo_row_set_factory (row, factory);
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
}

static gboolean
nick_to_index (GValue *value, GVariant *variant, gpointer data)
{
  GStrv nicks = data;

  for (guint i = 0; nicks[i] != NULL; i++) {
    if (g_str_equal (nicks[i], g_variant_get_string (variant, NULL)))
      g_value_set_uint (value, i);
  }

  return TRUE;
}

static GVariant *
index_to_nick (const GValue *value, const GVariantType *type, gpointer nicks)
{
  guint index = g_value_get_uint (value);

  return index < g_strv_length (nicks) ? g_variant_new_string (((GStrv) nicks)[index]) : NULL;
}

void
ajul_combo_row_bind_setting (AdwComboRow *row, GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) schema_key = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) nicks = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  schema_key = g_settings_schema_get_key (schema, key);
  range = g_settings_schema_key_get_range (schema_key);
  g_variant_get (range, "(&sv)", NULL, &nicks);
  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                nick_to_index, index_to_nick, g_variant_dup_strv (nicks, NULL),
                                (GDestroyNotify) g_strfreev);
}
