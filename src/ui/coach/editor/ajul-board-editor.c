/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/editor/ajul-board-editor.h"

#include <glib/gi18n.h>

#include "ui/coach/editor/ajul-tile-grid.h"

struct _AjulBoardEditor {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkSpinButton *score;
  GtkBox *grids;
  GtkBox *upper;

  AjulTileGrid *lines;
  AjulTileGrid *wall;
  AjulTileGrid *floor;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (AjulBoardEditor, ajul_board_editor, ADW_TYPE_BIN)

/* The places of a line count from the wall outwards, as it fills. */
static int
line_place (int line, int index)
{
  return line * (line + 1) / 2 + index;
}

static void
emit_edited (AjulBoardEditor *self)
{
  g_signal_emit (self, edited_signal, 0);
}

static void
fill_line (AjulBoardEditor *self, int line, int colour, int count)
{
  for (int i = 0; i <= line; i++)
    ajul_tile_grid_set_kind (self->lines, line_place (line, i), i < count ? colour : RULES_NO_TILE);
}

/* A line has one colour and no gaps, so one click fills it up to that place. */
static void
line_edited_cb (AjulBoardEditor *self, int place)
{
  int kind = ajul_tile_grid_get_kind (self->lines, place);
  int line = 0;
  int index;

  while (line_place (line + 1, 0) <= place)
    line++;
  index = place - line_place (line, 0);

  if (kind != RULES_NO_TILE)
    fill_line (self, line, kind, index + 1);
  else
    fill_line (self, line, ajul_tile_grid_get_kind (self->lines, line_place (line, 0)), index);

  emit_edited (self);
}

static void
add_places (AjulBoardEditor *self)
{
  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    for (int i = 0; i <= row; i++) {
      g_autofree char *name = g_strdup_printf (_("Line %d, place %d"), row + 1, i + 1);

      ajul_tile_grid_add (self->lines, row, RULES_N_LINES - 1 - i, name);
    }

    for (int column = 0; column < RULES_WALL_SIZE; column++) {
      g_autofree char *name = g_strdup_printf (_("Wall row %d, column %d"), row + 1, column + 1);

      ajul_tile_grid_add (self->wall, row, column, name);
    }
  }

  for (int i = 0; i < RULES_FLOOR_SIZE; i++) {
    g_autofree char *name = g_strdup_printf (_("Floor, place %d"), i + 1);

    ajul_tile_grid_add (self->floor, 0, i, name);
  }
}

static void
ajul_board_editor_class_init (AjulBoardEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = g_signal_new ("edited", AJUL_TYPE_BOARD_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/editor/ajul-board-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulBoardEditor, title);
  gtk_widget_class_bind_template_child (widget_class, AjulBoardEditor, score);
  gtk_widget_class_bind_template_child (widget_class, AjulBoardEditor, grids);
  gtk_widget_class_bind_template_child (widget_class, AjulBoardEditor, upper);
  gtk_widget_class_bind_template_callback (widget_class, emit_edited);
}

static void
ajul_board_editor_init (AjulBoardEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->upper), GTK_TEXT_DIR_LTR);
}

AjulBoardEditor *
ajul_board_editor_new (int seat, const int *brush)
{
  AjulBoardEditor *self = g_object_new (AJUL_TYPE_BOARD_EDITOR, NULL);
  g_autofree char *title = g_strdup_printf (_("Seat %d"), seat + 1);

  gtk_label_set_text (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

  self->lines = ajul_tile_grid_new (brush, FALSE);
  self->wall = ajul_tile_grid_new (brush, FALSE);
  self->floor = ajul_tile_grid_new (brush, TRUE);
  add_places (self);

  g_signal_connect_swapped (self->lines, "edited", G_CALLBACK (line_edited_cb), self);
  g_signal_connect_swapped (self->wall, "edited", G_CALLBACK (emit_edited), self);
  g_signal_connect_swapped (self->floor, "edited", G_CALLBACK (emit_edited), self);
  gtk_box_append (self->upper, GTK_WIDGET (self->lines));
  gtk_box_append (self->upper, GTK_WIDGET (self->wall));
  gtk_box_append (self->grids, GTK_WIDGET (self->floor));

  return self;
}

void
ajul_board_editor_set_wall (AjulBoardEditor *self, RulesSet rule_set)
{
  for (int cell = 0; cell < RULES_N_CELLS; cell++)
    ajul_tile_grid_set_print (
      self->wall, cell,
      rules_printed_colour (rule_set, cell / RULES_WALL_SIZE, cell % RULES_WALL_SIZE));
}

void
ajul_board_editor_load (AjulBoardEditor *self, const AjulDraftBoard *board)
{
  for (int line = 0; line < RULES_N_LINES; line++)
    fill_line (self, line, board->line_colours[line], board->line_counts[line]);
  for (int cell = 0; cell < RULES_N_CELLS; cell++)
    ajul_tile_grid_set_kind (self->wall, cell,
                             board->wall[cell / RULES_WALL_SIZE][cell % RULES_WALL_SIZE]);
  for (int i = 0; i < RULES_FLOOR_SIZE; i++)
    ajul_tile_grid_set_kind (self->floor, i, board->floor[i]);

  gtk_spin_button_set_value (self->score, board->score);
}

void
ajul_board_editor_read (AjulBoardEditor *self, AjulDraftBoard *board)
{
  *board = (AjulDraftBoard){ .score = gtk_spin_button_get_value_as_int (self->score) };

  for (int line = 0; line < RULES_N_LINES; line++) {
    board->line_colours[line] =
      MAX (ajul_tile_grid_get_kind (self->lines, line_place (line, 0)), 0);
    for (int i = 0; i <= line; i++)
      board->line_counts[line] +=
        ajul_tile_grid_get_kind (self->lines, line_place (line, i)) != RULES_NO_TILE;
  }

  for (int cell = 0; cell < RULES_N_CELLS; cell++)
    board->wall[cell / RULES_WALL_SIZE][cell % RULES_WALL_SIZE] =
      ajul_tile_grid_get_kind (self->wall, cell);
  for (int i = 0; i < RULES_FLOOR_SIZE; i++)
    board->floor[i] = ajul_tile_grid_get_kind (self->floor, i);
}

void
ajul_board_editor_set_faults (AjulBoardEditor *self, guint parts)
{
  ajul_tile_grid_set_faulty (self->lines, (parts >> AJUL_DRAFT_PART_LINE & 1) != 0);
  ajul_tile_grid_set_faulty (self->wall, (parts >> AJUL_DRAFT_PART_WALL & 1) != 0);
  ajul_tile_grid_set_faulty (self->floor, (parts >> AJUL_DRAFT_PART_FLOOR & 1) != 0);
}
