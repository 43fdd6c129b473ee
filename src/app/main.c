#include "snail-application.h"
#include "snail-desktop.h"
#include "snail-process.h"

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = snail_process_init (argv);
  g_autoptr (SnailApplication) application = NULL;

  snail_desktop_init ();
  application = snail_application_new ();
  return g_application_run (G_APPLICATION (application), (int) g_strv_length (arguments),
                            arguments);
}
