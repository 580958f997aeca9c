/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

enum { CONSOLE_WIDTH = 80 };

/* How many columns of a terminal @text takes. It must hold no control characters. */
int console_text_width (const char *text);

/* @text made safe, and cut short with an ellipsis if it is wider than @width. */
char *console_text_fit (const char *text, int width);

/* Prints the lines of @text made safe, and broken at spaces to fit CONSOLE_WIDTH. */
void console_print_wrapped (const char *text);
void console_print_indented (int indent, const char *text);

/* Whether standard output is a terminal whose user wants colour. */
gboolean console_wants_colour (void);

G_END_DECLS
