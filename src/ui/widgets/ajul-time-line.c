/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-time-line.h"

#include <math.h>

#include "ui/ajul-compat.h"

enum { LOW_SEGMENTS = 10, GAP = 2 };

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
  float pitch = (float) (gtk_widget_get_width (widget) + GAP) / AJUL_TIME_LINE_SEGMENTS;
  float height = (float) gtk_widget_get_height (widget);
  GdkRGBA lit = ajul_compat_get_foreground (widget);
  GdkRGBA spent = lit;

  spent.alpha *= SPENT_OPACITY;

  for (int i = 0; i < AJUL_TIME_LINE_SEGMENTS; i++) {
    float place = (float) (rtl ? AJUL_TIME_LINE_SEGMENTS - 1 - i : i);
    float left = roundf (place * pitch);
    float right = roundf ((place + 1) * pitch) - GAP;

    gtk_snapshot_append_color (snapshot, i < self->lit ? &lit : &spent,
                               &GRAPHENE_RECT_INIT (left, 0, right - left, height));
  }
}

static void
ajul_time_line_class_init (AjulTimeLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ajul_time_line_snapshot;
  gtk_widget_class_set_css_name (widget_class, "ajul-time-line");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_METER);
}

static void
ajul_time_line_init (AjulTimeLine *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                  (double) AJUL_TIME_LINE_SEGMENTS,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, 0.0, -1);
}

void
ajul_time_line_set_time (AjulTimeLine *self, gint64 left_ms, gint64 full_ms)
{
  int lit = 0;

  g_return_if_fail (AJUL_IS_TIME_LINE (self));

  if (full_ms > 0)
    lit = (int) ((CLAMP (left_ms, 0, full_ms) * AJUL_TIME_LINE_SEGMENTS + full_ms - 1) / full_ms);

  if (lit == self->lit)
    return;

  self->lit = lit;
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ lit <= LOW_SEGMENTS ? "low" : NULL, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) lit, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

int
ajul_time_line_get_lit (AjulTimeLine *self)
{
  g_return_val_if_fail (AJUL_IS_TIME_LINE (self), 0);

  return self->lit;
}
