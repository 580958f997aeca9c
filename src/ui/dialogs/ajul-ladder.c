/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-ladder.h"

#include <glib/gi18n.h>

#include "coach/progress/ajul-statistics.h"
#include "players/ajul-level.h"
#include "session/ajul-setup.h"
#include "ui/widgets/ajul-emblem.h"

#define PLAIN_ICON "application-x-addon-symbolic"

enum { ICON_SIZE = 24 };

struct _AjulLadder {
  AdwPreferencesPage parent_instance;

  AjulCatalogue *catalogue;
  GCancellable *counting;
  AdwPreferencesGroup *levels;
  AdwPreferencesGroup *others;
  GtkLabel *results[AJUL_N_LEVELS];
  GPtrArray *plugin_rows;
  GHashTable *buttons;  /* by opponent */
  GtkCheckButton *none; /* heads their group, and is never shown */
  char *selected;
};

G_DEFINE_FINAL_TYPE (AjulLadder, ajul_ladder, ADW_TYPE_PREFERENCES_PAGE)

static guint chosen_signal;

static void
toggled_cb (AjulLadder *self, GtkCheckButton *button)
{
  const char *opponent = g_object_get_data (G_OBJECT (button), "opponent");

  if (!gtk_check_button_get_active (button) || g_strcmp0 (opponent, self->selected) == 0)
    return;

  g_free (self->selected);
  self->selected = g_strdup (opponent);
  g_signal_emit (self, chosen_signal, 0, opponent);
}

static AdwActionRow *
new_row (AjulLadder *self,
         const char *opponent,
         const char *name,
         const char *description,
         GtkWidget *picture)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group", self->none, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "subtitle-lines", 3,
                                    "focusable", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
  adw_action_row_set_subtitle (row, description);
  adw_action_row_add_prefix (row, picture);
  adw_action_row_add_prefix (row, button);
  adw_action_row_set_activatable_widget (row, button);

  g_object_set_data_full (G_OBJECT (button), "opponent", g_strdup (opponent), g_free);
  g_hash_table_insert (self->buttons, g_strdup (opponent), button);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (button),
                               g_strcmp0 (opponent, self->selected) == 0);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);

  return row;
}

static GtkWidget *
new_figure (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static void
add_level (AjulLadder *self, int level)
{
  g_autofree char *player = ajul_level_dup_player (level);
  g_autofree char *rating = g_strdup_printf (_("Rating %d"), ajul_level_get_elo (level));
  AdwActionRow *row = new_row (self, player, ajul_level_get_name (level),
                               ajul_level_get_description (level), ajul_emblem_new (level));
  GtkWidget *figures = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, NULL);

  self->results[level - 1] = GTK_LABEL (new_figure (NULL, "caption"));
  gtk_box_append (GTK_BOX (figures), new_figure (rating, "caption-heading"));
  gtk_box_append (GTK_BOX (figures), GTK_WIDGET (self->results[level - 1]));
  adw_action_row_add_suffix (row, figures);
  adw_preferences_group_add (self->levels, GTK_WIDGET (row));
}

static void
show_result (AjulLadder *self, int level, guint won, guint played)
{
  g_autofree char *player = ajul_level_dup_player (level);
  /* Translators: the person has won so many of so many games against a computer player. */
  g_autofree char *score = g_strdup_printf (_("Won %u of %u"), won, played);
  g_autofree char *rating = g_strdup_printf (_("Rating %d"), ajul_level_get_elo (level));
  const char *result = played > 0 ? score : C_("results against a level", "No games");
  g_autofree char *all = g_strjoin ("\n", ajul_level_get_description (level), rating, result, NULL);

  gtk_label_set_text (self->results[level - 1], result);
  gtk_accessible_update_property (g_hash_table_lookup (self->buttons, player),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, all, -1);
}

static void
counted_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (AjulStatistics) statistics = ajul_work_finish (result, NULL);

  for (int level = 1; statistics != NULL && level <= AJUL_N_LEVELS; level++)
    show_result (self, level, statistics->levels[level].won,
                 ajul_results_count (statistics->levels[level]));
}

static GtkWidget *
new_icon (const char *name)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  if (name == NULL || !gtk_icon_theme_has_icon (theme, name))
    name = PLAIN_ICON;

  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "pixel-size", ICON_SIZE, "width-request",
                       AJUL_EMBLEM_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
remove_plugin (gpointer data, gpointer ladder)
{
  AjulLadder *self = ladder;
  GObject *button = G_OBJECT (adw_action_row_get_activatable_widget (data));

  g_hash_table_remove (self->buttons, g_object_get_data (button, "opponent"));
  adw_preferences_group_remove (self->others, data);
}

static void
catalogue_cb (AjulLadder *self)
{
  GListModel *players = G_LIST_MODEL (self->catalogue);

  gtk_widget_set_visible (GTK_WIDGET (self->levels), ajul_setup_can_offer (ajul_catalogue_lookup (
                                                       self->catalogue, AJUL_LEVEL_PLUGIN)));
  g_ptr_array_foreach (self->plugin_rows, remove_plugin, self);
  g_ptr_array_set_size (self->plugin_rows, 0);

  for (guint i = 0; i < g_list_model_get_n_items (players); i++) {
    g_autoptr (AjulPlayerInfo) info = g_list_model_get_item (players, i);
    const char *id = ajul_player_info_get_id (info);
    AdwActionRow *row;

    if (!ajul_setup_can_offer (info) || g_str_equal (id, AJUL_LEVEL_PLUGIN))
      continue;

    row =
      new_row (self, id, ajul_player_info_get_name (info), ajul_player_info_get_description (info),
               new_icon (ajul_player_info_get_manifest (info)->icon));
    g_ptr_array_add (self->plugin_rows, row);
    adw_preferences_group_add (self->others, GTK_WIDGET (row));
  }
}

static void
ajul_ladder_dispose (GObject *object)
{
  AjulLadder *self = AJUL_LADDER (object);

  g_clear_object (&self->catalogue);
  g_cancellable_cancel (self->counting);
  g_clear_object (&self->counting);
  g_clear_object (&self->none);
  g_clear_pointer (&self->plugin_rows, g_ptr_array_unref);
  g_clear_pointer (&self->buttons, g_hash_table_unref);
  g_clear_pointer (&self->selected, g_free);

  G_OBJECT_CLASS (ajul_ladder_parent_class)->dispose (object);
}

static void
ajul_ladder_class_init (AjulLadderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_ladder_dispose;

  chosen_signal = g_signal_new ("chosen", AJUL_TYPE_LADDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ajul_ladder_init (AjulLadder *self)
{
  AdwActionRow *people;

  self->plugin_rows = g_ptr_array_new ();
  self->buttons = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->none = g_object_ref_sink (GTK_CHECK_BUTTON (gtk_check_button_new ()));
  self->levels = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  self->others = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), self->levels);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), self->others);

  for (int level = 1; level <= AJUL_N_LEVELS; level++)
    add_level (self, level);

  people = new_row (self, AJUL_HUMAN,
                    _("Friends and Family"), _("Take turns at this computer"),
                                                 new_icon ("system-users-symbolic"));
  adw_preferences_group_add (self->others, GTK_WIDGET (people));
}

GtkWidget *
ajul_ladder_new (AjulCatalogue *catalogue, AjulProgress *progress)
{
  AjulLadder *self = g_object_new (AJUL_TYPE_LADDER, NULL);

  self->catalogue = g_object_ref (catalogue);
  self->counting = g_cancellable_new ();
  g_signal_connect_object (catalogue, "changed", G_CALLBACK (catalogue_cb), self,
                           G_CONNECT_SWAPPED);
  ajul_progress_count_async (progress, NULL, 0, self->counting, counted_cb, self);
  catalogue_cb (self);

  return GTK_WIDGET (self);
}

void
ajul_ladder_select (AjulLadder *self, const char *opponent)
{
  GtkCheckButton *button = opponent != NULL ? g_hash_table_lookup (self->buttons, opponent) : NULL;

  g_free (self->selected);
  self->selected = g_strdup (opponent);
  gtk_check_button_set_active (button != NULL ? button : self->none, TRUE);
}
