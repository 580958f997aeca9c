/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "master-player.h"

AJUL_DEFINE_PLUGIN (MASTER_TYPE_PLAYER)
