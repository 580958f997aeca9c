/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A grey wall on which no row can ever be completed. Seat 1 is to take the last tile of round 8. */
#define STUCK_POSITION                                                                             \
  "grey 8 1 1 C/-/-/-/-/- 14,12,9,12,12 0,0,0,0,0 "                                                \
  "60:-/-/-/-/-:CEB.D/ED.AC/D.CEB/.CDBA/BA.CE:- 55:-/-/-/-/-:CEB.D/ED.AC/D.CEB/.CDBA/BA.CE:*"
