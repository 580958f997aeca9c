/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-preferences.h"

#include <math.h>

#include "ui/dialogs/ajul-players-page.h"
#include "ui/dialogs/ajul-tiles-group.h"

struct _AjulPreferences {
  AdwPreferencesWindow parent_instance;

  AdwPreferencesPage *general_page;
  GtkWidget *aids_switch;
  GtkWidget *confirm_switch;
  GtkWidget *sounds_switch;
  GtkWidget *speed_row;
  GtkWidget *style_row;
};

/* In the order of the rows' choices. */
static const double speeds[] = { 0, 0.5, 1, 2, 4 };
static const char *const styles[] = { "system", "light", "dark" };

G_DEFINE_FINAL_TYPE (AjulPreferences, ajul_preferences, ADW_TYPE_PREFERENCES_WINDOW)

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

static gboolean
style_to_index (GValue *value, GVariant *variant, gpointer data)
{
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++) {
    if (g_str_equal (styles[i], g_variant_get_string (variant, NULL)))
      g_value_set_uint (value, i);
  }

  return TRUE;
}

static GVariant *
index_to_style (const GValue *value, const GVariantType *type, gpointer data)
{
  guint index = g_value_get_uint (value);

  return index < G_N_ELEMENTS (styles) ? g_variant_new_string (styles[index]) : NULL;
}

static void
ajul_preferences_class_init (AjulPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulPreferences, general_page);
  gtk_widget_class_bind_template_child (widget_class, AjulPreferences, aids_switch);
  gtk_widget_class_bind_template_child (widget_class, AjulPreferences, confirm_switch);
  gtk_widget_class_bind_template_child (widget_class, AjulPreferences, sounds_switch);
  gtk_widget_class_bind_template_child (widget_class, AjulPreferences, speed_row);
  gtk_widget_class_bind_template_child (widget_class, AjulPreferences, style_row);
}

static void
ajul_preferences_init (AjulPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ajul_preferences_present (GtkWindow *parent, GSettings *settings, AjulCatalogue *catalogue)
{
  AjulPreferences *self = g_object_new (AJUL_TYPE_PREFERENCES, "transient-for", parent, NULL);

  g_settings_bind (settings, "show-aids", self->aids_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "confirm-moves", self->confirm_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "sounds", self->sounds_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (settings, "animation-speed", self->speed_row, "selected",
                                G_SETTINGS_BIND_DEFAULT, speed_to_index, index_to_speed, NULL,
                                NULL);
  g_settings_bind_with_mapping (settings, "style", self->style_row, "selected",
                                G_SETTINGS_BIND_DEFAULT, style_to_index, index_to_style, NULL,
                                NULL);

  adw_preferences_page_add (self->general_page, ajul_tiles_group_new (settings));
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (self), ajul_players_page_new (catalogue));
  gtk_window_present (GTK_WINDOW (self));
}
