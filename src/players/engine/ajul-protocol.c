/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/engine/ajul-protocol.h"

#include "rules/notation.h"

#define BLANKS " \t"

const char *
ajul_protocol_match (const char *line, const char *command)
{
  gsize length = strlen (command);

  line += strspn (line, BLANKS);
  if (strcspn (line, BLANKS) != length || strncmp (line, command, length) != 0)
    return NULL;

  return line + length + strspn (line + length, BLANKS);
}

GStrv
ajul_protocol_split (const char *text)
{
  GStrv words = g_strsplit_set (text, BLANKS, -1);
  gsize n_words = 0;

  for (char **word = words; *word != NULL; word++) {
    if (**word == '\0')
      g_free (*word);
    else
      words[n_words++] = *word;
  }
  words[n_words] = NULL;

  return words;
}

gboolean
ajul_protocol_read_count (const char *word, guint64 *count)
{
  return word != NULL && g_ascii_string_to_unsigned (word, 10, 0, G_MAXUINT64, count, NULL);
}

gboolean
ajul_protocol_read_number (const char *word, double *number)
{
  char *end = NULL;

  if (word != NULL)
    *number = g_ascii_strtod (word, &end);

  return end != NULL && *end == '\0';
}

const char *
ajul_protocol_find_value (char **words, const char *key)
{
  for (; *words != NULL; words++) {
    if (g_str_equal (*words, key))
      return words[1];
  }

  return NULL;
}

void
ajul_protocol_append_moves (GString *text, const AjulMove *moves, gsize n_moves)
{
  char move[RULES_MOVE_TEXT_SIZE];

  for (gsize i = 0; i < n_moves; i++)
    g_string_append_printf (text, " %s", rules_move_write ((RulesMove) moves[i], move));
}

GArray *
ajul_protocol_read_moves (char **words)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (AjulMove));

  for (; *words != NULL; words++) {
    AjulMove move = ajul_move_from_string (*words);

    if (move == AJUL_NO_MOVE)
      return NULL;
    g_array_append_val (moves, move);
  }

  return g_steal_pointer (&moves);
}

char *
ajul_protocol_write_analysis (const AjulAnalysis *analysis)
{
  GString *text = g_string_new (NULL);

  for (guint rank = 0; rank < ajul_analysis_get_n_lines (analysis); rank++) {
    char margin[G_ASCII_DTOSTR_BUF_SIZE];
    char chance[G_ASCII_DTOSTR_BUF_SIZE];
    gsize n_moves;
    const AjulMove *moves = ajul_analysis_get_line (analysis, rank, &n_moves);

    g_string_append_printf (
      text, "line %s %s",
      g_ascii_formatd (margin, sizeof margin, "%.9g", ajul_analysis_get_margin (analysis, rank)),
      g_ascii_formatd (chance, sizeof chance, "%.9g", ajul_analysis_get_chance (analysis, rank)));
    ajul_protocol_append_moves (text, moves, n_moves);
    g_string_append_c (text, '\n');
  }

  g_string_append_printf (text, "analysis depth %u nodes %" G_GUINT64_FORMAT " solved %d",
                          ajul_analysis_get_depth (analysis), ajul_analysis_get_nodes (analysis),
                          ajul_analysis_get_solved (analysis));

  return g_string_free (text, FALSE);
}

static gboolean
read_line (AjulAnalysis *analysis, const char *text)
{
  g_auto (GStrv) words = ajul_protocol_split (text);
  g_autoptr (GArray) moves =
    g_strv_length (words) > 2 ? ajul_protocol_read_moves (words + 2) : NULL;
  double margin;
  double chance;

  if (moves == NULL || !ajul_protocol_read_number (words[0], &margin)
      || !ajul_protocol_read_number (words[1], &chance))
    return FALSE;

  ajul_analysis_add_line (analysis, margin, chance, &g_array_index (moves, AjulMove, 0),
                          moves->len);

  return TRUE;
}

AjulAnalysis *
ajul_protocol_read_analysis (const char *summary, GPtrArray *lines)
{
  g_auto (GStrv) words = ajul_protocol_split (summary);
  g_autoptr (AjulAnalysis) analysis = NULL;
  guint64 depth = 0;
  guint64 nodes = 0;

  ajul_protocol_read_count (ajul_protocol_find_value (words, "depth"), &depth);
  ajul_protocol_read_count (ajul_protocol_find_value (words, "nodes"), &nodes);
  analysis = ajul_analysis_new (MIN (depth, G_MAXUINT), nodes,
                                g_strcmp0 (ajul_protocol_find_value (words, "solved"), "1") == 0);

  for (guint i = 0; i < lines->len; i++) {
    if (!read_line (analysis, lines->pdata[i]))
      return NULL;
  }

  return g_steal_pointer (&analysis);
}
