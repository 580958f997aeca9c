/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-match-json.h"

#include <glib/gi18n.h>

#include "players/ajul-json.h"
#include "players/match/ajul-match-stats.h"

#define FORMAT "ajul-match"

enum { VERSION = 1 };

static const char *const fault_names[AJUL_N_FAULTS] = { NULL,          "crashed", "hung",
                                                        "flooded",     "illegal", "late",
                                                        "out-of-time", "failed" };

static void
set_estimate (JsonObject *parent, const char *name, AjulEstimate estimate)
{
  JsonObject *object = json_object_new ();

  ajul_json_set_number (object, "value", estimate.value);
  ajul_json_set_number (object, "low", estimate.low);
  ajul_json_set_number (object, "high", estimate.high);
  json_object_set_object_member (parent, name, object);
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

void
ajul_match_write_usage (const AjulMatchUsage *usage, JsonObject *object)
{
  json_object_set_int_member (object, "moves", usage->moves);
  json_object_set_int_member (object, "nodes", usage->nodes);
  json_object_set_int_member (object, "total_us", usage->total_us);
  json_object_set_int_member (object, "longest_us", usage->longest_us);
  json_object_set_int_member (object, "overruns", usage->overruns);
}

static JsonObject *
write_sprt (const AjulMatch *self)
{
  static const char *const verdicts[] = { "undecided", "elo0", "elo1" };
  AjulSprt sprt = ajul_match_get_sprt (self);
  JsonObject *object = json_object_new ();

  ajul_json_set_number (object, "elo0", self->elo0);
  ajul_json_set_number (object, "elo1", self->elo1);
  ajul_json_set_number (object, "llr", sprt.llr);
  ajul_json_set_number (object, "bound", sprt.bound);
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
  players = ajul_json_add_array (object, "players");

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

void
ajul_match_write_results (const AjulMatch *self, JsonObject *object)
{
  JsonArray *times = ajul_json_add_array (object, "time");
  JsonArray *results = ajul_json_add_array (object, "results");

  for (int player = 0; player < self->n_players; player++)
    ajul_match_write_usage (&self->usage[player], ajul_json_add_element (times));

  for (guint i = 0; i < self->games->len; i++)
    json_array_add_object_element (
      results, write_game (&g_array_index (self->games, AjulMatchGame, i), self->n_players));
}

JsonObject *
ajul_results_new (const char *format)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "format", format);
  json_object_set_int_member (object, "version", VERSION);

  return object;
}

char *
ajul_match_to_json (const AjulMatch *self)
{
  g_autoptr (JsonObject) object = ajul_results_new (FORMAT);
  JsonArray *array;

  json_object_set_object_member (object, "terms", ajul_terms_to_json (&self->terms));
  json_object_set_int_member (object, "games", self->games->len);
  json_object_set_boolean_member (object, "complete",
                                  ajul_match_count_deals (self) == self->terms.n_deals);

  array = ajul_json_add_array (object, "players");
  for (int player = 0; player < self->n_players; player++)
    json_array_add_object_element (array, write_standing (self, player));

  if (self->has_sprt)
    json_object_set_object_member (object, "sprt", write_sprt (self));

  ajul_match_write_results (self, object);

  return ajul_json_write (object);
}

static gboolean
read_usage (AjulMatchUsage *usage, JsonObject *object)
{
  return object != NULL && ajul_json_get_integer (object, "moves", 0, G_MAXINT64, &usage->moves)
         && ajul_json_get_integer (object, "nodes", 0, G_MAXINT64, &usage->nodes)
         && ajul_json_get_integer (object, "total_us", 0, G_MAXINT64, &usage->total_us)
         && ajul_json_get_integer (object, "longest_us", 0, G_MAXINT64, &usage->longest_us)
         && ajul_json_get_optional_count (object, "overruns", &usage->overruns);
}

static gboolean
read_players (AjulMatch *self, JsonArray *players)
{
  guint count = players != NULL ? json_array_get_length (players) : 0;

  if (count < RULES_MIN_SEATS || count > RULES_MAX_SEATS)
    return FALSE;

  self->n_players = (int) count;
  for (guint player = 0; player < count; player++) {
    JsonObject *object = ajul_json_get_element (players, player);

    self->players[player] =
      object != NULL ? g_intern_string (ajul_json_get_string (object, "player")) : NULL;
    if (self->players[player] == NULL)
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
      || !ajul_json_get_integer (object, "deal", last + new_deal,
                                 new_deal ? self->terms.n_deals : last, &deal)
      || !ajul_json_get_integer (object, "seat", game.rotation + 1, game.rotation + 1, &seat))
    return FALSE;

  game.deal = (guint) deal - 1;
  for (int player = 0; player < self->n_players; player++) {
    if (!read_outcome (
          &game, player,
          ajul_json_get_element (ajul_json_get_array (object, "players"), (guint) player)))
      return FALSE;
  }
  g_array_append_val (self->games, game);

  return game.winners != 0;
}

gboolean
ajul_match_read_results (AjulMatch *self, JsonObject *object)
{
  JsonArray *times = ajul_json_get_array (object, "time");
  JsonArray *results = ajul_json_get_array (object, "results");

  if (results == NULL)
    return FALSE;

  for (int player = 0; player < self->n_players; player++) {
    if (!read_usage (&self->usage[player], ajul_json_get_element (times, (guint) player)))
      return FALSE;
  }

  for (guint i = 0; i < json_array_get_length (results); i++) {
    if (!read_game (self, ajul_json_get_element (results, i)))
      return FALSE;
  }

  return self->games->len % (guint) self->n_players == 0;
}

JsonObject *
ajul_results_parse (const char *text, const char *format, const char *refusal, GError **error)
{
  g_autoptr (JsonObject) object = ajul_json_read (text, -1);
  gint64 version;

  if (object == NULL || g_strcmp0 (ajul_json_get_string (object, "format"), format) != 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, refusal);
  else if (!ajul_json_get_integer (object, "version", VERSION, VERSION, &version))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _("These results were written by a later version of Ajul"));
  else
    return g_steal_pointer (&object);

  return NULL;
}

gpointer
ajul_results_fail_as_damaged (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("These results are damaged"));

  return NULL;
}

AjulMatch *
ajul_match_from_json (const char *text, GError **error)
{
  g_autoptr (JsonObject) object =
    ajul_results_parse (text, FORMAT, _("These are not the results of a match in JSON"), error);
  g_autoptr (AjulMatch) self = ajul_match_new ();

  if (object == NULL)
    return NULL;

  if (!ajul_terms_from_json (&self->terms,
                             ajul_json_as_object (json_object_get_member (object, "terms")))
      || !read_players (self, ajul_json_get_array (object, "players"))
      || !ajul_match_read_results (self, object))
    return ajul_results_fail_as_damaged (error);

  return g_steal_pointer (&self);
}
