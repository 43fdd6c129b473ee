reports_lib = static_library('test-reports', 'reports.c', dependencies: check_dep)

foreach name : ['advice', 'check', 'consoles', 'crashes']
  program = executable('test-' + name, f'test-@name@.c', link_with: reports_lib, dependencies: [check_dep, support_dep])
  test(name, program, suite: 'check', kwargs: glib_test)
endforeach

# The fuzzer is run by hand; compiling it here keeps it from rotting.
static_library('fuzz-check', 'fuzz-check.c', dependencies: check_dep)
