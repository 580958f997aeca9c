/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "net/host/ajul-routes.h"

G_BEGIN_DECLS

#define AJUL_TYPE_REACH_GROUP (ajul_reach_group_get_type ())

/* Says who can join an open table and why, and lets its host choose other routes. */
G_DECLARE_FINAL_TYPE (AjulReachGroup, ajul_reach_group, AJUL, REACH_GROUP, AdwPreferencesGroup)

/* Call it once. A relay that is chosen here is remembered in @settings. */
void ajul_reach_group_follow (AjulReachGroup *self, AjulRoutes *routes, GSettings *settings);

G_END_DECLS
