/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-library-filters.h"

#include <glib/gi18n.h>

#include "game/ajul-wall-words.h"
#include "rules/notation.h"
#include "ui/widgets/ajul-combo-row.h"

struct _AjulLibraryFilters {
  GtkBox parent_instance;

  GtkSearchEntry *entry;
  GtkDropDown *result;
  GtkDropDown *opponent;
  GtkDropDown *rule_set; /* any, each wall, and special factories */
  GtkCheckButton *rated;
  GtkCheckButton *reviewed;
};

G_DEFINE_FINAL_TYPE (AjulLibraryFilters, ajul_library_filters, GTK_TYPE_BOX)

static guint changed_signal;

static void
changed_cb (AjulLibraryFilters *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Escape clears the search before it closes the window. */
static void
stop_search_cb (AjulLibraryFilters *self)
{
  if (*gtk_editable_get_text (GTK_EDITABLE (self->entry)) != '\0')
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
}

static void
ajul_library_filters_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ajul_library_filters_parent_class)->root (widget);

  gtk_search_entry_set_key_capture_widget (AJUL_LIBRARY_FILTERS (widget)->entry,
                                           GTK_WIDGET (gtk_widget_get_root (widget)));
}

static void
ajul_library_filters_unroot (GtkWidget *widget)
{
  gtk_search_entry_set_key_capture_widget (AJUL_LIBRARY_FILTERS (widget)->entry, NULL);

  GTK_WIDGET_CLASS (ajul_library_filters_parent_class)->unroot (widget);
}

static void
ajul_library_filters_class_init (AjulLibraryFiltersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = ajul_library_filters_root;
  widget_class->unroot = ajul_library_filters_unroot;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_LIBRARY_FILTERS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-library-filters.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryFilters, entry);
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryFilters, result);
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryFilters, opponent);
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryFilters, rule_set);
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryFilters, rated);
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryFilters, reviewed);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);
}

static void
ajul_library_filters_init (AjulLibraryFilters *self)
{
  g_auto (GStrv) walls = ajul_wall_dup_labels ();
  GtkStringList *opponents, *rule_sets;

  gtk_widget_init_template (GTK_WIDGET (self));

  opponents = GTK_STRING_LIST (gtk_drop_down_get_model (self->opponent));
  for (int level = 1; level <= AJUL_N_LEVELS; level++)
    gtk_string_list_append (opponents, ajul_level_get_name (level));
  gtk_string_list_append (opponents, _("People"));

  rule_sets = GTK_STRING_LIST (gtk_drop_down_get_model (self->rule_set));
  for (int wall = 0; wall < RULES_N_WALLS; wall++)
    /* Translators: %s is the kind of wall, such as "Grey". */
    gtk_string_list_take (rule_sets, g_strdup_printf (_("Wall: %s"), walls[wall]));
  gtk_string_list_append (rule_sets, _("Special factories"));

  ajul_drop_down_let_shrink (self->result);
  ajul_drop_down_let_shrink (self->opponent);
  ajul_drop_down_let_shrink (self->rule_set);
}

gboolean
ajul_library_filters_read (AjulLibraryFilters *self, AjulGameFilter *filter)
{
  int rules = (int) gtk_drop_down_get_selected (self->rule_set);

  *filter = (AjulGameFilter){
    .text = gtk_editable_get_text (GTK_EDITABLE (self->entry)),
    .result = gtk_drop_down_get_selected (self->result),
    .opponent = (int) gtk_drop_down_get_selected (self->opponent),
    .is_rated = gtk_check_button_get_active (self->rated),
    .is_reviewed = gtk_check_button_get_active (self->reviewed),
  };

  if (rules > RULES_N_WALLS)
    filter->rule_set = rules_factories_name (rules_set_of (0, TRUE));
  else if (rules > 0)
    filter->rule_set = rules_wall_name (rules_set_of (rules - 1, FALSE));

  return *filter->text != '\0' || filter->result != AJUL_RESULT_ANY || filter->opponent != 0
         || rules != 0 || filter->is_rated || filter->is_reviewed;
}
