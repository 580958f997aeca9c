/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "game/ajul-playback.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_TABLE_MESSAGE_NONE,    /* the last prompt no longer holds; the text is empty */
  AJUL_TABLE_MESSAGE_PROMPT,  /* what the person is to do next */
  AJUL_TABLE_MESSAGE_REFUSAL, /* why the input changed nothing */
} AjulTableMessage;

typedef enum {
  AJUL_TABLE_PART_NONE,
  AJUL_TABLE_PART_SOURCES, /* the factories and the centre */
  AJUL_TABLE_PART_SOURCE,  /* index: the source, 0 for the centre */
  AJUL_TABLE_PART_BAG,
  AJUL_TABLE_PART_LID,
  AJUL_TABLE_PART_BOARD,    /* seat */
  AJUL_TABLE_PART_SCORE,    /* seat */
  AJUL_TABLE_PART_LINES,    /* seat */
  AJUL_TABLE_PART_LINE,     /* seat, index */
  AJUL_TABLE_PART_WALL,     /* seat */
  AJUL_TABLE_PART_WALL_ROW, /* seat, index */
  AJUL_TABLE_PART_FLOOR,    /* seat */
} AjulTablePart;

typedef enum {
  AJUL_TABLE_EXTENT_ALL,
  AJUL_TABLE_EXTENT_SOURCES,     /* no boards */
  AJUL_TABLE_EXTENT_FIRST_BOARD, /* the board of seat 0 alone */
} AjulTableExtent;

#define AJUL_TYPE_TABLE_VIEW (ajul_table_view_get_type ())

/* The sources, the boards and their tiles. It animates the packs of an action player, and turns
 * drags, clicks and keys into ajul_runtime_play(). Each board shows its seat's name and score.
 * It fits any allocation; gtk_widget_grab_focus() puts the keyboard on it.
 *
 * Properties, all writable:
 *   action-player    AjulPlayback, or NULL
 *   tile-set         AjulTileSet; NULL for the built-in tiles
 *   animation-speed  double: 1 is normal, 2 twice as fast, 0 off. gtk-enable-animations wins.
 *   show-aids        gboolean: projected scores, counts by colour, points of a move, last round
 *   confirm-moves    gboolean: a move waits for a second click or Enter
 *
 * Signals:
 *   message (int kind, const char *text)  an AjulTableMessage and a translated sentence, as plain
 *                                         text, to be shown and announced
 */
G_DECLARE_FINAL_TYPE (AjulTableView, ajul_table_view, AJUL, TABLE_VIEW, GtkWidget)

GtkWidget *ajul_table_view_new (void);

AjulPlayback *ajul_table_view_get_playback (AjulTableView *self);
void ajul_table_view_set_playback (AjulTableView *self, AjulPlayback *player);

/* Drops the action player and shows @extent of @position, read-only. Tiles fly if the last position
 * shown had the same seats, wall and extent.
 */
void ajul_table_view_show_position (AjulTableView *self,
                                    const RulesPosition *position,
                                    AjulTableExtent extent);

/* Keeps the board of @seat the large one, whoever is to move, until RULES_NO_SEAT is given or the
 * action player is replaced.
 */
void ajul_table_view_hold_seat (AjulTableView *self, int seat);

/* Marks @move on the table until the position changes. RULES_NO_MOVE takes the mark away. */
void ajul_table_view_set_hint (AjulTableView *self, RulesMove move);

/* Refuses every move but @moves, with the sentence @refusal. An @n_moves below 0 lifts the limit.
 */
void ajul_table_view_restrict_moves (AjulTableView *self,
                                     const RulesMove *moves,
                                     int n_moves,
                                     const char *refusal);

/* Dims all but one part, until AJUL_TABLE_PART_NONE is given. */
void ajul_table_view_set_spotlight (AjulTableView *self, AjulTablePart part, int seat, int index);

G_END_DECLS
