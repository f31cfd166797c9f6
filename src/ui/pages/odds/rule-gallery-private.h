#pragma once

/* A button that opens the rules of real games, the recent expressions and the guide. Each activates
 * the page's action "choose" with its text. */

#include <gtk/gtk.h>

#define LAB_TYPE_RULE_GALLERY (lab_rule_gallery_get_type ())
G_DECLARE_FINAL_TYPE (LabRuleGallery, lab_rule_gallery, LAB, RULE_GALLERY, GtkBox)

/* The settings must outlive it. */
void lab_rule_gallery_attach (LabRuleGallery *self, GSettings *settings);

/* The most recent expression, or NULL. */
char *lab_rule_gallery_dup_latest (LabRuleGallery *self);
void lab_rule_gallery_remember (LabRuleGallery *self, const char *expression);
