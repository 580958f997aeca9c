/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-split.h"

struct _AjulSplit {
  GtkWidget parent_instance;

  int threshold;
  int end_width;
  double end_share;
};

enum { PROP_0, PROP_THRESHOLD, PROP_END_WIDTH, PROP_END_SHARE };

typedef struct {
  int minimum;
  int natural;
} Size;

G_DEFINE_FINAL_TYPE (AjulSplit, ajul_split, GTK_TYPE_WIDGET)

static Size
measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  Size size = { 0, 0 };

  if (gtk_widget_should_layout (child))
    gtk_widget_measure (child, orientation, for_size, &size.minimum, &size.natural, NULL, NULL);

  return size;
}

static int
get_end_width (AjulSplit *self)
{
  GtkWidget *end = gtk_widget_get_last_child (GTK_WIDGET (self));
  Size size = measure (end, GTK_ORIENTATION_HORIZONTAL, -1);

  if (!gtk_widget_should_layout (end))
    return 0;

  return self->end_width > 0 ? MAX (self->end_width, size.minimum) : size.natural;
}

static gboolean
is_stacked (AjulSplit *self, int width)
{
  GtkWidget *start = gtk_widget_get_first_child (GTK_WIDGET (self));
  int needed = measure (start, GTK_ORIENTATION_HORIZONTAL, -1).minimum + get_end_width (self);

  return width >= 0 && width < MAX (self->threshold, needed);
}

static GtkSizeRequestMode
ajul_split_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ajul_split_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  AjulSplit *self = AJUL_SPLIT (widget);
  GtkWidget *start = gtk_widget_get_first_child (widget);
  GtkWidget *end = gtk_widget_get_last_child (widget);
  int end_width = get_end_width (self);
  Size a, b;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    a = measure (start, orientation, -1);
    b = measure (end, orientation, -1);
    *minimum = MAX (a.minimum, b.minimum);
    *natural = a.natural + end_width;
  } else if (is_stacked (self, for_size)) {
    a = measure (start, orientation, for_size);
    b = measure (end, orientation, for_size);
    *minimum = a.minimum + b.minimum;
    *natural = a.natural + b.natural;
  } else {
    a = measure (start, orientation, for_size < 0 ? -1 : for_size - end_width);
    b = measure (end, orientation, for_size < 0 ? -1 : end_width);
    *minimum = MAX (a.minimum, b.minimum);
    *natural = MAX (a.natural, b.natural);
  }
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  if (gtk_widget_should_layout (child))
    gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

static void
ajul_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AjulSplit *self = AJUL_SPLIT (widget);
  GtkWidget *start = gtk_widget_get_first_child (widget);
  GtkWidget *end = gtk_widget_get_last_child (widget);

  if (is_stacked (self, width)) {
    Size size = measure (end, GTK_ORIENTATION_VERTICAL, width);
    int room = height - measure (start, GTK_ORIENTATION_VERTICAL, width).minimum;
    int wanted = self->end_share > 0 ? (int) (height * self->end_share) : size.natural;
    int end_height = gtk_widget_should_layout (end) ? MAX (size.minimum, MIN (wanted, room)) : 0;

    place (start, 0, 0, width, height - end_height);
    place (end, 0, height - end_height, width, end_height);
  } else {
    int end_width = get_end_width (self);
    gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

    place (start, rtl ? end_width : 0, 0, width - end_width, height);
    place (end, rtl ? 0 : width - end_width, 0, end_width, height);
  }
}

static void
ajul_split_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (ajul_split_parent_class)->dispose (object);
}

static void
ajul_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AjulSplit *self = AJUL_SPLIT (object);

  if (id == PROP_THRESHOLD)
    self->threshold = g_value_get_int (value);
  else if (id == PROP_END_WIDTH)
    self->end_width = g_value_get_int (value);
  else
    self->end_share = g_value_get_double (value);

  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
ajul_split_class_init (AjulSplitClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ajul_split_dispose;
  object_class->set_property = ajul_split_set_property;
  widget_class->get_request_mode = ajul_split_get_request_mode;
  widget_class->measure = ajul_split_measure;
  widget_class->size_allocate = ajul_split_size_allocate;

  g_object_class_install_property (
    object_class, PROP_THRESHOLD,
    g_param_spec_int ("threshold", NULL, NULL, 0, G_MAXINT, 0, flags));
  g_object_class_install_property (
    object_class, PROP_END_WIDTH,
    g_param_spec_int ("end-width", NULL, NULL, 0, G_MAXINT, 0, flags));
  g_object_class_install_property (object_class, PROP_END_SHARE,
                                   g_param_spec_double ("end-share", NULL, NULL, 0, 1, 0, flags));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ajul_split_init (AjulSplit *self)
{
}

GtkWidget *
ajul_split_new (GtkWidget *start, GtkWidget *end, int threshold)
{
  GtkWidget *self = g_object_new (AJUL_TYPE_SPLIT, "threshold", threshold, NULL);

  gtk_widget_set_parent (start, self);
  gtk_widget_set_parent (end, self);

  return self;
}
