#pragma once

#include <adwaita.h>

#define SNAIL_TYPE_APPLICATION (snail_application_get_type ())
G_DECLARE_FINAL_TYPE (SnailApplication, snail_application, SNAIL, APPLICATION, AdwApplication)

SnailApplication *snail_application_new (void);
