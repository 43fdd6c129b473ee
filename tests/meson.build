# Debian 13's glibc translates nothing in a locale called C.UTF-8, whatever LANGUAGE says. A bare
# system has no other, so the tests use that one under another name.
locale_path = meson.current_build_dir()
run_command('ln', '-sfn', '/usr/lib/locale/C.utf8', locale_path / 'en_US.UTF-8', check: true)

test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': 'en',
  'LC_ALL': 'en_US.UTF-8',
  'LOCPATH': locale_path,
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support' / 'leaks.supp',
  'SNAIL_APP': app.full_path(),
  'SNAIL_CLI': cli.full_path(),
  'SNAIL_LOCALEDIR': locale_dir,
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
env = environment(test_env)
env.prepend('GSETTINGS_SCHEMA_DIR', schema_dir)

support_dep = declare_dependency(
  sources: program_resources.get('snail-cli', []),
  include_directories: 'support',
  link_with: static_library('test-support', 'support/helpers.c', 'support/textbook.c', dependencies: core_dep),
)

glib_test = {'env': env, 'protocol': 'tap', 'timeout': 300}

# Tools are looked up as the tests run, so that a missing one shows as a skipped test.
needing = find_program('support/needing')

# The folders mirror the layers, and each test links only the layer that it tests. Those in C are
# built for Windows too. The rest run on this system, and windows/run points them at Wine.
c_suites = {}
window_programs = {}
java_tests = []
subdir('core')
subdir('check')
subdir('runner')
subdir('render')
subdir('export')
subdir('app')

if is_windows
  subdir('windows')
  subdir_done()
endif

foreach suite, programs : c_suites
  foreach name, program : programs
    test(name, program, suite: suite, depends: schemas, kwargs: glib_test)
  endforeach
endforeach

subdir('cli')
subdir('project')

alias_target('test-java', java_tests)
