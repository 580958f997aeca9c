/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ajul-settings.h"

#include <glib/gi18n.h>

#include "base/ajul-paths.h"

GSettings *
ajul_settings_new (GError **error)
{
  g_autofree char *folder = ajul_paths_locate (AJUL_DATADIR "/glib-2.0/schemas", "data/schemas");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
    g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : system;
  g_autoptr (GSettingsSchema) schema = NULL;

  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, APP_ID, TRUE);

  if (schema == NULL) {
    g_autofree char *name = g_filename_display_name (folder);

    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 /* Translators: %s is a folder. Leave the command as it is. */
                 _("The settings schema is not compiled. Run: glib-compile-schemas %s"), name);
    return NULL;
  }

  return g_settings_new_full (schema, NULL, NULL);
}
