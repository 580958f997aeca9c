/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-game-form.h"

#include <glib/gi18n.h>

#include "ui/dialogs/ajul-clock-group.h"
#include "ui/dialogs/ajul-seat-editor.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-rule-rows.h"
#include "ui/widgets/ajul-seat-icon.h"

struct _AjulGameForm {
  AdwPreferencesPage parent_instance;

  AdwPreferencesGroup *rules_group;
  AdwComboRow *wall_row;
  AdwComboRow *factories_row;
  AdwComboRow *first_row;
  GtkStringList *first_choices;
  GtkWidget *clock_group;
  GtkEditable *seed_row;
  AdwActionRow *seats_row;

  AjulCatalogue *catalogue;
  GSettings *settings;
  gboolean with_guests;
  AjulSeatEditor *editors[RULES_MAX_SEATS];
  int n_seats; /* 0 until the form is filled in */
  gboolean valid;
};

enum { PROP_0, PROP_N_SEATS, PROP_VALID, N_PROPS };

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (AjulGameForm, ajul_game_form, ADW_TYPE_PREFERENCES_PAGE)

static char *
name_seat (int seat)
{
  return g_strdup_printf (_("Seat %d"), seat + 1);
}

static char *
dup_seed (AjulGameForm *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->seed_row)));
}

static gboolean
check_seed (AjulGameForm *self)
{
  g_autofree char *text = dup_seed (self);
  guint64 seed;
  gboolean valid = *text == '\0' || ajul_setup_parse_seed (text, &seed);

  if (valid)
    gtk_widget_remove_css_class (GTK_WIDGET (self->seed_row), "error");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->seed_row), "error");

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->seed_row),
                                 valid ? _("Seed (Optional)") : _("Seed: Up to 19 Digits"));

  return valid;
}

static void
update (AjulGameForm *self)
{
  gboolean needs_guest = self->with_guests;
  gboolean valid;

  if (self->n_seats == 0)
    return;

  valid = check_seed (self);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    gtk_widget_set_visible (GTK_WIDGET (self->editors[seat]), seat < self->n_seats);

    if (seat < self->n_seats) {
      valid &= ajul_seat_editor_check (self->editors[seat], self->n_seats,
                                       ajul_rule_rows_get (self->wall_row, self->factories_row));
      needs_guest &= !ajul_seat_editor_is_guest (self->editors[seat]);
    }
  }

  adw_action_row_set_subtitle (self->seats_row,
                               needs_guest ? _("Keep at least one seat for a guest") : "");

  self->valid = valid && !needs_guest;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_VALID]);
}

/* The first choice draws lots, and the seats follow it. */
static void
set_n_seats (AjulGameForm *self, int n_seats)
{
  for (int seat = self->n_seats; seat < n_seats; seat++)
    gtk_string_list_take (self->first_choices, name_seat (seat));

  if (n_seats < self->n_seats)
    gtk_string_list_splice (self->first_choices, n_seats + 1, self->n_seats - n_seats, NULL);

  self->n_seats = n_seats;
  update (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_SEATS]);
}

static void
ajul_game_form_dispose (GObject *object)
{
  AjulGameForm *self = AJUL_GAME_FORM (object);

  self->n_seats = 0;
  g_clear_object (&self->catalogue);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (ajul_game_form_parent_class)->dispose (object);
}

static void
ajul_game_form_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulGameForm *self = AJUL_GAME_FORM (object);

  if (id == PROP_N_SEATS)
    g_value_set_int (value, MAX (self->n_seats, RULES_MIN_SEATS));
  else
    g_value_set_boolean (value, self->valid);
}

static void
ajul_game_form_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_n_seats (AJUL_GAME_FORM (object), g_value_get_int (value));
}

static void
ajul_game_form_class_init (AjulGameFormClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ajul_game_form_dispose;
  object_class->get_property = ajul_game_form_get_property;
  object_class->set_property = ajul_game_form_set_property;

  props[PROP_N_SEATS] =
    g_param_spec_int ("n-seats", NULL, NULL, RULES_MIN_SEATS, RULES_MAX_SEATS, RULES_MIN_SEATS,
                      G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  props[PROP_VALID] =
    g_param_spec_boolean ("valid", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
  gtk_widget_class_install_property_action (widget_class, "form.seats", "n-seats");

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/dialogs/ajul-game-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulGameForm, seats_row);
  gtk_widget_class_bind_template_child (widget_class, AjulGameForm, rules_group);
  gtk_widget_class_bind_template_child (widget_class, AjulGameForm, wall_row);
  gtk_widget_class_bind_template_child (widget_class, AjulGameForm, factories_row);
  gtk_widget_class_bind_template_child (widget_class, AjulGameForm, first_row);
  gtk_widget_class_bind_template_child (widget_class, AjulGameForm, seed_row);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
ajul_game_form_init (AjulGameForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_name_buttons (GTK_WIDGET (self));
  ajul_rule_rows_set_up (self->wall_row, self->factories_row);
  self->first_choices = GTK_STRING_LIST (adw_combo_row_get_model (self->first_row));
}

GtkWidget *
ajul_game_form_new (AjulCatalogue *catalogue, GSettings *settings, gboolean with_guests)
{
  AjulGameForm *self = g_object_new (AJUL_TYPE_GAME_FORM, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (self);
  g_autoptr (AjulSetup) setup = ajul_setup_load (settings, catalogue, with_guests);

  self->catalogue = g_object_ref (catalogue);
  self->settings = g_object_ref (settings);
  self->with_guests = with_guests;

  /* A plugin may have been installed from the command line. */
  ajul_catalogue_scan_async (catalogue, NULL, NULL, NULL);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    g_autofree char *title = name_seat (seat);
    GtkWidget *editor = ajul_seat_editor_new (catalogue, with_guests);

    self->editors[seat] = AJUL_SEAT_EDITOR (editor);
    ajul_seat_editor_set (self->editors[seat], setup->players[seat], setup->names[seat]);
    adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (editor), title);
    adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (editor),
                                             ajul_seat_icon_new (seat));
    adw_preferences_page_add (page, ADW_PREFERENCES_GROUP (editor));
    g_signal_connect_object (editor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  }

  self->clock_group = ajul_clock_group_new (setup);
  adw_preferences_page_add (page, ADW_PREFERENCES_GROUP (self->clock_group));
  adw_preferences_page_add (page, self->rules_group);
  ajul_rule_rows_set (self->wall_row, self->factories_row, setup->rule_set);
  gtk_editable_set_text (self->seed_row, setup->seed);
  set_n_seats (self, setup->n_seats);
  adw_combo_row_set_selected (self->first_row, setup->first + 1);

  return GTK_WIDGET (self);
}

AjulSetup *
ajul_game_form_dup_setup (AjulGameForm *self)
{
  AjulSetup *setup = g_new0 (AjulSetup, 1);

  setup->n_seats = self->n_seats;
  setup->rule_set = ajul_rule_rows_get (self->wall_row, self->factories_row);
  setup->first = (int) adw_combo_row_get_selected (self->first_row) - 1;
  setup->seed = dup_seed (self);
  ajul_clock_group_read (AJUL_CLOCK_GROUP (self->clock_group), setup);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    setup->players[seat] = ajul_seat_editor_dup_player (self->editors[seat]);
    setup->names[seat] = ajul_seat_editor_dup_name (self->editors[seat]);
  }

  return setup;
}

void
ajul_game_form_set_seats (AjulGameForm *self, const AjulSetup *setup)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    ajul_seat_editor_set (self->editors[seat], setup->players[seat], setup->names[seat]);
}

AjulRecord *
ajul_game_form_submit (AjulGameForm *self, guint *guests)
{
  g_autoptr (AjulSetup) setup = ajul_game_form_dup_setup (self);
  guint guest_seats = 0;

  g_return_val_if_fail (self->valid, NULL);

  for (int seat = 0; seat < self->n_seats; seat++)
    guest_seats |= (guint) ajul_seat_editor_is_guest (self->editors[seat]) << seat;
  if (guests != NULL)
    *guests = guest_seats;

  ajul_setup_save (setup, self->settings, self->with_guests);

  return ajul_setup_to_record (setup, self->catalogue);
}
