#include "support/window.h"
#include "ui/views/table-view.h"

#include <glib/gstdio.h>

#include "io/store/store.h"

static void
paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), text);
  activate ("page.paste");
}

static void
test_tally (void)
{
  assert_shown ("Roll your die and tap what came up.");
  assert_shown ("At least 30 more rolls are needed.");
  press ("More Options");
  submit ("Name", "=1+1");
  press ("3");
  type_into ("Type a roll", "5");
  type_into ("Type a roll", "7");
  assert_shown ("“7” is out of range");
  wait_for ("Latest rolls: 3, 5\n");
  assert_not_shown ("Too few");
  press ("Test");
  wait_for ("It takes at least 28 more rolls.");
  press ("1");
  wait_for ("\n3 rolls\n");
  assert_not_shown ("Too few");

  submit ("Sides", "20");
  assert_shown ("cannot change its sides");
  press ("Clear");
  wait_for ("\n0 rolls\n");
  press ("Delete Die");
  activate ("page.undo");
  activate ("page.undo");
  activate ("page.undo");
  close_window ();
  open_window ("fair");
  assert_shown ("Latest rolls: 3, 5\n");

  show_table ("Summary");
  activate ("export.copy-table");
  wait_for ("copied");
  {
    g_autofree char *text = dup_clipboard ();

    assert_contains (text, "Name\t'=1+1\n");
  }
}

static void
test_typed_counts (void)
{
  g_autoptr (GPtrArray) widgets = NULL;
  int n_typed = 0;

  show_table (NULL);
  widgets = list_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = g_ptr_array_index (widgets, i);

      if (GTK_IS_ENTRY (widget) && gtk_widget_has_css_class (gtk_widget_get_parent (widget), "row"))
        {
          gtk_editable_set_text (GTK_EDITABLE (widget), n_typed++ == 0 ? "1e2" : "10");
          g_signal_emit_by_name (widget, "activate");
        }
    }
  wait_for ("\n150 rolls\n");
  press ("Test");
  wait_for ("Face 1 came up 300% more often than expected.");
}

static void
test_import (void)
{
  paste ("red,blue\n1,3\n4,3\n3,4\n4,1\n1,3\n");
  wait_for ("Several columns could hold the data: red, blue.");
  choose ("Column", "blue");
  wait_for ("5 rolls of a d4, from the column blue.");
  submit ("Sides", "6");
  wait_for ("5 rolls of a d6");
  press ("Add to “Die 1”");
  wait_for ("Too few rolls to tell");

  paste ("Face;Count\n1;1\n2;0\n3;3\n4;1\n5;0\n6;0\n");
  wait_for ("already imported");
  press ("Add to “Die 1”");
  wait_for ("\n10 rolls\n");
  press ("More Options");
  press ("Remove “Pasted text”");
  wait_for ("\n5 rolls\n");
}

static void
test_readings (void)
{
  paste ("Die,Result\nred,6\nred,5\nblue,6\nred,6\nblue,1\n");
  wait_for ("names several dice");
  g_assert_false (gtk_widget_get_sensitive (find_button ("Add as a New Die")));
  gtk_widget_activate (
      find_named ("2 rolls of a d6, from the column Result. Only rows with “Die=blue” count."));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_entry ("Only rows with"))), ==,
                   "Die=blue");
  submit ("Only rows with", "Die=red; Result=6");
  wait_for ("Only rows with “Result=6” count.");
  press ("Add as a New Die");
  wait_for ("\n2 rolls\n");
}

static void
test_separator (void)
{
  paste ("Würfel 1;4\nWürfel 2;3\nWürfel 1;3\n");
  wait_for ("3 rolls of a d4");
  assert_not_shown ("Encoding");
  choose ("Separator", "None");
  wait_for ("No rolls were found.");
}

static void
test_drop (void)
{
  g_autofree char *path = scratch_path ("&amp;%s.txt");
  gpointer target = find_controller (GTK_WIDGET (the_page ()), GTK_TYPE_DROP_TARGET);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean is_taken = FALSE;

  write_file (path, "20\n13\n17\n");
  g_value_take_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST),
                      g_slist_append (g_slist_append (NULL, g_file_new_for_path (path)),
                                      g_file_new_for_uri ("nowhere://far/away.csv")));
  g_signal_emit_by_name (target, "drop", &value, 1.0, 1.0, &is_taken);
  g_assert_true (is_taken);
  wait_for ("3 rolls of a d20");
  press ("Add as a New Die");
  wait_for ("“&amp;%s.txt”");
  wait_for ("not on this computer");
}

static void
test_example (void)
{
  activate ("page.example(0)");
  wait_for ("\n20000 rolls\n");
  show_table (NULL);
  wait_for ("p: 1.74e-56");
  assert_shown ("Face 6 came up 18% more often");
  assert_not_shown ("Face 1 came up");
}

static void
test_keys (void)
{
  gpointer keys = find_controller (GTK_WIDGET (the_page ()), GTK_TYPE_EVENT_CONTROLLER_KEY);
  g_autoptr (GtkShortcutAction) undo = gtk_named_action_new ("text.undo");
  gboolean is_handled = FALSE;

  gtk_widget_grab_focus (find_button ("Test"));
  g_signal_emit_by_name (keys, "key-pressed", GDK_KEY_KP_4, 0, 0, &is_handled);
  wait_for ("Latest rolls: 4\n");

  /* The field has the focus now, and must leave Ctrl+Z to the page. */
  g_assert_true (GTK_IS_TEXT (gtk_window_get_focus (the_window ())));
  g_assert_false (
      gtk_shortcut_action_activate (undo, 0, gtk_window_get_focus (the_window ()), NULL));
}

static void
test_groups (void)
{
  paste ("Group,Heads,Tails\nAl,12,8\nBo,9,11\nCy,14,6\n");
  wait_for ("Add as a New Die");
  wait_for ("3 groups");
  press ("Add as a New Die");
  wait_for ("equally likely");
  press ("More Options");
  assert_shown ("58.3%");
  assert_shown ("one group in twenty");
}

static void
test_typed_name_is_kept (void)
{
  press ("More Options");
  gtk_widget_grab_focus (find_entry ("Name"));
  type_into ("Name", "Wooden");
  close_window ();
  open_window ("fair");
  assert_shown ("Wooden");
}

static void
test_typed_count_outlives_its_row (void)
{
  GtkWidget *entry;
  GtkWidget *view;

  show_table (NULL);
  entry = find_named ("Frequency (Face: 6)");
  view = gtk_widget_get_ancestor (entry, LAB_TYPE_TABLE_VIEW);
  gtk_widget_grab_focus (entry);
  gtk_editable_set_text (GTK_EDITABLE (entry), "77");
  gtk_widget_set_valign (view, GTK_ALIGN_START);
  wait_for ("\n77 rolls\n");
  g_assert_false (gtk_widget_get_mapped (entry));
}

/* The fault is a leak, which shows when the window closes. */
static void
test_hidden_twice (void)
{
  GtkWidget *button = find_button ("More Options");

  press ("More Options");
  gtk_widget_grab_focus (find_entry ("Name"));
  for (int i = 0; i < 3; i++)
    g_signal_emit_by_name (button, "clicked");
  g_assert_null (gtk_window_get_focus (the_window ()));
}

static void
test_double_delete (void)
{
  activate ("page.new");
  press ("New Die");
  wait_for ("Die 3");
  try_activate ("page.delete");
  try_activate ("page.delete");
  close_window ();
  open_window ("fair");
  assert_shown ("Die 2");
  assert_not_shown ("Die 3");
}

static void
test_full_disk (void)
{
  g_autofree char *path = lab_store_dup_path ("tallies.ini");

  /* A folder in its place fails every save. */
  g_mkdir_with_parents (path, 0700);
  press ("3");
  wait_for ("Nothing can be saved");
  gtk_window_close (the_window ());
  wait_for ("Quit Without Saving");
  g_rmdir (path);
  g_usleep (2 * G_TIME_SPAN_SECOND);
  lab_toast_retry (lab_page_get_toast (the_page ()));
  while (lab_toast_has_unsaved_work (lab_page_get_toast (the_page ())))
    settle ();
  close_window ();
  open_window ("fair");
  assert_shown ("Latest rolls: 3\n");
}

static void
test_name_of_coin (void)
{
  press ("More Options");
  choose ("Test against", "A fair coin");
  wait_for ("\nTally 1\n");
  choose ("Test against", "A fair die");
  wait_for ("\nDie 1\n");
  submit ("Name", "Die 1 b");
  choose ("Test against", "A fair coin");
  wait_for ("Heads");
  assert_shown ("\nDie 1 b\n");
}

static void
test_name_then_other_die (void)
{
  activate ("page.new");
  type_into ("Name", "Wooden");
  wait_for ("Die 2");
  press ("Die 1");
  wait_for ("\nDie 1\nWooden\n");
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/fair/tally", "fair", test_tally);
  window_test_add ("/fair/typed-counts", "fair", test_typed_counts);
  window_test_add ("/fair/import", "fair", test_import);
  window_test_add ("/fair/readings", "fair", test_readings);
  window_test_add ("/fair/separator", "fair", test_separator);
  window_test_add ("/fair/drop", "fair", test_drop);
  window_test_add ("/fair/example", "fair", test_example);
  window_test_add ("/fair/keys", "fair", test_keys);
  window_test_add ("/fair/groups", "fair", test_groups);
  window_test_add ("/fair/typed-name-is-kept", "fair", test_typed_name_is_kept);
  window_test_add ("/fair/typed-count-outlives-its-row", "fair", test_typed_count_outlives_its_row);
  window_test_add ("/fair/hidden-twice", "fair", test_hidden_twice);
  window_test_add ("/fair/double-delete", "fair", test_double_delete);
  window_test_add ("/fair/full-disk", "fair", test_full_disk);
  window_test_add ("/fair/name-of-coin", "fair", test_name_of_coin);
  window_test_add ("/fair/name-then-other-die", "fair", test_name_then_other_die);
  return window_test_run ();
}
