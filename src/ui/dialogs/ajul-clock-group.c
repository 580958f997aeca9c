/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-clock-group.h"

#include <glib/gi18n.h>

#include "ui/widgets/ajul-combo-row.h"

struct _AjulClockGroup {
  AdwPreferencesGroup parent_instance;

  AdwComboRow *clock_row;
  GtkWidget *move_row;
  GtkWidget *total_row;
  GtkWidget *increment_row;
  GtkSpinButton *move_seconds;
  GtkSpinButton *total_minutes;
  GtkSpinButton *increment;
  AdwComboRow *time_out_row;
};

G_DEFINE_FINAL_TYPE (AjulClockGroup, ajul_clock_group, ADW_TYPE_PREFERENCES_GROUP)

/* In the order of the row. Those with minutes are presets. */
static const struct {
  AjulClockKind kind;
  int minutes;
  int increment;
} choices[] = {
  { AJUL_CLOCK_NONE },         { AJUL_CLOCK_TOTAL, 3, 2 }, { AJUL_CLOCK_TOTAL, 5, 3 },
  { AJUL_CLOCK_TOTAL, 10, 5 }, { AJUL_CLOCK_PER_MOVE },    { AJUL_CLOCK_TOTAL },
};

enum { TIME_OUT_LOSES, TIME_OUT_MOVES };

static void
update (AjulClockGroup *self)
{
  guint choice = adw_combo_row_get_selected (self->clock_row);
  gboolean is_preset;

  if (choice >= G_N_ELEMENTS (choices) || self->time_out_row == NULL)
    return;

  is_preset = choices[choice].minutes > 0;
  if (is_preset) {
    gtk_spin_button_set_value (self->total_minutes, choices[choice].minutes);
    gtk_spin_button_set_value (self->increment, choices[choice].increment);
  }

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->clock_row),
                               /* Translators: "seat" is whoever plays there, not the place. */
                               is_preset ? _("Minutes per seat + seconds added per move") : "");
  gtk_widget_set_visible (self->move_row, choices[choice].kind == AJUL_CLOCK_PER_MOVE);
  gtk_widget_set_visible (self->total_row, choices[choice].kind == AJUL_CLOCK_TOTAL && !is_preset);
  gtk_widget_set_visible (self->increment_row, gtk_widget_get_visible (self->total_row));
  gtk_widget_set_visible (GTK_WIDGET (self->time_out_row), choices[choice].kind != AJUL_CLOCK_NONE);
}

static void
ajul_clock_group_class_init (AjulClockGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-clock-group.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulClockGroup, clock_row);
  gtk_widget_class_bind_template_child (widget_class, AjulClockGroup, move_row);
  gtk_widget_class_bind_template_child (widget_class, AjulClockGroup, total_row);
  gtk_widget_class_bind_template_child (widget_class, AjulClockGroup, increment_row);
  gtk_widget_class_bind_template_child (widget_class, AjulClockGroup, move_seconds);
  gtk_widget_class_bind_template_child (widget_class, AjulClockGroup, total_minutes);
  gtk_widget_class_bind_template_child (widget_class, AjulClockGroup, increment);
  gtk_widget_class_bind_template_child (widget_class, AjulClockGroup, time_out_row);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
ajul_clock_group_init (AjulClockGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_combo_row_protect_value (self->clock_row);
  ajul_combo_row_protect_value (self->time_out_row);
}

static gboolean
is_choice (const AjulSetup *setup, guint choice)
{
  return choices[choice].kind == setup->clock
         && (choices[choice].minutes == 0
             || (choices[choice].minutes == setup->total_minutes
                 && choices[choice].increment == setup->increment));
}

GtkWidget *
ajul_clock_group_new (const AjulSetup *setup)
{
  AjulClockGroup *self = g_object_new (AJUL_TYPE_CLOCK_GROUP, NULL);
  guint choice = 0;

  while (choice < G_N_ELEMENTS (choices) - 1 && !is_choice (setup, choice))
    choice++;

  gtk_spin_button_set_value (self->move_seconds, setup->move_seconds);
  gtk_spin_button_set_value (self->total_minutes, setup->total_minutes);
  gtk_spin_button_set_value (self->increment, setup->increment);
  adw_combo_row_set_selected (self->time_out_row,
                              setup->loses_on_time ? TIME_OUT_LOSES : TIME_OUT_MOVES);
  adw_combo_row_set_selected (self->clock_row, choice);
  update (self);

  return GTK_WIDGET (self);
}

static int
read_spin_button (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);

  return gtk_spin_button_get_value_as_int (spin);
}

void
ajul_clock_group_read (AjulClockGroup *self, AjulSetup *setup)
{
  setup->clock = choices[adw_combo_row_get_selected (self->clock_row)].kind;
  setup->move_seconds = read_spin_button (self->move_seconds);
  setup->total_minutes = read_spin_button (self->total_minutes);
  setup->increment = read_spin_button (self->increment);
  setup->loses_on_time = adw_combo_row_get_selected (self->time_out_row) == TIME_OUT_LOSES;
}
