/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-json.h"

#include <math.h>

enum { MAX_DEPTH = 32 };

JsonObject *
ajul_json_as_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

const char *
ajul_json_as_string (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
           ? json_node_get_string (node)
           : NULL;
}

const char *
ajul_json_get_string (JsonObject *object, const char *name)
{
  return ajul_json_as_string (json_object_get_member (object, name));
}

JsonArray *
ajul_json_get_array (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

gboolean
ajul_json_get_number (JsonObject *object, const char *name, double *number)
{
  JsonNode *node = json_object_get_member (object, name);
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;

  if (type != G_TYPE_DOUBLE && type != G_TYPE_INT64)
    return FALSE;

  *number = json_node_get_double (node);

  return isfinite (*number) != 0;
}

gboolean
ajul_json_get_integer (JsonObject *object,
                       const char *name,
                       gint64 minimum,
                       gint64 maximum,
                       gint64 *number)
{
  JsonNode *node = json_object_get_member (object, name);

  if (node == NULL || json_node_get_value_type (node) != G_TYPE_INT64)
    return FALSE;

  *number = json_node_get_int (node);

  return *number >= minimum && *number <= maximum;
}

gboolean
ajul_json_get_optional_count (JsonObject *object, const char *name, gint64 *number)
{
  *number = 0;

  return !json_object_has_member (object, name)
         || ajul_json_get_integer (object, name, 0, G_MAXINT64, number);
}

JsonObject *
ajul_json_get_element (JsonArray *array, guint index)
{
  return array != NULL && index < json_array_get_length (array)
           ? ajul_json_as_object (json_array_get_element (array, index))
           : NULL;
}

JsonArray *
ajul_json_add_array (JsonObject *parent, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, name, array);

  return array;
}

JsonObject *
ajul_json_add_element (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);

  return object;
}

JsonNode *
ajul_json_new_number (double number)
{
  return isfinite (number) ? json_node_init_double (json_node_alloc (), number)
                           : json_node_new (JSON_NODE_NULL);
}

void
ajul_json_set_number (JsonObject *object, const char *name, double number)
{
  json_object_set_member (object, name, ajul_json_new_number (number));
}

void
ajul_json_set_seed (JsonObject *object, const char *name, guint64 seed)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);

  json_object_set_string_member (object, name, text);
}

/* The bytes up to the end of the first object or array. @deepest is raised to its depth. json-glib
 * also takes single quotes and comments. After one, any bracket may be in a string or not, so
 * all that open count, and none that close.
 */
static gsize
measure (const char *text, gsize length, int *deepest)
{
  gboolean in_string = FALSE;
  gboolean is_plain = TRUE;
  int depth = 0;

  for (gsize i = 0; i < length; i++) {
    is_plain &= in_string || (text[i] != '\'' && text[i] != '/');
    if (!is_plain)
      depth += text[i] == '[' || text[i] == '{';
    else if (in_string && text[i] == '\\')
      i++;
    else if (text[i] == '"')
      in_string = !in_string;
    else if (!in_string && (text[i] == '[' || text[i] == '{'))
      depth++;
    else if (!in_string && (text[i] == ']' || text[i] == '}') && --depth <= 0)
      return i + 1;

    *deepest = MAX (*deepest, depth);
  }

  return length;
}

gsize
ajul_json_measure_first (const char *text, gsize length)
{
  int deepest = 0;

  return measure (text, length, &deepest);
}

/* The parser of json-glib 1.6 recurses without a limit. */
static gboolean
is_shallow (const char *text, gsize length)
{
  int deepest = 0;

  for (gsize at = 0; at < length;)
    at += measure (text + at, length - at, &deepest);

  return deepest <= MAX_DEPTH;
}

JsonObject *
ajul_json_read (const char *text, gssize length)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonObject *object;

  if (!is_shallow (text, length < 0 ? strlen (text) : (gsize) length)
      || !json_parser_load_from_data (parser, text, length, NULL))
    return NULL;

  object = ajul_json_as_object (json_parser_get_root (parser));

  return object != NULL ? json_object_ref (object) : NULL;
}

char *
ajul_json_write (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return json_to_string (node, FALSE);
}
