/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-seat-editor.h"

#include <glib/gi18n.h>

#include "players/ajul-level.h"
#include "players/ajul-spec.h"
#include "session/ajul-setup.h"
#include "ui/dialogs/ajul-option-row.h"
#include "ui/widgets/ajul-combo-row.h"

struct _AjulSeatEditor {
  AdwPreferencesGroup parent_instance;

  AdwComboRow *player_row;
  GtkEditable *name_row;

  AjulCatalogue *catalogue;
  gboolean with_guest;
  GPtrArray *ids;    /* one for each choice of the player row */
  GHashTable *specs; /* by id: the options that each plugin had when it was last shown */
  char *id;          /* the one chosen */
  gboolean filling;

  GPtrArray *options; /* of the chosen plugin; may be NULL */
  GPtrArray *option_rows;
  GtkWidget *more_row;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (AjulSeatEditor, ajul_seat_editor, ADW_TYPE_PREFERENCES_GROUP)

static AjulPlayerInfo *
get_info (AjulSeatEditor *self)
{
  return ajul_catalogue_lookup (self->catalogue, self->id);
}

static void
remember (AjulSeatEditor *self, AjulSpec *spec)
{
  if (spec != NULL)
    g_hash_table_replace (self->specs, spec->name, spec);
}

static void
remember_options (AjulSeatEditor *self)
{
  AjulSpec *spec;

  if (self->options == NULL)
    return;

  spec = ajul_spec_new_plugin (self->id);

  for (guint i = 0; i < self->options->len; i++) {
    const AjulOption *option = self->options->pdata[i];
    g_autofree char *value = ajul_option_row_dup_value (self->option_rows->pdata[i], option);

    if (!g_str_equal (value, option->default_value))
      ajul_spec_set_option (spec, option->key, value);
  }

  remember (self, spec);
}

static void
remove_options (AjulSeatEditor *self)
{
  if (self->option_rows->len > 0)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->option_rows->pdata[0]);
  if (self->more_row != NULL)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), g_steal_pointer (&self->more_row));

  g_ptr_array_set_size (self->option_rows, 0);
  g_clear_pointer (&self->options, g_ptr_array_unref);
}

/* The first option is the one that matters to most people. The rest are folded away. */
static void
add_option_row (AjulSeatEditor *self, GtkWidget *row)
{
  g_ptr_array_add (self->option_rows, row);

  if (self->option_rows->len == 1) {
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
    return;
  }

  if (self->more_row == NULL) {
    self->more_row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _("More Options"), NULL);
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), self->more_row);
  }

  adw_expander_row_add_row (ADW_EXPANDER_ROW (self->more_row), row);
}

static void
name_level (GtkSpinButton *spin, AdwActionRow *row)
{
  int level = CLAMP (gtk_spin_button_get_value_as_int (spin), 1, AJUL_N_LEVELS);
  g_autofree char *subtitle =
    g_strjoin (" · ", ajul_level_get_name (level), ajul_level_get_description (level), NULL);

  adw_action_row_set_subtitle (row, subtitle);
}

static void
follow_level (AdwActionRow *row)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (adw_action_row_get_activatable_widget (row));

  g_signal_connect_object (spin, "value-changed", G_CALLBACK (name_level), row, 0);
  name_level (spin, row);
}

static void
show_player (AjulSeatEditor *self)
{
  AjulPlayerInfo *info = get_info (self);
  const AjulSpec *spec = g_hash_table_lookup (self->specs, self->id);

  gtk_widget_set_visible (GTK_WIDGET (self->name_row), g_str_equal (self->id, AJUL_HUMAN));

  if (info != NULL && ajul_player_info_get_usable (info))
    self->options = g_ptr_array_ref (ajul_player_info_get_options (info));

  for (guint i = 0; self->options != NULL && i < self->options->len; i++) {
    const AjulOption *option = self->options->pdata[i];
    GtkWidget *row =
      ajul_option_row_new (option, spec != NULL ? ajul_spec_get_option (spec, option->key) : NULL);

    if (g_str_equal (self->id, AJUL_LEVEL_PLUGIN) && g_str_equal (option->key, "level")
        && option->kind == AJUL_OPTION_INTEGER)
      follow_level (ADW_ACTION_ROW (row));
    add_option_row (self, row);
  }

  g_signal_emit (self, changed_signal, 0);
}

/* Falls back to the first choice, which is the human. */
static void
choose (AjulSeatEditor *self, const char *id)
{
  guint index = 0;

  g_ptr_array_find_with_equal_func (self->ids, id, g_str_equal, &index);
  remove_options (self);
  g_free (self->id);
  self->id = g_strdup (self->ids->pdata[index]);

  self->filling = TRUE;
  adw_combo_row_set_selected (self->player_row, index);
  self->filling = FALSE;
  show_player (self);
}

static void
player_selected_cb (AjulSeatEditor *self)
{
  guint index = adw_combo_row_get_selected (self->player_row);

  if (!self->filling && self->ids != NULL && index < self->ids->len) {
    remember_options (self);
    choose (self, self->ids->pdata[index]);
  }
}

static void
offer (AjulSeatEditor *self, GtkStringList *labels, const char *id, const char *label)
{
  g_ptr_array_add (self->ids, g_strdup (id));
  gtk_string_list_append (labels, label);
}

static void
fill (AjulSeatEditor *self)
{
  GListModel *players = G_LIST_MODEL (self->catalogue);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  g_ptr_array_set_size (self->ids, 0);
  offer (self, labels, AJUL_HUMAN, C_("kind of player", "Human"));

  if (self->with_guest)
    /* Translators: someone who will join over the network. */
    offer (self, labels, AJUL_SETUP_GUEST, C_("kind of player", "Guest"));

  for (guint i = 0; i < g_list_model_get_n_items (players); i++) {
    g_autoptr (AjulPlayerInfo) info = g_list_model_get_item (players, i);

    if (ajul_setup_can_offer (info))
      offer (self, labels, ajul_player_info_get_id (info), ajul_player_info_get_name (info));
  }

  self->filling = TRUE;
  adw_combo_row_set_model (self->player_row, G_LIST_MODEL (labels));
  self->filling = FALSE;

  remember_options (self);
  choose (self, self->id);
}

static void
ajul_seat_editor_dispose (GObject *object)
{
  AjulSeatEditor *self = AJUL_SEAT_EDITOR (object);

  g_clear_pointer (&self->ids, g_ptr_array_unref);
  g_clear_pointer (&self->specs, g_hash_table_unref);
  g_clear_pointer (&self->id, g_free);
  g_clear_pointer (&self->options, g_ptr_array_unref);
  g_clear_pointer (&self->option_rows, g_ptr_array_unref);
  g_clear_object (&self->catalogue);

  G_OBJECT_CLASS (ajul_seat_editor_parent_class)->dispose (object);
}

static void
ajul_seat_editor_class_init (AjulSeatEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_seat_editor_dispose;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_SEAT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-seat-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulSeatEditor, player_row);
  gtk_widget_class_bind_template_child (widget_class, AjulSeatEditor, name_row);
  gtk_widget_class_bind_template_callback (widget_class, player_selected_cb);
}

static void
ajul_seat_editor_init (AjulSeatEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_combo_row_protect_value (self->player_row);

  self->ids = g_ptr_array_new_with_free_func (g_free);
  self->specs =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) ajul_spec_free);
  self->id = g_strdup (AJUL_HUMAN);
  self->option_rows = g_ptr_array_new ();
  remember (self, ajul_spec_parse (AJUL_SETUP_GENTLE_PLAYER, AJUL_SPEC_FROM_DATA, NULL));
}

GtkWidget *
ajul_seat_editor_new (AjulCatalogue *catalogue, gboolean with_guest)
{
  AjulSeatEditor *self = g_object_new (AJUL_TYPE_SEAT_EDITOR, NULL);

  self->catalogue = g_object_ref (catalogue);
  self->with_guest = with_guest;
  g_signal_connect_object (catalogue, "changed", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  fill (self);

  return GTK_WIDGET (self);
}

void
ajul_seat_editor_set (AjulSeatEditor *self, const char *player, const char *name)
{
  AjulSpec *spec = ajul_spec_parse (player, AJUL_SPEC_FROM_DATA, NULL);

  remember (self, spec);
  gtk_editable_set_text (self->name_row, name);
  choose (self, spec != NULL ? spec->name : player);
}

char *
ajul_seat_editor_dup_player (AjulSeatEditor *self)
{
  const AjulSpec *spec;

  remember_options (self);
  spec = g_hash_table_lookup (self->specs, self->id);

  return spec != NULL ? ajul_spec_to_string (spec) : g_strdup (self->id);
}

char *
ajul_seat_editor_dup_name (AjulSeatEditor *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name_row)));
}

gboolean
ajul_seat_editor_is_guest (AjulSeatEditor *self)
{
  return g_str_equal (self->id, AJUL_SETUP_GUEST);
}

gboolean
ajul_seat_editor_check (AjulSeatEditor *self, int n_seats, RulesSet rule_set)
{
  AjulPlayerInfo *info = get_info (self);
  g_autoptr (GError) error = NULL;

  if (info != NULL
      && !ajul_formats_check (ajul_player_info_get_formats (info), n_seats, rule_set, &error)) {
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self->player_row), error->message);
    gtk_widget_add_css_class (GTK_WIDGET (self->player_row), "error");
    return FALSE;
  }

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->player_row),
                               info != NULL ? ajul_player_info_get_description (info) : "");
  gtk_widget_remove_css_class (GTK_WIDGET (self->player_row), "error");

  return TRUE;
}
