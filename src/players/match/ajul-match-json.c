/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "players/ajul-json.h"
#include "players/match/ajul-match-stats.h"
#include "rules/notation.h"

#define FORMAT "ajul-match"

enum { VERSION = 1 };

static const char *const fault_names[AJUL_N_FAULTS] = { NULL,      "crashed", "hung",
                                                        "flooded", "illegal", "failed" };

static void
set_number (JsonObject *object, const char *name, double number)
{
  if (isfinite (number))
    json_object_set_double_member (object, name, number);
  else
    json_object_set_null_member (object, name);
}

static void
set_estimate (JsonObject *parent, const char *name, AjulEstimate estimate)
{
  JsonObject *object = json_object_new ();

  set_number (object, "value", estimate.value);
  set_number (object, "low", estimate.low);
  set_number (object, "high", estimate.high);
  json_object_set_object_member (parent, name, object);
}

static JsonArray *
add_array (JsonObject *parent, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, name, array);

  return array;
}

static JsonObject *
write_terms (const AjulMatch *self)
{
  /* As text, because many readers of JSON keep only 53 bits of a number. */
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, self->seed);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "deals", self->n_deals);
  json_object_set_int_member (object, "movetime_ms", (gint64) self->movetime_ms);
  json_object_set_int_member (object, "nodes", (gint64) self->nodes);
  json_object_set_string_member (object, "seed", seed);
  json_object_set_string_member (object, "wall", rules_wall_name (self->rule_set));
  json_object_set_string_member (object, "factories", rules_factories_name (self->rule_set));

  return object;
}

static JsonObject *
write_standing (const AjulMatch *self, int player)
{
  AjulStanding standing = ajul_match_get_standing (self, player);
  g_autofree char *name = g_utf8_make_valid (self->players[player], -1);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "player", name);
  json_object_set_int_member (object, "wins", standing.wins);
  json_object_set_int_member (object, "draws", standing.draws);
  json_object_set_int_member (object, "losses", standing.losses);
  json_object_set_int_member (object, "faults", standing.faults);
  set_estimate (object, "share", standing.share);
  set_estimate (object, "elo", standing.elo);
  set_estimate (object, "margin", standing.margin);

  return object;
}

static JsonObject *
write_usage (const AjulMatchUsage *usage)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "moves", usage->moves);
  json_object_set_int_member (object, "nodes", usage->nodes);
  json_object_set_int_member (object, "total_us", usage->total_us);
  json_object_set_int_member (object, "longest_us", usage->longest_us);

  return object;
}

static JsonObject *
write_sprt (const AjulMatch *self)
{
  static const char *const verdicts[] = { "undecided", "elo0", "elo1" };
  AjulSprt sprt = ajul_match_get_sprt (self);
  JsonObject *object = json_object_new ();

  set_number (object, "elo0", self->elo0);
  set_number (object, "elo1", self->elo1);
  set_number (object, "llr", sprt.llr);
  set_number (object, "bound", sprt.bound);
  json_object_set_string_member (object, "verdict", verdicts[sprt.verdict]);

  return object;
}

static JsonObject *
write_game (const AjulMatchGame *game, int n_players)
{
  JsonObject *object = json_object_new ();
  JsonArray *players;

  json_object_set_int_member (object, "deal", game->deal + 1);
  json_object_set_int_member (object, "seat", game->rotation + 1);
  players = add_array (object, "players");

  for (int player = 0; player < n_players; player++) {
    JsonObject *outcome = json_object_new ();

    json_object_set_int_member (outcome, "score", game->scores[player]);
    json_object_set_boolean_member (outcome, "winner", (game->winners >> player & 1) != 0);
    if (game->faults[player] != AJUL_FAULT_NONE)
      json_object_set_string_member (outcome, "fault", fault_names[game->faults[player]]);
    json_array_add_object_element (players, outcome);
  }

  return object;
}

char *
ajul_match_to_json (const AjulMatch *self)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *array;

  json_object_set_string_member (object, "format", FORMAT);
  json_object_set_int_member (object, "version", VERSION);
  json_object_set_object_member (object, "terms", write_terms (self));
  json_object_set_int_member (object, "games", self->games->len);
  json_object_set_boolean_member (object, "complete",
                                  ajul_match_count_deals (self) == self->n_deals);

  array = add_array (object, "players");
  for (int player = 0; player < self->n_players; player++)
    json_array_add_object_element (array, write_standing (self, player));

  if (self->has_sprt)
    json_object_set_object_member (object, "sprt", write_sprt (self));

  array = add_array (object, "time");
  for (int player = 0; player < self->n_players; player++)
    json_array_add_object_element (array, write_usage (&self->usage[player]));

  array = add_array (object, "results");
  for (guint i = 0; i < self->games->len; i++)
    json_array_add_object_element (
      array, write_game (&g_array_index (self->games, AjulMatchGame, i), self->n_players));

  return ajul_json_write (object);
}

static JsonObject *
get_element (JsonArray *array, guint index)
{
  return array != NULL && index < json_array_get_length (array)
           ? ajul_json_as_object (json_array_get_element (array, index))
           : NULL;
}

static gboolean
read_terms (AjulMatch *self, JsonObject *object)
{
  const char *seed = object != NULL ? ajul_json_get_string (object, "seed") : NULL;
  const char *wall_name = object != NULL ? ajul_json_get_string (object, "wall") : NULL;
  const char *factories = object != NULL ? ajul_json_get_string (object, "factories") : NULL;
  gint64 deals;
  gint64 movetime;
  gint64 nodes;
  RulesSet rule_set = RULES_DEFAULT_SET;

  if (seed == NULL || !g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &self->seed, NULL)
      || wall_name == NULL || !rules_wall_read (wall_name, strlen (wall_name), &rule_set)
      || (factories != NULL && !rules_factories_read (factories, strlen (factories), &rule_set))
      || !ajul_json_get_integer (object, "deals", 1, AJUL_MATCH_MAX_GAMES, &deals)
      || !ajul_json_get_integer (object, "movetime_ms", 0, G_MAXINT64, &movetime)
      || !ajul_json_get_integer (object, "nodes", 0, G_MAXINT64, &nodes))
    return FALSE;

  self->n_deals = (guint) deals;
  self->movetime_ms = (guint64) movetime;
  self->nodes = (guint64) nodes;
  self->rule_set = rule_set;

  return TRUE;
}

static gboolean
read_usage (AjulMatchUsage *usage, JsonObject *object)
{
  return object != NULL && ajul_json_get_integer (object, "moves", 0, G_MAXINT64, &usage->moves)
         && ajul_json_get_integer (object, "nodes", 0, G_MAXINT64, &usage->nodes)
         && ajul_json_get_integer (object, "total_us", 0, G_MAXINT64, &usage->total_us)
         && ajul_json_get_integer (object, "longest_us", 0, G_MAXINT64, &usage->longest_us);
}

static gboolean
read_players (AjulMatch *self, JsonArray *players, JsonArray *times)
{
  guint count = players != NULL ? json_array_get_length (players) : 0;

  if (count < RULES_MIN_SEATS || count > RULES_MAX_SEATS)
    return FALSE;

  self->n_players = (int) count;
  for (guint player = 0; player < count; player++) {
    JsonObject *object = get_element (players, player);

    self->players[player] =
      object != NULL ? g_strdup (ajul_json_get_string (object, "player")) : NULL;
    if (self->players[player] == NULL
        || !read_usage (&self->usage[player], get_element (times, player)))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_outcome (AjulMatchGame *game, int player, JsonObject *object)
{
  JsonNode *winner = object != NULL ? json_object_get_member (object, "winner") : NULL;
  const char *fault;
  gint64 score;

  if (winner == NULL || json_node_get_value_type (winner) != G_TYPE_BOOLEAN
      || !ajul_json_get_integer (object, "score", 0, G_MAXINT16, &score))
    return FALSE;

  game->scores[player] = (int) score;
  game->winners |= (guint) json_node_get_boolean (winner) << player;

  fault = ajul_json_get_string (object, "fault");
  while (game->faults[player] < AJUL_FAULT_FAILED
         && g_strcmp0 (fault, fault_names[game->faults[player]]) != 0)
    game->faults[player]++;

  return TRUE;
}

/* The games must come as they are written: whole deals, in order. */
static gboolean
read_game (AjulMatch *self, JsonObject *object)
{
  AjulMatchGame game = { .rotation = self->games->len % (guint) self->n_players };
  gint64 last = self->games->len > 0
                  ? g_array_index (self->games, AjulMatchGame, self->games->len - 1).deal + 1
                  : 0;
  gboolean new_deal = game.rotation == 0;
  gint64 deal;
  gint64 seat;

  if (object == NULL
      || !ajul_json_get_integer (object, "deal", last + new_deal, new_deal ? self->n_deals : last,
                                 &deal)
      || !ajul_json_get_integer (object, "seat", game.rotation + 1, game.rotation + 1, &seat))
    return FALSE;

  game.deal = (guint) deal - 1;
  for (int player = 0; player < self->n_players; player++) {
    if (!read_outcome (&game, player,
                       get_element (ajul_json_get_array (object, "players"), (guint) player)))
      return FALSE;
  }
  g_array_append_val (self->games, game);

  return game.winners != 0;
}

static gboolean
read_match (AjulMatch *self, JsonObject *object)
{
  JsonArray *results = ajul_json_get_array (object, "results");

  if (results == NULL
      || !read_terms (self, ajul_json_as_object (json_object_get_member (object, "terms")))
      || !read_players (self, ajul_json_get_array (object, "players"),
                        ajul_json_get_array (object, "time")))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (results); i++) {
    if (!read_game (self, get_element (results, i)))
      return FALSE;
  }

  return self->games->len % (guint) self->n_players == 0;
}

AjulMatch *
ajul_match_from_json (const char *text, GError **error)
{
  g_autoptr (JsonObject) object = ajul_json_read (text, -1);
  g_autoptr (AjulMatch) self = ajul_match_new ();
  const char *problem = NULL;
  gint64 version;

  if (object == NULL || g_strcmp0 (ajul_json_get_string (object, "format"), FORMAT) != 0)
    problem = _("These are not the results of a match in JSON");
  else if (!ajul_json_get_integer (object, "version", VERSION, VERSION, &version))
    problem = _("These results were written by a later version of Ajul");
  else if (!read_match (self, object))
    problem = _("These results are damaged");
  else
    return g_steal_pointer (&self);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, problem);

  return NULL;
}
