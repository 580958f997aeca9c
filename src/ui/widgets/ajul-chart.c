/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-chart.h"

#include <adwaita.h>
#include <math.h>

#include "rules/position.h"
#include "ui/ajul-compat.h"
#include "ui/art/ajul-seat-style.h"
#include "ui/table/ajul-palette.h"

enum {
  MINIMUM_WIDTH = 160,
  PLOT_HEIGHT = 130,
  PADDING = 6,
  MAX_GRID_LINES = 5,
  NUMBER_ROOM = 28,
  SWATCH_WIDTH = 22,
  LEGEND_COLUMNS = 2,
  MARK_RADIUS = 4,
  SHAPE_SIZE = 9,
};

#define LINE_WIDTH 2.0
#define GRID_ALPHA 0.15
#define SHADE_ALPHA 0.2
#define TEXT_ALPHA 0.7

typedef struct {
  guint index;
  const char *colour_name; /* interned */
} Mark;

/* Where values go, in the widget's coordinates. */
typedef struct {
  double left, right, top, bottom;
  double low, high, step;
  guint last;
} Plot;

struct _AjulChart {
  GtkWidget parent_instance;

  GPtrArray *series;          /* of arrays of doubles */
  GPtrArray *names;           /* of all series, or of none */
  int seats[RULES_MAX_SEATS]; /* of each series */
  guint last;                 /* the highest index */
  GArray *marks;
  GArray *sections; /* the index at which each begins */
  gboolean centred;
  gboolean numbered;
  int first_number;
  int cursor_index;
};

static guint picked_signal;

/* The dashes of each seat, which tell lines apart without colour. */
static const struct {
  double dashes[4];
  int n_dashes;
} styles[RULES_MAX_SEATS] = {
  { { 0 }, 0 },
  { { 6, 4 }, 2 },
  { { 1, 4 }, 2 },
  { { 8, 4, 1, 4 }, 4 },
};

G_DEFINE_FINAL_TYPE (AjulChart, ajul_chart, GTK_TYPE_WIDGET)

static PangoLayout *
create_number (AjulChart *self, double number)
{
  g_autofree char *text = g_strdup_printf ("%g", number + 0.0);

  return gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
}

static PangoRectangle
measure_number (AjulChart *self, double number)
{
  g_autoptr (PangoLayout) layout = create_number (self, number);
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);

  return extents;
}

static int
get_legend_height (AjulChart *self)
{
  return ((int) self->names->len + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS
         * (measure_number (self, 0).height + PADDING / 2);
}

/* The least of 1, 2, 5, 10, 20 and so on that parts @range into few enough steps. */
static double
choose_step (double range)
{
  double least = MAX (range / MAX_GRID_LINES, 1);
  double power = pow (10, floor (log10 (least)));

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static Plot
get_plot (AjulChart *self)
{
  Plot plot = { .low = G_MAXDOUBLE, .high = -G_MAXDOUBLE, .last = self->last };
  int line = measure_number (self, 0).height;

  for (guint i = 0; i < self->series->len; i++) {
    const double *values = self->series->pdata[i];

    for (guint k = 0; k <= self->last; k++) {
      plot.low = MIN (plot.low, values[k]);
      plot.high = MAX (plot.high, values[k]);
    }
  }

  if (plot.low > plot.high)
    plot.low = plot.high = 0;

  if (self->centred) {
    plot.high = MAX (MAX (plot.high, -plot.low), 1);
    plot.low = -plot.high;
  }

  plot.step = choose_step (plot.high - plot.low);
  plot.low = floor (plot.low / plot.step) * plot.step;
  plot.high = MAX (ceil (plot.high / plot.step) * plot.step, plot.low + plot.step);

  plot.left =
    MAX (measure_number (self, plot.low).width, measure_number (self, plot.high).width) + PADDING;
  plot.right = gtk_widget_get_width (GTK_WIDGET (self)) - PADDING;
  plot.top = line / 2.0;
  plot.bottom = gtk_widget_get_height (GTK_WIDGET (self)) - get_legend_height (self) - PADDING
                - (self->numbered ? line + PADDING / 2.0 : line / 2.0);

  return plot;
}

static double
plot_x (const Plot *plot, guint index)
{
  return plot->left + (plot->right - plot->left) * index / MAX (plot->last, 1);
}

static double
plot_y (const Plot *plot, double value)
{
  return plot->bottom - (plot->bottom - plot->top) * (value - plot->low) / (plot->high - plot->low);
}

static void
set_colour (cairo_t *cr, GdkRGBA colour, double alpha)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

static void
set_series_style (AjulChart *self, cairo_t *cr, guint index, double alpha)
{
  int seat = self->seats[index];

  set_colour (cr, ajul_seat_get_colour (seat, ajul_palette_get_style ()), alpha);
  cairo_set_dash (cr, styles[seat].dashes, styles[seat].n_dashes, 0);
}

/* @x_share and @y_share say how much of the text lies before the point. */
static void
show_text (AjulChart *self,
           cairo_t *cr,
           PangoLayout *layout,
           double x,
           double y,
           double x_share,
           double y_share)
{
  gboolean high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  set_colour (cr, ajul_compat_get_foreground (GTK_WIDGET (self)), high_contrast ? 1 : TEXT_ALPHA);
  cairo_move_to (cr, x - extents.x - extents.width * x_share, y - extents.height * y_share);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_axes (AjulChart *self, cairo_t *cr, const Plot *plot)
{
  int n_steps = (int) round ((plot->high - plot->low) / plot->step);
  guint every = (guint) ceil (NUMBER_ROOM / MAX (plot_x (plot, 1) - plot->left, 0.01));

  for (int i = 0; i <= n_steps; i++) {
    double value = plot->low + i * plot->step;
    double y = floor (plot_y (plot, value));
    g_autoptr (PangoLayout) layout = create_number (self, value);

    set_colour (cr, ajul_compat_get_foreground (GTK_WIDGET (self)),
                value == 0 ? 3 * GRID_ALPHA : GRID_ALPHA);
    cairo_rectangle (cr, plot->left, y, plot->right - plot->left, 1);
    cairo_fill (cr);
    show_text (self, cr, layout, plot->left - PADDING, y, 1, 0.5);
  }

  for (guint i = 0; self->numbered && self->sections->len == 0 && i <= plot->last; i += every) {
    g_autoptr (PangoLayout) layout = create_number (self, self->first_number + (int) i);

    show_text (self, cr, layout, plot_x (plot, i), plot->bottom + PADDING / 2.0, 0.5, 0);
  }

  for (guint i = 0; i < self->sections->len; i++) {
    double x = round (plot_x (plot, g_array_index (self->sections, guint, i)));
    g_autoptr (PangoLayout) layout = create_number (self, self->first_number + (int) i);

    set_colour (cr, ajul_compat_get_foreground (GTK_WIDGET (self)), 2 * GRID_ALPHA);
    cairo_rectangle (cr, x, plot->top, 1, plot->bottom - plot->top + PADDING);
    cairo_fill (cr);
    show_text (self, cr, layout, x + PADDING / 2.0, plot->bottom + PADDING / 2.0, 0, 0);
  }

  if (self->cursor_index >= 0 && (guint) self->cursor_index <= plot->last) {
    set_colour (cr, ajul_compat_lookup_colour (GTK_WIDGET (self), "accent_color"), 1);
    cairo_rectangle (cr, round (plot_x (plot, (guint) self->cursor_index)) - 1, plot->top, 2,
                     plot->bottom - plot->top);
    cairo_fill (cr);
  }
}

static void
trace_series (cairo_t *cr, const Plot *plot, const double *values)
{
  cairo_new_path (cr);
  /* The first point is there twice, so that a lone one shows as a dot. */
  cairo_move_to (cr, plot_x (plot, 0), plot_y (plot, values[0]));
  for (guint k = 0; k <= plot->last; k++)
    cairo_line_to (cr, plot_x (plot, k), plot_y (plot, values[k]));
}

static void
draw_series (AjulChart *self, cairo_t *cr, const Plot *plot)
{
  for (guint i = 0; i < self->series->len; i++) {
    if (self->centred) {
      set_series_style (self, cr, i, SHADE_ALPHA);
      trace_series (cr, plot, self->series->pdata[i]);
      cairo_line_to (cr, plot_x (plot, plot->last), plot_y (plot, 0));
      cairo_line_to (cr, plot->left, plot_y (plot, 0));
      cairo_fill (cr);
    }

    set_series_style (self, cr, i, 1);
    trace_series (cr, plot, self->series->pdata[i]);
    cairo_stroke (cr);

    /* Shapes would crowd a long line, so that has one at its end. */
    for (guint k = 0; self->names->len > 0 && k <= plot->last; k++) {
      if (k == plot->last || plot_x (plot, 1) - plot->left >= NUMBER_ROOM)
        ajul_seat_paint_shape (cr, self->seats[i], plot_x (plot, k),
                               plot_y (plot, ((double *) self->series->pdata[i])[k]), SHAPE_SIZE);
    }
  }

  for (guint i = 0; i < self->marks->len; i++) {
    const double *values = self->series->pdata[0];
    const Mark *mark = &g_array_index (self->marks, Mark, i);

    set_colour (cr, ajul_compat_lookup_colour (GTK_WIDGET (self), mark->colour_name), 1);
    cairo_new_path (cr);
    cairo_arc (cr, plot_x (plot, mark->index), plot_y (plot, values[mark->index]), MARK_RADIUS, 0,
               2 * G_PI);
    cairo_fill (cr);
  }
}

static void
draw_legend (AjulChart *self, cairo_t *cr, const Plot *plot)
{
  double column_width = (plot->right - plot->left) / LEGEND_COLUMNS;
  int row_height = measure_number (self, 0).height + PADDING / 2;
  int top = gtk_widget_get_height (GTK_WIDGET (self)) - get_legend_height (self);

  for (guint i = 0; i < self->names->len; i++) {
    guint row = i / LEGEND_COLUMNS;
    double x = plot->left + i % LEGEND_COLUMNS * column_width;
    double y = top + (row + 0.5) * row_height;
    g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (self), self->names->pdata[i]);

    set_series_style (self, cr, i, 1);
    cairo_move_to (cr, x, y);
    cairo_rel_line_to (cr, SWATCH_WIDTH, 0);
    cairo_stroke (cr);
    ajul_seat_paint_shape (cr, self->seats[i], x + SWATCH_WIDTH / 2.0, y, SHAPE_SIZE + 2);

    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width (layout,
                            pango_units_from_double (column_width - SWATCH_WIDTH - 2 * PADDING));
    show_text (self, cr, layout, x + SWATCH_WIDTH + PADDING, y, 0, 0.5);
  }
}

static void
ajul_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AjulChart *self = AJUL_CHART (widget);
  graphene_rect_t bounds =
    GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  Plot plot = get_plot (self);

  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_axes (self, cr, &plot);
  draw_series (self, cr, &plot);
  draw_legend (self, cr, &plot);
  cairo_destroy (cr);
}

static void
ajul_chart_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL
               ? MINIMUM_WIDTH
               : PLOT_HEIGHT + get_legend_height (AJUL_CHART (widget));
  *natural = *minimum;
}

static void
pick (AjulChart *self, int index)
{
  ajul_chart_set_cursor_index (self, CLAMP (index, 0, (int) self->last));
  g_signal_emit (self, picked_signal, 0, self->cursor_index);
}

static void
pressed_cb (AjulChart *self, int n_press, double x, double y)
{
  Plot plot = get_plot (self);

  if (!gtk_widget_get_focusable (GTK_WIDGET (self)) || self->series->len == 0)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  pick (self, (int) round ((x - plot.left) / (plot.right - plot.left) * plot.last));
}

static gboolean
step_cb (GtkWidget *widget, GVariant *step, gpointer data)
{
  AjulChart *self = AJUL_CHART (widget);

  if (self->series->len > 0)
    pick (self, self->cursor_index + g_variant_get_int32 (step));

  return GDK_EVENT_STOP;
}

static void
ajul_chart_finalize (GObject *object)
{
  AjulChart *self = AJUL_CHART (object);

  g_ptr_array_unref (self->series);
  g_ptr_array_unref (self->names);
  g_array_unref (self->marks);
  g_array_unref (self->sections);

  G_OBJECT_CLASS (ajul_chart_parent_class)->finalize (object);
}

static void
ajul_chart_class_init (AjulChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ajul_chart_finalize;
  widget_class->measure = ajul_chart_measure;
  widget_class->snapshot = ajul_chart_snapshot;

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, step_cb, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, step_cb, "i", 1);
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ajul_chart_init (AjulChart *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->series = g_ptr_array_new_with_free_func (g_free);
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  self->sections = g_array_new (FALSE, FALSE, sizeof (guint));
  self->cursor_index = -1;

  /* Numbers and time run from left to right in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

void
ajul_chart_clear (AjulChart *self)
{
  g_ptr_array_set_size (self->series, 0);
  g_ptr_array_set_size (self->names, 0);
  g_array_set_size (self->marks, 0);
  g_array_set_size (self->sections, 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
ajul_chart_add_series (AjulChart *self,
                       int seat,
                       const char *name,
                       const double *values,
                       guint n_values)
{
  g_return_if_fail (self->series->len < RULES_MAX_SEATS);

  self->seats[self->series->len] = seat;
  self->last = n_values - 1;
  g_ptr_array_add (self->series, g_memdup2 (values, n_values * sizeof (double)));
  if (name != NULL)
    g_ptr_array_add (self->names, g_strdup (name));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
ajul_chart_add_mark (AjulChart *self, guint index, const char *colour_name)
{
  Mark mark = { index, g_intern_string (colour_name) };

  g_array_append_val (self->marks, mark);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ajul_chart_add_section (AjulChart *self, guint index)
{
  g_array_append_val (self->sections, index);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ajul_chart_set_centred (AjulChart *self, gboolean centred)
{
  self->centred = centred;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ajul_chart_set_first_number (AjulChart *self, int first)
{
  self->numbered = TRUE;
  self->first_number = first;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ajul_chart_set_cursor_index (AjulChart *self, int index)
{
  self->cursor_index = index;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
