/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "base/ajul-text.h"
#include "players/ajul-json.h"
#include "players/ajul-option.h"

static const char *const kind_names[] = {
  [AJUL_OPTION_BOOLEAN] = "boolean", [AJUL_OPTION_INTEGER] = "integer",
  [AJUL_OPTION_NUMBER] = "number",   [AJUL_OPTION_CHOICE] = "choice",
  [AJUL_OPTION_TEXT] = "text",
};

static gboolean
has_range (const AjulOption *self)
{
  return self->kind == AJUL_OPTION_INTEGER || self->kind == AJUL_OPTION_NUMBER;
}

char *
ajul_option_to_json (const AjulOption *self)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "key", self->key);
  json_object_set_string_member (object, "kind", kind_names[self->kind]);
  json_object_set_string_member (object, "label", self->label);
  json_object_set_string_member (object, "description", self->description);
  json_object_set_string_member (object, "default", self->default_value);

  if (has_range (self)) {
    json_object_set_double_member (object, "minimum", self->minimum);
    json_object_set_double_member (object, "maximum", self->maximum);
  } else if (self->kind == AJUL_OPTION_CHOICE) {
    JsonArray *choices = json_array_new ();

    for (char **choice = self->choices; *choice != NULL; choice++)
      json_array_add_string_element (choices, *choice);
    json_object_set_array_member (object, "choices", choices);
  }

  return ajul_json_write (object);
}

static gboolean
read_kind (AjulOption *self, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kind_names); i++) {
    if (g_strcmp0 (name, kind_names[i]) == 0) {
      self->kind = (AjulOptionKind) i;
      return TRUE;
    }
  }

  return FALSE;
}

static gboolean
read_choices (AjulOption *self, JsonArray *array)
{
  guint length = array != NULL ? json_array_get_length (array) : 0;

  self->choices = g_new0 (char *, length + 1);
  for (guint i = 0; i < length; i++) {
    const char *choice = ajul_json_as_string (json_array_get_element (array, i));

    if (choice == NULL)
      return FALSE;
    self->choices[i] = ajul_text_sanitize (choice, 0);
  }

  return length > 0;
}

static char *
read_text (JsonObject *object, const char *name, const char *fallback, gsize max_chars)
{
  const char *text = ajul_json_get_string (object, name);

  return ajul_text_sanitize (text != NULL ? text : fallback, max_chars);
}

AjulOption *
ajul_option_from_json (const char *text)
{
  g_autoptr (JsonObject) object = ajul_json_read (text, -1);
  g_autoptr (AjulOption) self = g_new0 (AjulOption, 1);

  if (object == NULL || !read_kind (self, ajul_json_get_string (object, "kind")))
    return NULL;

  self->key = read_text (object, "key", "", 0);
  self->label = read_text (object, "label", self->key, AJUL_MAX_LABEL_CHARS);
  self->description = read_text (object, "description", "", AJUL_MAX_DESCRIPTION_CHARS);
  self->default_value = read_text (object, "default", "", 0);

  if (!g_param_spec_is_valid_name (self->key))
    return NULL;
  if (self->kind == AJUL_OPTION_CHOICE
      && !read_choices (self, ajul_json_get_array (object, "choices")))
    return NULL;
  if (has_range (self)
      && !(ajul_json_get_number (object, "minimum", &self->minimum)
           && ajul_json_get_number (object, "maximum", &self->maximum)
           && self->minimum <= self->maximum))
    return NULL;

  return g_steal_pointer (&self);
}

gboolean
ajul_options_equal (const GPtrArray *options, const GPtrArray *others)
{
  gboolean equal = options->len == others->len;

  for (guint i = 0; equal && i < options->len; i++) {
    g_autofree char *text = ajul_option_to_json (options->pdata[i]);
    g_autofree char *other = ajul_option_to_json (others->pdata[i]);

    equal = g_str_equal (text, other);
  }

  return equal;
}
