/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/ajul-rule-rows.h"

#include "game/ajul-wall-words.h"
#include "ui/widgets/ajul-combo-row.h"
#include "ui/widgets/ajul-rule-icon.h"

enum { SPACING = 12, SUMMARY_CHARS = 26 };

/* What one of the rows chooses. */
typedef struct {
  GStrv (*dup_labels) (void);
  const char *(*summarise) (RulesSet rule_set);
  GtkWidget *(*illustrate) (RulesSet rule_set);
  RulesSet step; /* from one choice to the next */
} Part;

static GtkWidget *
illustrate_factories (RulesSet rule_set)
{
  return ajul_disc_icon_new (rules_has_discs (rule_set) ? RULES_DISC_MAGNET : RULES_DISC_NONE);
}

static const Part wall_part = { ajul_wall_dup_labels, ajul_wall_summarise, ajul_wall_icon_new, 1 };
static const Part factories_part = { ajul_factories_dup_labels, ajul_factories_summarise,
                                     illustrate_factories, RULES_N_WALLS };

static void
bind_choice_cb (GtkSignalListItemFactory *factory, GtkListItem *item, const Part *part)
{
  RulesSet rule_set = gtk_list_item_get_position (item) * part->step;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (texts),
                  g_object_new (GTK_TYPE_LABEL, "label",
                                gtk_string_object_get_string (gtk_list_item_get_item (item)),
                                "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (texts),
                  g_object_new (GTK_TYPE_LABEL, "label", part->summarise (rule_set), "xalign", 0.0,
                                "wrap", TRUE, "width-chars", SUMMARY_CHARS, "max-width-chars",
                                SUMMARY_CHARS, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_box_append (GTK_BOX (box), part->illustrate (rule_set));
  gtk_box_append (GTK_BOX (box), texts);
  ajul_combo_row_show_choice (item, box);
}

static void
show_choice (AdwComboRow *row, GParamSpec *pspec, const Part *part)
{
  RulesSet rule_set = adw_combo_row_get_selected (row) * part->step;

  /* The row drops its choices as it is disposed. */
  if (adw_combo_row_get_selected (row) == GTK_INVALID_LIST_POSITION)
    return;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), part->summarise (rule_set));
  adw_bin_set_child (g_object_get_data (G_OBJECT (row), "picture"), part->illustrate (rule_set));
}

static void
set_up (AdwComboRow *row, const Part *part, GtkSizeGroup *pictures)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_auto (GStrv) labels = part->dup_labels ();
  g_autoptr (GtkStringList) model = gtk_string_list_new ((const char *const *) labels);
  GtkWidget *picture = adw_bin_new ();

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_combo_row_set_model (row, G_LIST_MODEL (model));
  ajul_combo_row_protect_value (row);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice_cb), (gpointer) part);
  adw_combo_row_set_list_factory (row, factory);

  gtk_widget_set_can_target (picture, FALSE);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), picture);
  gtk_size_group_add_widget (pictures, picture);
  g_object_set_data (G_OBJECT (row), "picture", picture);
  g_signal_connect (row, "notify::selected", G_CALLBACK (show_choice), (gpointer) part);
  show_choice (row, NULL, part);
}

void
ajul_rule_rows_set_up (AdwComboRow *wall, AdwComboRow *factories)
{
  g_autoptr (GtkSizeGroup) pictures = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  set_up (wall, &wall_part, pictures);
  set_up (factories, &factories_part, pictures);
}

RulesSet
ajul_rule_rows_get (AdwComboRow *wall, AdwComboRow *factories)
{
  return rules_set_of (adw_combo_row_get_selected (wall),
                       adw_combo_row_get_selected (factories) != 0);
}

void
ajul_rule_rows_set (AdwComboRow *wall, AdwComboRow *factories, RulesSet rule_set)
{
  adw_combo_row_set_selected (wall, rules_wall_of (rule_set));
  adw_combo_row_set_selected (factories, rules_has_discs (rule_set));
}
