/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stddef.h>

#include "eval/take-inputs.h"

/* The net has three parts. The tower makes a portrait of one board, which can be cached: a search
 * meets far fewer boards than positions. The small head is run for each seat, on its own portrait,
 * those of the others and the table, and tells how the game will end for it. The policy rates the
 * takes of the seat to move.
 *
 * All of it is integers, so every processor gives the same values.
 */

enum {
  MASTER_NET_VERSION = 2,

  MASTER_TOWER_WIDTH = 256,
  MASTER_HEAD_WIDTH = 64,
  MASTER_HIDDEN_WIDTH = 32,
  MASTER_POLICY_WIDTH = 32,
  MASTER_N_HEAD_ROUNDS = 5,
  MASTER_N_HEADS = 2 * MASTER_N_HEAD_ROUNDS,

  MASTER_ACTIVATION_ONE = 512,
  MASTER_WEIGHT_SHIFT = 10,
  MASTER_POINT = 64, /* a point, in the outputs and in every value made from them */
  MASTER_NAT = 64,   /* in ratings: a move that has so much more is e times as likely */
};

/* The parts of a portrait, each as wide as the head. */
enum {
  MASTER_PART_OWN,    /* for the head of its seat */
  MASTER_PART_SHOWN,  /* for the heads of all seats */
  MASTER_PART_TASTES, /* for the policy; see take-inputs.h */
  MASTER_N_PARTS,
};

/* What the head tells of a seat. */
enum {
  MASTER_OUTPUT_POINTS,    /* that are to come, beyond the worth of its board */
  MASTER_OUTPUT_TILT,      /* its chance of winning, beyond what its points give it */
  MASTER_OUTPUT_SHARPNESS, /* how surely a lead wins */
  MASTER_N_OUTPUTS,
};

typedef struct {
  _Alignas(64) int16_t parts[MASTER_N_PARTS][MASTER_HEAD_WIDTH];
} MasterPortrait;

/* A dense layer keeps the weights of two neighbouring inputs side by side, as the processors'
 * multiply-and-add instructions want them.
 */
typedef struct {
  _Alignas(64) int16_t board_rows[MASTER_N_BOARD_INPUTS][MASTER_TOWER_WIDTH];
  int16_t portrait[MASTER_N_PARTS][MASTER_TOWER_WIDTH / 2][MASTER_HEAD_WIDTH][2];
  int16_t table_rows[MASTER_N_TABLE_INPUTS][MASTER_HEAD_WIDTH];
  int16_t hidden[MASTER_N_HEADS][MASTER_HEAD_WIDTH / 2][MASTER_HIDDEN_WIDTH][2];
  int16_t hidden_biases[MASTER_N_HEADS][MASTER_HIDDEN_WIDTH];
  int16_t outputs[MASTER_N_HEADS][MASTER_N_OUTPUTS][MASTER_HIDDEN_WIDTH];
  int16_t take_rows[MASTER_N_TAKE_INPUTS][MASTER_POLICY_WIDTH];
  int16_t rating[MASTER_POLICY_WIDTH];
} MasterNet;

/* Each round has a head for during its takes, and one for after them. */
static inline int
master_head_for (const MasterContext *context, bool takes_are_done)
{
  return 2 * master_at_most (context->round, MASTER_N_HEAD_ROUNDS - 1) + takes_are_done;
}

/* A file of weights is "AjulNet", the version as a byte, then MasterNet in little-endian order. */
enum {
  MASTER_NET_HEADER_SIZE = 8,
  MASTER_NET_FILE_SIZE = MASTER_NET_HEADER_SIZE + sizeof (MasterNet),
};

/* Fails if the bytes are not weights of this version. */
bool master_net_read (MasterNet *net, const uint8_t *bytes, size_t size);

void master_net_write (const MasterNet *net, uint8_t bytes[MASTER_NET_FILE_SIZE]);
