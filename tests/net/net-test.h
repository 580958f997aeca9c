/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-wire-company.h"

G_BEGIN_DECLS

/* A whole random game with a clock. The seats, the wall and any resignation follow from @seed. */
AjulRecord *net_test_new_game (guint64 seed);

/* Each message that a host sends to a spectator of @record, as GBytes. */
GPtrArray *net_test_tell_game (const AjulRecord *record);

/* One message of each kind that is not among those. */
GPtrArray *net_test_list_host_messages (void);
GPtrArray *net_test_list_guest_messages (void);

/* Adds each kind of the company's messages that a host sends, or else a guest, to @list. */
void net_test_add_company_messages (GPtrArray *list, gboolean of_host);

G_END_DECLS
