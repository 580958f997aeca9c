/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/tournament/ajul-tournament-json.h"

#include <glib/gi18n.h>

#include "players/ajul-json.h"
#include "players/match/ajul-match-json.h"
#include "players/tournament/ajul-ranking.h"

#define FORMAT "ajul-tournament"

static const char *const kind_names[] = { "round-robin", "gauntlet" };

void
ajul_tournament_write_terms (const AjulTournament *self, JsonObject *object)
{
  JsonObject *terms = ajul_terms_to_json (&self->terms);

  json_object_set_int_member (terms, "seats", self->n_seats);
  json_object_set_string_member (terms, "schedule", kind_names[self->kind]);
  json_object_set_object_member (object, "terms", terms);
}

static void
write_entrant (const AjulEntrant *entrant, JsonObject *object)
{
  g_autofree char *player = g_utf8_make_valid (entrant->player, -1);

  json_object_set_string_member (object, "player", player);
  json_object_set_string_member (object, "name", entrant->name);
  if (entrant->absence != AJUL_PRESENT) {
    json_object_set_string_member (object, "absent", ajul_absence_get_name (entrant->absence));
    json_object_set_string_member (object, "message", entrant->reason);
  }
}

static void
write_rank (const GArray *ranking, guint index, JsonObject *object)
{
  const AjulRank *rank = &g_array_index (ranking, AjulRank, index);
  JsonArray *against;

  json_object_set_int_member (object, "rank", index + 1);
  write_entrant (rank->entrant, object);
  ajul_json_set_number (object, "elo", rank->elo.value);
  ajul_json_set_number (object, "elo_low", rank->elo.low);
  ajul_json_set_number (object, "elo_high", rank->elo.high);
  ajul_json_set_number (object, "score", rank->share);
  json_object_set_int_member (object, "games", rank->games);
  json_object_set_int_member (object, "wins", rank->wins);
  json_object_set_int_member (object, "draws", rank->draws);
  json_object_set_int_member (object, "losses", rank->losses);
  json_object_set_int_member (object, "faults", rank->faults);
  ajul_match_write_usage (&rank->usage, object);

  against = ajul_json_add_array (object, "against");
  for (guint i = 0; i < ranking->len; i++)
    json_array_add_element (against, ajul_json_new_number (rank->against[i]));
}

static char *
write_pairing (const AjulTournament *self, guint index)
{
  const AjulMatch *match = self->matches->pdata[index];
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *entrants = ajul_json_add_array (object, "entrants");

  for (int player = 0; player < self->n_seats; player++)
    json_array_add_int_element (entrants, ajul_tournament_get_number (self, index, player));
  ajul_json_set_seed (object, "seed", match->terms.seed);
  ajul_match_write_results (match, object);

  return ajul_json_write (object);
}

static char *
write_summary (const AjulTournament *self)
{
  g_autoptr (JsonObject) object = ajul_results_new (FORMAT);
  g_autoptr (GArray) ranking = ajul_ranking_new (self);
  guint played = ajul_tournament_count_played (self);
  JsonArray *array;

  ajul_tournament_write_terms (self, object);
  json_object_set_int_member (object, "games", played);
  json_object_set_boolean_member (object, "complete",
                                  played == ajul_tournament_count_planned (self));

  array = ajul_json_add_array (object, "ranking");
  for (guint i = 0; i < ranking->len; i++)
    write_rank (ranking, i, ajul_json_add_element (array));

  array = ajul_json_add_array (object, "entrants");
  for (guint i = 0; i < self->entrants->len; i++)
    write_entrant (self->entrants->pdata[i], ajul_json_add_element (array));

  return ajul_json_write (object);
}

/* The pairings are written one by one: a tree of all would take twenty times the text's memory. */
char *
ajul_tournament_to_json (const AjulTournament *self)
{
  g_autofree char *summary = write_summary (self);
  GString *text = g_string_new_len (summary, strrchr (summary, '}') - summary);

  g_string_append (text, ",\"pairings\":[");
  for (guint i = 0; i < self->matches->len; i++) {
    g_autofree char *pairing = write_pairing (self, i);

    g_string_append_printf (text, "%s%s", i > 0 ? "," : "", pairing);
  }

  return g_string_free (g_string_append (text, "]}"), FALSE);
}

gboolean
ajul_tournament_read_terms (AjulTournament *self, JsonObject *object)
{
  JsonObject *terms = ajul_json_as_object (json_object_get_member (object, "terms"));
  const char *kind;
  gint64 seats;

  if (!ajul_terms_from_json (&self->terms, terms)
      || !ajul_json_get_integer (terms, "seats", RULES_MIN_SEATS, RULES_MAX_SEATS, &seats))
    return FALSE;

  kind = ajul_json_get_string (terms, "schedule");
  self->n_seats = (int) seats;
  self->kind = g_strcmp0 (kind, kind_names[AJUL_GAUNTLET]) == 0 ? AJUL_GAUNTLET : AJUL_ROUND_ROBIN;

  return g_strcmp0 (kind, kind_names[self->kind]) == 0;
}

static gboolean
read_entrant (GPtrArray *entrants, JsonObject *object)
{
  const char *player = object != NULL ? ajul_json_get_string (object, "player") : NULL;
  const char *name = object != NULL ? ajul_json_get_string (object, "name") : NULL;
  const char *absence = object != NULL ? ajul_json_get_string (object, "absent") : NULL;
  AjulEntrant *entrant;

  if (player == NULL || name == NULL)
    return FALSE;

  entrant = ajul_entrants_add (entrants, player, name);
  if (absence == NULL)
    return TRUE;

  entrant->absence = g_str_equal (absence, ajul_absence_get_name (AJUL_ABSENT_UNSUPPORTED))
                       ? AJUL_ABSENT_UNSUPPORTED
                       : AJUL_ABSENT_NOT_LOADED;
  entrant->reason = g_strdup (ajul_json_get_string (object, "message"));

  return entrant->reason != NULL;
}

static gboolean
read_entrants (AjulTournament *self, JsonArray *array)
{
  if (array == NULL || json_array_get_length (array) > AJUL_MAX_ENTRANTS)
    return FALSE;

  for (guint i = 0; i < json_array_get_length (array); i++) {
    if (!read_entrant (self->entrants, ajul_json_get_element (array, i)))
      return FALSE;
  }
  ajul_entrants_tell_apart (self->entrants);

  return TRUE;
}

/* The pairings must be those that the entrants give, in their order. */
static gboolean
read_pairing (AjulTournament *self, guint index, JsonObject *object)
{
  JsonArray *entrants = object != NULL ? ajul_json_get_array (object, "entrants") : NULL;

  if (entrants == NULL || json_array_get_length (entrants) != (guint) self->n_seats)
    return FALSE;

  for (int player = 0; player < self->n_seats; player++) {
    JsonNode *node = json_array_get_element (entrants, (guint) player);

    if (json_node_get_value_type (node) != G_TYPE_INT64
        || json_node_get_int (node) != ajul_tournament_get_number (self, index, player))
      return FALSE;
  }

  return ajul_match_read_results (self->matches->pdata[index], object);
}

static gboolean
read_tournament (AjulTournament *self, JsonObject *object)
{
  JsonArray *pairings = ajul_json_get_array (object, "pairings");

  if (pairings == NULL || !ajul_tournament_read_terms (self, object)
      || !read_entrants (self, ajul_json_get_array (object, "entrants"))
      || !ajul_tournament_draw (self, NULL)
      || json_array_get_length (pairings) != self->matches->len)
    return FALSE;

  for (guint i = 0; i < self->matches->len; i++) {
    if (!read_pairing (self, i, ajul_json_get_element (pairings, i)))
      return FALSE;
  }

  return TRUE;
}

AjulTournament *
ajul_tournament_from_json (const char *text, GError **error)
{
  g_autoptr (JsonObject) object = ajul_results_parse (
    text, FORMAT, _("These are not the results of a tournament in JSON"), error);
  g_autoptr (AjulTournament) self = ajul_tournament_new ();

  if (object == NULL)
    return NULL;

  return read_tournament (self, object) ? g_steal_pointer (&self)
                                        : ajul_results_fail_as_damaged (error);
}
