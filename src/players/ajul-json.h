/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* Members of JSON from outside. Each gives NULL or FALSE for one that is missing or of another
 * type, where json-glib's own getters would raise a critical.
 */
JsonObject *ajul_json_as_object (JsonNode *node);
const char *ajul_json_as_string (JsonNode *node);
const char *ajul_json_get_string (JsonObject *object, const char *name);
JsonArray *ajul_json_get_array (JsonObject *object, const char *name);
gboolean ajul_json_get_number (JsonObject *object, const char *name, double *number);
gboolean ajul_json_get_integer (JsonObject *object,
                                const char *name,
                                gint64 minimum,
                                gint64 maximum,
                                gint64 *number);

/* The object that @text holds, or NULL. */
JsonObject *ajul_json_read (const char *text, gssize length);

/* @object on one line. */
char *ajul_json_write (JsonObject *object);

G_END_DECLS
