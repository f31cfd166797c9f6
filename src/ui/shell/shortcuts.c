#include "ui/shell/shortcuts-private.h"

#include <glib/gi18n.h>

const LabShortcut lab_shortcuts[] = {
  { N_ ("General"), N_ ("Help for this page"), "win.help", { "F1" } },
  { NULL, N_ ("Keyboard Shortcuts"), "win.shortcuts", { "<Control>question" } },
  { NULL, N_ ("Main Menu"), NULL, { "F10" } },
  { NULL, N_ ("Copy Chart"), "export.copy-chart", { "<Control><Shift>c" } },
  { NULL, N_ ("Copy Table"), "export.copy-table", { "<Control>e" } },
  { NULL, N_ ("Cancel, or stop presenting"), "page.cancel", { "Escape" } },
  { NULL, N_ ("Undo"), "page.undo", { "<Control>z" } },
  { NULL, N_ ("Redo"), "page.redo", { "<Control><Shift>z", "<Control>y" } },
  { NULL, N_ ("Quit"), "app.quit", { "<Control>q", "<Control>w" } },

  { N_ ("Presenting"), N_ ("Present"), "win.present", { "F5" } },
  { NULL, N_ ("Next or earlier step"), NULL, { "Page_Down", "Page_Up" } },
  { NULL, N_ ("Show Answer"), "lesson.answer", { "F6" } },
  { NULL, N_ ("Theory"), "win.theory", { "<Control>h" } },
  { NULL, N_ ("Zoom In"), "win.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { NULL, N_ ("Zoom Out"), "win.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { NULL, N_ ("Normal Size"), "win.zoom-reset", { "<Control>0", "<Control>KP_0" } },
  { NULL, N_ ("Full Screen"), "win.fullscreen", { "F11" } },
  { NULL, N_ ("Step through a chart"), NULL, { "Left", "Right" } },
  { NULL, N_ ("Step through a table"), NULL, { "Up", "Down" } },

  { N_ ("Rolling"), N_ ("Roll"), "page.roll", { "<Control>r" } },
  { NULL, N_ ("Play or pause"), "page.play", { "<Control>k" } },
  { NULL, N_ ("Clear"), "page.clear", { "<Control>l" } },
  { NULL, N_ ("Go to Roll"), "win.go-to-roll", { "<Control>g" } },
  { NULL, N_ ("Test"), "page.test", { "<Control>t" } },

  { N_ ("Fair Die?"), N_ ("Import Rolls"), "page.import", { "<Control>o" } },
  { NULL, N_ ("Paste"), "page.paste", { "<Control>v" } },

  /* Ctrl+O gets here on the pages that import nothing. */
  { N_ ("Lessons"), N_ ("Open Lesson"), "lesson.open", { "<Control>o" } },
  { NULL, N_ ("Save Lesson"), "lesson.save", { "<Control>s" } },
  { NULL, N_ ("Print Worksheet"), "lesson.print", { "<Control>p" } },
  { N_ ("Games"), N_ ("Rock"), "page.move(0)", { "r", "1", "KP_1" } },
  { NULL, N_ ("Paper"), "page.move(1)", { "p", "2", "KP_2" } },
  { NULL, N_ ("Scissors"), "page.move(2)", { "s", "3", "KP_3" } },
  { NULL, N_ ("Start a new game, or add a new die"), "page.new", { "<Control>n" } },
  { NULL },
};

char *
lab_shortcuts_dup_page_key (guint index)
{
  return g_strdup_printf ("<Control>%u", index + 1);
}

static gboolean
is_for_page (const LabShortcut *shortcut)
{
  return shortcut->action != NULL
         && (g_str_has_prefix (shortcut->action, "page.")
             || g_str_has_prefix (shortcut->action, "lesson."));
}

void
lab_shortcuts_set_accels (GtkApplication *application)
{
  for (const LabShortcut *shortcut = lab_shortcuts; shortcut->description != NULL; shortcut++)
    if (shortcut->action != NULL && !is_for_page (shortcut))
      gtk_application_set_accels_for_action (application, shortcut->action, shortcut->keys);

  for (guint i = 0; lab_pages[i] != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("win.page::", lab_pages[i]->id, NULL);
      g_autofree char *key = lab_shortcuts_dup_page_key (i);

      gtk_application_set_accels_for_action (application, action, (const char *[]){ key, NULL });
    }
}

/* The digit that the key gives with Shift, as the top row does on a French keyboard; or 0. */
static guint
find_digit (GdkEvent *event)
{
  g_autofree guint *keyvals = NULL;
  g_autofree GdkKeymapKey *keys = NULL;
  int length = 0;

  gdk_display_map_keycode (gdk_event_get_display (event), gdk_key_event_get_keycode (event), &keys,
                           &keyvals, &length);
  for (int i = 0; i < length; i++)
    if (keys[i].level == 1 && keys[i].group == (int) gdk_key_event_get_layout (event)
        && keyvals[i] >= GDK_KEY_0 && keyvals[i] <= GDK_KEY_9)
      return keyvals[i];
  return 0;
}

/* GTK matches a Latin shortcut on another script's layout only if a Latin layout is installed too.
 * This goes by where the letter lies on a US keyboard. */
static guint
find_latin_letter (GdkEvent *event)
{
  static const struct
  {
    guint first_keycode;
    const char *letters;
  } rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };
  gunichar typed = gdk_keyval_to_unicode (gdk_key_event_get_keyval (event));
  guint keycode = gdk_key_event_get_keycode (event);

  if (!g_unichar_isalpha (typed) || g_unichar_get_script (typed) == G_UNICODE_SCRIPT_LATIN)
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode - rows[i].first_keycode < strlen (rows[i].letters))
      return rows[i].letters[keycode - rows[i].first_keycode];
  return 0;
}

static gboolean
is_pressed (const char *key, GdkEvent *event)
{
  GdkModifierType held =
      gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ();
  GdkModifierType modifiers;
  guint keyval;

  gtk_accelerator_parse (key, &keyval, &modifiers);
  if (modifiers == 0 && held == GDK_SHIFT_MASK
      && keyval == gdk_keyval_to_lower (gdk_key_event_get_keyval (event)))
    return TRUE;
  return gdk_key_event_matches (event, keyval, modifiers) != GDK_KEY_MATCH_NONE
         || (modifiers == held
             && (keyval == find_latin_letter (event) || keyval == find_digit (event)));
}

gboolean
lab_shortcuts_activate (GtkWidget *page, GdkEvent *key_event)
{
  for (guint i = 0; lab_pages[i] != NULL; i++)
    {
      g_autofree char *key = lab_shortcuts_dup_page_key (i);

      if (is_pressed (key, key_event))
        return gtk_widget_activate_action (page, "win.page", "s", lab_pages[i]->id);
    }
  for (const LabShortcut *shortcut = lab_shortcuts; shortcut->description != NULL; shortcut++)
    for (const char *const *key = shortcut->keys; shortcut->action != NULL && *key != NULL; key++)
      {
        g_autofree char *name = NULL;
        g_autoptr (GVariant) target = NULL;

        if (is_pressed (*key, key_event)
            && g_action_parse_detailed_name (shortcut->action, &name, &target, NULL)
            && gtk_widget_activate_action_variant (page, name, target))
          return TRUE;
      }
  return FALSE;
}
