#include <signal.h>

#include "snail-application.h"
#include "snail-locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (SnailApplication) application = NULL;

  snail_locale_init ();

  /* Going past a file size limit should be an error to report, not the end of the process. */
  signal (SIGXFSZ, SIG_IGN);

  application = snail_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
