/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a guest's table follows the host's. */

#include "game/ajul-game-private.h"
#include "game/ajul-table-private.h"

static void
append (AjulTable *self, const AjulOrder *order)
{
  ajul_table_stand_at (self, ajul_node_append (ajul_game_get_node (self->game), order->snapshot));
}

void
ajul_table_mirror (AjulTable *self, const AjulSnapshot *snapshot)
{
  g_return_if_fail (ajul_table_is_guest (self));

  ajul_table_order (self, (AjulOrder){ append, .snapshot = ajul_snapshot_ref (snapshot) });
}

static void
go_back (AjulTable *self, const AjulOrder *order)
{
  AjulNode *node = ajul_game_get_node (self->game);

  while (node->depth > order->number)
    node = node->parent;

  ajul_game_cut (self->game, node);
  ajul_table_stand_at (self, node);
}

void
ajul_table_mirror_back (AjulTable *self, guint depth)
{
  g_return_if_fail (ajul_table_is_guest (self));

  ajul_table_order (self, (AjulOrder){ go_back, .number = depth });
}

static void
take_headers (AjulTable *self, const AjulOrder *order)
{
  ajul_game_set_headers (self->game, order->record);

  for (int seat = 0; seat < ajul_game_get_position (self->game)->n_seats; seat++)
    ajul_table_emit_seat_changed (self, seat);
}

void
ajul_table_mirror_headers (AjulTable *self, const AjulRecord *from)
{
  g_return_if_fail (ajul_table_is_guest (self));

  ajul_table_order (self, (AjulOrder){ take_headers, .record = ajul_record_copy (from) });
}

static void
set_time_left (AjulTable *self, const AjulOrder *order)
{
  ajul_clock_set_left_ms (self->clock, order->seat, order->number);
}

void
ajul_table_set_time_left_ms (AjulTable *self, int seat, gint64 left_ms)
{
  g_return_if_fail (ajul_table_is_guest (self));
  g_return_if_fail (seat >= 0 && seat < RULES_MAX_SEATS);

  ajul_table_order (self, (AjulOrder){ set_time_left, .seat = seat, .number = left_ms });
}
