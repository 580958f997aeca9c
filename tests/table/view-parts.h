/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-overlay.h"
#include "ui/table/ajul-place-widget.h"
#include "ui/table/ajul-table-view.h"

static inline GtkWidget *
find_overlay (AjulTableView *view)
{
  return gtk_widget_get_last_child (GTK_WIDGET (view));
}

static inline AjulStage *
find_stage (AjulTableView *view)
{
  return ajul_overlay_get_stage (AJUL_OVERLAY (find_overlay (view)));
}

/* The widget of @place within @parent, or NULL. */
static inline GtkWidget *
find_place (gpointer parent, ScenePlace place)
{
  GtkWidget *found = NULL;

  if (AJUL_IS_PLACE_WIDGET (parent) && ajul_place_widget_get_place (parent) == place)
    return parent;

  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_place (child, place);

  return found;
}
