/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-preferences.h"

#include <math.h>

#include "ui/ajul-compat.h"
#include "ui/dialogs/ajul-players-page.h"
#include "ui/dialogs/ajul-tiles-group.h"
#include "ui/widgets/ajul-combo-row.h"

/* The values of a row's choices, in their order, up to a negative one. */
static const double speeds[] = { 0, 0.5, 1, 2, 4, -1 };
static const double paces[] = { 1600, 800, 350, 0, -1 };

static gboolean
number_to_index (GValue *value, GVariant *variant, gpointer data)
{
  const double *choices = data;
  double number = g_variant_is_of_type (variant, G_VARIANT_TYPE_DOUBLE)
                    ? g_variant_get_double (variant)
                    : g_variant_get_uint32 (variant);
  guint nearest = 0;

  for (guint i = 1; choices[i] >= 0; i++) {
    if (fabs (choices[i] - number) < fabs (choices[nearest] - number))
      nearest = i;
  }

  g_value_set_uint (value, nearest);

  return TRUE;
}

static GVariant *
index_to_number (const GValue *value, const GVariantType *type, gpointer data)
{
  const double *choices = data;
  guint index = g_value_get_uint (value);

  if (index == GTK_INVALID_LIST_POSITION)
    return NULL;

  return g_variant_type_equal (type, G_VARIANT_TYPE_DOUBLE)
           ? g_variant_new_double (choices[index])
           : g_variant_new_uint32 ((guint32) choices[index]);
}

static void
bind_number (GtkBuilder *ui, GSettings *settings, const char *key, const double *choices)
{
  g_settings_bind_with_mapping (settings, key, gtk_builder_get_object (ui, key), "selected",
                                G_SETTINGS_BIND_DEFAULT, number_to_index, index_to_number,
                                (gpointer) choices, NULL);
}

void
ajul_preferences_present (GtkWindow *parent, GSettings *settings, AjulCatalogue *catalogue)
{
  /* Each control has the id of its key. */
  static const char *const switches[] = { "show-aids", "confirm-moves", "sounds", "swap-boards",
                                          "show-letters" };
  g_autoptr (GtkBuilder) ui =
    gtk_builder_new_from_resource (APP_PATH "/dialogs/ajul-preferences.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (ui, "window"));

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (settings, switches[i], gtk_builder_get_object (ui, switches[i]), "active",
                     G_SETTINGS_BIND_DEFAULT);
  bind_number (ui, settings, "animation-speed", speeds);
  bind_number (ui, settings, "pace", paces);
  ajul_combo_row_bind_setting (ADW_COMBO_ROW (gtk_builder_get_object (ui, "style")), settings,
                               "style");

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (gtk_builder_get_object (ui, "general_page")),
                            ajul_tiles_group_new (settings));
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), ajul_players_page_new (catalogue));
  ajul_compat_stop_scrolling_for_menus (window);
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}
