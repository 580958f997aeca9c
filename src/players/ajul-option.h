/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* Longer texts from a plugin are cut. */
enum {
  AJUL_MAX_LABEL_CHARS = 60,
  AJUL_MAX_DESCRIPTION_CHARS = 300,
};

typedef enum {
  AJUL_OPTION_BOOLEAN, /* "true" or "false" */
  AJUL_OPTION_INTEGER,
  AJUL_OPTION_NUMBER, /* as g_ascii_dtostr() writes it */
  AJUL_OPTION_CHOICE,
  AJUL_OPTION_TEXT,
} AjulOptionKind;

/* Describes an option of a player, wherever that runs. Values are text, as in an AjulSpec. */
typedef struct {
  AjulOptionKind kind;
  char *key;
  char *label;       /* translated and sanitized, but not escaped for markup */
  char *description; /* the same; may be empty */
  char *default_value;
  double minimum; /* of an integer or a number */
  double maximum;
  GStrv choices; /* of a choice */
} AjulOption;

void ajul_option_free (AjulOption *self);

/* The options of @player, as an array of AjulOption with the present values as defaults. */
GPtrArray *ajul_options_list (GObject *player);

/* An option as the one line of JSON that the engine protocol carries; NULL for a garbled one. */
char *ajul_option_to_json (const AjulOption *self);
AjulOption *ajul_option_from_json (const char *text);

/* Compares two arrays of AjulOption. */
gboolean ajul_options_equal (const GPtrArray *options, const GPtrArray *others);

/* As in GObject, “-” and “_” are the same in a key. It is a GEqualFunc. */
gboolean ajul_option_keys_equal (gconstpointer key, gconstpointer other);

/* The option @key of an array of AjulOption, or NULL and an error that lists them. */
const AjulOption *ajul_options_find (const GPtrArray *options, const char *key, GError **error);

/* @text in the plainest form, or NULL if the option cannot take it. */
char *ajul_option_check (const AjulOption *self, const char *text, GError **error);

/* Sets a property of @player from text. */
gboolean ajul_options_set (GObject *player, const char *key, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulOption, ajul_option_free)

G_END_DECLS
