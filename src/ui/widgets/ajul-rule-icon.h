/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/discs.h"
#include "rules/sets.h"

G_BEGIN_DECLS

/* Small pictures, which a screen reader passes over: an empty wall, and the sign of a disc. */
GtkWidget *ajul_wall_icon_new (RulesSet rule_set);
GtkWidget *ajul_disc_icon_new (RulesDisc disc);

G_END_DECLS
