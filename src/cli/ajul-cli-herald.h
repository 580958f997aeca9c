/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/console/ajul-console.h"
#include "net/host/ajul-routes.h"

G_BEGIN_DECLS

/* Prints a table's invitation once it is whole, and who can join; and both again as they change. */
typedef struct _Herald Herald;

Herald *herald_new (AjulConsole *console, AjulRoutes *routes);
void herald_free (Herald *self);

G_END_DECLS
