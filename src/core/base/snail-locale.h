#pragma once

/* Adopts the user's locale and finds the translations. Call it first in main (). */
void snail_locale_init (void);
