#include "ui/kit/page.h"

#include "setup/text.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/views/view.h"

typedef struct
{
  LabReport *report;
  LabToast *toast;
  GSettings *settings;
  GHashTable *setups;
  LabStep *step; /* What it shows, which its widgets change */
  GtkWidget *chart_card;
  GtkViewport *viewport;
  GSimpleActionGroup *actions;
  gboolean hides_expected;

  LabWorkspace *own;
  LabWorkspace *workspace; /* That, or a lesson's */
  gboolean has_flaw;
  guint commit_source;
  LabTyping typing;
} LabPagePrivate;

static void lab_page_buildable_init (GtkBuildableIface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (LabPage, lab_page, GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (LabPage)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                             lab_page_buildable_init))

static GtkBuildableIface *parent_buildable;

enum
{
  PROP_TOAST = 1,
  PROP_SETTINGS,
  PROP_SETUPS
};

static guint refreshed_signal;

gboolean
lab_page_shows_any_step (LabPage *self)
{
  return LAB_PAGE_GET_CLASS (self)->shows_any_step;
}

static gboolean
on_idle (gpointer self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  priv->commit_source = 0;
  /* A lesson's workspace goes with the window. */
  if (gtk_widget_get_root (self) != NULL)
    lab_page_commit (self);
  return G_SOURCE_REMOVE;
}

/* One change can take several calls, and only its end is a state to come back to. */
static void
commit_soon (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  if (priv->step != NULL && priv->commit_source == 0)
    priv->commit_source = g_idle_add_full (G_PRIORITY_HIGH, on_idle, self, NULL);
}

void
lab_page_refresh (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  g_clear_pointer (&priv->report, lab_report_unref);
  priv->report = LAB_PAGE_GET_CLASS (self)->build_report (self);
  if (priv->hides_expected)
    lab_report_hide_theory (priv->report);
  lab_view_show_all (GTK_WIDGET (self), priv->report);
  commit_soon (self);
  g_signal_emit (self, refreshed_signal, 0);
}

void
lab_page_focus_main (LabPage *self)
{
  LabPageClass *klass = LAB_PAGE_GET_CLASS (self);

  lab_widget_focus (klass->get_main_control != NULL ? klass->get_main_control (self)
                                                    : GTK_WIDGET (self));
}

void
lab_page_add_actions (LabPage *self, const GActionEntry *entries, int n_entries, gpointer user_data)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  if (priv->actions == NULL)
    {
      priv->actions = g_simple_action_group_new ();
      gtk_widget_insert_action_group (GTK_WIDGET (self), "page", G_ACTION_GROUP (priv->actions));
    }
  g_action_map_add_action_entries (G_ACTION_MAP (priv->actions), entries, n_entries, user_data);
}

void
lab_page_enable_action (LabPage *self, const char *name, gboolean is_enabled)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (priv->actions), name)),
      is_enabled);
}

gboolean
lab_page_hides_expected (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  return priv->hides_expected;
}

void
lab_page_set_hides_expected (LabPage *self, gboolean hides_expected)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  priv->hides_expected = hides_expected;
  if (priv->step != NULL)
    priv->step->hides_expected = hides_expected;
  lab_page_refresh (self);
}

LabReport *
lab_page_get_report (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  return priv->report;
}

void
lab_page_announce (LabPage *self, ...)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *id;
  va_list ids;

  va_start (ids, self);
  while ((id = va_arg (ids, const char *)) != NULL)
    {
      const LabPart *part = lab_report_find_sentence (lab_page_get_report (self), id);

      if (part != NULL)
        g_string_append_printf (text, "%s\n", part->sentence);
    }
  va_end (ids);
  lab_announce (self, g_strchomp (text->str));
}

LabToast *
lab_page_get_toast (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  return priv->toast;
}

GSettings *
lab_page_get_settings (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  return priv->settings;
}

gpointer
lab_page_get_setup (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  return priv->step != NULL ? priv->step->setup : NULL;
}

LabStep *
lab_page_get_step (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  return priv->step;
}

LabSetup *
lab_page_dup_working_setup (LabPage *self, const LabSetupKind *kind)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);
  const char *text = g_hash_table_lookup (priv->setups, kind);
  g_autofree char *key = g_strconcat (kind->id, "-setup", NULL);
  g_autofree char *stored = g_settings_get_string (priv->settings, key);
  LabSetup *setup = lab_setup_from_text (kind, text != NULL ? text : stored);

  return setup != NULL ? setup : lab_setup_new (kind);
}

void
lab_page_keep_setup (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);
  g_autofree char *key = g_strconcat (priv->step->setup->kind->id, "-setup", NULL);
  char *text;

  commit_soon (self);
  if (lab_page_shows_any_step (self) || lab_setup_check (priv->step->setup) != NULL)
    return;
  text = lab_setup_to_text (priv->step->setup);
  g_hash_table_insert (priv->setups, (gpointer) priv->step->setup->kind, text);
  if (!lab_page_is_borrowed (self))
    g_settings_set_string (priv->settings, key, text);
}

gboolean
lab_page_is_borrowed (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  return priv->workspace != priv->own;
}

const char *
lab_page_get_chart (LabPage *self)
{
  g_autofree char *id = NULL;

  g_object_get (lab_page_get_chart_card (self), "chart", &id, NULL);
  return g_intern_string (id);
}

static void
on_chart_changed (LabPage *self)
{
  if (LAB_PAGE_GET_CLASS (self)->setup_kind == NULL)
    return;
  lab_page_get_step (self)->view.chart = lab_page_get_chart (self);
  commit_soon (self);
}

void
lab_page_set_chart_card (LabPage *self, GtkWidget *card)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  priv->chart_card = card;
  g_signal_connect_object (card, "notify::chart", G_CALLBACK (on_chart_changed), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
lab_page_get_chart_card (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  return priv->chart_card;
}

LabWorkspace *
lab_page_get_workspace (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  return priv->workspace;
}

gboolean
lab_page_has_flaw (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  return priv->has_flaw;
}

static LabStep *
dup_step (LabPage *self, gboolean *has_flaw)
{
  LabPageClass *klass = LAB_PAGE_GET_CLASS (self);
  LabStep *step = lab_step_copy (lab_page_get_step (self));

  *has_flaw = !klass->shows_any_step && lab_setup_check (step->setup) != NULL;
  if (*has_flaw)
    {
      g_autoptr (LabSetup) flawed = step->setup;

      step->setup = lab_page_dup_working_setup (self, flawed->kind);
      step->setup->seed = flawed->seed;
    }
  *has_flaw |= klass->has_flaw != NULL && klass->has_flaw (self);
  return step;
}

LabStep *
lab_page_dup_step (LabPage *self)
{
  return dup_step (self, &(gboolean){ FALSE });
}

void
lab_page_commit (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);
  g_autoptr (LabStep) step = NULL;
  gboolean is_change = FALSE;

  g_return_if_fail (priv->step != NULL);

  g_clear_handle_id (&priv->commit_source, g_source_remove);
  if (priv->workspace == NULL && (priv->own != NULL || lab_page_shows_any_step (self)))
    return;
  step = dup_step (self, &priv->has_flaw);
  if (priv->workspace == NULL)
    priv->workspace = priv->own =
        lab_workspace_new (lab_lesson_new (g_steal_pointer (&step)), LAB_ORIGIN_PAGE);
  /* A flaw that took the trials away must not take them from the step too. */
  else if (!priv->has_flaw || step->n_done > 0
           || step->setup->kind != lab_workspace_get_step (priv->workspace)->setup->kind)
    {
      LabTyping typing = priv->typing;

      is_change = lab_workspace_take_step (priv->workspace, g_steal_pointer (&step),
                                           lab_widget_is_typing_on (self, &typing));
      if (is_change)
        priv->typing = typing;
    }
  g_signal_emit_by_name (self, "committed", is_change);
}

void
lab_page_follow (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);
  const LabStep *step = lab_workspace_get_step (priv->workspace);

  if (lab_page_shows_any_step (self))
    {
      lab_step_unref (priv->step);
      priv->step = lab_step_copy (step);
    }
  g_return_if_fail (step->setup->kind == priv->step->setup->kind);
  priv->has_flaw = FALSE;
  priv->typing = (LabTyping){ 0 };
  lab_setup_assign (priv->step->setup, step->setup);
  lab_setup_set_text (&priv->step->prediction, step->prediction);
  lab_setup_set_text (&priv->step->response, step->response);
  lab_step_view_clear (&priv->step->view);
  priv->step->view = lab_step_view_copy (&step->view);
  g_object_set (priv->chart_card, "chart", step->view.chart, NULL);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (priv->actions), "shares")),
      g_variant_new_boolean (step->view.shows_shares));
  LAB_PAGE_GET_CLASS (self)->show_step (self, step->n_done);
  lab_page_keep_setup (self);
  lab_page_refresh (self);
}

static void
set_workspace (LabPage *self, LabWorkspace *workspace)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  if (!lab_page_is_borrowed (self))
    lab_page_commit (self);
  priv->workspace = workspace != NULL ? workspace : priv->own;
}

void
lab_page_enter (LabPage *self, LabWorkspace *workspace)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);
  set_workspace (self, workspace);
  if (LAB_PAGE_GET_CLASS (self)->enter != NULL)
    LAB_PAGE_GET_CLASS (self)->enter (self);
  lab_page_follow (self);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (priv->viewport)), 0);
}

void
lab_page_lend (LabPage *self, LabWorkspace *workspace)
{
  set_workspace (self, workspace);
  lab_page_commit (self);
}

void
lab_page_leave (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  priv->workspace = NULL;
  gtk_widget_activate_action (GTK_WIDGET (self), "page.cancel", NULL);
}

static void
on_shares (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  lab_page_get_step (self)->view.shows_shares = g_variant_get_boolean (state);
  lab_page_refresh (self);
}

static void
lab_page_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  LabPagePrivate *priv = lab_page_get_instance_private (LAB_PAGE (buildable));

  if (GTK_IS_WIDGET (child) && type == NULL)
    {
      gtk_widget_add_css_class (GTK_WIDGET (child), "page-body");
      gtk_viewport_set_child (priv->viewport, GTK_WIDGET (child));
    }
  else
    parent_buildable->add_child (buildable, builder, child, NULL);
}

static void
lab_page_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = lab_page_add_child;
}

static void
lab_page_constructed (GObject *object)
{
  LabPagePrivate *priv = lab_page_get_instance_private (LAB_PAGE (object));
  const LabSetupKind *kind = LAB_PAGE_GET_CLASS (object)->setup_kind;

  G_OBJECT_CLASS (lab_page_parent_class)->constructed (object);
  if (kind == NULL && !lab_page_shows_any_step (LAB_PAGE (object)))
    return;
  priv->step = lab_step_new (kind != NULL ? lab_page_dup_working_setup (LAB_PAGE (object), kind)
                                          : lab_setup_new (&lab_text_setup_kind));
  lab_page_add_actions (LAB_PAGE (object),
                        &(GActionEntry){ "shares", NULL, NULL, "false", on_shares }, 1, object);
}

static void
lab_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabPagePrivate *priv = lab_page_get_instance_private (LAB_PAGE (object));

  if (id == PROP_TOAST)
    g_set_object (&priv->toast, g_value_get_object (value));
  else if (id == PROP_SETTINGS)
    g_set_object (&priv->settings, g_value_get_object (value));
  else
    priv->setups = g_value_dup_boxed (value);
}

static void
lab_page_dispose (GObject *object)
{
  LabPagePrivate *priv = lab_page_get_instance_private (LAB_PAGE (object));

  lab_widget_remove_children (object);

  g_clear_pointer (&priv->report, lab_report_unref);
  g_clear_pointer (&priv->step, lab_step_unref);
  g_clear_pointer (&priv->own, lab_workspace_free);
  g_clear_handle_id (&priv->commit_source, g_source_remove);
  g_clear_pointer (&priv->setups, g_hash_table_unref);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->settings);
  g_clear_object (&priv->toast);

  G_OBJECT_CLASS (lab_page_parent_class)->dispose (object);
}

static void
lab_page_class_init (LabPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = lab_page_set_property;
  object_class->constructed = lab_page_constructed;
  object_class->dispose = lab_page_dispose;

  g_object_class_install_property (
      object_class, PROP_TOAST,
      g_param_spec_object ("toast", NULL, NULL, LAB_TYPE_TOAST, LAB_PARAM_SET_ONCE));
  g_object_class_install_property (
      object_class, PROP_SETTINGS,
      g_param_spec_object ("settings", NULL, NULL, G_TYPE_SETTINGS, LAB_PARAM_SET_ONCE));
  /* The pages of a window share this. It holds the text of each kind's latest set-up that works. */
  g_object_class_install_property (
      object_class, PROP_SETUPS,
      g_param_spec_boxed ("setups", NULL, NULL, G_TYPE_HASH_TABLE, LAB_PARAM_SET_ONCE));
  refreshed_signal = g_signal_new ("refreshed", LAB_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  g_signal_new ("committed", LAB_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BOOLEAN);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "page");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
lab_page_init (LabPage *self)
{
  LabPagePrivate *priv = lab_page_get_instance_private (self);

  gtk_orientable_set_orientation (
      GTK_ORIENTABLE (gtk_widget_get_layout_manager (GTK_WIDGET (self))), GTK_ORIENTATION_VERTICAL);
  priv->viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", FALSE, NULL);
  gtk_widget_set_parent (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", priv->viewport,
                                       "focusable", FALSE, "vexpand", TRUE, NULL),
                         GTK_WIDGET (self));
}
