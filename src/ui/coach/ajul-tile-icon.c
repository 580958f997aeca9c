/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ajul-tile-icon.h"

#include <adwaita.h>

#include "ui/art/ajul-tile-set.h"

enum { SIZE = 26 };

struct _AjulTileIcon {
  GtkWidget parent_instance;

  int kind;
  int print;
};

G_DEFINE_FINAL_TYPE (AjulTileIcon, ajul_tile_icon, GTK_TYPE_WIDGET)

static void
ajul_tile_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AjulTileIcon *self = AJUL_TILE_ICON (widget);
  AdwStyleManager *manager = adw_style_manager_get_default ();
  AjulTileStyle style =
    (adw_style_manager_get_dark (manager) ? AJUL_TILE_STYLE_DARK : 0)
    | (adw_style_manager_get_high_contrast (manager) ? AJUL_TILE_STYLE_HIGH_CONTRAST : 0);
  int size = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  g_autoptr (AjulTileSet) set = NULL;
  cairo_t *cr;

  if (self->kind == RULES_NO_TILE && self->print == RULES_NO_TILE)
    return;

  g_object_get (g_application_get_default (), "tile-set", &set, NULL);
  if (set == NULL)
    set = ajul_tile_set_new ();

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size, size));
  if (self->kind != RULES_NO_TILE)
    ajul_tile_set_paint (set, cr, self->kind, size, style);
  else
    ajul_tile_set_paint_print (set, cr, self->print, size, style);
  cairo_destroy (cr);
}

static void
ajul_tile_icon_class_init (AjulTileIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ajul_tile_icon_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ajul_tile_icon_init (AjulTileIcon *self)
{
  self->kind = self->print = RULES_NO_TILE;

  g_object_set (self, "width-request", SIZE, "height-request", SIZE, "halign", GTK_ALIGN_CENTER,
                "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_object (g_application_get_default (), "notify::tile-set",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
ajul_tile_icon_new (int kind)
{
  AjulTileIcon *self = g_object_new (AJUL_TYPE_TILE_ICON, NULL);

  self->kind = kind;

  return GTK_WIDGET (self);
}

void
ajul_tile_icon_set_kind (AjulTileIcon *self, int kind)
{
  self->kind = kind;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ajul_tile_icon_set_print (AjulTileIcon *self, int colour)
{
  self->print = colour;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
