/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/console/ajul-console.h"
#include "net/host/ajul-host.h"

G_BEGIN_DECLS

/* Prints a table's invitation once it is whole, and who can join; and both again as they change. */
typedef struct _Herald Herald;

Herald *herald_new (AjulConsole *console, AjulRoutes *routes);
void herald_free (Herald *self);

/* Waits until all who can be expected have the record of a game that has ended. A signal ends the
 * wait rather than the program, which may have a port to give back.
 */
void herald_see_off (AjulHost *host);

G_END_DECLS
