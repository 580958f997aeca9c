/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a guest's runtime follows the host's. */

#include "game/ajul-game-private.h"
#include "game/ajul-runtime-private.h"

static void
append (AjulRuntime *self, const AjulOrder *order)
{
  ajul_runtime_stand_at (self, ajul_node_append (ajul_game_get_node (self->game), order->snapshot));
}

void
ajul_runtime_mirror (AjulRuntime *self, const AjulSnapshot *snapshot)
{
  g_return_if_fail (ajul_runtime_is_guest (self));

  ajul_runtime_order (self, (AjulOrder){ append, .snapshot = ajul_snapshot_ref (snapshot) });
}

static void
go_back (AjulRuntime *self, const AjulOrder *order)
{
  AjulNode *node = ajul_game_get_node (self->game);

  while (node->depth > order->number)
    node = node->parent;

  ajul_game_cut (self->game, node);
  ajul_runtime_stand_at (self, node);
}

void
ajul_runtime_mirror_back (AjulRuntime *self, guint depth)
{
  g_return_if_fail (ajul_runtime_is_guest (self));

  ajul_runtime_order (self, (AjulOrder){ go_back, .number = depth });
}

static void
take_headers (AjulRuntime *self, const AjulOrder *order)
{
  ajul_game_set_headers (self->game, order->record);

  for (int seat = 0; seat < ajul_game_get_position (self->game)->n_seats; seat++)
    ajul_runtime_emit_seat_changed (self, seat);
}

void
ajul_runtime_mirror_headers (AjulRuntime *self, const AjulRecord *from)
{
  g_return_if_fail (ajul_runtime_is_guest (self));

  ajul_runtime_order (self, (AjulOrder){ take_headers, .record = ajul_record_copy (from) });
}

static void
set_time_left (AjulRuntime *self, const AjulOrder *order)
{
  ajul_clock_set_left_ms (self->clock, order->seat, order->number);
}

void
ajul_runtime_set_time_left_ms (AjulRuntime *self, int seat, gint64 left_ms)
{
  g_return_if_fail (ajul_runtime_is_guest (self));
  g_return_if_fail (seat >= 0 && seat < RULES_MAX_SEATS);

  ajul_runtime_order (self, (AjulOrder){ set_time_left, .seat = seat, .number = left_ms });
}
