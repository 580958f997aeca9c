/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/record/ajul-record-writer.h"

#include "game/ajul-remark.h"
#include "rules/notation.h"
#include "store/record/ajul-time-control.h"
#include "store/record/record-keys.h"

typedef struct {
  RecordKey discs;
  RecordKey deal;
  RecordKey moves;
  RecordKey spent;
  RecordKey resign;
  const char *end;
} BranchKeys;

static const BranchKeys main_keys = { RECORD_KEY_DISCS, RECORD_KEY_DEAL,   RECORD_KEY_MOVES,
                                      RECORD_KEY_SPENT, RECORD_KEY_RESIGN, RECORD_END };
static const BranchKeys variation_keys = { RECORD_KEY_VARIATION_DISCS,  RECORD_KEY_VARIATION_DEAL,
                                           RECORD_KEY_VARIATION_MOVES,  RECORD_KEY_VARIATION_SPENT,
                                           RECORD_KEY_VARIATION_RESIGN, RECORD_VARIATION_END };

/* A variation that waits to be written. */
typedef struct {
  const AjulNode *first;
  guint parent; /* the number of the branch that it leaves */
} Fork;

G_GNUC_PRINTF (3, 4)
static void
write_key (GString *out, RecordKey key, const char *format, ...)
{
  va_list arguments;

  g_string_append_printf (out, "%s: ", record_key_get_name (key));
  va_start (arguments, format);
  g_string_append_vprintf (out, format, arguments);
  va_end (arguments);
  g_string_append_c (out, '\n');
}

static void
write_gap (GString *out)
{
  if (out->len >= 2 && out->str[out->len - 2] != '\n')
    g_string_append_c (out, '\n');
}

/* Whatever some reader might take for the end of a line becomes a space. */
static char *
dup_one_line (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) line = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);
    GUnicodeType type = g_unichar_type (c);
    gboolean breaks = type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR
                      || type == G_UNICODE_PARAGRAPH_SEPARATOR;

    g_string_append_unichar (line, breaks && c != '\t' ? ' ' : c);
  }

  return record_text_dup_trimmed (line->str);
}

/* A line that would not be read back as mere text becomes a comment. */
static void
write_kept_line (GString *out, const char *kept, int version)
{
  g_autofree char *text = dup_one_line (kept);
  RecordLine line = record_line_classify (text, version);

  if (line.kind != RECORD_LINE_BLANK)
    g_string_append_printf (out, "%s%s\n", line.kind == RECORD_LINE_KEPT ? "" : "# ", text);
}

static void
write_kept_lines (GString *out, const GPtrArray *lines, guint first, int version)
{
  for (guint i = first; lines != NULL && i < lines->len; i++)
    write_kept_line (out, lines->pdata[i], version);
}

static void
write_title (GString *out, const char *title)
{
  g_auto (GStrv) lines = g_strsplit_set (title, "\n", -1);

  for (char **each = lines; *each != NULL; each++) {
    g_autofree char *text = dup_one_line (*each);
    RecordLine line = record_line_classify (text, AJUL_RECORD_CLASSIC);
    gboolean is_header =
      record_line_starts_header (&line) || record_line_is_misplaced_header (&line);

    if (line.kind == RECORD_LINE_BLANK)
      write_gap (out);
    else
      g_string_append_printf (out, "%s%s\n", is_header ? "# " : "", text);
  }

  write_gap (out);
}

static void
write_seats (GString *out, RecordKey key, char *const *values, int n_seats)
{
  for (int seat = 0; seat < n_seats; seat++) {
    g_autofree char *value = dup_one_line (values[seat] != NULL ? values[seat] : "");

    if (*value != '\0' && (key != RECORD_KEY_SEAT || record_player_is_plugin (value)))
      g_string_append_printf (out, "%s %d: %s\n", record_key_get_name (key), seat + 1, value);
  }
}

/* To a reader of the first version an early end is no step, so it would miscount a variation's
 * place. */
static int
find_version (const AjulRecord *record)
{
  gboolean ends_early = FALSE;
  gboolean forks = FALSE;

  for (AjulNode *node = record->root->first_child; node != NULL; node = ajul_node_walk (node)) {
    ends_early |= node->snapshot->event.kind == AJUL_EVENT_END;
    forks |= node->next_sibling != NULL;
  }

  return ends_early && forks ? AJUL_RECORD_VERSION
                             : record_version_for (record->root->snapshot->position.rule_set);
}

static void
write_header (GString *out, const AjulRecord *record, int version, AjulWriteFlags flags)
{
  const RulesPosition *start = &record->root->snapshot->position;
  gboolean for_guests = (flags & AJUL_WRITE_FOR_GUESTS) != 0;
  guint32 open_turn_ms = ajul_record_get_open_turn_ms (record);
  char text[RULES_POSITION_TEXT_SIZE];

  write_key (out, RECORD_KEY_AJUL, "%d", version);
  write_key (out, RECORD_KEY_PLAYERS, "%d", start->n_seats);
  write_key (out, RECORD_KEY_FIRST, "%d", start->first + 1);
  if (rules_wall_of (start->rule_set) != rules_wall_of (RULES_DEFAULT_SET))
    write_key (out, RECORD_KEY_WALL, "%s", rules_wall_name (start->rule_set));
  if (rules_has_discs (start->rule_set))
    write_key (out, RECORD_KEY_FACTORIES, "%s", rules_factories_name (start->rule_set));
  write_seats (out, RECORD_KEY_NAME, record->names, start->n_seats);
  if (record->has_seed)
    write_key (out, RECORD_KEY_SEED, "%" G_GUINT64_FORMAT, record->seed);
  else if (for_guests)
    write_key (out, RECORD_KEY_SEED, "0\n" AJUL_RECORD_NO_SEED);
  if (!ajul_record_starts_as_usual (record))
    write_key (out, RECORD_KEY_POSITION, "%s", rules_position_write (start, text));
  write_seats (out, RECORD_KEY_SEAT, record->players, start->n_seats);

  if (record->date != NULL) {
    g_autoptr (GDateTime) whole_seconds =
      g_date_time_add (record->date, -g_date_time_get_microsecond (record->date));
    g_autofree char *date = g_date_time_format_iso8601 (whole_seconds);

    write_key (out, RECORD_KEY_DATE, "%s", date);
  }

  if (record->time_control.kind != AJUL_CLOCK_NONE) {
    g_autofree char *clock = ajul_time_control_to_string (&record->time_control);

    write_key (out, RECORD_KEY_CLOCK, "%s", clock);
    if (record->time_control.loses)
      g_string_append (out, RECORD_OUT_OF_TIME_LOSES "\n");
  }

  if (record->rated)
    write_key (out, RECORD_KEY_RATED, "yes");
  if (open_turn_ms > 0)
    g_string_append_printf (out, RECORD_OPEN_TURN ": %u %u\n", record->current->depth,
                            open_turn_ms);

  if (record->remote != 0 && !for_guests) {
    g_string_append (out, RECORD_REMOTE_SEATS ":");
    for (int seat = 0; seat < start->n_seats; seat++) {
      if (record->remote >> seat & 1)
        g_string_append_printf (out, " %d", seat + 1);
    }
    g_string_append_c (out, '\n');
  }

  write_kept_lines (out, record->unknown, 0, version);
}

static gboolean
has_notes (const AjulNode *node)
{
  return node->notes != NULL && node->notes->len > 0;
}

/* Writes the moves from @node on that fit on one line, and returns the last of them. */
static const AjulNode *
write_moves (GString *out, const AjulNode *node, const BranchKeys *keys)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autoptr (GString) spent = g_string_new (NULL);
  gboolean timed = FALSE;

  for (;; node = node->first_child) {
    const AjulEvent *event = &node->snapshot->event;
    char text[RULES_MOVE_TEXT_SIZE];

    g_string_append_printf (moves, " %s", rules_move_write (event->move, text));
    g_string_append_printf (spent, " %u%s", event->spent_ms, event->timed_out ? "!" : "");
    timed = timed || event->spent_ms != 0 || event->timed_out;

    if (has_notes (node) || node->first_child == NULL
        || node->first_child->snapshot->event.kind != AJUL_EVENT_MOVE)
      break;
  }

  write_key (out, keys->moves, "%s", moves->str + 1);
  if (timed)
    write_key (out, keys->spent, "%s", spent->str + 1);

  return node;
}

/* It stays with its move, above any scores. Returns how many of the kept lines it was. */
static guint
write_remark (GString *out, const AjulNode *node, int version)
{
  guint n = 0;

  while (has_notes (node) && n < node->notes->len && ajul_remark_owns_line (node->notes->pdata[n]))
    write_kept_line (out, node->notes->pdata[n++], version);

  return n;
}

static void
write_scores (GString *out, const AjulSnapshot *snapshot, RecordKey key)
{
  g_string_append_printf (out, "%s:", record_key_get_name (key));
  for (int seat = 0; seat < snapshot->position.n_seats; seat++)
    g_string_append_printf (out, " %d",
                            key == RECORD_KEY_FINAL ? snapshot->position.boards[seat].score
                                                    : snapshot->round_scores[seat]);
  g_string_append_c (out, '\n');
}

static void
write_deal (GString *out, const AjulSnapshot *snapshot, const BranchKeys *keys)
{
  const RulesDeal *deal = &snapshot->event.deal;
  int n_factories = rules_position_n_factories (&snapshot->position);
  char discs[RULES_DISCS_TEXT_SIZE];
  char tiles[RULES_DEAL_TEXT_SIZE];

  if (deal->discs != 0)
    write_key (out, keys->discs, "%s", rules_discs_write (deal->discs, n_factories, discs));
  write_key (out, keys->deal, "%s", rules_deal_write (deal, n_factories, tiles));
}

/* Writes from @node to the end of its line. */
static void
write_branch (GString *out, const AjulNode *node, const BranchKeys *keys, int version)
{
  for (; node != NULL; node = node->first_child) {
    const AjulSnapshot *snapshot = node->snapshot;
    guint n_written = 0; /* of the kept lines */

    /* A guest's game may start from a snapshot that a move led to. */
    switch (node->parent != NULL ? snapshot->event.kind : AJUL_EVENT_START) {
    case AJUL_EVENT_START:
      break;
    case AJUL_EVENT_DEAL:
      write_deal (out, snapshot, keys);
      break;
    case AJUL_EVENT_END:
      g_string_append_printf (out, "%s\n", keys->end);
      break;
    case AJUL_EVENT_RESIGN:
      write_key (out, keys->resign, "%d", snapshot->event.seat + 1);
      if (snapshot->event.timed_out)
        g_string_append_printf (out, RECORD_LOST_ON_TIME ": %d\n", snapshot->event.seat + 1);
      break;
    case AJUL_EVENT_MOVE:
      node = write_moves (out, node, keys);
      n_written = write_remark (out, node, version);
      if (keys == &main_keys && ajul_snapshot_ends_round (node->snapshot)) {
        write_scores (out, node->snapshot, RECORD_KEY_SCORES);
        write_gap (out);
      }
      break;
    }

    /* Not after a resignation or an early end: a reader that does not know of those would find the
     * game unfinished.
     */
    if (keys == &main_keys && node->snapshot->position.phase == RULES_PHASE_OVER
        && node->snapshot->event.kind != AJUL_EVENT_END)
      write_scores (out, node->snapshot, RECORD_KEY_FINAL);
    write_kept_lines (out, node->notes, n_written, version);
  }
}

/* Adds the variations that leave the branch from @node on, and returns the end of that branch. */
static const AjulNode *
collect_forks (GArray *forks, const AjulNode *node, guint number)
{
  for (; node->first_child != NULL; node = node->first_child) {
    for (const AjulNode *other = node->first_child->next_sibling; other != NULL;
         other = other->next_sibling) {
      Fork fork = { other, number };

      g_array_append_val (forks, fork);
    }
  }

  return node;
}

static void
write_variations (GString *out, const AjulRecord *record, int version)
{
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (Fork));
  const AjulNode *main_end = collect_forks (forks, record->root, 0);
  const AjulNode *current_end = ajul_node_get_end (record->current);
  guint current_branch = 0;

  /* The list grows as it is written, so that no depth of nesting needs recursion. */
  for (guint number = 1; number <= forks->len; number++) {
    Fork fork = g_array_index (forks, Fork, number - 1);

    write_gap (out);
    g_string_append_printf (out, "%s %u: %u/%u\n", record_key_get_name (RECORD_KEY_VARIATION),
                            number, fork.parent, fork.first->parent->depth);
    write_branch (out, fork.first, &variation_keys, version);
    if (collect_forks (forks, fork.first, number) == current_end)
      current_branch = number;
  }

  if (record->current != main_end) {
    write_gap (out);
    write_key (out, RECORD_KEY_CURRENT, "%u/%u", current_branch, record->current->depth);
  }
}

char *
ajul_record_write (const AjulRecord *record, AjulWriteFlags flags)
{
  GString *out = g_string_new (NULL);
  int version = find_version (record);

  if (record->title != NULL)
    write_title (out, record->title);
  write_header (out, record, version, flags);
  write_gap (out);
  write_branch (out, record->root, &main_keys, version);
  write_variations (out, record, version);

  if (g_str_has_suffix (out->str, "\n\n"))
    g_string_truncate (out, out->len - 1);

  return g_string_free (out, FALSE);
}
