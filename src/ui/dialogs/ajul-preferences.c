/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-preferences.h"

#include <math.h>

#include "ui/dialogs/ajul-players-page.h"
#include "ui/dialogs/ajul-tiles-group.h"
#include "ui/widgets/ajul-combo-row.h"

/* In the order of the row's choices. */
static const double speeds[] = { 0, 0.5, 1, 2, 4 };

static gboolean
speed_to_index (GValue *value, GVariant *variant, gpointer data)
{
  double speed = g_variant_get_double (variant);
  guint nearest = 0;

  for (guint i = 1; i < G_N_ELEMENTS (speeds); i++) {
    if (fabs (speeds[i] - speed) < fabs (speeds[nearest] - speed))
      nearest = i;
  }

  g_value_set_uint (value, nearest);

  return TRUE;
}

static GVariant *
index_to_speed (const GValue *value, const GVariantType *type, gpointer data)
{
  guint index = g_value_get_uint (value);

  return index < G_N_ELEMENTS (speeds) ? g_variant_new_double (speeds[index]) : NULL;
}

void
ajul_preferences_present (GtkWindow *parent, GSettings *settings, AjulCatalogue *catalogue)
{
  /* Each control has the id of its key. */
  static const char *const switches[] = { "show-aids", "confirm-moves", "sounds" };
  g_autoptr (GtkBuilder) ui =
    gtk_builder_new_from_resource (APP_PATH "/dialogs/ajul-preferences.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (ui, "window"));

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (settings, switches[i], gtk_builder_get_object (ui, switches[i]), "active",
                     G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (
    settings, "animation-speed", gtk_builder_get_object (ui, "animation-speed"), "selected",
    G_SETTINGS_BIND_DEFAULT, speed_to_index, index_to_speed, NULL, NULL);
  ajul_combo_row_bind_setting (ADW_COMBO_ROW (gtk_builder_get_object (ui, "style")), settings,
                               "style");

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (gtk_builder_get_object (ui, "general_page")),
                            ajul_tiles_group_new (settings));
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), ajul_players_page_new (catalogue));
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}
