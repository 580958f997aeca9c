/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-terms.h"

#include "players/ajul-json.h"
#include "rules/notation.h"
#include "store/record/ajul-time-control.h"

const char *
ajul_terms_find_difference (const AjulTerms *self, const AjulTerms *other)
{
  if (self->n_deals != other->n_deals)
    return "--games";
  if (self->movetime_ms != other->movetime_ms)
    return "--movetime";
  if (self->nodes != other->nodes)
    return "--nodes";
  if (self->forfeit_after_ms != other->forfeit_after_ms)
    return "--forfeit-after";
  if (self->clock.kind != other->clock.kind || self->clock.seconds != other->clock.seconds
      || self->clock.increment != other->clock.increment)
    return "--clock";
  if (self->seed != other->seed)
    return "--seed";
  if (!g_str_equal (rules_wall_name (self->rule_set), rules_wall_name (other->rule_set)))
    return "--wall";

  return self->rule_set != other->rule_set ? "--factories" : NULL;
}

JsonObject *
ajul_terms_to_json (const AjulTerms *self)
{
  g_autofree char *clock =
    self->clock.kind != AJUL_CLOCK_NONE ? ajul_time_control_to_string (&self->clock) : NULL;
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "deals", self->n_deals);
  json_object_set_int_member (object, "movetime_ms", (gint64) self->movetime_ms);
  json_object_set_int_member (object, "nodes", (gint64) self->nodes);
  ajul_json_set_seed (object, "seed", self->seed);
  json_object_set_string_member (object, "wall", rules_wall_name (self->rule_set));
  json_object_set_string_member (object, "factories", rules_factories_name (self->rule_set));
  json_object_set_int_member (object, "forfeit_after_ms", (gint64) self->forfeit_after_ms);
  json_object_set_string_member (object, "clock", clock);

  return object;
}

static gboolean
read_names (AjulTerms *self, JsonObject *object)
{
  const char *seed = ajul_json_get_string (object, "seed");
  const char *wall = ajul_json_get_string (object, "wall");
  const char *factories = ajul_json_get_string (object, "factories");
  const char *clock = ajul_json_get_string (object, "clock");

  return seed != NULL && g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &self->seed, NULL)
         && wall != NULL && rules_wall_read (wall, strlen (wall), &self->rule_set)
         && (factories == NULL
             || rules_factories_read (factories, strlen (factories), &self->rule_set))
         && (clock == NULL || ajul_time_control_parse (clock, &self->clock, NULL));
}

gboolean
ajul_terms_from_json (AjulTerms *self, JsonObject *object)
{
  gint64 forfeit_after;
  gint64 movetime;
  gint64 deals;
  gint64 nodes;

  *self = (AjulTerms){ .rule_set = RULES_DEFAULT_SET };
  if (object == NULL || !read_names (self, object)
      || !ajul_json_get_integer (object, "deals", 1, AJUL_MATCH_MAX_GAMES, &deals)
      || !ajul_json_get_integer (object, "movetime_ms", 0, G_MAXINT64, &movetime)
      || !ajul_json_get_integer (object, "nodes", 0, G_MAXINT64, &nodes)
      || !ajul_json_get_optional_count (object, "forfeit_after_ms", &forfeit_after))
    return FALSE;

  self->n_deals = (guint) deals;
  self->movetime_ms = (guint64) movetime;
  self->nodes = (guint64) nodes;
  self->forfeit_after_ms = (guint64) forfeit_after;

  return TRUE;
}
