/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Small messages. All their text is plain, never markup. */

void ajul_message_tell (GtkWindow *parent, const char *heading, const char *body);

/* Its responses are "cancel", the default, and "accept", which is destructive. */
AdwMessageDialog *ajul_message_new_question (GtkWindow *parent,
                                             const char *heading,
                                             const char *body,
                                             const char *accept_label);

G_END_DECLS
