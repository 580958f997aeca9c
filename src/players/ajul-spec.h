/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-player-error.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_SPEC_HUMAN,  /* human */
  AJUL_SPEC_PLUGIN, /* NAME[:key=value,...] */
  AJUL_SPEC_ENGINE, /* engine:COMMAND */
  AJUL_SPEC_PATH,   /* PATH[:key=value,...]: a plugin's folder or .plugin file */
} AjulSpecKind;

/* Where the text of a spec comes from. Only what the user typed may run a command, or
 * name a path.
 */
typedef enum {
  AJUL_SPEC_FROM_DATA, /* a record, the settings or the network */
  AJUL_SPEC_FROM_USER,
} AjulSpecOrigin;

/* A PLAYER as the command line and records name it. Plain data. */
typedef struct {
  AjulSpecKind kind;
  char *name;        /* the id or path of the plugin, the engine's command, or "human" */
  GPtrArray *keys;   /* the options, in the order given */
  GPtrArray *values; /* as text, one for each key */
} AjulSpec;

/* Checks the form only: whether the plugin and its options exist shows when it is loaded. */
AjulSpec *ajul_spec_parse (const char *text, AjulSpecOrigin origin, GError **error);
AjulSpec *ajul_spec_new_plugin (const char *id);
void ajul_spec_free (AjulSpec *self);
char *ajul_spec_to_string (const AjulSpec *self);

/* NULL if the spec leaves the option at its default. */
const char *ajul_spec_get_option (const AjulSpec *self, const char *key);
void ajul_spec_set_option (AjulSpec *self, const char *key, const char *value);

/* Whether @id can name a plugin: ASCII letters, digits, "-" and "_", from a letter. */
gboolean ajul_spec_is_plugin_id (const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulSpec, ajul_spec_free)

G_END_DECLS
