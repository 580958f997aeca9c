/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-score-sheet.h"

#include <glib/gi18n.h>

#include "game/ajul-tally.h"
#include "ui/widgets/ajul-seat-icon.h"

enum { COLUMN_NAME, COLUMN_WALL, COLUMN_FLOOR, COLUMN_BONUS, COLUMN_SCORE };
enum { ROW_SPACING = 2, COLUMN_SPACING = 10 };

static GtkWidget *
new_cell (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "css-classes",
                       (const char *[]){ "numeric", style, NULL }, NULL);
}

GtkWidget *
ajul_points_label_new (int points)
{
  g_autofree char *text = g_strdup_printf ("%s%d",
                                           points < 0   ? "−"
                                           : points > 0 ? "+"
                                                        : "",
                                           ABS (points));
  GtkWidget *label = new_cell (text, points == 0 ? "dim-label" : NULL);

  /* The sign stays in front of its number. */
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);

  return label;
}

static void
add_heading (GtkGrid *grid, int column, const char *text)
{
  GtkWidget *label = new_cell (text, "caption");

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_label_set_xalign (GTK_LABEL (label), column != COLUMN_NAME);
  gtk_widget_set_hexpand (label, column == COLUMN_NAME);
  gtk_grid_attach (grid, label, column, 0, 1, 1);
}

static void
add_seat (GtkGrid *grid, const AjulNode *end, const AjulRecord *record, int seat)
{
  AjulTally tally = ajul_tally_round (end, seat);
  const int *points = tally.points;
  g_autofree char *name = ajul_record_dup_label (record, seat);
  g_autofree char *score = g_strdup_printf ("%d", end->snapshot->position.boards[seat].score);
  int bonus = points[AJUL_ORIGIN_ROWS] + points[AJUL_ORIGIN_COLUMNS] + points[AJUL_ORIGIN_COLOURS];

  gtk_grid_attach (grid, ajul_seat_tag_new (seat, name), COLUMN_NAME, seat + 1, 1, 1);
  gtk_grid_attach (grid, ajul_points_label_new (points[AJUL_ORIGIN_TILES]), COLUMN_WALL, seat + 1,
                   1, 1);
  gtk_grid_attach (grid, ajul_points_label_new (points[AJUL_ORIGIN_FLOOR]), COLUMN_FLOOR, seat + 1,
                   1, 1);
  gtk_grid_attach (grid, ajul_points_label_new (bonus), COLUMN_BONUS, seat + 1, 1, 1);
  gtk_grid_attach (grid, new_cell (score, "heading"), COLUMN_SCORE, seat + 1, 1, 1);
}

GtkWidget *
ajul_score_sheet_new (const AjulNode *end, const AjulRecord *record)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "css-name", "ajul-score-sheet", "row-spacing",
                                ROW_SPACING, "column-spacing", COLUMN_SPACING, NULL);
  g_autofree char *title = g_strdup_printf (_("Round %d"), end->parent->snapshot->position.round);

  add_heading (grid, COLUMN_NAME, title);
  /* Translators: these head narrow columns of points. */
  add_heading (grid, COLUMN_WALL, C_("score sheet", "Wall"));
  add_heading (grid, COLUMN_FLOOR, C_("score sheet", "Floor"));
  add_heading (grid, COLUMN_BONUS, C_("score sheet", "Bonus"));
  add_heading (grid, COLUMN_SCORE, C_("score sheet", "Score"));
  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++)
    add_seat (grid, end, record, seat);

  if (end->snapshot->position.phase != RULES_PHASE_OVER)
    gtk_grid_remove_column (grid, COLUMN_BONUS);

  return GTK_WIDGET (grid);
}
