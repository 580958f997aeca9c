/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-door.h"
#include "net/host/ajul-host.h"

G_BEGIN_DECLS

/* A guest or a spectator who is connected. */
typedef struct {
  AjulHost *host;
  AjulLink *link;
  int seat; /* RULES_NO_SEAT for a spectator */
} AjulVisitor;

struct _AjulHost {
  AjulActor parent_instance;

  AjulRuntime *runtime;
  AjulHostKeys *keys;
  AjulDoor *door;
  AjulAdvert *advert;
  GListStore *knocks;

  /* ajul-host-visitors.c */
  GPtrArray *visitors;
  AjulVisitor *seated[RULES_MAX_SEATS];
  AjulName names[RULES_MAX_SEATS];    /* of those seated */
  gint64 guests_due[RULES_MAX_SEATS]; /* until when one who dropped out may be coming back */
  gint64 spectators_due;
  AjulLink *replaced[RULES_MAX_SEATS]; /* still saying so; one at most, to bound the sockets */

  /* ajul-host-feed.c */
  const AjulNode *node; /* the last that was sent */
  GBytes *seats;        /* the last report */
  guint seats_timer;
  GBytes *record; /* once the game has ended */
  guint record_timer;
  gint64 record_sent_at; /* 0 until then */
  guint finish_timer;
  gboolean finished;
};

void ajul_host_changed (AjulHost *self);

void ajul_host_admit (AjulHost *self, AjulCaller *caller, const AjulGuestMessage *hello);
void ajul_host_expect_visitors (AjulHost *self);
void ajul_host_reserve_seat (AjulHost *self, int seat, const char *name);
void ajul_host_keep_seat (AjulHost *self, int seat);
void ajul_host_remove_visitor (AjulHost *self, AjulVisitor *visitor);

void ajul_host_follow (AjulHost *self);
void ajul_host_catch_up (AjulHost *self, AjulVisitor *visitor);
void ajul_host_report_seats (AjulHost *self);
void ajul_host_paused_changed (AjulHost *self);
void ajul_host_held_changed (AjulHost *self);
void ajul_host_check_finished (AjulHost *self);
void ajul_host_stop_feed (AjulHost *self);

G_END_DECLS
