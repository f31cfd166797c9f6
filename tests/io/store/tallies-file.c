#include "io/store/tallies-file.h"

#include "support/support.h"

static LabTallyList *
load (LabStoreStatus status)
{
  LabTallyList *list = NULL;
  g_auto (LabStoreState) state = lab_tallies_file_load (&list);

  g_assert_cmpint (state.status, ==, status);
  g_assert_cmpint (list != NULL, ==, status == LAB_STORE_OK || status == LAB_STORE_REPAIRED);
  return list;
}

/* Replaces a pattern in the list of tallies on the way. */
static void
copy_fixture (const char *pattern, const char *replacement)
{
  static const char order[] = "orders/0123456789abcdef0123456789abcdef";
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *list =
      read_file (g_test_get_filename (G_TEST_DIST, "fixtures", "version-1", "tallies.ini", NULL));
  g_autofree char *edited = g_regex_replace_literal (regex, list, -1, 0, replacement, 0, NULL);
  g_autofree char *list_path = lab_store_dup_path ("tallies.ini");
  g_autofree char *order_path = lab_store_dup_path (order);
  g_autofree char *bytes = NULL;
  gsize size;

  write_file (list_path, edited);
  write_file (order_path, "");
  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", "version-1", order, NULL),
                           &bytes, &size, NULL));
  g_assert_true (g_file_set_contents (order_path, bytes, (gssize) size, NULL));
}

static void
assert_is_fixture (const LabTallyList *list)
{
  const LabTally *tally = lab_tally_list_get_open (list);
  const LabBatch *batch = g_ptr_array_index (lab_tally_get_imports (tally), 0);
  guint n_rolls;
  const guint16 *order = lab_tally_get_order (tally, &n_rolls);

  g_assert_true (lab_tally_is_empty (lab_tally_list_get (list, 0)));
  g_assert_cmpstr (lab_tally_get_name (tally), ==, "<b>%s Würfel");
  g_assert_cmpmem (lab_tally_get_counts (tally), 32, ((guint64[]){ 12, 22, 37, 41 }), 32);
  g_assert_cmpmem (order, n_rolls * sizeof *order, ((guint16[]){ 3, 1, 4, 3 }), 8);
  g_assert_cmpstr (batch->source, ==, "group 1.csv");
  g_assert_cmpmem (g_bytes_get_data (batch->order, NULL), g_bytes_get_size (batch->order),
                   "\2\0\1\0\2\0", 6);
}

static void
test_version_1 (void)
{
  g_autoptr (LabTallyList) list = NULL;
  g_autoptr (LabTallyList) again = NULL;

  copy_fixture ("^", "");
  list = load (LAB_STORE_OK);
  assert_is_fixture (list);
  g_assert_true (lab_tallies_file_save (list, NULL));
  again = load (LAB_STORE_OK);
  assert_is_fixture (again);
}

/* Version 2 only adds the keys of a model. */
static void
test_version_2 (void)
{
  g_autoptr (LabTallyList) list = NULL;

  copy_fixture ("version=1", "version=2");
  list = load (LAB_STORE_OK);
  assert_is_fixture (list);
}

static void
test_undo_of_delete (void)
{
  g_autofree char *orders = lab_store_dup_path ("orders");
  g_autoptr (LabTallyList) list = NULL;
  g_autoptr (LabTallyList) without = NULL;
  g_autoptr (LabTallyList) again = NULL;
  g_autoptr (GDir) left = NULL;

  copy_fixture ("^", "");
  list = load (LAB_STORE_OK);
  without = lab_tally_list_replace (list, NULL);
  g_assert_true (lab_tallies_file_save (without, NULL));
  left = g_dir_open (orders, 0, NULL);
  g_assert_null (g_dir_read_name (left));

  g_assert_true (lab_tallies_file_save (list, NULL));
  again = load (LAB_STORE_OK);
  assert_is_fixture (again);
}

static void
test_roll_on_top_of_largest_count (void)
{
  g_autoptr (LabTally) tally = lab_tally_new ("Coin", 2);
  g_autoptr (LabTallyList) list = lab_tally_list_new (tally);
  g_autoptr (LabTallyList) again = NULL;

  lab_tally_set_count (tally, 1, LAB_TALLY_MAX_COUNT);
  lab_tally_add_roll (tally, 1);
  g_assert_true (lab_tallies_file_save (list, NULL));
  again = load (LAB_STORE_OK);
  g_assert_cmpuint (lab_tally_get_counts (lab_tally_list_get_open (again))[0], ==, 1000000000001);
}

/* The name of the group “Die 10” starts with that of “Die 1”. */
static void
test_ten_dice (void)
{
  g_autoptr (LabTallyList) list = NULL;
  g_autoptr (LabTallyList) again = NULL;

  for (guint i = 0; i < 10; i++)
    {
      g_autoptr (LabTally) tally = lab_tally_new ("Coin", 2);
      g_autoptr (LabBatch) batch = lab_batch_new ("a", 2, (guint64[]){ i, 1 }, NULL);
      g_autoptr (LabTallyList) before = list;

      lab_tally_add_import (tally, batch);
      list = before != NULL ? lab_tally_list_add (before, tally) : lab_tally_list_new (tally);
    }
  g_assert_true (lab_tallies_file_save (list, NULL));
  again = load (LAB_STORE_OK);
  for (guint i = 0; i < 10; i++)
    g_assert_cmpmem (lab_tally_get_counts (lab_tally_list_get (again, i)), 16,
                     ((guint64[]){ i, 1 }), 16);
}

/* The fixture has two dice, and each edit spoils at most one. */
static void
test_damaged (void)
{
  static const struct
  {
    const char *pattern;
    const char *replacement;
    guint n_kept;
  } cases[] = {
    { "open=2", "open=3", 2 },   { "sides=4", "sides=5", 1 }, { "order=3", "order=9", 1 },
    { "order=3", "order=x", 1 }, { "^source=P", "x=P", 2 },   { "sides=4", "sides4", 1 },
    { "^.*\\n\\z", "", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabTallyList) list = NULL;

      copy_fixture (cases[i].pattern, cases[i].replacement);
      list = load (LAB_STORE_REPAIRED);
      g_assert_cmpuint (lab_tally_list_get_length (list), ==, cases[i].n_kept);
    }
  copy_fixture ("sides=", "x=");
  load (LAB_STORE_SET_ASIDE);
  copy_fixture ("version=1", "version=4");
  load (LAB_STORE_NEWER);
}

static void
test_byte_order_mark (void)
{
  g_autoptr (LabTallyList) list = NULL;

  copy_fixture ("\\A", "\xef\xbb\xbf");
  list = load (LAB_STORE_OK);
  assert_is_fixture (list);
}

static void
test_model (void)
{
  g_autoptr (LabModel) model = lab_model_new (
      LAB_MODEL_BAG, "a;b:3,c", (const char *[]){ "a;b", "c", NULL }, (double[]){ 0.75, 0.25 });
  g_autoptr (LabTally) tally = lab_tally_new_against ("Bag", model, 2);
  g_autoptr (LabTallyList) list = lab_tally_list_new (tally);
  g_autoptr (LabTallyList) again = NULL;

  lab_tally_add_roll (tally, 2);
  g_assert_true (lab_tallies_file_save (list, NULL));
  again = load (LAB_STORE_OK);
  g_assert_cmpstrv (lab_tally_get_model (lab_tally_list_get_open (again))->names, model->names);
  g_assert_cmpfloat (lab_tally_get_chance (lab_tally_list_get_open (again), 2), ==, 0.25);
}

/* Two long orders with the same counts, which differ in the middle */
static LabTallyList *
make_twins (void)
{
  g_autoptr (LabTally) tally = lab_tally_new ("Coin", 2);

  for (guint i = 0; i < 2; i++)
    {
      guint16 *faces = g_new (guint16, 100000);
      g_autoptr (GBytes) order = g_bytes_new_take (faces, 200000);
      g_autoptr (LabBatch) batch = NULL;

      for (guint roll = 0; roll < 100000; roll++)
        faces[roll] = GUINT16_TO_LE (roll == 50001 + i ? 2 : 1);
      batch = lab_batch_new ("", 2, (guint64[]){ 99999, 1 }, order);
      g_assert_null (lab_tally_find_twin (tally, batch));
      lab_tally_add_import (tally, batch);
    }
  return lab_tally_list_new (tally);
}

static const LabBatch *
get_import (const LabTallyList *list, guint index)
{
  return lab_tally_get_imports (lab_tally_list_get_open (list))->pdata[index];
}

static void
test_orders (void)
{
  g_autoptr (LabTallyList) list = make_twins ();
  g_autoptr (LabTallyList) short_of_room = NULL;
  g_autoptr (LabTallyList) again = NULL;
  gboolean saved;

  if (!limit_file_size (5000))
    return;
  saved = lab_tallies_file_save (list, NULL);
  limit_file_size (-1);
  g_assert_true (saved);
  short_of_room = load (LAB_STORE_OK);
  g_assert_cmpuint (get_import (short_of_room, 1)->counts[0], ==, 99999);

  g_assert_true (lab_tallies_file_save (list, NULL));
  again = load (LAB_STORE_OK);
  for (guint i = 0; i < 2; i++)
    g_assert_true (g_bytes_equal (get_import (again, i)->order, get_import (list, i)->order));
}

int
main (int argc, char **argv)
{
  files_test_init (&argc, &argv);
  files_test_add ("/tallies-file/version-1", test_version_1);
  files_test_add ("/tallies-file/version-2", test_version_2);
  files_test_add ("/tallies-file/undo-of-delete", test_undo_of_delete);
  files_test_add ("/tallies-file/damaged", test_damaged);
  files_test_add ("/tallies-file/byte-order-mark", test_byte_order_mark);
  files_test_add ("/tallies-file/model", test_model);
  files_test_add ("/tallies-file/orders", test_orders);
  files_test_add ("/tallies-file/ten-dice", test_ten_dice);
  files_test_add ("/tallies-file/roll-on-top-of-largest-count", test_roll_on_top_of_largest_count);
  return files_test_run ();
}
