/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/record/record-game.h"

#include <glib/gi18n.h>

#include "ajul/ajul-private.h"
#include "rules/notation.h"
#include "store/record/ajul-record-faults.h"
#include "store/record/record-deal.h"

/* Far more than there are legal moves. It keeps the cost of adding one more from growing. */
enum { MAX_ALTERNATIVES = 500 };

/* The main line or a variation. */
typedef struct {
  GPtrArray *nodes;  /* from the one that it starts at, so that any step is found at once */
  guint moves_start; /* the nodes of its latest moves line run from this index to the end */
} RecordBranch;

struct _RecordGame {
  AjulRecord *record;
  GArray *warnings;
  int *line;
  GError **error;

  GArray *branches; /* of RecordBranch; the main line comes first */
  AjulNode *latest;
  RulesDiscs discs; /* they wait for their deal */
  int discs_at;     /* their line, or 0 */
  RecordKey deal_key;
  int current_at; /* the line of "Current", or 0 */
  char *current;  /* its value, which waits until all variations are known */
};

static gboolean
fail_game_over (GError **error)
{
  return record_fail (error, _("The game is already over"));
}

static gboolean
expects_deal (const AjulNode *node, GError **error)
{
  const RulesPosition *position = &node->snapshot->position;

  if (ajul_snapshot_is_finished (node->snapshot))
    return fail_game_over (error);

  return position->phase == RULES_PHASE_DEAL
         || record_fail (error, _("This deal comes too early: moves of round %d are missing"),
                                   position->round);
}

static gboolean
parse_move (const AjulNode *node, RecordWord word, AjulEvent *event, GError **error)
{
  const RulesPosition *position = &node->snapshot->position;
  RulesMove move = rules_move_read (word.start, word.length);
  g_autoptr (GError) cause = NULL;

  if (move == RULES_NO_MOVE) {
    g_autofree char *quoted = record_word_dup_quotable (word);

    return record_fail (
      error, _("“%s” is not a move: write a source, a colour and a line, as in “3A2”"), quoted);
  }

  if (ajul_snapshot_is_finished (node->snapshot))
    return fail_game_over (error);

  if (!ajul_position_check_move (ajul_position_from_rules (position), move, &cause)) {
    char text[RULES_MOVE_TEXT_SIZE];

    /* Translators: a seat's number, a move such as "3A2", and a sentence that says why. "seat" is
     * whoever plays there, not the place. */
    return record_fail (error, _("Seat %1$d cannot play %2$s. %3$s"), position->seat + 1,
                                  rules_move_write (move, text), cause->message);
  }

  *event = (AjulEvent){ .kind = AJUL_EVENT_MOVE, .seat = position->seat, .move = move };

  return TRUE;
}

static gboolean
parse_resignation (const AjulNode *node, const char *text, AjulEvent *event, GError **error)
{
  g_autofree char *value = record_text_dup_trimmed (text);
  guint64 number = 0;

  if (ajul_snapshot_is_finished (node->snapshot))
    return fail_game_over (error);

  record_word_to_number (record_word_of (value), node->snapshot->position.n_seats, &number);
  *event = (AjulEvent){ .kind = AJUL_EVENT_RESIGN, .seat = (int) number - 1 };

  return (number != 0 && ajul_snapshot_allows (node->snapshot, event))
         || record_fail (error,
                         /* Translators: "seat" is whoever plays there, not the place. */
                         _("Only a seat that is still playing can resign; give its number"));
}

static RecordBranch *
get_branch (RecordGame *self, guint index)
{
  return &g_array_index (self->branches, RecordBranch, index);
}

static AjulNode *
get_end (const RecordBranch *branch)
{
  return g_ptr_array_index (branch->nodes, branch->nodes->len - 1);
}

static void
clear_branch (gpointer data)
{
  g_ptr_array_unref (((RecordBranch *) data)->nodes);
}

static void
add_branch (RecordGame *self, AjulNode *start)
{
  RecordBranch branch = { .nodes = g_ptr_array_new (), .moves_start = 1 };

  g_ptr_array_add (branch.nodes, start);
  g_array_append_val (self->branches, branch);
  self->latest = start;
}

RecordGame *
record_game_new (AjulRecord *record, GArray *warnings, int *line, GError **error)
{
  RecordGame *self = g_memdup2 (&(RecordGame){ record, warnings, line, error }, sizeof *self);

  self->branches = g_array_new (FALSE, FALSE, sizeof (RecordBranch));
  g_array_set_clear_func (self->branches, clear_branch);
  add_branch (self, record->root);

  return self;
}

void
record_game_free (RecordGame *self)
{
  g_array_unref (self->branches);
  g_free (self->current);
  g_free (self);
}

AjulNode *
record_game_get_latest (RecordGame *self)
{
  return self->latest;
}

static void
append (RecordGame *self, RecordBranch *branch, const AjulEvent *event)
{
  g_autoptr (AjulSnapshot) snapshot = ajul_snapshot_new_next (get_end (branch)->snapshot, event);

  self->latest = ajul_node_append (get_end (branch), snapshot);
  g_ptr_array_add (branch->nodes, self->latest);
  if (event->kind != AJUL_EVENT_MOVE)
    branch->moves_start = branch->nodes->len;
}

/* Takes "12.", "12)" or "12:" off the front. People count in too many ways for it to be checked. */
static RecordWord
drop_move_number (RecordWord word)
{
  gsize length = 0;

  while (length < word.length && g_ascii_isdigit (word.start[length]))
    length++;

  if (length == 0 || length == word.length || strchr (".):", word.start[length]) == NULL)
    return word;

  do
    length++;
  while (length < word.length && word.start[length] == '.');

  return (RecordWord){ word.start + length, word.length - length };
}

static gboolean
read_moves (RecordGame *self, RecordBranch *branch, const char *text)
{
  RecordWord word;

  while (record_text_next_word (&text, &word)) {
    AjulEvent event = { 0 };

    word = drop_move_number (word);
    if (word.length == 0)
      continue;
    if (!parse_move (get_end (branch), word, &event, self->error))
      return FALSE;

    append (self, branch, &event);
  }

  return TRUE;
}

gboolean
record_game_read_more_moves (RecordGame *self, const char *text)
{
  return read_moves (self, get_branch (self, 0), text);
}

static gboolean
read_spent (RecordGame *self, RecordBranch *branch, const char *text)
{
  guint index = branch->moves_start;
  RecordWord word;

  for (; record_text_next_word (&text, &word); index++) {
    gboolean timed_out = word.start[word.length - 1] == '!';
    guint64 spent_ms = 0;
    AjulSnapshot values;
    AjulNode *node;

    word.length -= timed_out ? 1 : 0;
    if (index == branch->nodes->len || !record_word_to_number (word, G_MAXUINT32, &spent_ms)) {
      index = G_MAXUINT;
      break;
    }

    node = g_ptr_array_index (branch->nodes, index);
    values = *node->snapshot;
    values.event.spent_ms = (guint32) spent_ms;
    values.event.timed_out = timed_out;
    ajul_snapshot_unref (node->snapshot);
    node->snapshot = ajul_snapshot_new (&values);
  }

  return index == branch->nodes->len
         || record_fail (self->error,
                         /* Translators: do not translate "Spent". */
                         _("“Spent” must give the milliseconds of each move on the line above"));
}

static gboolean
check_scores (RecordGame *self, const char *text, const int *scores, int n_seats)
{
  g_autoptr (GString) right = g_string_new (NULL);
  gboolean same = TRUE;
  RecordWord word;

  for (int seat = 0; seat < n_seats; seat++) {
    guint64 given = 0;

    same = same && record_text_next_word (&text, &word)
           && record_word_to_number (word, G_MAXINT, &given) && (int) given == scores[seat];
    g_string_append_printf (right, seat == 0 ? "%d" : " %d", scores[seat]);
  }

  return (same && !record_text_next_word (&text, &word))
         /* Translators: %s is the score of each seat, such as "9 12". */
         || record_fail (self->error, _("The scores do not match the moves, which give “%s”"),
                                         right->str);
}

static gboolean
read_scores (RecordGame *self, const char *text, gboolean final)
{
  const AjulSnapshot *snapshot = get_end (get_branch (self, 0))->snapshot;
  const RulesPosition *position = &snapshot->position;
  int scores[RULES_MAX_SEATS] = { 0 };

  if (final && !ajul_snapshot_is_finished (snapshot))
    return record_fail (self->error, _("There are final scores here, but the game is not over"));
  if (!final && !ajul_snapshot_ends_round (snapshot))
    return record_fail (self->error, _("There are scores here, but round %d is not over"),
                                        position->round);

  for (int seat = 0; seat < position->n_seats; seat++)
    scores[seat] = final ? position->boards[seat].score : snapshot->round_scores[seat];

  return check_scores (self, text, scores, position->n_seats);
}

/* Reads "BRANCH/STEP", where the step is not past the end of the branch. */
static gboolean
parse_place (RecordGame *self, const char *text, RecordBranch **branch, guint *depth)
{
  g_autofree char *value = record_text_dup_trimmed (text);
  RecordWord first = { value, strcspn (value, "/") };
  guint64 number = 0;

  if (value[first.length] != '/'
      || !record_word_to_number (first, self->branches->len - 1, &number))
    return FALSE;

  *branch = get_branch (self, (guint) number);
  if (!record_word_to_number (record_word_of (value + first.length + 1), get_end (*branch)->depth,
                              &number))
    return FALSE;

  *depth = (guint) number;

  return TRUE;
}

static gboolean
fail_place (RecordGame *self)
{
  return record_fail (
    self->error,
    _("There is no such place in the game; “0/12” would be step 12 of the main line"));
}

static gboolean
read_variation (RecordGame *self, const RecordLine *line)
{
  RecordBranch *parent = NULL;
  guint n_alternatives = 0;
  guint depth = 0;
  guint steps_back;
  AjulNode *start;

  if (line->number != self->branches->len)
    return record_fail (self->error, _("Variation %u must come next"), self->branches->len);
  if (!parse_place (self, line->value, &parent, &depth))
    return fail_place (self);

  /* From the very end it would not branch off, but take the place of what follows. */
  steps_back = get_end (parent)->depth - depth;
  if (steps_back == 0 || steps_back >= parent->nodes->len)
    return fail_place (self);

  start = g_ptr_array_index (parent->nodes, parent->nodes->len - 1 - steps_back);
  for (const AjulNode *child = start->first_child; child != NULL; child = child->next_sibling)
    n_alternatives++;
  if (n_alternatives >= MAX_ALTERNATIVES)
    return record_fail (self->error, _("Too many variations start at this place"));

  add_branch (self, start);

  return TRUE;
}

gboolean
record_game_read_ending (RecordGame *self, const char *text)
{
  gboolean in_variation =
    self->branches->len > 1 && record_text_has_words (text, RECORD_VARIATION_END);
  RecordBranch *branch = get_branch (self, in_variation ? self->branches->len - 1 : 0);

  if (!(in_variation || record_text_has_words (text, RECORD_END))
      || !ajul_snapshot_is_stuck (get_end (branch)->snapshot))
    return FALSE;

  append (self, branch, &(AjulEvent){ AJUL_EVENT_END });

  return TRUE;
}

/* A program that only kept the line of the ending may have played on. */
static void
take_back_ending (RecordGame *self)
{
  RecordBranch *branch = get_branch (self, 0);
  AjulNode *end = get_end (branch);

  if (end->snapshot->event.kind != AJUL_EVENT_END || self->branches->len > 1)
    return;

  g_ptr_array_set_size (branch->nodes, (int) branch->nodes->len - 1);
  branch->moves_start = branch->nodes->len;
  self->latest = end->parent;
  if (self->latest->notes == NULL)
    self->latest->notes = g_steal_pointer (&end->notes);
  else if (end->notes != NULL)
    g_ptr_array_extend_and_steal (self->latest->notes, g_steal_pointer (&end->notes));
  ajul_node_free (ajul_node_steal_child (self->latest));
}

static gboolean
fail_lone_discs (RecordGame *self)
{
  *self->line = self->discs_at;

  /* Translators: do not translate "Discs" and "Deal". */
  return record_fail (self->error, _("A “Discs” line must be followed by its “Deal”"));
}

static gboolean
read_discs (RecordGame *self, const AjulNode *node, const RecordLine *line)
{
  self->discs_at = *self->line;
  self->deal_key = line->key == RECORD_KEY_DISCS ? RECORD_KEY_DEAL : RECORD_KEY_VARIATION_DEAL;

  return expects_deal (node, self->error)
         && record_read_discs (&node->snapshot->position, line->value, &self->discs, self->error);
}

static gboolean
read_deal (RecordGame *self, RecordBranch *branch, const char *text)
{
  AjulEvent event = { AJUL_EVENT_DEAL, .deal.discs = self->discs_at != 0 ? self->discs : 0 };

  self->discs_at = 0;
  if (!expects_deal (get_end (branch), self->error)
      || !record_read_deal (&get_end (branch)->snapshot->position, text, &event.deal, self->error))
    return FALSE;

  if (self->warnings != NULL && event.deal.discs != 0
      && rules_deal_check (&get_end (branch)->snapshot->position, &event.deal).fifth_came_early) {
    AjulRecordWarning warning = {
      *self->line,
      g_strdup (_("By the rules the fifth tile is drawn last, but here it must have come earlier; the deal is played as written"))
      };

    g_array_append_val (self->warnings, warning);
  }

  append (self, branch, &event);

  return TRUE;
}

gboolean
record_game_read (RecordGame *self, const RecordLine *line)
{
  gboolean in_variation = line->key > RECORD_KEY_VARIATION && line->key < RECORD_KEY_CURRENT;
  RecordBranch *branch = get_branch (self, in_variation ? self->branches->len - 1 : 0);
  AjulEvent event = { 0 };

  if (in_variation && self->branches->len == 1)
    return record_fail (self->error, _("Variation %u must come next"), self->branches->len);

  if (self->discs_at != 0 && line->key != self->deal_key)
    return fail_lone_discs (self);
  if (line->key == RECORD_KEY_DEAL || line->key == RECORD_KEY_MOVES
      || line->key == RECORD_KEY_RESIGN)
    take_back_ending (self);

  switch (line->key) {
  case RECORD_KEY_DISCS:
  case RECORD_KEY_VARIATION_DISCS:
    return read_discs (self, get_end (branch), line);

  case RECORD_KEY_DEAL:
  case RECORD_KEY_VARIATION_DEAL:
    return read_deal (self, branch, line->value);

  case RECORD_KEY_RESIGN:
  case RECORD_KEY_VARIATION_RESIGN:
    if (!parse_resignation (get_end (branch), line->value, &event, self->error))
      return FALSE;
    append (self, branch, &event);
    return TRUE;

  case RECORD_KEY_MOVES:
  case RECORD_KEY_VARIATION_MOVES:
    branch->moves_start = branch->nodes->len;
    return read_moves (self, branch, line->value);

  case RECORD_KEY_SPENT:
  case RECORD_KEY_VARIATION_SPENT:
    return read_spent (self, branch, line->value);

  case RECORD_KEY_SCORES:
  case RECORD_KEY_FINAL:
    return read_scores (self, line->value, line->key == RECORD_KEY_FINAL);

  case RECORD_KEY_VARIATION:
    return read_variation (self, line);

  case RECORD_KEY_CURRENT:
    if (self->current != NULL)
      return record_fail_repeated (self->error, line, self->current_at);
    self->current = g_strdup (line->value);
    self->current_at = *self->line;
    return TRUE;

  default:
    g_return_val_if_reached (FALSE);
  }
}

gboolean
record_game_end (RecordGame *self)
{
  RecordBranch *branch = get_branch (self, 0);
  guint depth = get_end (branch)->depth;
  AjulNode *node;

  if (self->discs_at != 0)
    return fail_lone_discs (self);
  if (self->current != NULL && !parse_place (self, self->current, &branch, &depth)) {
    *self->line = self->current_at;
    return fail_place (self);
  }

  node = get_end (branch);
  ajul_node_visit (node);
  while (node->depth > depth)
    node = node->parent;
  self->record->current = node;

  return TRUE;
}
