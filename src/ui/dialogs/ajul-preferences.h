/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "players/ajul-catalogue.h"

G_BEGIN_DECLS

void ajul_preferences_present (GtkWindow *parent, GSettings *settings, AjulCatalogue *catalogue);

G_END_DECLS
