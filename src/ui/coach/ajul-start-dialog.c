/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ajul-start-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/ajul-combo-row.h"
#include "ui/widgets/ajul-rule-rows.h"

struct _AjulStartDialog {
  AjulDialog parent_instance;

  GtkLabel *description;
  GtkLabel *warning;
  AdwPreferencesGroup *group;

  GSettings *settings; /* the window's */
};

static guint start_signal;

G_DEFINE_FINAL_TYPE (AjulStartDialog, ajul_start_dialog, AJUL_TYPE_DIALOG)

static void
start_cb (AjulStartDialog *self)
{
  g_signal_emit (self, start_signal, 0);
  gtk_window_close (GTK_WINDOW (self));
}

static void
ajul_start_dialog_class_init (AjulStartDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  start_signal = g_signal_new ("start", AJUL_TYPE_START_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/ajul-start-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulStartDialog, description);
  gtk_widget_class_bind_template_child (widget_class, AjulStartDialog, warning);
  gtk_widget_class_bind_template_child (widget_class, AjulStartDialog, group);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static void
ajul_start_dialog_init (AjulStartDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AjulStartDialog *
ajul_start_dialog_new (AjulWindow *window, const char *title, const char *description)
{
  AjulStartDialog *self =
    g_object_new (AJUL_TYPE_START_DIALOG, "transient-for", window, "title", title, NULL);

  self->settings = ajul_window_get_settings (window);
  ajul_start_dialog_set_description (self, description);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->description, self->warning, NULL, -1);

  return self;
}

void
ajul_start_dialog_set_description (AjulStartDialog *self, const char *description)
{
  gtk_label_set_text (self->description, description);
}

void
ajul_start_dialog_add (AjulStartDialog *self, GtkWidget *row)
{
  adw_preferences_group_add (self->group, row);
}

void
ajul_start_dialog_set_warning (AjulStartDialog *self, const char *warning)
{
  gtk_label_set_text (self->warning, warning);
  gtk_widget_set_visible (GTK_WIDGET (self->warning), TRUE);
}

static AdwComboRow *
add_row (AjulStartDialog *self, const char *title)
{
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "use-underline", TRUE, NULL);

  adw_preferences_group_add (self->group, row);

  return ADW_COMBO_ROW (row);
}

AdwComboRow *
ajul_start_dialog_add_choice (AjulStartDialog *self,
                              const char *title,
                              const char *key,
                              const char *const *labels)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (labels);
  AdwComboRow *row = add_row (self, title);

  adw_combo_row_set_model (row, G_LIST_MODEL (model));
  if (key != NULL)
    ajul_combo_row_bind_setting (row, self->settings, key);

  return row;
}

void
ajul_start_dialog_add_format (AjulStartDialog *self,
                              const char *seats_key,
                              const char *wall_key,
                              const char *factories_key)
{
  const char *seats[] = { "2", "3", "4", NULL };
  AdwComboRow *wall, *factories;

  ajul_start_dialog_add_choice (self, _("S_eats"), seats_key, seats);
  wall = add_row (self, _("_Wall"));
  factories = add_row (self, _("_Factories"));
  ajul_rule_rows_set_up (wall, factories);
  ajul_combo_row_bind_setting (wall, self->settings, wall_key);
  ajul_combo_row_bind_setting (factories, self->settings, factories_key);
}
