/* The games' seeds are secret here too, so these tests hold for every seed. */

#include "io/store/store.h"
#include "support/window.h"

#include <glib/gstdio.h>

static gboolean
shows (const char *text)
{
  return strstr (shown_text (), text) != NULL;
}

static void
guess (int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  submit ("Your guess", text);
}

static guint
count_hands (const char *icon)
{
  g_autoptr (GPtrArray) widgets = list_widgets ();
  guint count = 0;

  for (guint i = 0; i < widgets->len; i++)
    {
      gpointer widget = g_ptr_array_index (widgets, i);

      count += GTK_IS_IMAGE (widget) && g_strcmp0 (gtk_image_get_icon_name (widget), icon) == 0
               && gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) == NULL;
    }
  return count;
}

static void
test_round (void)
{
  assert_shown ("You won 0 times.");
  press ("Rock");
  g_assert_true ((shows ("I chose rock. Tie!") && shows ("We tied 1 time."))
                 || (shows ("I chose paper. I win!") && shows ("You lost 1 time."))
                 || (shows ("I chose scissors. You win!") && shows ("You won 1 time.")));
  press ("Paper");
  assert_shown ("Round 2");
  press ("End Match");
  g_assert_null (find_button ("Rock"));
  activate ("page.move(0)");
  assert_shown ("Round 2");
  press ("Play Again");
  press ("Scissors");
  press ("Learner");
  assert_shown ("You won 0 times.\nYou lost 0 times.\nWe tied 0 times.");
  assert_shown ("The earlier match has ended.");
  for (int round = 0; round < 5; round++)
    press ("Rock");
  assert_shown ("I expected rock. That was only a hunch.");
  for (int round = 0; round < 5; round++)
    press ("Rock");
  assert_shown ("I went by the move that you have played most lately. That had been right in 8 of "
                "its last 8 tries.");
}

static void
test_records (void)
{
  press ("Learner");
  press ("Rock");
  press ("Reset");
  assert_shown ("Played\n0\n0\n");
  press ("Rock");
  activate ("page.undo");
  close_window ();
  open_window ("rps");
  assert_shown ("Played\n0\n2\n");
  assert_shown ("I choose purely at random.");
}

static void
test_newer_file (void)
{
  g_autofree char *path = lab_store_dup_path ("records.ini");
  g_autofree char *text = NULL;

  write_file (path, "[Chance Lab]\nversion=9\n");
  press ("Rock Paper Scissors");
  assert_shown ("from a newer version");
  press ("Rock");
  assert_shown ("Played\n1\n");
  gtk_window_close (the_window ());
  settle ();
  assert_shown ("Your latest changes are not saved.");
  close_window_by ("Quit Without Saving");
  text = read_file (path);
  g_assert_cmpstr (text, ==, "[Chance Lab]\nversion=9\n");
  open_window ("dice");
}

static void
test_cannot_save (void)
{
  g_autofree char *path = lab_store_dup_path ("records.ini");

  g_mkdir_with_parents (path, 0700);
  press ("Rock");
  wait_for ("Nothing can be saved");
  press ("Rock");
  press ("Rock");
  assert_shown ("Round 3");
  g_rmdir (path);
  lab_toast_retry (lab_page_get_toast (the_page ()));
  while (lab_toast_has_unsaved_work (lab_page_get_toast (the_page ())))
    settle ();
  close_window ();
  open_window ("rps");
  assert_shown ("Played\n3\n");
}

static void
test_easy (void)
{
  g_assert_true (
      gtk_widget_is_ancestor (gtk_window_get_focus (the_window ()), find_entry ("Your guess")));
  for (press ("3"); shows ("Correct! It took you 1 try."); press ("3"))
    press ("New Game");
  assert_shown ("3 is not correct.");
  guess (3);
  assert_shown ("You already guessed 3.\nYour guesses: 3\nTries used: 1. Tries left: unlimited.");
  guess (11);
  assert_shown ("from 1 to 10.");
  submit ("Your guess", "");
  submit ("Your guess", "five");
  press ("Hard");
  g_assert_true (
      gtk_widget_is_ancestor (gtk_window_get_focus (the_window ()), find_entry ("Your guess")));
  press ("Easy");
  assert_shown ("Tries used: 1.");

  for (int number = 1, tries = 1; !shows ("Correct!"); number++)
    {
      g_autofree char *won = g_strdup_printf ("It took you %d tries.", tries += number != 3);

      guess (number);
      g_assert_false (shows ("high") || shows ("low") || shows ("halving"));
      g_assert_cmpint (shows ("Correct!"), ==, shows (won));
    }
  g_assert_null (find_entry ("Your guess"));
}

static void
test_hard (void)
{
  int low = 1;
  int high = 100;

  press ("Hard");
  for (guess (1); shows ("Correct!"); guess (1))
    press ("New Game");
  for (int i = 0; i < 6; i++)
    {
      assert_shown ("1 is too low.");
      g_assert_false (shows ("already") || shows ("halving"));
      g_assert_true (gtk_widget_has_css_class (find_button ("1"), "used"));
      press ("1");
    }
  assert_shown ("This game is lost.\n1 is too low.\nThe number was ");
  assert_shown ("Your guesses: 1, 1, 1, 1, 1, 1, 1\nTries used: 7. Tries left: 0.");
  assert_shown ("What halving would have done");

  press ("New Game");
  while (!shows ("Correct! It took you"))
    {
      int middle = (low + high) / 2;

      guess (middle);
      if (shows ("is too high."))
        high = middle - 1;
      else
        low = middle + 1;
    }
}

static void
test_warmups (void)
{
  g_autofree char *stars = NULL;

  type_into ("From", "-7");
  submit ("To", "-8");
  assert_shown ("must not be larger");
  submit ("To", "-7");
  press ("Draw");
  assert_shown ("\nNumber\n1\n-7\n2\n-7\nDivision");

  submit ("Dividend", "-23");
  assert_shown ("-23 divided by 5 is -4, remainder -3.");
  submit ("Divisor", "0");
  assert_shown ("You cannot divide by 0");
  assert_not_shown ("remainder");

  submit ("Rows", "3");
  press ("Diamond");
  press ("Copy");
  stars = dup_clipboard ();
  g_assert_cmpstr (stars, ==, " *\n***\n *\n");
}

static void
test_hands (void)
{
  for (int round = 0; round < 12; round++)
    {
      press ("Rock");
      g_assert_cmpuint (count_hands ("lab-rock-symbolic"), ==, 1 + shows ("I chose rock."));
      g_assert_cmpuint (count_hands ("lab-paper-symbolic"), ==, shows ("I chose paper."));
    }
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/games/round", "rps", test_round);
  window_test_add ("/games/records", "rps", test_records);
  window_test_add ("/games/newer-file", "dice", test_newer_file);
  window_test_add ("/games/cannot-save", "rps", test_cannot_save);
  window_test_add ("/games/easy", "guess", test_easy);
  window_test_add ("/games/hard", "guess", test_hard);
  window_test_add ("/games/warmups", "warmups", test_warmups);
  window_test_add ("/games/hands", "rps", test_hands);
  return window_test_run ();
}
