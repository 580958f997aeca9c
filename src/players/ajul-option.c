/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-option.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ajul-text.h"
#include "players/ajul-json.h"
#include "players/ajul-player-error.h"

/* Bounds are doubles, which hold whole numbers exactly up to here. */
#define LARGEST_INTEGER 0x1p53

#define SET_RANGE(option, pspec)                                                                   \
  ((option)->minimum = (double) (pspec)->minimum, (option)->maximum = (double) (pspec)->maximum)

static gboolean
has_range (const AjulOption *self)
{
  return self->kind == AJUL_OPTION_INTEGER || self->kind == AJUL_OPTION_NUMBER;
}

/* FALSE if @pspec is not numeric. */
static gboolean
read_range (AjulOption *self, GParamSpec *pspec)
{
  if (G_IS_PARAM_SPEC_INT (pspec))
    SET_RANGE (self, G_PARAM_SPEC_INT (pspec));
  else if (G_IS_PARAM_SPEC_UINT (pspec))
    SET_RANGE (self, G_PARAM_SPEC_UINT (pspec));
  else if (G_IS_PARAM_SPEC_LONG (pspec))
    SET_RANGE (self, G_PARAM_SPEC_LONG (pspec));
  else if (G_IS_PARAM_SPEC_ULONG (pspec))
    SET_RANGE (self, G_PARAM_SPEC_ULONG (pspec));
  else if (G_IS_PARAM_SPEC_INT64 (pspec))
    SET_RANGE (self, G_PARAM_SPEC_INT64 (pspec));
  else if (G_IS_PARAM_SPEC_UINT64 (pspec))
    SET_RANGE (self, G_PARAM_SPEC_UINT64 (pspec));
  else if (G_IS_PARAM_SPEC_DOUBLE (pspec))
    SET_RANGE (self, G_PARAM_SPEC_DOUBLE (pspec));
  else if (G_IS_PARAM_SPEC_FLOAT (pspec))
    SET_RANGE (self, G_PARAM_SPEC_FLOAT (pspec));
  else
    return FALSE;

  self->minimum = MAX (self->minimum, -LARGEST_INTEGER);
  self->maximum = MIN (self->maximum, LARGEST_INTEGER);

  return TRUE;
}

static GStrv
list_choices (const GEnumClass *values)
{
  GStrv choices = g_new0 (char *, values->n_values + 1);

  for (guint i = 0; i < values->n_values; i++)
    choices[i] = g_strdup (values->values[i].value_nick);

  return choices;
}

/* The kind and the range of a property, or NULL if it is no option. */
static AjulOption *
option_new (GParamSpec *pspec)
{
  g_autoptr (AjulOption) self = g_new0 (AjulOption, 1);

  if ((pspec->flags & (G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY)) != G_PARAM_READWRITE)
    return NULL;

  if (G_IS_PARAM_SPEC_BOOLEAN (pspec)) {
    self->kind = AJUL_OPTION_BOOLEAN;
  } else if (read_range (self, pspec)) {
    self->kind = G_IS_PARAM_SPEC_DOUBLE (pspec) || G_IS_PARAM_SPEC_FLOAT (pspec)
                   ? AJUL_OPTION_NUMBER
                   : AJUL_OPTION_INTEGER;
  } else if (G_IS_PARAM_SPEC_ENUM (pspec)) {
    self->kind = AJUL_OPTION_CHOICE;
    self->choices = list_choices (G_PARAM_SPEC_ENUM (pspec)->enum_class);
  } else if (G_IS_PARAM_SPEC_STRING (pspec)) {
    self->kind = AJUL_OPTION_TEXT;
  } else {
    return NULL;
  }

  self->key = g_strdup (pspec->name);

  return g_steal_pointer (&self);
}

static char *
get_value (GObject *player, GParamSpec *pspec, AjulOptionKind kind)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  g_auto (GValue) value = G_VALUE_INIT;
  g_auto (GValue) number = G_VALUE_INIT;
  const GEnumValue *choice;

  g_object_get_property (player, pspec->name, &value);

  switch (kind) {
  case AJUL_OPTION_BOOLEAN:
    return g_strdup (g_value_get_boolean (&value) ? "true" : "false");
  case AJUL_OPTION_CHOICE:
    choice = g_enum_get_value (G_PARAM_SPEC_ENUM (pspec)->enum_class, g_value_get_enum (&value));
    return g_strdup (choice != NULL ? choice->value_nick : "");
  case AJUL_OPTION_TEXT:
    return ajul_text_sanitize (
      g_value_get_string (&value) != NULL ? g_value_get_string (&value) : "", 0);
  case AJUL_OPTION_INTEGER:
  case AJUL_OPTION_NUMBER:
    break;
  }

  g_value_transform (&value, g_value_init (&number, G_TYPE_DOUBLE));

  return g_strdup (g_ascii_formatd (text, sizeof text,
                                    G_VALUE_HOLDS_FLOAT (&value) ? "%.7g" : "%.15g",
                                    g_value_get_double (&number)));
}

GPtrArray *
ajul_options_list (GObject *player)
{
  GPtrArray *options = g_ptr_array_new_with_free_func ((GDestroyNotify) ajul_option_free);
  guint n_pspecs;
  g_autofree GParamSpec **pspecs =
    g_object_class_list_properties (G_OBJECT_GET_CLASS (player), &n_pspecs);

  for (guint i = 0; i < n_pspecs; i++) {
    AjulOption *option = option_new (pspecs[i]);
    const char *nick = g_param_spec_get_nick (pspecs[i]);
    const char *blurb = g_param_spec_get_blurb (pspecs[i]);

    if (option == NULL)
      continue;

    option->label = ajul_text_sanitize (nick[0] != '\0' ? nick : option->key, AJUL_MAX_LABEL_CHARS);
    option->description =
      ajul_text_sanitize (blurb != NULL ? blurb : "", AJUL_MAX_DESCRIPTION_CHARS);
    option->default_value = get_value (player, pspecs[i], option->kind);
    g_ptr_array_add (options, option);
  }

  return options;
}

static gboolean
check_boolean (const AjulOption *self, const char *text, GError **error)
{
  if (g_str_equal (text, "true") || g_str_equal (text, "false"))
    return TRUE;

  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_OPTION,
                            /* Translators: "true" and "false" are typed in English. */
                            _("The option “%1$s” must be “true” or “false”, not “%2$s”"),
                               self->key, text);
}

static gboolean
check_number (const AjulOption *self, const char *text, GError **error)
{
  char bounds[2][G_ASCII_DTOSTR_BUF_SIZE];
  gboolean whole = self->kind == AJUL_OPTION_INTEGER;
  char *end;
  double number = g_ascii_strtod (text, &end);
  /* "0.1" must meet a bound that was given as 0.1, and kept in a float. */
  gboolean is_bound =
    !whole && ((float) number == self->minimum || (float) number == self->maximum);

  if (end != text && *end == '\0'
      && (is_bound || (number >= self->minimum && number <= self->maximum))
      && (!whole || number == floor (number)))
    return TRUE;

  g_ascii_formatd (bounds[0], sizeof bounds[0], whole ? "%.0f" : "%g", self->minimum);
  g_ascii_formatd (bounds[1], sizeof bounds[1], whole ? "%.0f" : "%g", self->maximum);

  return ajul_players_fail (
    error, AJUL_PLAYERS_ERROR_OPTION,
    whole ? _("The option “%1$s” must be a whole number from %2$s to %3$s, not “%4$s”")
          : _("The option “%1$s” must be a number from %2$s to %3$s, not “%4$s”"), self->key,
               bounds[0], bounds[1], text);
}

static gboolean
check_choice (const AjulOption *self, const char *text, GError **error)
{
  g_autofree char *choices = g_strjoinv (", ", self->choices);

  if (g_strv_contains ((const char *const *) self->choices, text))
    return TRUE;

  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_OPTION,
                            /* Translators: %3$s is a list of words. */
                            _("The option “%1$s” cannot be “%2$s”; its choices are: %3$s"),
                               self->key, text, choices);
}

char *
ajul_option_check (const AjulOption *self, const char *text, GError **error)
{
  char whole[G_ASCII_DTOSTR_BUF_SIZE];

  if ((self->kind == AJUL_OPTION_BOOLEAN && !check_boolean (self, text, error))
      || (self->kind == AJUL_OPTION_CHOICE && !check_choice (self, text, error))
      || (has_range (self) && !check_number (self, text, error)))
    return NULL;

  if (self->kind == AJUL_OPTION_INTEGER)
    text = g_ascii_formatd (whole, sizeof whole, "%.0f", g_ascii_strtod (text, NULL));

  return g_strdup (text);
}

gboolean
ajul_option_keys_equal (gconstpointer key, gconstpointer other)
{
  g_autofree char *first = g_strdelimit (g_strdup (key), "_", '-');
  g_autofree char *second = g_strdelimit (g_strdup (other), "_", '-');

  return g_str_equal (first, second);
}

const AjulOption *
ajul_options_find (const GPtrArray *options, const char *key, GError **error)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  for (guint i = 0; i < options->len; i++) {
    const AjulOption *option = options->pdata[i];

    if (ajul_option_keys_equal (option->key, key))
      return option;
    ajul_text_append (keys, ", ", g_strdup (option->key));
  }

  if (options->len == 0)
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_OPTION,
                       _("The player has no options, so “%s” cannot be set"), key);
  else
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_OPTION,
                       /* Translators: %2$s is a list of words. */
                       _("The player has no option “%1$s”; its options are: %2$s"), key,
                          keys->str);

  return NULL;
}

gboolean
ajul_options_set (GObject *player, const char *key, const char *text, GError **error)
{
  g_autoptr (GPtrArray) options = ajul_options_list (player);
  const AjulOption *option = ajul_options_find (options, key, error);
  g_autofree char *valid = option != NULL ? ajul_option_check (option, text, error) : NULL;
  g_auto (GValue) value = G_VALUE_INIT;
  g_auto (GValue) number = G_VALUE_INIT;
  GParamSpec *pspec;

  if (valid == NULL)
    return FALSE;

  pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (player), option->key);
  g_value_init (&value, pspec->value_type);
  if (option->kind == AJUL_OPTION_BOOLEAN) {
    g_value_set_boolean (&value, g_str_equal (valid, "true"));
  } else if (option->kind == AJUL_OPTION_CHOICE) {
    g_value_set_enum (
      &value, g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (pspec)->enum_class, valid)->value);
  } else if (option->kind == AJUL_OPTION_TEXT) {
    g_value_set_string (&value, valid);
  } else {
    g_value_set_double (g_value_init (&number, G_TYPE_DOUBLE),
                        CLAMP (g_ascii_strtod (valid, NULL), option->minimum, option->maximum));
    g_value_transform (&number, &value);
  }

  g_object_set_property (player, option->key, &value);

  return TRUE;
}

void
ajul_option_free (AjulOption *self)
{
  g_free (self->key);
  g_free (self->label);
  g_free (self->description);
  g_free (self->default_value);
  g_strfreev (self->choices);
  g_free (self);
}

/* As JSON */

static const char *const kind_names[] = {
  [AJUL_OPTION_BOOLEAN] = "boolean", [AJUL_OPTION_INTEGER] = "integer",
  [AJUL_OPTION_NUMBER] = "number",   [AJUL_OPTION_CHOICE] = "choice",
  [AJUL_OPTION_TEXT] = "text",
};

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

/* It should be text, but a number or a boolean is as clear. */
static char *
read_default (JsonObject *object)
{
  JsonNode *node = json_object_get_member (object, "default");
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  if (ajul_json_get_number (object, "default", &number))
    return g_strdup (g_ascii_formatd (text, sizeof text, "%.15g", number));
  if (node != NULL && json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    return json_to_string (node, FALSE);

  return read_text (object, "default", "", 0);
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
  self->default_value = read_default (object);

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
