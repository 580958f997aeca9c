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

/* The same from 0 up, for a member that earlier versions did not write: without it, 0. */
gboolean ajul_json_get_optional_count (JsonObject *object, const char *name, gint64 *number);

/* An element that is an object. @array may be NULL. */
JsonObject *ajul_json_get_element (JsonArray *array, guint index);

/* These add an empty array or object, and return it for filling. */
JsonArray *ajul_json_add_array (JsonObject *parent, const char *name);
JsonObject *ajul_json_add_element (JsonArray *array);

/* null for a number that is infinite or unknown. */
JsonNode *ajul_json_new_number (double number);
void ajul_json_set_number (JsonObject *object, const char *name, double number);

/* As text, because many readers of JSON keep only 53 bits of a number. */
void ajul_json_set_seed (JsonObject *object, const char *name, guint64 seed);

/* The bytes of @text up to the end of its first object or array, or all if that has no end. */
gsize ajul_json_measure_first (const char *text, gsize length);

/* The object that @text holds, or NULL. Of several, it is the first. */
JsonObject *ajul_json_read (const char *text, gssize length);

/* @object on one line. */
char *ajul_json_write (JsonObject *object);

G_END_DECLS
