/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul-move.h>
#include <ajul/ajul-random.h>

G_BEGIN_DECLS

#define AJUL_TYPE_POSITION (ajul_position_get_type ())

typedef struct _AjulPosition AjulPosition;

AJUL_API GType ajul_position_get_type (void);

AJUL_API AjulPosition *ajul_position_new (int n_seats, AjulWall wall, int first_seat);
AJUL_API AjulPosition *
ajul_position_new_full (int n_seats, AjulWall wall, AjulFactories factories, int first_seat);
AJUL_API AjulPosition *ajul_position_new_from_string (const char *text, GError **error);
AJUL_API AjulPosition *ajul_position_copy (const AjulPosition *self);
AJUL_API void ajul_position_free (AjulPosition *self);
AJUL_API char *ajul_position_to_string (const AjulPosition *self);
AJUL_API gboolean ajul_position_equal (const AjulPosition *self, const AjulPosition *other);
AJUL_API guint64 ajul_position_hash (const AjulPosition *self);

AJUL_API AjulMove *ajul_position_list_moves (const AjulPosition *self, gsize *n_moves);
AJUL_API gboolean ajul_position_check_move (const AjulPosition *self,
                                            AjulMove move,
                                            GError **error);
AJUL_API void ajul_position_play (AjulPosition *self, AjulMove move);
AJUL_API AjulPosition *ajul_position_after (const AjulPosition *self, AjulMove move);
AJUL_API void ajul_position_deal (AjulPosition *self, AjulRandom *random);

AJUL_API int ajul_position_get_n_seats (const AjulPosition *self);
AJUL_API int ajul_position_get_n_factories (const AjulPosition *self);
AJUL_API AjulWall ajul_position_get_wall (const AjulPosition *self);
AJUL_API AjulFactories ajul_position_get_factories (const AjulPosition *self);
AJUL_API AjulPhase ajul_position_get_phase (const AjulPosition *self);
AJUL_API int ajul_position_get_round (const AjulPosition *self);
AJUL_API int ajul_position_get_seat (const AjulPosition *self);
AJUL_API int ajul_position_get_first_seat (const AjulPosition *self);
AJUL_API int ajul_position_get_marker_seat (const AjulPosition *self);

AJUL_API int ajul_position_count_source (const AjulPosition *self, int source, AjulTile colour);
AJUL_API int ajul_position_count_bag (const AjulPosition *self, AjulTile colour);
AJUL_API int ajul_position_count_lid (const AjulPosition *self, AjulTile colour);
AJUL_API int ajul_position_count_line (const AjulPosition *self, int seat, int line);
AJUL_API int ajul_position_count_floor (const AjulPosition *self, int seat);
AJUL_API AjulTile ajul_position_get_line_tile (const AjulPosition *self, int seat, int line);
AJUL_API AjulTile ajul_position_get_wall_tile (const AjulPosition *self,
                                               int seat,
                                               int row,
                                               int column);
AJUL_API AjulTile ajul_position_get_floor_tile (const AjulPosition *self, int seat, int place);

AJUL_API AjulTile ajul_position_get_printed_tile (const AjulPosition *self, int row, int column);
AJUL_API AjulDisc ajul_position_get_disc (const AjulPosition *self, int source);
AJUL_API int ajul_position_get_shield_seat (const AjulPosition *self);
AJUL_API AjulTile ajul_position_get_shield_tile (const AjulPosition *self);

AJUL_API int ajul_position_get_score (const AjulPosition *self, int seat);
AJUL_API int ajul_position_project_score (const AjulPosition *self, int seat);
AJUL_API int ajul_position_project_bonus (const AjulPosition *self, int seat);
AJUL_API gboolean ajul_position_is_winner (const AjulPosition *self, int seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulPosition, ajul_position_free)

G_END_DECLS
