/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/tournament/ajul-tournament.h"

#include <glib/gi18n.h>

#include "players/ajul-players.h"

AjulTournament *
ajul_tournament_new (void)
{
  AjulTournament *self = g_new0 (AjulTournament, 1);

  self->entrants = ajul_entrants_new ();
  self->pairings = g_array_new (FALSE, FALSE, sizeof (AjulPairing));
  self->matches = g_ptr_array_new_with_free_func ((GDestroyNotify) ajul_match_free);

  return self;
}

void
ajul_tournament_free (AjulTournament *self)
{
  g_ptr_array_unref (self->entrants);
  g_array_unref (self->pairings);
  g_ptr_array_unref (self->matches);
  g_free (self);
}

guint
ajul_tournament_get_number (const AjulTournament *self, guint pairing, int player)
{
  return g_array_index (self->pairings, AjulPairing, pairing).entrants[player];
}

const AjulEntrant *
ajul_tournament_get_entrant (const AjulTournament *self, guint pairing, int player)
{
  return self->entrants->pdata[ajul_tournament_get_number (self, pairing, player)];
}

/* An entrant that is present, as its matches know it. */
typedef struct {
  guint number;
  const char *player;
  const char *name;
  guint64 salt;
} Member;

static Member
make_member (const AjulEntrant *entrant, guint number)
{
  Member member = { number, g_intern_string (entrant->spec), g_intern_string (entrant->name) };
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, entrant->id, -1);

  digest[2 * sizeof member.salt] = '\0';
  member.salt = g_ascii_strtoull (digest, NULL, 16);

  return member;
}

static void
add_pairing (AjulTournament *self, AjulPairing pairing, const GArray *members)
{
  AjulMatch *match = ajul_match_new ();

  match->n_players = self->n_seats;
  match->terms = self->terms;
  for (int player = 0; player < self->n_seats; player++) {
    const Member *member = &g_array_index (members, Member, pairing.entrants[player]);

    pairing.entrants[player] = member->number;
    match->players[player] = member->player;
    match->names[player] = member->name;
    match->terms.seed = ajul_players_derive_seed (match->terms.seed, member->salt);
  }

  g_array_append_val (self->pairings, pairing);
  g_ptr_array_add (self->matches, match);
}

gboolean
ajul_tournament_draw (AjulTournament *self, GError **error)
{
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_autoptr (GArray) schedule = NULL;

  for (guint i = 0; i < self->entrants->len; i++) {
    const AjulEntrant *entrant = self->entrants->pdata[i];
    Member member = make_member (entrant, i);

    if (entrant->absence == AJUL_PRESENT)
      g_array_append_val (members, member);
    else if (i == 0 && self->kind == AJUL_GAUNTLET)
      return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                                _("The first player of a gauntlet must be able to play"));
  }

  if (members->len < (guint) self->n_seats)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                              /* Translators: %d is 2, 3 or 4. */
                              _("A tournament needs at least %d players that can play"),
                                 self->n_seats);

  schedule = ajul_schedule_new (self->kind, members->len, self->n_seats);
  if ((guint64) schedule->len * self->terms.n_deals * (guint) self->n_seats > AJUL_MATCH_MAX_GAMES)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED,
                              /* Translators: %d is 10000000. */
                              _("A tournament cannot have more than %d games"),
                                 AJUL_MATCH_MAX_GAMES);

  for (guint i = 0; i < schedule->len; i++)
    add_pairing (self, g_array_index (schedule, AjulPairing, i), members);

  return TRUE;
}

guint
ajul_tournament_count_played (const AjulTournament *self)
{
  guint count = 0;

  for (guint i = 0; i < self->matches->len; i++)
    count += ((const AjulMatch *) self->matches->pdata[i])->games->len;

  return count;
}

guint
ajul_tournament_count_planned (const AjulTournament *self)
{
  return self->matches->len * self->terms.n_deals * (guint) self->n_seats;
}

const char *
ajul_tournament_find_difference (const AjulTournament *self, const AjulTournament *other)
{
  if (self->n_seats != other->n_seats)
    return "--seats";

  return self->kind != other->kind ? "--gauntlet"
                                   : ajul_terms_find_difference (&self->terms, &other->terms);
}

static gboolean
check_entrants (const GPtrArray *ours, const GPtrArray *theirs, GError **error)
{
  for (guint i = 0; i < MAX (ours->len, theirs->len); i++) {
    const AjulEntrant *our = i < ours->len ? ours->pdata[i] : NULL;
    const AjulEntrant *their = i < theirs->len ? theirs->pdata[i] : NULL;

    if (our == NULL || their == NULL || !g_str_equal (our->id, their->id))
      return ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED,
                                _("These results are from a tournament with other players"));
    if (our->absence != their->absence)
      return ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED,
                                /* Translators: a shard is a part of a tournament. */
                                _("“%s” could play in one shard, but not in another"), our->name);
  }

  return TRUE;
}

gboolean
ajul_tournament_merge (AjulTournament *self, const AjulTournament *other, GError **error)
{
  const char *option = ajul_tournament_find_difference (self, other);

  if (option != NULL)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED,
                              /* Translators: %s is an option, such as "--seed". */
                              _("These results are from a tournament that differs in %s"), option);
  if (!check_entrants (self->entrants, other->entrants, error))
    return FALSE;

  for (guint i = 0; i < self->matches->len; i++) {
    if (!ajul_match_add_results (self->matches->pdata[i], other->matches->pdata[i], error))
      return FALSE;
  }

  return TRUE;
}
