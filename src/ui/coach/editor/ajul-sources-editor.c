/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/editor/ajul-sources-editor.h"

#include <glib/gi18n.h>

#include "game/ajul-narrator.h"
#include "ui/coach/editor/ajul-factories-editor.h"
#include "ui/coach/editor/ajul-tile-grid.h"
#include "ui/widgets/ajul-tile-icon.h"

typedef enum {
  COLUMN_TILE,
  COLUMN_CENTRE,
  COLUMN_LID,
  COLUMN_BAG,
} Column;

struct _AjulSourcesEditor {
  AdwBin parent_instance;

  AdwBin *factories_place;
  GtkGrid *heaps;
  GtkBox *shield;
  GtkDropDown *shield_seat;

  AjulFactoriesEditor *factories;
  AjulTileGrid *shield_grid;
  GtkSpinButton *centre[RULES_N_COLOURS];
  GtkSpinButton *lid[RULES_N_COLOURS];
  GtkLabel *bag[RULES_N_COLOURS];
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (AjulSourcesEditor, ajul_sources_editor, ADW_TYPE_BIN)

static void
emit_edited (AjulSourcesEditor *self)
{
  g_signal_emit (self, edited_signal, 0);
}

static void
add_shield (AjulSourcesEditor *self, const int *brush)
{
  GtkStringList *seats = GTK_STRING_LIST (gtk_drop_down_get_model (self->shield_seat));

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    gtk_string_list_take (seats, g_strdup_printf (_("Seat %d"), seat + 1));

  self->shield_grid = ajul_tile_grid_new (brush, TRUE);
  ajul_tile_grid_add (self->shield_grid, 0, 0, _("On the shield"));
  gtk_box_append (self->shield, GTK_WIDGET (self->shield_grid));
  g_signal_connect_swapped (self->shield_grid, "edited", G_CALLBACK (emit_edited), self);
  g_signal_connect_swapped (self->shield_seat, "notify::selected", G_CALLBACK (emit_edited), self);
}

static void
add_heading (AjulSourcesEditor *self, Column column, const char *text)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_grid_attach (self->heaps, label, column, 0, 1, 1);
}

static GtkSpinButton *
add_counter (AjulSourcesEditor *self, Column column, int colour, const char *heap)
{
  GtkWidget *counter = gtk_spin_button_new_with_range (0, RULES_TILES_PER_COLOUR, 1);
  g_autofree char *name = g_strdup_printf (C_("place", "%s: %s"), heap, ajul_kind_label (colour));

  gtk_accessible_update_property (GTK_ACCESSIBLE (counter), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  g_signal_connect_swapped (counter, "value-changed", G_CALLBACK (emit_edited), self);
  gtk_grid_attach (self->heaps, counter, column, colour + 1, 1, 1);

  return GTK_SPIN_BUTTON (counter);
}

static void
ajul_sources_editor_class_init (AjulSourcesEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = g_signal_new ("edited", AJUL_TYPE_SOURCES_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/editor/ajul-sources-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulSourcesEditor, factories_place);
  gtk_widget_class_bind_template_child (widget_class, AjulSourcesEditor, heaps);
  gtk_widget_class_bind_template_child (widget_class, AjulSourcesEditor, shield);
  gtk_widget_class_bind_template_child (widget_class, AjulSourcesEditor, shield_seat);
}

static void
ajul_sources_editor_init (AjulSourcesEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  add_heading (self, COLUMN_CENTRE, _("Centre"));
  add_heading (self, COLUMN_LID, _("Lid"));
  add_heading (self, COLUMN_BAG, _("Bag"));

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    gtk_grid_attach (self->heaps, ajul_tile_icon_new (colour), COLUMN_TILE, colour + 1, 1, 1);
    self->centre[colour] = add_counter (self, COLUMN_CENTRE, colour, _("Centre"));
    self->lid[colour] = add_counter (self, COLUMN_LID, colour, _("Lid"));
    self->bag[colour] = GTK_LABEL (gtk_label_new (NULL));
    gtk_grid_attach (self->heaps, GTK_WIDGET (self->bag[colour]), COLUMN_BAG, colour + 1, 1, 1);
  }
}

AjulSourcesEditor *
ajul_sources_editor_new (const int *brush)
{
  AjulSourcesEditor *self = g_object_new (AJUL_TYPE_SOURCES_EDITOR, NULL);

  self->factories = ajul_factories_editor_new (brush, FALSE);
  g_signal_connect_swapped (self->factories, "edited", G_CALLBACK (emit_edited), self);
  adw_bin_set_child (self->factories_place, GTK_WIDGET (self->factories));
  add_shield (self, brush);

  return self;
}

void
ajul_sources_editor_load (AjulSourcesEditor *self, const AjulDraft *draft)
{
  ajul_factories_editor_load (self->factories, draft);
  gtk_drop_down_set_selected (self->shield_seat, (guint) draft->shield_seat);
  ajul_tile_grid_set_kind (self->shield_grid, 0, draft->shield_tile);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    gtk_spin_button_set_value (self->centre[colour], draft->sources[RULES_CENTRE][colour]);
    gtk_spin_button_set_value (self->lid[colour], draft->lid[colour]);
  }
}

void
ajul_sources_editor_read (AjulSourcesEditor *self, AjulDraft *draft)
{
  draft->shield_seat = (int) gtk_drop_down_get_selected (self->shield_seat);
  draft->shield_tile = ajul_tile_grid_get_kind (self->shield_grid, 0);
  ajul_factories_editor_read (self->factories, draft);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    draft->sources[RULES_CENTRE][colour] = gtk_spin_button_get_value_as_int (self->centre[colour]);
    draft->lid[colour] = gtk_spin_button_get_value_as_int (self->lid[colour]);
  }
}

void
ajul_sources_editor_update (AjulSourcesEditor *self, const AjulDraft *draft, guint faults)
{
  gtk_widget_set_visible (GTK_WIDGET (self->shield),
                          rules_discs_find (ajul_draft_get_discs (draft), RULES_DISC_GONE) != 0);
  ajul_factories_editor_update (self->factories, draft, faults);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    int count = ajul_draft_count_bag (draft, colour);
    g_autofree char *text = g_strdup_printf ("%d", count);

    gtk_label_set_text (self->bag[colour], text);
    gtk_widget_set_css_classes (GTK_WIDGET (self->bag[colour]),
                                (const char *[]){ "numeric", count < 0 ? "error" : NULL, NULL });
  }
}
