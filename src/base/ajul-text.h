/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Makes text from outside safe to show on one line, in a terminal too: invalid UTF-8, control
 * characters and overrides of the writing direction become U+FFFD, and text past @max_chars an
 * ellipsis. A @max_chars of 0 sets no limit.
 */
char *ajul_text_sanitize (const char *text, gsize max_chars);

/* The same for a name that is to be shown, alone or in a sentence. Where the name or the language
 * is written from right to left, invisible marks keep either from reordering the other. So the
 * result is never for storing, sending or comparing.
 */
char *ajul_text_isolate (const char *name, gsize max_chars);

/* The same for a name in the encoding of file names. NULL counts as empty. */
char *ajul_text_isolate_file_name (const char *name, gsize max_chars);

/* Adds @part, which it takes and which may be NULL, after @separator if @text is not empty. */
void ajul_text_append (GString *text, const char *separator, char *part);

/* "2:05". */
char *ajul_text_format_time (int seconds);

G_END_DECLS
