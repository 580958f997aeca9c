/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/editor/ajul-tile-grid.h"

#include <glib/gi18n.h>

#include "game/ajul-narrator.h"
#include "rules/notation.h"
#include "ui/widgets/ajul-tile-icon.h"

typedef struct {
  GtkWidget *button;
  char *name;
  int kind;
  int print;
} Place;

struct _AjulTileGrid {
  GtkGrid parent_instance;

  GArray *places;
  const int *brush;
  gboolean takes_marker;
};

static guint edited_signal;
static guint ran_out_signal;

G_DEFINE_FINAL_TYPE (AjulTileGrid, ajul_tile_grid, GTK_TYPE_GRID)

static Place *
get_place (AjulTileGrid *self, int place)
{
  return &g_array_index (self->places, Place, place);
}

static AjulTileIcon *
get_icon (AjulTileGrid *self, int place)
{
  return AJUL_TILE_ICON (gtk_button_get_child (GTK_BUTTON (get_place (self, place)->button)));
}

static int
find_place (AjulTileGrid *self, GtkWidget *button)
{
  int place = 0;

  while (get_place (self, place)->button != button)
    place++;

  return place;
}

/* @kind as @place would hold it. */
static int
adapt (AjulTileGrid *self, int place, int kind)
{
  int print = get_place (self, place)->print;

  if (kind != RULES_NO_TILE && print != RULES_NO_TILE)
    return print;

  return kind == RULES_MARKER && !self->takes_marker ? RULES_NO_TILE : kind;
}

static void
edit (AjulTileGrid *self, int place, int kind)
{
  ajul_tile_grid_set_kind (self, place, kind);
  g_signal_emit (self, edited_signal, 0, place);
}

/* A second click takes the tile away again. */
static void
clicked_cb (AjulTileGrid *self, GtkWidget *button)
{
  int place = find_place (self, button);
  int kind = adapt (self, place, *self->brush);

  /* A screen reader clicks without moving the focus, and typing is to go on from here. */
  gtk_widget_grab_focus (button);
  edit (self, place, kind != get_place (self, place)->kind ? kind : RULES_NO_TILE);
}

static int
count_shown (AjulTileGrid *self)
{
  int n = (int) self->places->len;

  while (n > 1 && !gtk_widget_get_visible (get_place (self, n - 1)->button))
    n--;

  return n;
}

/* Going back takes away the tile there, as in a line of text. */
static void
type_on (AjulTileGrid *self, int place, int direction)
{
  if (place < 0 || place >= count_shown (self)) {
    g_signal_emit (self, ran_out_signal, 0, direction);
    return;
  }

  gtk_widget_grab_focus (get_place (self, place)->button);
  if (direction < 0)
    edit (self, place, RULES_NO_TILE);
}

static gboolean
key_pressed_cb (AjulTileGrid *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *button = gtk_widget_get_focus_child (GTK_WIDGET (self));
  gunichar letter = g_unichar_toupper (gdk_keyval_to_unicode (keyval));
  gboolean erases = keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace;
  int kind =
    letter >= 'A' && letter <= 'Z' ? rules_colour_from_letter ((char) letter) : RULES_NO_TILE;
  int place;

  if (letter == 'M' && self->takes_marker)
    kind = RULES_MARKER;

  if (button == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0
      || (kind == RULES_NO_TILE && !erases))
    return GDK_EVENT_PROPAGATE;

  place = find_place (self, button);
  if (keyval == GDK_KEY_BackSpace && get_place (self, place)->kind == RULES_NO_TILE) {
    type_on (self, place - 1, -1);
    return GDK_EVENT_STOP;
  }

  edit (self, place, adapt (self, place, kind));
  if (!erases)
    type_on (self, place + 1, 1);

  return GDK_EVENT_STOP;
}

static gboolean
ajul_tile_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (ajul_tile_grid_parent_class)->focus (widget, direction);

  return gtk_widget_get_focus_child (widget) == NULL
         && gtk_widget_grab_focus (get_place (AJUL_TILE_GRID (widget), 0)->button);
}

static void
clear_place (gpointer data)
{
  g_free (((Place *) data)->name);
}

static void
ajul_tile_grid_finalize (GObject *object)
{
  g_array_unref (AJUL_TILE_GRID (object)->places);

  G_OBJECT_CLASS (ajul_tile_grid_parent_class)->finalize (object);
}

static void
ajul_tile_grid_class_init (AjulTileGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ajul_tile_grid_finalize;
  widget_class->focus = ajul_tile_grid_focus;

  edited_signal = g_signal_new ("edited", AJUL_TYPE_TILE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  ran_out_signal = g_signal_new ("ran-out", AJUL_TYPE_TILE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "ajul-tile-grid");
}

static void
ajul_tile_grid_init (AjulTileGrid *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_array_set_clear_func (self->places, clear_place);

  /* As on the table, in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_START);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

AjulTileGrid *
ajul_tile_grid_new (const int *brush, gboolean takes_marker)
{
  AjulTileGrid *self = g_object_new (AJUL_TYPE_TILE_GRID, NULL);

  self->brush = brush;
  self->takes_marker = takes_marker;

  return self;
}

void
ajul_tile_grid_add (AjulTileGrid *self, int row, int column, const char *name)
{
  Place place = { gtk_button_new (), g_strdup (name), RULES_NO_TILE, RULES_NO_TILE };

  gtk_button_set_child (GTK_BUTTON (place.button), ajul_tile_icon_new (RULES_NO_TILE));
  g_signal_connect_swapped (place.button, "clicked", G_CALLBACK (clicked_cb), self);
  gtk_grid_attach (GTK_GRID (self), place.button, column, row, 1, 1);
  g_array_append_val (self->places, place);
  ajul_tile_grid_set_kind (self, (int) self->places->len - 1, RULES_NO_TILE);
}

int
ajul_tile_grid_get_kind (AjulTileGrid *self, int place)
{
  return get_place (self, place)->kind;
}

void
ajul_tile_grid_set_kind (AjulTileGrid *self, int place, int kind)
{
  g_autofree char *label =
    /* Translators: a place for a tile, and what it holds: "Line 2, place 1: Red". */
    g_strdup_printf (C_("place", "%s: %s"), get_place (self, place)->name,
                         kind != RULES_NO_TILE ? ajul_kind_label (kind) : C_("place", "Empty"));

  get_place (self, place)->kind = kind;
  ajul_tile_icon_set_kind (get_icon (self, place), kind);
  gtk_accessible_update_property (GTK_ACCESSIBLE (get_place (self, place)->button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
ajul_tile_grid_set_print (AjulTileGrid *self, int place, int colour)
{
  get_place (self, place)->print = colour;
  ajul_tile_icon_set_print (get_icon (self, place), colour);
}

void
ajul_tile_grid_set_faulty (AjulTileGrid *self, gboolean faulty)
{
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ faulty ? "faulty" : NULL, NULL });
}

void
ajul_tile_grid_run_in (AjulTileGrid *self, int direction)
{
  type_on (self, direction > 0 ? 0 : count_shown (self) - 1, direction);
}

gboolean
ajul_tile_grid_append (AjulTileGrid *self, int kind)
{
  for (int place = 0; place < count_shown (self); place++) {
    if (get_place (self, place)->kind == RULES_NO_TILE) {
      edit (self, place, kind);
      return TRUE;
    }
  }

  return FALSE;
}

void
ajul_tile_grid_show_places (AjulTileGrid *self, int n)
{
  gboolean is_shown = FALSE;

  for (int place = (int) self->places->len - 1; place >= 0; place--) {
    is_shown |= place < n || ajul_tile_grid_get_kind (self, place) != RULES_NO_TILE;
    gtk_widget_set_visible (get_place (self, place)->button, is_shown);
  }
}
