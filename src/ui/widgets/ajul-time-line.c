/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-time-line.h"

#include <math.h>

#include "game/ajul-seat.h"
#include "ui/ajul-compat.h"

enum { LOW_SEGMENTS = 10, GAP = 2 };
enum { PROP_LIT = 1 };

#define SPENT_OPACITY 0.15F

struct _AjulTimeLine {
  GtkWidget parent_instance;

  int lit;
};

G_DEFINE_FINAL_TYPE (AjulTimeLine, ajul_time_line, GTK_TYPE_WIDGET)

static void
ajul_time_line_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AjulTimeLine *self = AJUL_TIME_LINE (widget);
  gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  float pitch = (float) (gtk_widget_get_width (widget) + GAP) / AJUL_SEAT_TIME_PARTS;
  float height = (float) gtk_widget_get_height (widget);
  GdkRGBA lit = ajul_compat_get_foreground (widget);
  GdkRGBA spent = lit;

  spent.alpha *= SPENT_OPACITY;

  for (int i = 0; i < AJUL_SEAT_TIME_PARTS; i++) {
    float place = (float) (rtl ? AJUL_SEAT_TIME_PARTS - 1 - i : i);
    float left = roundf (place * pitch);
    float right = roundf ((place + 1) * pitch) - GAP;

    gtk_snapshot_append_color (snapshot, i < self->lit ? &lit : &spent,
                               &GRAPHENE_RECT_INIT (left, 0, right - left, height));
  }
}

static void
ajul_time_line_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AjulTimeLine *self = AJUL_TIME_LINE (object);

  self->lit = g_value_get_int (value);
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ self->lit <= LOW_SEGMENTS ? "low" : NULL, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) self->lit, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ajul_time_line_class_init (AjulTimeLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = ajul_time_line_set_property;
  widget_class->snapshot = ajul_time_line_snapshot;

  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_LIT,
    g_param_spec_int ("lit", NULL, NULL, 0, AJUL_SEAT_TIME_PARTS, 0, G_PARAM_WRITABLE));

  gtk_widget_class_set_css_name (widget_class, "ajul-time-line");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_METER);
}

static void
ajul_time_line_init (AjulTimeLine *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) AJUL_SEAT_TIME_PARTS,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, 0.0, -1);
}
