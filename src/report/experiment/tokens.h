/* How a kind looks as a coin's side, a marble or a node of a tree. */

#pragma once

#include "setup/experiment/experiment.h"

#define LAB_N_COLORS 10

typedef enum
{
  LAB_SUIT_NONE,
  LAB_SUIT_HEARTS,
  LAB_SUIT_CLUBS,
  LAB_SUIT_DIAMONDS,
  LAB_SUIT_SPADES
} LabSuit;

typedef struct
{
  guint color;
  char text[32]; /* Its number, or the start of its name, so that colour never stands alone */
  LabSuit suit;
  gboolean is_card; /* It has a rank too, and its text is its whole name */
} LabToken;

/* Of a name such as 10♥. */
LabSuit lab_tokens_find_card_suit (const char *name);

/* 0xRRGGBB */
guint32 lab_tokens_get_rgb (guint color);
const char *lab_tokens_get_color_name (guint color);

/* The colour that was chosen for the name, or that the name says, or else one for the index. */
guint lab_tokens_find_color (const LabExperimentSetup *setup, LabObject object, const char *name,
                             guint index);

/* For a kind that is renamed. It keeps its colour, unless its new name is one. */
void lab_tokens_keep_color (LabExperimentSetup *setup, LabObject object, const char *old,
                            const char *name, guint index);

LabToken lab_tokens_make (const LabExperimentSetup *setup, LabObject object, const LabKinds *kinds,
                          guint kind);
