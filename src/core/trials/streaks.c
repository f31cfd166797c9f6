#include "core/trials/streaks.h"

#define EVERY_MARK G_GUINT64_CONSTANT (0x1111111111111111)
#define LOW_NIBBLES G_GUINT64_CONSTANT (0x0F0F0F0F0F0F0F0F)
#define EVERY_BYTE G_GUINT64_CONSTANT (0x0101010101010101)

G_STATIC_ASSERT (LAB_N_EVENTS == 4);

guint
lab_event_mark (guint sides, guint first, guint second)
{
  return (first == second) << LAB_EVENT_DOUBLES
         | (first == sides && second == sides) << LAB_EVENT_BOXCARS
         | (first == 1 && second == 1) << LAB_EVENT_SNAKE_EYES
         | (first + second == 7) << LAB_EVENT_SEVENS;
}

void
lab_streaks_append (LabStreaks *streaks, const LabStreaks *next)
{
  for (LabEvent event = 0; event < LAB_N_EVENTS; event++)
    {
      LabStreak *a = &streaks->events[event];
      const LabStreak *b = &next->events[event];

      a->consecutive += b->consecutive + (a->tail > 0 && b->head > 0);
      a->longest = MAX (MAX (a->longest, b->longest), a->tail + b->head);
      if (a->head == streaks->length)
        a->head += b->head;
      a->tail = b->tail == next->length ? a->tail + b->tail : b->tail;
    }
  streaks->length += next->length;
}

static gboolean
is_marked (const guint64 *packs, guint per_pack, guint roll, LabEvent event)
{
  return ((packs[roll / per_pack] >> (LAB_N_EVENTS * (per_pack - 1 - roll % per_pack) + event)) & 1)
         != 0;
}

/* Keeps a mark only where the roll before has it too, so that every run loses one roll.
 * Returns the union of the packs as they were. */
static guint64
shorten_runs (guint64 *packs, gsize n_packs, guint per_pack)
{
  guint top = LAB_N_EVENTS * (per_pack - 1);
  guint64 seen = packs[0];

  for (gsize i = n_packs - 1; i > 0; i--)
    {
      seen |= packs[i];
      packs[i] &= (packs[i] >> LAB_N_EVENTS) | (packs[i - 1] << top);
    }
  packs[0] &= packs[0] >> LAB_N_EVENTS;
  return seen;
}

static guint64
count_marks (const guint64 *packs, gsize n_packs, LabEvent event)
{
  /* Fifteen packs can be added before a four-bit sum overflows. */
  const gsize batch = 15;
  guint64 count = 0;

  for (gsize start = 0; start < n_packs; start += batch)
    {
      guint64 sums = 0;

      for (gsize i = start; i < MIN (start + batch, n_packs); i++)
        sums += (packs[i] >> event) & EVERY_MARK;
      count += (((sums & LOW_NIBBLES) + ((sums >> 4) & LOW_NIBBLES)) * EVERY_BYTE) >> 56;
    }
  return count;
}

void
lab_streaks_append_marks (LabStreaks *streaks, guint64 *packs, gsize n_packs, guint per_pack)
{
  LabStreaks next = { .length = n_packs * per_pack };
  guint64 seen;

  for (LabEvent event = 0; event < LAB_N_EVENTS; event++)
    {
      LabStreak *streak = &next.events[event];

      while (streak->head < next.length && is_marked (packs, per_pack, streak->head, event))
        streak->head++;
      while (streak->tail < next.length
             && is_marked (packs, per_pack, next.length - 1 - streak->tail, event))
        streak->tail++;
    }

  seen = shorten_runs (packs, n_packs, per_pack);
  for (LabEvent event = 0; event < LAB_N_EVENTS; event++)
    next.events[event].consecutive = count_marks (packs, n_packs, event);

  /* An event's longest run is the number of shortenings that it takes to wipe it out. */
  for (; seen != 0; seen = shorten_runs (packs, n_packs, per_pack))
    for (LabEvent event = 0; event < LAB_N_EVENTS; event++)
      next.events[event].longest += ((seen >> event) & EVERY_MARK) != 0;

  lab_streaks_append (streaks, &next);
}
