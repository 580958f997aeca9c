/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/ajul-label.h"

static gboolean
has_text (GBinding *binding, const GValue *text, GValue *visible, gpointer data)
{
  g_value_set_boolean (visible, g_value_get_string (text) != NULL);

  return TRUE;
}

void
ajul_label_follow (GtkWidget *label, gpointer source, const char *property)
{
  g_object_bind_property (source, property, label, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full (source, property, label, "visible", G_BINDING_SYNC_CREATE, has_text,
                               NULL, NULL, NULL);
}
