/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/editor/ajul-factories-editor.h"

#include <glib/gi18n.h>

#include "game/ajul-disc-words.h"
#include "ui/coach/editor/ajul-tile-grid.h"

enum { MOST_IN_A_ROW = 5 };

/* The row and the column of each place of a factory: a square of four, and more around it. */
static const int spots[RULES_MAX_FACTORY_TILES][2] = { { 0, 0 }, { 0, 1 }, { 1, 0 },
                                                       { 1, 1 }, { 0, 2 }, { 1, 2 },
                                                       { 2, 0 }, { 2, 1 }, { 2, 2 } };

struct _AjulFactoriesEditor {
  AdwBin parent_instance;

  GtkFlowBox *factories;
  AjulTileGrid *grids[RULES_MAX_SOURCES]; /* by source, so the first is unused */
  GtkDropDown *discs[RULES_MAX_SOURCES];
  gboolean for_deal;
  int n_factories;
  int typed_in; /* the factory that the last key put a tile in, or 0 */
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (AjulFactoriesEditor, ajul_factories_editor, ADW_TYPE_BIN)

static void
emit_edited (AjulFactoriesEditor *self)
{
  g_signal_emit (self, edited_signal, 0);
}

/* 0 if no factory has the focus. */
static int
find_focus (AjulFactoriesEditor *self)
{
  int source = self->n_factories;

  while (source > 0 && gtk_widget_get_focus_child (GTK_WIDGET (self->grids[source])) == NULL)
    source--;

  return source;
}

static void
ran_out_cb (AjulFactoriesEditor *self, int direction)
{
  int source = find_focus (self) + direction;

  if (source >= 1 && source <= self->n_factories)
    ajul_tile_grid_run_in (self->grids[source], direction);
}

static gboolean
key_pressed_cb (AjulFactoriesEditor *self, guint keyval)
{
  int before = self->typed_in;

  self->typed_in = g_unichar_isalpha (gdk_keyval_to_unicode (keyval)) ? find_focus (self) : 0;
  if (keyval != GDK_KEY_space || before == 0)
    return GDK_EVENT_PROPAGATE;

  if (find_focus (self) == before)
    ran_out_cb (self, 1);

  return GDK_EVENT_STOP;
}

static GtkWidget *
create_disc_choice (AjulFactoriesEditor *self, int source)
{
  g_autofree char *name = g_strdup_printf (_("Disc of factory %d"), source);
  const char *labels[RULES_N_DISC_CODES + 1] = { NULL };
  GtkWidget *choice;

  for (RulesDisc disc = 0;
       disc < RULES_N_DISC_CODES && (!self->for_deal || rules_disc_as_dealt (disc) == disc); disc++)
    labels[disc] = ajul_disc_label (disc);

  choice = gtk_drop_down_new_from_strings (labels);
  gtk_widget_set_margin_top (choice, 3);
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (choice, "notify::selected", G_CALLBACK (emit_edited), self);
  self->discs[source] = GTK_DROP_DOWN (choice);

  return choice;
}

static void
add_factory (AjulFactoriesEditor *self, int source, const int *brush)
{
  AjulTileGrid *grid = ajul_tile_grid_new (brush, FALSE);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                                 GTK_ALIGN_CENTER, NULL);
  g_autofree char *number = g_strdup_printf ("%d", source);

  for (int i = 0; i < RULES_MAX_FACTORY_TILES; i++) {
    g_autofree char *name = g_strdup_printf (_("Factory %d, place %d"), source, i + 1);

    ajul_tile_grid_add (grid, spots[i][0], spots[i][1], name);
  }

  self->grids[source] = grid;
  g_signal_connect_swapped (grid, "edited", G_CALLBACK (emit_edited), self);
  g_signal_connect_swapped (grid, "ran-out", G_CALLBACK (ran_out_cb), self);
  gtk_box_append (GTK_BOX (box), gtk_label_new (number));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (grid));
  gtk_box_append (GTK_BOX (box), create_disc_choice (self, source));
  gtk_widget_set_halign (GTK_WIDGET (grid), GTK_ALIGN_CENTER);
  gtk_flow_box_append (self->factories, box);
  gtk_widget_set_focusable (gtk_widget_get_parent (box), FALSE);
}

static gboolean
ajul_factories_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (AJUL_FACTORIES_EDITOR (widget)->grids[1]),
                                 GTK_DIR_TAB_FORWARD);
}

static void
ajul_factories_editor_class_init (AjulFactoriesEditorClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = ajul_factories_editor_grab_focus;

  edited_signal = g_signal_new ("edited", AJUL_TYPE_FACTORIES_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
ajul_factories_editor_init (AjulFactoriesEditor *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->factories =
    g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "max-children-per-line",
                  MOST_IN_A_ROW, "homogeneous", TRUE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->factories));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

AjulFactoriesEditor *
ajul_factories_editor_new (const int *brush, gboolean for_deal)
{
  AjulFactoriesEditor *self = g_object_new (AJUL_TYPE_FACTORIES_EDITOR, NULL);

  self->for_deal = for_deal;
  for (int source = 1; source < RULES_MAX_SOURCES; source++)
    add_factory (self, source, brush);

  return self;
}

static void
load_factory (AjulTileGrid *grid, const int counts[RULES_N_COLOURS])
{
  int place = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    for (int i = 0; i < counts[colour] && place < RULES_MAX_FACTORY_TILES; i++)
      ajul_tile_grid_set_kind (grid, place++, colour);
  }

  while (place < RULES_MAX_FACTORY_TILES)
    ajul_tile_grid_set_kind (grid, place++, RULES_NO_TILE);
}

void
ajul_factories_editor_load (AjulFactoriesEditor *self, const AjulDraft *draft)
{
  for (int source = 1; source < RULES_MAX_SOURCES; source++) {
    load_factory (self->grids[source], draft->sources[source]);
    gtk_drop_down_set_selected (self->discs[source], draft->discs[source]);
  }
}

void
ajul_factories_editor_read (AjulFactoriesEditor *self, AjulDraft *draft)
{
  for (int source = 1; source < RULES_MAX_SOURCES; source++) {
    draft->discs[source] = gtk_drop_down_get_selected (self->discs[source]);
    memset (draft->sources[source], 0, sizeof draft->sources[source]);

    for (int i = 0; i < RULES_MAX_FACTORY_TILES; i++) {
      int colour = ajul_tile_grid_get_kind (self->grids[source], i);

      if (colour != RULES_NO_TILE)
        draft->sources[source][colour]++;
    }
  }
}

void
ajul_factories_editor_update (AjulFactoriesEditor *self, const AjulDraft *draft, guint faults)
{
  RulesDiscs discs = ajul_draft_get_discs (draft);

  self->n_factories = rules_n_factories (draft->n_seats);

  for (int source = 1; source < RULES_MAX_SOURCES; source++) {
    int n_places = self->for_deal
                     ? RULES_FACTORY_SIZE + (rules_disc_at (discs, source) == RULES_DISC_EXTRA)
                     : rules_factory_capacity (discs, self->n_factories, source);

    gtk_widget_set_visible (GTK_WIDGET (self->discs[source]), rules_has_discs (draft->rule_set));
    ajul_tile_grid_show_places (self->grids[source], MAX (n_places, RULES_FACTORY_SIZE));
    gtk_widget_set_visible (
      GTK_WIDGET (gtk_flow_box_get_child_at_index (self->factories, source - 1)),
      source <= self->n_factories);
    ajul_tile_grid_set_faulty (self->grids[source], (faults >> source & 1) != 0);
  }
}

void
ajul_factories_editor_append (AjulFactoriesEditor *self, int colour)
{
  for (int source = 1; source <= self->n_factories; source++) {
    if (ajul_tile_grid_append (self->grids[source], colour))
      return;
  }
}
