/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "game/ajul-playback.h"
#include "ui/table/ajul-table-enums.h"

G_BEGIN_DECLS

#define AJUL_TYPE_TABLE_VIEW (ajul_table_view_get_type ())

/* The sources, the boards and their tiles. It animates the packs of a playback, shows the marks of
 * its cursor, and turns drags, clicks and keys into ajul_cursor_play().
 * It fits any allocation; gtk_widget_grab_focus() puts the keyboard on it.
 *
 * Properties, all writable; playback, tile-set and show-aids can be read too:
 *   playback         AjulPlayback, or NULL. It may be in mid-game, and goes on when taken away.
 *   tile-set         AjulTileSet; NULL sets the built-in tiles
 *   animation-speed  double: 1 is normal, 2 twice as fast, 0 off. gtk-enable-animations wins.
 *   show-aids        gboolean: projected scores, counts by colour, points of a move, last round
 *   confirm-moves    gboolean: a move waits for a second click or Enter
 *   show-letters     gboolean: colours on the sources have their letters. Typing a move sets it.
 *   swap-boards      gboolean: of several people, the one to move gets the large board
 *   clear-each-round gboolean: the boards get the whole table after every round, not only the last
 *   room             GtkWidget: an ancestor. What else it holds may shrink the table, but does not
 *                    rearrange it.
 *
 * Signals:
 *   message (gboolean is_refusal, const char *text)  why the input changed nothing, or else what
 *     the person is to do next: NULL once that no longer holds. It is translated, plain text.
 */
G_DECLARE_FINAL_TYPE (AjulTableView, ajul_table_view, AJUL, TABLE_VIEW, GtkWidget)

void ajul_table_view_set_playback (AjulTableView *self, AjulPlayback *playback);

/* Drops the playback and shows @extent of @position, read-only. Tiles fly if the last position
 * shown had the same seats, wall and extent.
 */
void ajul_table_view_show_position (AjulTableView *self,
                                    const RulesPosition *position,
                                    AjulTableExtent extent);

G_END_DECLS
