/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-setup.h"

#include <glib/gi18n.h>

#include "players/ajul-level.h"
#include "players/ajul-spec.h"
#include "rules/notation.h"

enum {
  DEFAULT_MOVE_SECONDS = 60,
  DEFAULT_TOTAL_MINUTES = 10,
  DEFAULT_INCREMENT = 5,
  MAX_CLOCK_VALUE = 600,
  SECONDS_PER_MINUTE = 60,
};

static const char *const clock_names[] = {
  [AJUL_CLOCK_NONE] = "none",
  [AJUL_CLOCK_PER_MOVE] = "move",
  [AJUL_CLOCK_TOTAL] = "total",
};

static const char *
get_key (gboolean with_guests)
{
  return with_guests ? "last-hosted-game" : "last-game";
}

static int
read_number (GVariant *choices, const char *key, int least, int most, int fallback)
{
  int value;

  return g_variant_lookup (choices, key, "i", &value) && value >= least && value <= most ? value
                                                                                         : fallback;
}

static const char *
read_text (GVariant *choices, const char *key)
{
  const char *text;

  return g_variant_lookup (choices, key, "&s", &text) ? text : "";
}

static char *
read_seat (GVariant *choices, const char *key, guint seat)
{
  g_auto (GStrv) values = NULL;

  if (!g_variant_lookup (choices, key, "^as", &values) || seat >= g_strv_length (values))
    return NULL;

  return g_strdup (values[seat]);
}

static char *
guess_own_name (gboolean with_guests)
{
  const char *name = g_get_real_name ();

  /* GLib's word for an account with no name. */
  if (g_str_equal (name, "Unknown") || g_str_equal (name, g_get_user_name ())
      || !g_utf8_validate (name, -1, NULL))
    /* Translators: what guests call the person who hosts a game, until that person types a name. */
    return g_strdup (with_guests ? C_("default name", "Host") : "");

  return g_strndup (name, strcspn (name, " "));
}

static gboolean
can_play (const AjulSetup *self, AjulPlayerInfo *info)
{
  return ajul_setup_can_offer (info)
         && ajul_player_info_supports (info, self->n_seats, self->rule_set);
}

static const char *
find_opponent (const AjulSetup *self, AjulCatalogue *catalogue)
{
  static const char *const gentle[] = { AJUL_SETUP_GENTLE_PLAYER, "greedy", "random" };

  for (gsize i = 0; i < G_N_ELEMENTS (gentle); i++) {
    if (can_play (self, ajul_setup_find_player (catalogue, gentle[i])))
      return gentle[i];
  }

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (catalogue)); i++) {
    g_autoptr (AjulPlayerInfo) info = g_list_model_get_item (G_LIST_MODEL (catalogue), i);

    if (can_play (self, info))
      return ajul_player_info_get_id (info);
  }

  return AJUL_HUMAN;
}

static char *
choose_player (const AjulSetup *self,
               AjulCatalogue *catalogue,
               const char *last,
               int seat,
               gboolean with_guests)
{
  if (last == NULL && seat == 0)
    return g_strdup (AJUL_HUMAN);

  if (with_guests && (last == NULL || g_str_equal (last, AJUL_SETUP_GUEST)))
    return g_strdup (AJUL_SETUP_GUEST);

  if (last != NULL
      && (g_str_equal (last, AJUL_HUMAN)
          || can_play (self, ajul_setup_find_player (catalogue, last))))
    return g_strdup (last);

  return g_strdup (find_opponent (self, catalogue));
}

/* Choices from before "out-of-time" hold a stand-in for a name that was never typed. */
static gboolean
is_old_default_name (GVariant *choices, const char *name)
{
  static const char *const names[] = { "Player", "Spieler", "Jugador", "Joueur", "Jogador", NULL };

  return *read_text (choices, "out-of-time") == '\0' && g_strv_contains (names, name);
}

AjulSetup *
ajul_setup_load (GSettings *settings, AjulCatalogue *catalogue, gboolean with_guests)
{
  g_autoptr (GVariant) choices = g_settings_get_value (settings, get_key (with_guests));
  AjulSetup *self = g_new0 (AjulSetup, 1);
  const char *wall = read_text (choices, "wall");
  const char *factories = read_text (choices, "factories");

  self->n_seats = read_number (choices, "seats", RULES_MIN_SEATS, RULES_MAX_SEATS, RULES_MIN_SEATS);
  self->first = read_number (choices, "first", 0, self->n_seats, 1) - 1;
  /* Guests are told the seed at the end, and would know the next game's deals. */
  self->seed = g_strdup (with_guests ? "" : read_text (choices, "seed"));
  self->move_seconds =
    read_number (choices, "move-seconds", 1, MAX_CLOCK_VALUE, DEFAULT_MOVE_SECONDS);
  self->total_minutes =
    read_number (choices, "total-minutes", 1, MAX_CLOCK_VALUE, DEFAULT_TOTAL_MINUTES);
  self->increment = read_number (choices, "increment", 0, MAX_CLOCK_VALUE, DEFAULT_INCREMENT);
  self->loses_on_time = !g_str_equal (read_text (choices, "out-of-time"), "move");

  self->rule_set = RULES_DEFAULT_SET;
  rules_wall_read (wall, strlen (wall), &self->rule_set);
  rules_factories_read (factories, strlen (factories), &self->rule_set);

  for (gsize i = 0; i < G_N_ELEMENTS (clock_names); i++) {
    if (g_str_equal (read_text (choices, "clock"), clock_names[i]))
      self->clock = (AjulClockKind) i;
  }

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    g_autofree char *last = read_seat (choices, "players", seat);

    self->players[seat] = choose_player (self, catalogue, last, seat, with_guests);
    self->names[seat] = read_seat (choices, "names", seat);
    if (seat == 0 && self->names[0] != NULL && is_old_default_name (choices, self->names[0]))
      g_clear_pointer (&self->names[0], g_free);
    if (self->names[seat] == NULL)
      self->names[seat] = seat == 0 ? guess_own_name (with_guests) : g_strdup ("");
  }

  return self;
}

void
ajul_setup_save (const AjulSetup *self, GSettings *settings, gboolean with_guests)
{
  GVariantDict dict;

  g_variant_dict_init (&dict, NULL);
  g_variant_dict_insert (&dict, "seats", "i", self->n_seats);
  g_variant_dict_insert_value (
    &dict, "players", g_variant_new_strv ((const char *const *) self->players, RULES_MAX_SEATS));
  g_variant_dict_insert_value (
    &dict, "names", g_variant_new_strv ((const char *const *) self->names, RULES_MAX_SEATS));
  g_variant_dict_insert (&dict, "wall", "s", rules_wall_name (self->rule_set));
  g_variant_dict_insert (&dict, "factories", "s", rules_factories_name (self->rule_set));
  g_variant_dict_insert (&dict, "first", "i", self->first + 1);
  g_variant_dict_insert (&dict, "seed", "s", self->seed);
  g_variant_dict_insert (&dict, "clock", "s", clock_names[self->clock]);
  g_variant_dict_insert (&dict, "move-seconds", "i", self->move_seconds);
  g_variant_dict_insert (&dict, "total-minutes", "i", self->total_minutes);
  g_variant_dict_insert (&dict, "increment", "i", self->increment);
  g_variant_dict_insert (&dict, "out-of-time", "s", self->loses_on_time ? "loss" : "move");
  g_settings_set_value (settings, get_key (with_guests), g_variant_dict_end (&dict));
}

void
ajul_setup_free (AjulSetup *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    g_free (self->players[seat]);
    g_free (self->names[seat]);
  }

  g_free (self->seed);
  g_free (self);
}

static char *
dup_without_options (const char *player)
{
  int level = ajul_level_of_player (player);

  return level != 0 ? ajul_level_dup_player (level) : g_strndup (player, strcspn (player, ":"));
}

char *
ajul_setup_dup_opponent (const AjulSetup *self)
{
  g_autofree char *opponent = NULL;

  for (int seat = 0; seat < self->n_seats; seat++) {
    g_autofree char *player = dup_without_options (self->players[seat]);

    if (g_str_equal (player, AJUL_HUMAN))
      continue;
    if (opponent == NULL)
      opponent = g_steal_pointer (&player);
    else if (!g_str_equal (player, opponent))
      return NULL;
  }

  return g_strdup (opponent != NULL ? opponent : AJUL_HUMAN);
}

/* A seat that keeps its plugin keeps the options that @player does not name. */
static char *
replace_player (const char *old, const char *player)
{
  g_autoptr (AjulSpec) spec = ajul_spec_parse (old, AJUL_SPEC_FROM_DATA, NULL);
  g_autoptr (AjulSpec) wanted = ajul_spec_parse (player, AJUL_SPEC_FROM_DATA, NULL);

  if (spec == NULL || !g_str_equal (spec->name, wanted->name))
    return g_strdup (player);

  for (guint i = 0; i < wanted->keys->len; i++)
    ajul_spec_set_option (spec, wanted->keys->pdata[i], wanted->values->pdata[i]);

  return ajul_spec_to_string (spec);
}

void
ajul_setup_set_opponent (AjulSetup *self, const char *player)
{
  g_autofree char *before = ajul_setup_dup_opponent (self);
  gboolean had_none = g_strcmp0 (before, AJUL_HUMAN) == 0;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (had_none ? seat > 0 : !g_str_equal (self->players[seat], AJUL_HUMAN)) {
      g_autofree char *old = self->players[seat];

      self->players[seat] = replace_player (old, player);
    }
  }
}

AjulRecord *
ajul_setup_to_record (const AjulSetup *self, AjulCatalogue *catalogue)
{
  int first = self->first != RULES_NO_SEAT ? self->first : g_random_int_range (0, self->n_seats);
  RulesPosition position;
  AjulRecord *record;

  rules_position_init (&position, self->n_seats, self->rule_set, first);
  record = ajul_record_new (&position);
  record->date = g_date_time_new_now_local ();
  record->has_seed = ajul_setup_parse_seed (self->seed, &record->seed);

  if (self->clock == AJUL_CLOCK_PER_MOVE)
    record->time_control =
      (AjulTimeControl){ self->clock, self->move_seconds, 0, self->loses_on_time };
  else if (self->clock == AJUL_CLOCK_TOTAL)
    record->time_control = (AjulTimeControl){ self->clock, self->total_minutes * SECONDS_PER_MINUTE,
                                              self->increment, self->loses_on_time };

  /* People first, so that a plugin is the one to be numbered if their names clash. */
  for (int seat = 0; seat < self->n_seats; seat++) {
    if (g_str_equal (self->players[seat], AJUL_HUMAN) && *self->names[seat] != '\0')
      record->names[seat] = g_strdup (self->names[seat]);
  }

  for (int seat = 0; seat < self->n_seats; seat++) {
    char *name = ajul_setup_name_player (catalogue, self->players[seat], record, seat);

    if (name != NULL) {
      record->players[seat] = g_strdup (self->players[seat]);
      record->names[seat] = name;
    }
  }

  return record;
}

gboolean
ajul_setup_parse_seed (const char *text, guint64 *seed)
{
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL);
}

AjulPlayerInfo *
ajul_setup_find_player (AjulCatalogue *catalogue, const char *player)
{
  g_autoptr (AjulSpec) spec = ajul_spec_parse (player, AJUL_SPEC_FROM_DATA, NULL);

  if (spec == NULL || spec->kind != AJUL_SPEC_PLUGIN)
    return NULL;

  return ajul_catalogue_lookup (catalogue, spec->name);
}

gboolean
ajul_setup_can_offer (AjulPlayerInfo *info)
{
  return info != NULL && ajul_player_info_get_enabled (info)
         && ajul_player_info_get_error (info) == NULL;
}

char *
ajul_setup_name_player (AjulCatalogue *catalogue,
                        const char *player,
                        const AjulRecord *record,
                        int seat)
{
  AjulPlayerInfo *info = catalogue != NULL ? ajul_setup_find_player (catalogue, player) : NULL;
  int level = ajul_level_of_player (player);

  if (info == NULL)
    return NULL;

  return ajul_record_dup_distinct_name (
    record, seat, level != 0 ? ajul_level_get_name (level) : ajul_player_info_get_name (info));
}

AjulRecord *
ajul_setup_repeat_record (const AjulRecord *old, gboolean same_start)
{
  const RulesPosition *start = &old->root->snapshot->position;
  RulesPosition position = *start;
  AjulRecord *record;

  if (!same_start)
    rules_position_init (&position, start->n_seats, start->rule_set,
                         rules_position_next_seat (start, start->first));

  record = ajul_record_new (&position);
  record->time_control = old->time_control;
  record->date = g_date_time_new_now_local ();
  for (int seat = 0; seat < position.n_seats; seat++) {
    record->names[seat] = g_strdup (old->names[seat]);
    record->players[seat] = g_strdup (old->players[seat]);
  }

  return record;
}
