/* Fresh seeds. The core never draws any itself. */
#pragma once

#include "core/base/random.h"

/* A seed of at most nine digits, which a class can copy from the board. */
guint64 lab_entropy_short_seed (void);

/* A source with a seed of 64 bits, which is never shown. */
LabRandom lab_entropy_for_game (void);
