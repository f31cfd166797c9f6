#pragma once

/**
 * @file
 * What a roll notes down as it goes.
 */

#include "core/notation/node.h"

/** Further dice and steps of a roll are worked out, but not listed. */
#define LAB_ROLL_MAX_LISTED 20000

/** What became of a die. */
typedef enum
{
  LAB_FATE_REROLLED = 1 << 0, /**< The next die took its place. */
  LAB_FATE_EXPLODED = 1 << 1, /**< It brought the next die. */
  LAB_FATE_DROPPED = 1 << 2,  /**< It was not kept. */
  LAB_FATE_SUCCESS = 1 << 3,  /**< It was counted as a success. */
} LabFate;

/** A die that was thrown, or an item of a list. */
typedef struct
{
  const LabNode *term; /**< The term or the list that it belongs to. */
  gint64 face;         /**< What it showed. */
  LabFate fate;        /**< What became of it. */
} LabRolledDie;

/** The value of a node. Its parts come before it. */
typedef struct
{
  const LabNode *node; /**< Which. */
  gint64 value;        /**< What it gave. */
  guint first_die;     /**< How many dice were listed when it began. */
  guint end_die;       /**< How many when it ended. */
} LabRollStep;

/** The notes. */
typedef struct
{
  GArray *dice;       /**< LabRolledDie, in the order they were drawn. */
  GArray *steps;      /**< LabRollStep, for each node but the constants. */
  guint64 n_unlisted; /**< The dice beyond LAB_ROLL_MAX_LISTED. */
} LabWorking;
