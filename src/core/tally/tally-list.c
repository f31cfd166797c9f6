#include "core/tally/tally-list.h"

struct LabBook
{
  GPtrArray *tallies;
  guint open;
};

LabBook *
lab_book_new (LabTally *tally)
{
  LabBook *book = g_atomic_rc_box_new0 (LabBook);

  book->tallies = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_tally_unref);
  g_ptr_array_add (book->tallies, lab_tally_ref (tally));
  return book;
}

LabBook *
lab_book_ref (LabBook *book)
{
  return g_atomic_rc_box_acquire (book);
}

static void
clear_book (gpointer data)
{
  g_ptr_array_unref (((LabBook *) data)->tallies);
}

void
lab_book_unref (LabBook *book)
{
  g_atomic_rc_box_release_full (book, clear_book);
}

LabBook *
lab_book_open (const LabBook *book, guint index)
{
  LabBook *copy = lab_book_new (lab_book_get (book, 0));

  for (guint i = 1; i < book->tallies->len; i++)
    g_ptr_array_add (copy->tallies, lab_tally_ref (lab_book_get (book, i)));
  copy->open = index;
  return copy;
}

LabBook *
lab_book_add (const LabBook *book, LabTally *tally)
{
  LabBook *copy = lab_book_open (book, book->tallies->len);

  g_ptr_array_add (copy->tallies, lab_tally_ref (tally));
  return copy;
}

LabBook *
lab_book_replace (const LabBook *book, LabTally *tally)
{
  LabBook *copy = lab_book_open (book, book->open);

  g_assert (tally != NULL || book->tallies->len > 1);

  g_ptr_array_remove_index (copy->tallies, copy->open);
  if (tally != NULL)
    g_ptr_array_insert (copy->tallies, (int) copy->open, lab_tally_ref (tally));
  copy->open = MIN (copy->open, copy->tallies->len - 1);
  return copy;
}

guint
lab_book_get_length (const LabBook *book)
{
  return book->tallies->len;
}

guint
lab_book_get_open_index (const LabBook *book)
{
  return book->open;
}

LabTally *
lab_book_get (const LabBook *book, guint index)
{
  return g_ptr_array_index (book->tallies, index);
}

LabTally *
lab_book_get_open (const LabBook *book)
{
  return lab_book_get (book, book->open);
}
