/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-tile-icon.h"

#include <adwaita.h>

#include "ui/art/ajul-tile-set.h"
#include "ui/table/ajul-palette.h"

enum { SIZE = 26 };

struct _AjulTileIcon {
  GtkWidget parent_instance;

  int kind;
  int print;
};

G_DEFINE_FINAL_TYPE (AjulTileIcon, ajul_tile_icon, GTK_TYPE_WIDGET)

/* A long list of moves has hundreds of tiles, so each look is painted once, and kept with its set.
 */
static cairo_surface_t *
get_image (AjulTileSet *set, int kind, gboolean is_print, int size, int scale)
{
  AjulTileStyle style = ajul_palette_get_style ();
  g_autofree char *key =
    g_strdup_printf ("icon-%d-%d-%d-%d-%u", kind, is_print, size, scale, style);
  cairo_surface_t *image = g_object_get_data (G_OBJECT (set), key);
  cairo_t *cr;

  if (image != NULL)
    return image;

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size * scale, size * scale);
  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  (is_print ? ajul_tile_set_paint_print : ajul_tile_set_paint) (set, cr, kind, size, style);
  cairo_destroy (cr);
  g_object_set_data_full (G_OBJECT (set), key, image, (GDestroyNotify) cairo_surface_destroy);

  return image;
}

static void
paint (GtkWidget *widget, cairo_t *cr, int kind, gboolean is_print, GdkRectangle square)
{
  g_autoptr (AjulTileSet) set = NULL;

  g_object_get (g_application_get_default (), "tile-set", &set, NULL);
  if (set == NULL)
    set = ajul_tile_set_new ();

  cairo_set_source_surface (
    cr, get_image (set, kind, is_print, square.width, gtk_widget_get_scale_factor (widget)),
    square.x, square.y);
  cairo_paint (cr);
}

void
ajul_tile_icon_paint (GtkWidget *widget, cairo_t *cr, int kind, int x, int y, int size)
{
  paint (widget, cr, kind, FALSE, (GdkRectangle){ x, y, size, size });
}

void
ajul_tile_icon_follow_looks (GtkWidget *widget)
{
  g_signal_connect_object (g_application_get_default (), "notify::tile-set",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static void
ajul_tile_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AjulTileIcon *self = AJUL_TILE_ICON (widget);
  int size = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  gboolean is_print = self->kind == RULES_NO_TILE;
  cairo_t *cr;

  if (is_print && self->print == RULES_NO_TILE)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size, size));
  paint (widget, cr, is_print ? self->print : self->kind, is_print,
         (GdkRectangle){ 0, 0, size, size });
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
  ajul_tile_icon_follow_looks (GTK_WIDGET (self));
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
