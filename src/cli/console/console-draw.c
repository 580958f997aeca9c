/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/console/console-draw.h"

#include <glib/gi18n.h>

#include "cli/console/console-text.h"
#include "game/ajul-disc-words.h"
#include "game/ajul-narrator.h"
#include "game/ajul-remark.h"
#include "game/ajul-wall-words.h"
#include "rules/notation.h"
#include "rules/score.h"

enum {
  BOARD_GAP = 2,
  MAX_BOARD_WIDTH = 30,
  FACTORY_WIDTH = 16,
  SPECIAL_FACTORY_WIDTH = CONSOLE_WIDTH / 2, /* for nine tiles and a disc */
};

/* Writes a line from left to right, and knows its column in spite of the escapes for colour. */
typedef struct {
  GString *text;
  int column;
  gboolean coloured;
  gboolean spaced; /* a space goes before each tile */
} Pen;

/* Select Graphic Rendition codes, with both colours set so that they suit any terminal's theme. */
static const char *const tile_styles[RULES_N_KINDS] = {
  "1;97;44", "30;103", "1;97;41", "1;97;100", "30;107", "30;42",
};

static Pen
pen_new (void)
{
  return (Pen){ .text = g_string_new (NULL), .coloured = console_wants_colour (), .spaced = TRUE };
}

static void
pen_finish (Pen *pen)
{
  g_autofree char *text = g_string_free (pen->text, FALSE);

  g_print ("%s", text);
}

static void
put_styled (Pen *pen, const char *style, const char *text)
{
  if (pen->coloured && style != NULL)
    g_string_append_printf (pen->text, "\033[%sm%s\033[0m", style, text);
  else
    g_string_append (pen->text, text);

  pen->column += console_text_width (text);
}

G_GNUC_PRINTF (2, 3)
static void
put (Pen *pen, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  put_styled (pen, NULL, text);
}

static void
move_to (Pen *pen, int column)
{
  put (pen, "%*s", MAX (column - pen->column, 0), "");
}

static void
end_line (Pen *pen)
{
  while (g_str_has_suffix (pen->text->str, " "))
    g_string_truncate (pen->text, pen->text->len - 1);

  g_string_append_c (pen->text, '\n');
  pen->column = 0;
}

static void
put_cell (Pen *pen, const char *style, char letter)
{
  const char text[] = { letter, '\0' };

  if (pen->spaced)
    put (pen, " ");
  put_styled (pen, style, text);
}

/* An empty place shows @empty, faintly. */
static void
put_tile (Pen *pen, int kind, char empty)
{
  if (kind == RULES_NO_TILE)
    put_cell (pen, "2", empty);
  else
    put_cell (pen, tile_styles[kind], rules_kind_letter (kind));
}

static void
put_source (Pen *pen, const RulesPosition *position, int source)
{
  gboolean has_marker = source == RULES_CENTRE && position->marker == RULES_NO_SEAT;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    for (int i = 0; i < rules_tiles_count (position->sources[source], colour); i++)
      put_tile (pen, colour, 0);
  }

  if (has_marker)
    put_tile (pen, RULES_MARKER, 0);
  else if (position->sources[source] == 0)
    put_tile (pen, RULES_NO_TILE, '-');
}

static void
draw_sources (Pen *pen, const RulesPosition *position)
{
  int n_factories = rules_position_n_factories (position);
  int width = rules_has_discs (position->rule_set) ? SPECIAL_FACTORY_WIDTH : FACTORY_WIDTH;

  put (pen, "%s", _("Factories"));
  for (int factory = 1; factory <= n_factories; factory++) {
    int place = (factory - 1) % (CONSOLE_WIDTH / width);
    RulesDisc disc = rules_disc_at (position->discs, factory);

    if (place == 0)
      end_line (pen);
    move_to (pen, place * width);
    put (pen, "  %d:", factory);
    put_source (pen, position, factory);
    if (disc != RULES_DISC_NONE)
      put (pen, "  (%s)", rules_disc_name (disc));
  }

  end_line (pen);
  put (pen, "%s", _("Centre"));
  end_line (pen);
  put (pen, "  %d:", RULES_CENTRE);
  /* Only a position that was typed in can hold so many. */
  pen->spaced = rules_tiles_total (position->sources[RULES_CENTRE]) < CONSOLE_WIDTH / 2 - 3;
  put_source (pen, position, RULES_CENTRE);
  end_line (pen);
}

typedef struct {
  const AjulSnapshot *snapshot;
  const AjulRecord *record;
  const RulesBoard *board;
  int seat;
  int width;
} Board;

static void
put_fitted (Pen *pen, const char *style, const char *text, int width)
{
  g_autofree char *fitted = console_text_fit (text, width);

  put_styled (pen, style, fitted);
}

static void
draw_name (Pen *pen, const Board *board, int row)
{
  g_autofree char *name = ajul_record_dup_display_name (board->record, board->seat);
  const char *player = board->record->players[board->seat];
  gboolean to_move = ajul_snapshot_get_seat_to_move (board->snapshot) == board->seat;
  g_autofree char *text =
    player != NULL ? g_strdup_printf ("%s (%s)", name, player) : g_strdup (name);

  put (pen, "%s", to_move ? "> " : "");
  put_fitted (pen, to_move ? "1" : NULL, text, board->width - (to_move ? 2 : 0));
}

static void
draw_score (Pen *pen, const Board *board, int row)
{
  int score = board->board->score;
  g_autofree char *text =
    g_strdup_printf (ngettext ("%d point", "%d points", (gulong) score), score);

  if (board->snapshot->out_of_time >> board->seat & 1)
    put_fitted (pen, NULL, C_("seat state", "Out of time"), board->width);
  else
    put_fitted (pen, NULL,
                board->snapshot->resigned >> board->seat & 1 ? _("Resigned") : text, board->width);
}

static void
draw_columns (Pen *pen, const Board *board, int row)
{
  put (pen, "%s", pen->spaced ? "              1 2 3 4 5" : "          12345");
}

/* For a place with no tile: its printed colour in lower case, or "x" if that is spoilt. */
static char
letter_of_place (const Board *board, int row, int column)
{
  RulesSet rule_set = board->snapshot->position.rule_set;
  int printed = rules_printed_colour (rule_set, row, column);

  if (rules_spoilt_places (rule_set, board->board) & rules_cell_bit (row, column))
    return 'x';

  return (char) (printed != RULES_NO_TILE ? g_ascii_tolower (rules_kind_letter (printed)) : '.');
}

static void
draw_row (Pen *pen, const Board *board, int row)
{
  int count = rules_board_line_count (board->board, row);

  put (pen, pen->spaced ? "%d" : "%d ", row + 1);
  for (int from_wall = RULES_N_LINES - 1; from_wall >= 0; from_wall--) {
    if (from_wall > row)
      put_cell (pen, NULL, ' ');
    else
      put_tile (
        pen, from_wall < count ? rules_board_line_colour (board->board, row) : RULES_NO_TILE, '.');
  }

  put (pen, "%s", pen->spaced ? " |" : " | ");
  for (int column = 0; column < RULES_WALL_SIZE; column++)
    put_tile (pen, rules_board_wall_colour (board->board, row, column),
              letter_of_place (board, row, column));
}

static void
draw_shield (Pen *pen, const Board *board, int row)
{
  if (!rules_board_has_shield (board->board))
    return;

  put (pen, "%s%s", rules_disc_name (RULES_DISC_SHIELD), pen->spaced ? "" : " ");
  put_tile (pen, rules_board_shield_tile (board->board), '.');
}

static void
draw_floor (Pen *pen, const Board *board, int row)
{
  int count = rules_board_floor_count (board->board);

  put (pen, "%s", pen->spaced ? "F" : "F ");
  for (int i = 0; i < RULES_FLOOR_SIZE; i++)
    put_tile (pen, rules_board_floor_tile (board->board, i), '.');
  if (count > 0)
    put (pen, "  -%d", rules_floor_cost (board->snapshot->position.rule_set, count));
}

/* Draws one line of every board, side by side. */
static void
draw_across (Pen *pen, Board board, void (*draw) (Pen *, const Board *, int), int row)
{
  const RulesPosition *position = &board.snapshot->position;

  for (board.seat = 0; board.seat < position->n_seats; board.seat++) {
    board.board = &position->boards[board.seat];
    move_to (pen, board.seat * (board.width + BOARD_GAP));
    draw (pen, &board, row);
  }

  end_line (pen);
}

void
console_draw_table (const AjulSnapshot *snapshot, const AjulRecord *record)
{
  const RulesPosition *position = &snapshot->position;
  Board board = {
    .snapshot = snapshot,
    .record = record,
    .width = MIN (CONSOLE_WIDTH / position->n_seats - BOARD_GAP, MAX_BOARD_WIDTH),
  };
  Pen pen = pen_new ();

  end_line (&pen);
  if (position->phase != RULES_PHASE_OVER) {
    /* Translators: the last two numbers count tiles. */
    put (&pen, _("Round %1$d    Bag: %2$d    Lid: %3$d"), position->round,
                  rules_tiles_total (position->bag), rules_tiles_total (position->lid));
    end_line (&pen);
    draw_sources (&pen, position);
    end_line (&pen);
  }

  pen.spaced = position->n_seats < RULES_MAX_SEATS;
  draw_across (&pen, board, draw_name, 0);
  draw_across (&pen, board, draw_score, 0);
  if (rules_chooses_column (position->rule_set))
    draw_across (&pen, board, draw_columns, 0);
  for (int row = 0; row < RULES_N_LINES; row++)
    draw_across (&pen, board, draw_row, row);
  draw_across (&pen, board, draw_floor, 0);
  if (rules_position_shield_seat (position) != RULES_NO_SEAT)
    draw_across (&pen, board, draw_shield, 0);

  end_line (&pen);
  pen_finish (&pen);
}

void
console_draw_action (const AjulAction *action, const AjulRecord *record)
{
  g_autofree char *words = ajul_narrate_action (action, record);
  g_autofree char *noted = NULL;
  char move[RULES_MOVE_TEXT_SIZE];

  if (words == NULL)
    return;

  /* The notation beside the words teaches how moves are typed. */
  if (action->kind == AJUL_ACTION_TAKE || action->kind == AJUL_ACTION_PASS)
    noted = g_strdup_printf ("[%s] %s", rules_move_write (action->move, move), words);

  console_print_wrapped (noted != NULL ? noted : words);
}

void
console_draw_remark (const AjulNode *node)
{
  g_autofree char *remark = ajul_remark_describe (node);

  if (remark != NULL)
    console_print_indented (strlen ("[3A2] "), remark);
}

void
console_draw_legend (void)
{
  Pen pen = pen_new ();

  pen.spaced = FALSE;
  for (int kind = 0; kind < RULES_N_KINDS; kind++) {
    const char *label = ajul_kind_label (kind);

    if (pen.column + 2 + console_text_width (label) > CONSOLE_WIDTH)
      end_line (&pen);
    put_tile (&pen, kind, 0);
    put (&pen, " %s   ", label);
  }

  end_line (&pen);
  pen_finish (&pen);
}

void
console_explain_rules (RulesSet rule_set)
{
  g_auto (GStrv) lines = ajul_wall_explain (rule_set);

  for (char **line = lines; *line != NULL; line++)
    console_print_wrapped (*line);
  if (!rules_has_discs (rule_set))
    return;

  console_print_wrapped (ajul_discs_introduce ());
  for (RulesDisc disc = RULES_DISC_EXTRA; disc <= RULES_DISC_SHIELD; disc++) {
    g_autofree char *line =
      g_strdup_printf ("(%s) %s", disc == RULES_DISC_MAGNET ? "magnet" : rules_disc_name (disc),
                       ajul_disc_explain (disc));

    if (rules_magnet_colour (disc) <= 0)
      console_print_wrapped (line);
  }
}
