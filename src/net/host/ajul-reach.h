/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-routes.h"

G_BEGIN_DECLS

/* Who can come to a table by its routes, and why, in whole sentences of plain text. */

/* One sentence on who can join. */
char *ajul_reach_describe (AjulRoutes *routes);

/* How the router and the relay stand, and what would mend them. If too few can join and neither
 * was chosen, it has @advice, which says how to choose them. It may be empty.
 */
char *ajul_reach_explain (AjulRoutes *routes, const char *advice);

/* What is wrong with the relay, or NULL. */
char *ajul_reach_describe_relay_fault (AjulRoutes *routes);

G_END_DECLS
