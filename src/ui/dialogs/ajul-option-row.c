/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-option-row.h"

#include <math.h>

#include "ui/widgets/ajul-combo-row.h"

enum { DECIMALS = 3, MAX_DIGITS = 7 };

#define FRACTION_STEP 0.1

/* Past this a double skips integers. */
#define LARGEST_NUMBER 9007199254740992.0

static GtkWidget *
new_spin_button (const AjulOption *option, const char *value)
{
  gboolean whole = option->kind == AJUL_OPTION_INTEGER;
  double minimum = CLAMP (option->minimum, -LARGEST_NUMBER, LARGEST_NUMBER);
  double maximum = CLAMP (option->maximum, minimum, LARGEST_NUMBER);
  GtkWidget *spin = gtk_spin_button_new_with_range (minimum, maximum, whole ? 1 : FRACTION_STEP);
  int digits = (int) log10 (MAX (fabs (maximum), 1)) + 1 + (whole ? 0 : DECIMALS + 1);

  gtk_spin_button_set_digits (GTK_SPIN_BUTTON (spin), whole ? 0 : DECIMALS);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), g_ascii_strtod (value, NULL));
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), CLAMP (digits, 2, MAX_DIGITS));

  return spin;
}

static GtkWidget *
new_control_row (GtkWidget *control)
{
  AdwActionRow *row = ADW_ACTION_ROW (adw_action_row_new ());

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, control);
  adw_action_row_set_activatable_widget (row, control);

  return GTK_WIDGET (row);
}

static GtkWidget *
new_choice_row (const AjulOption *option, const char *value)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new ((const char *const *) option->choices);
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "model", choices, NULL);

  ajul_combo_row_protect_value (row);

  for (guint i = 0; option->choices != NULL && option->choices[i] != NULL; i++) {
    if (g_str_equal (option->choices[i], value))
      adw_combo_row_set_selected (row, i);
  }

  return GTK_WIDGET (row);
}

static GtkWidget *
new_row (const AjulOption *option, const char *value)
{
  switch (option->kind) {
  case AJUL_OPTION_BOOLEAN:
    return new_control_row (
      g_object_new (GTK_TYPE_SWITCH, "active", g_str_equal (value, "true"), NULL));
  case AJUL_OPTION_INTEGER:
  case AJUL_OPTION_NUMBER:
    return new_control_row (new_spin_button (option, value));
  case AJUL_OPTION_CHOICE:
    return new_choice_row (option, value);
  case AJUL_OPTION_TEXT:
  default:
    return g_object_new (ADW_TYPE_ENTRY_ROW, "text", value, "tooltip-text", option->description,
                         NULL);
  }
}

GtkWidget *
ajul_option_row_new (const AjulOption *option, const char *value)
{
  GtkWidget *row = new_row (option, value != NULL ? value : option->default_value);

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), option->label);

  if (ADW_IS_ACTION_ROW (row))
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), option->description);

  return row;
}

static char *
dup_number (GtkSpinButton *spin, const AjulOption *option)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* It may hold digits that were typed but not entered. */
  gtk_spin_button_update (spin);

  return g_strdup (g_ascii_formatd (text, sizeof text,
                                    option->kind == AJUL_OPTION_INTEGER ? "%.0f" : "%.15g",
                                    gtk_spin_button_get_value (spin)));
}

char *
ajul_option_row_dup_value (GtkWidget *row, const AjulOption *option)
{
  GtkWidget *control =
    ADW_IS_ACTION_ROW (row) ? adw_action_row_get_activatable_widget (ADW_ACTION_ROW (row)) : NULL;
  GtkStringObject *choice;

  switch (option->kind) {
  case AJUL_OPTION_BOOLEAN:
    return g_strdup (gtk_switch_get_active (GTK_SWITCH (control)) ? "true" : "false");
  case AJUL_OPTION_INTEGER:
  case AJUL_OPTION_NUMBER:
    return dup_number (GTK_SPIN_BUTTON (control), option);
  case AJUL_OPTION_CHOICE:
    choice = adw_combo_row_get_selected_item (ADW_COMBO_ROW (row));
    return g_strdup (choice != NULL ? gtk_string_object_get_string (choice)
                                    : option->default_value);
  case AJUL_OPTION_TEXT:
  default:
    return g_strdup (gtk_editable_get_text (GTK_EDITABLE (row)));
  }
}
