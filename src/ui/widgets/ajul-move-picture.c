/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/ajul-move-picture.h"

#include "game/ajul-narrator.h"
#include "rules/notation.h"
#include "ui/ajul-compat.h"
#include "ui/art/ajul-seat-style.h"
#include "ui/table/ajul-paint.h"
#include "ui/widgets/ajul-tile-icon.h"

/* In pixels. The columns have fixed widths, so that a list can be read down each of them. */
enum {
  HEIGHT = 24,
  TILE = 20,
  SMALL_TILE = 14,
  MOST_TILES = 4, /* more are one tile and a number */
  SHAPE_WIDTH = 20,
  LEAST_NAME_WIDTH = 30,
  NAME_WIDTH = 84,
  TILES_WIDTH = 66,
  SOURCE_WIDTH = 34,
  TARGET_WIDTH = 38,
  FALLEN_WIDTH = 60,
  LEAST_WIDTH = SHAPE_WIDTH + TILES_WIDTH + SOURCE_WIDTH + TARGET_WIDTH + FALLEN_WIDTH,
  TEXT_SIZE = 13,
  DOT = 4, /* of a small board */
};

struct _AjulMovePicture {
  GtkWidget parent_instance;

  AjulAction action; /* a take, a pass, or the placing of a tile */
  char *name;
  char *words;
};

G_DEFINE_FINAL_TYPE (AjulMovePicture, ajul_move_picture, GTK_TYPE_WIDGET)

/* It draws one column after the other, each at the origin of `cr`. */
typedef struct {
  GtkWidget *widget;
  cairo_t *cr;
  const AjulAction *action;
  AjulPalette palette;
  GdkRGBA ink;
} Painter;

static void
show_layout (const Painter *painter, PangoLayout *layout, double x, double align, GdkRGBA colour)
{
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  gdk_cairo_set_source_rgba (painter->cr, &colour);
  cairo_move_to (painter->cr, x - extents.x - align * extents.width,
                 floor ((HEIGHT - extents.height) / 2.0));
  pango_cairo_show_layout (painter->cr, layout);
  cairo_new_path (painter->cr);
}

static void
paint_number (const Painter *painter,
              const char *sign,
              int number,
              double x,
              double align,
              GdkRGBA colour)
{
  g_autofree char *text = g_strdup_printf ("%s%d", sign, number);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (painter->widget, text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, TEXT_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, font);
  show_layout (painter, layout, x, align, colour);
}

static void
paint_tile (const Painter *painter, int kind, int x, int size)
{
  ajul_tile_icon_paint (painter->widget, painter->cr, kind, x, (HEIGHT - size) / 2, size);
}

static void
paint_who (const Painter *painter, const char *name, int name_width)
{
  GdkRGBA colour = ajul_seat_get_colour (painter->action->seat, ajul_palette_get_style ());
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (painter->widget, name);

  gdk_cairo_set_source_rgba (painter->cr, &colour);
  ajul_seat_paint_shape (painter->cr, painter->action->seat, 8, HEIGHT / 2.0, 13);

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, MAX (name_width - 4, 0) * PANGO_SCALE);
  if (name_width >= LEAST_NAME_WIDTH)
    show_layout (painter, layout, SHAPE_WIDTH + 1, 0, painter->ink);
}

static void
paint_tiles (const Painter *painter)
{
  int count = MAX (painter->action->n_taken, 1);
  int step = MIN ((TILES_WIDTH - 4 - TILE) / MAX (count - 1, 1), TILE + 1);

  for (int i = count > MOST_TILES ? 0 : count - 1; i >= 0; i--)
    paint_tile (painter, painter->action->colour, i * step, TILE);
  if (count > MOST_TILES)
    paint_number (painter, "×", count, TILE + 4, 0, painter->ink);
}

/* The badge that the source has on the table; the centre's is hollow. */
static void
paint_source (const Painter *painter, int source)
{
  SceneRect disc = { 0, (HEIGHT - TILE) / 2.0, TILE, TILE };
  GdkRGBA glaze = painter->palette.glaze;

  ajul_paint_outline (painter->cr, disc, TILE, source == RULES_CENTRE ? 1.5 : TILE / 2.0, glaze);
  paint_number (painter, "", source, TILE / 2.0, 0.5,
                source == RULES_CENTRE ? glaze : painter->palette.on_colour);
}

/* The pattern lines or the wall in miniature. Both have the bits of RulesBoard.wall. */
static void
paint_dots (const Painter *painter, guint32 all, guint32 lit)
{
  for (int cell = 0; cell < RULES_N_CELLS; cell++) {
    int row = cell / RULES_WALL_SIZE;

    if (all >> cell & 1)
      ajul_paint_fill (painter->cr,
                       (SceneRect){ cell % RULES_WALL_SIZE * DOT, 2 + row * DOT, DOT - 1, DOT - 1 },
                       0, ajul_fade (painter->ink, lit >> cell & 1 ? 1 : 0.2));
  }
}

static void
paint_line (const Painter *painter, int line)
{
  guint32 lines = 0;

  for (int row = 0; row < RULES_N_LINES; row++)
    lines |= (RULES_FIRST_ROW << (RULES_N_LINES - 1 - row) & RULES_FIRST_ROW)
             << RULES_WALL_SIZE * row;

  paint_dots (painter, lines, (guint32) RULES_FIRST_ROW << RULES_WALL_SIZE * line);
  paint_number (painter, "", line + 1, RULES_WALL_SIZE * DOT + 3, 0, painter->ink);
}

/* An arrow down onto a line. */
static void
paint_floor (const Painter *painter)
{
  cairo_save (painter->cr);
  cairo_translate (painter->cr, TILE / 2.0, 11);
  cairo_rotate (painter->cr, G_PI_2);
  ajul_paint_fill (painter->cr, (SceneRect){ -8, -1, 10, 2 }, 1, painter->palette.loss);
  ajul_paint_chevron (painter->cr, (ScenePoint){ 0, 0 }, 10, painter->palette.loss);
  cairo_restore (painter->cr);
  ajul_paint_fill (painter->cr, (SceneRect){ 0, 18, TILE - 1, 3 }, 1, painter->palette.loss);
}

static void
paint_fallen (const Painter *painter)
{
  const AjulAction *action = painter->action;
  int counted = action->n_overflow == 0 ? 0 : SMALL_TILE + (action->n_overflow > 1 ? 22 : 2);
  int width = counted + (action->took_marker ? SMALL_TILE + 2 : 0);
  SceneRect well = { 0, 1, width + 4, HEIGHT - 2 };

  if (width == 0)
    return;

  ajul_paint_fill (painter->cr, well, 4, painter->palette.floor);
  ajul_paint_outline (painter->cr, well, 4, 1, ajul_fade (painter->palette.loss, 0.5));
  if (action->n_overflow > 0)
    paint_tile (painter, action->colour, 3, SMALL_TILE);
  if (action->n_overflow > 1)
    paint_number (painter, action->n_overflow < 10 ? "×" : "", action->n_overflow, SMALL_TILE + 13,
                  0.5, painter->palette.loss);
  if (action->took_marker)
    paint_tile (painter, RULES_MARKER, 3 + counted, SMALL_TILE);
}

static void
paint_route (const Painter *painter)
{
  const AjulAction *action = painter->action;
  gboolean is_take = action->kind == AJUL_ACTION_TAKE;

  if (action->kind != AJUL_ACTION_WALL)
    paint_source (painter, is_take ? rules_move_source (action->move) : action->factory);
  else
    paint_number (painter, "", action->row + 1, TILE / 2.0, 0.5, painter->ink);
  ajul_paint_chevron (painter->cr, (ScenePoint){ TILE + 8, HEIGHT / 2.0 }, 8,
                      ajul_fade (painter->ink, 0.5));

  cairo_translate (painter->cr, SOURCE_WIDTH, 0);
  if (action->kind == AJUL_ACTION_PASS)
    paint_source (painter, rules_move_factory (action->move));
  else if (!is_take)
    paint_dots (painter, G_MAXUINT32, 1U << (RULES_WALL_SIZE * action->row + action->column));
  else if (rules_move_destination (action->move) == RULES_FLOOR)
    paint_floor (painter);
  else
    paint_line (painter, rules_move_destination (action->move));

  cairo_translate (painter->cr, TARGET_WIDTH, 0);
  if (is_take)
    paint_fallen (painter);
  else if (action->kind == AJUL_ACTION_WALL)
    paint_number (painter, "+", action->points, 0, 0, painter->palette.gain);
}

static void
ajul_move_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AjulMovePicture *self = AJUL_MOVE_PICTURE (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int name_width = CLAMP (width - LEAST_WIDTH, 0, NAME_WIDTH);
  Painter painter = { widget, NULL, &self->action, ajul_palette_get (ajul_palette_get_style ()),
                      ajul_compat_get_foreground (widget) };

  if (self->name == NULL)
    return;
  if (name_width < LEAST_NAME_WIDTH)
    name_width = 0;

  painter.cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (painter.cr, 0, floor ((height - HEIGHT) / 2.0));
  paint_who (&painter, self->name, name_width);
  cairo_translate (painter.cr, SHAPE_WIDTH + name_width, 0);
  paint_tiles (&painter);
  cairo_translate (painter.cr, TILES_WIDTH, 0);
  paint_route (&painter);
  cairo_destroy (painter.cr);
}

static void
ajul_move_picture_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = LEAST_WIDTH;
    *natural = LEAST_WIDTH + NAME_WIDTH;
  } else {
    g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "Ag");

    pango_layout_get_pixel_size (layout, NULL, minimum);
    *minimum = *natural = MAX (*minimum, HEIGHT);
  }
}

static void
ajul_move_picture_finalize (GObject *object)
{
  g_free (AJUL_MOVE_PICTURE (object)->name);
  g_free (AJUL_MOVE_PICTURE (object)->words);

  G_OBJECT_CLASS (ajul_move_picture_parent_class)->finalize (object);
}

static void
ajul_move_picture_class_init (AjulMovePictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ajul_move_picture_finalize;
  widget_class->measure = ajul_move_picture_measure;
  widget_class->snapshot = ajul_move_picture_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ajul_move_picture_init (AjulMovePicture *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  ajul_tile_icon_follow_looks (GTK_WIDGET (self));
}

GtkWidget *
ajul_move_picture_new (const RulesPosition *position, RulesMove move, const AjulRecord *record)
{
  AjulMovePicture *self = g_object_new (AJUL_TYPE_MOVE_PICTURE, NULL);

  ajul_move_picture_set (self, position, move, record);

  return GTK_WIDGET (self);
}

void
ajul_move_picture_set (AjulMovePicture *self,
                       const RulesPosition *position,
                       RulesMove move,
                       const AjulRecord *record)
{
  g_autofree char *tooltip = NULL;
  char notation[RULES_MOVE_TEXT_SIZE];

  gtk_widget_set_visible (GTK_WIDGET (self), move != RULES_NO_MOVE);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->words, g_free);
  if (move == RULES_NO_MOVE)
    return;

  self->action = ajul_action_of_move (position, move);
  self->name = ajul_record_dup_label (record, position->seat);
  self->words = ajul_narrate_action (&self->action, record);

  tooltip = g_strjoin ("\n", self->words, rules_move_write (move, notation), NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->words,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const char *
ajul_move_picture_get_words (AjulMovePicture *self)
{
  return self->words;
}
