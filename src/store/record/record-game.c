/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "store/record/record-reader-private.h"

/* Far more than there are legal moves. It keeps the cost of adding one more from growing. */
enum { MAX_ALTERNATIVES = 500 };

static RecordBranch *
get_branch (RecordReader *self, guint index)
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
add_branch (RecordReader *self, AjulNode *start)
{
  RecordBranch branch = { .nodes = g_ptr_array_new (), .moves_start = 1 };

  g_ptr_array_add (branch.nodes, start);
  g_array_append_val (self->branches, branch);
  self->latest = start;
}

void
record_reader_begin_game (RecordReader *self)
{
  self->branches = g_array_new (FALSE, FALSE, sizeof (RecordBranch));
  g_array_set_clear_func (self->branches, clear_branch);
  add_branch (self, self->record->root);
}

static void
append (RecordReader *self, RecordBranch *branch, const AjulEvent *event)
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
read_moves (RecordReader *self, RecordBranch *branch, const char *text)
{
  RecordWord word;

  while (record_text_next_word (&text, &word)) {
    AjulEvent event;

    word = drop_move_number (word);
    if (word.length == 0)
      continue;
    if (!record_reader_parse_move (self, get_end (branch), word, &event))
      return FALSE;

    append (self, branch, &event);
  }

  return TRUE;
}

gboolean
record_reader_read_more_moves (RecordReader *self, const char *text)
{
  return read_moves (self, get_branch (self, 0), text);
}

static gboolean
read_spent (RecordReader *self, RecordBranch *branch, const char *text)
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
         /* Translators: do not translate "Spent". */
         || record_reader_fail (
           self, _("“Spent” must give the milliseconds of each move on the line above"));
}

static gboolean
check_scores (RecordReader *self, const char *text, const int *scores, int n_seats)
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
         || record_reader_fail (self, _("The scores do not match the moves, which give “%s”"),
                                         right->str);
}

static gboolean
read_scores (RecordReader *self, const char *text, gboolean final)
{
  const AjulSnapshot *snapshot = get_end (get_branch (self, 0))->snapshot;
  const RulesPosition *position = &snapshot->position;
  int scores[RULES_MAX_SEATS] = { 0 };

  if (final && !ajul_snapshot_is_finished (snapshot))
    return record_reader_fail (self, _("There are final scores here, but the game is not over"));
  if (!final && !ajul_snapshot_ends_round (snapshot))
    return record_reader_fail (self, _("There are scores here, but round %d is not over"),
                                        position->round);

  for (int seat = 0; seat < position->n_seats; seat++)
    scores[seat] = final ? position->boards[seat].score : snapshot->round_scores[seat];

  return check_scores (self, text, scores, position->n_seats);
}

/* Reads "BRANCH/STEP", where the step is not past the end of the branch. */
static gboolean
parse_place (RecordReader *self, const char *text, RecordBranch **branch, guint *depth)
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
fail_place (RecordReader *self)
{
  return record_reader_fail (
    self, _("There is no such place in the game; “0/12” would be step 12 of the main line"));
}

static gboolean
read_variation (RecordReader *self, const RecordLine *line)
{
  RecordBranch *parent = NULL;
  guint n_alternatives = 0;
  guint depth = 0;
  guint steps_back;
  AjulNode *start;

  if (line->number != self->branches->len)
    return record_reader_fail (self, _("Variation %u must come next"), self->branches->len);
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
    return record_reader_fail (self, _("Too many variations start at this place"));

  add_branch (self, start);

  return TRUE;
}

gboolean
record_reader_read_game (RecordReader *self, const RecordLine *line)
{
  gboolean in_variation = line->key > RECORD_KEY_VARIATION && line->key < RECORD_KEY_CURRENT;
  RecordBranch *branch = get_branch (self, in_variation ? self->branches->len - 1 : 0);
  AjulEvent event;

  if (in_variation && self->branches->len == 1)
    return record_reader_fail (self, _("Variation %u must come next"), self->branches->len);

  switch (line->key) {
  case RECORD_KEY_DEAL:
  case RECORD_KEY_VARIATION_DEAL:
    if (!record_reader_parse_deal (self, get_end (branch), line->value, &event))
      return FALSE;
    append (self, branch, &event);
    return TRUE;

  case RECORD_KEY_RESIGN:
  case RECORD_KEY_VARIATION_RESIGN:
    if (!record_reader_parse_resignation (self, get_end (branch), line->value, &event))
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
      return record_reader_fail_repeated (self, line, self->current_at);
    self->current = g_strdup (line->value);
    self->current_at = self->line;
    return TRUE;

  default:
    g_return_val_if_reached (FALSE);
  }
}

gboolean
record_reader_end_game (RecordReader *self)
{
  RecordBranch *branch = get_branch (self, 0);
  guint depth = get_end (branch)->depth;
  AjulNode *node;

  if (self->current != NULL && !parse_place (self, self->current, &branch, &depth)) {
    self->line = self->current_at;
    return fail_place (self);
  }

  node = get_end (branch);
  ajul_node_visit (node);
  while (node->depth > depth)
    node = node->parent;
  self->record->current = node;

  return TRUE;
}
