/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

G_BEGIN_DECLS

#define MASTER_TYPE_PLAYER (master_player_get_type ())

G_DECLARE_FINAL_TYPE (MasterPlayer, master_player, MASTER, PLAYER, GObject)

G_END_DECLS
