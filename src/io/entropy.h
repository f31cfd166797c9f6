/* Fresh seeds. The core never draws any itself. */
#pragma once

#include <glib.h>

/* A seed of at most nine digits, which a class can copy from the board. */
guint64 lab_entropy_short_seed (void);

/* A seed of 64 bits, for games, which never show it. */
guint64 lab_entropy_secret_seed (void);
