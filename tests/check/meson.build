foreach name : ['check']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [check_dep, support_dep])
  test(name, program, suite: 'check', kwargs: glib_test)
endforeach

# The fuzzer is run by hand; compiling it here keeps it from rotting.
static_library('fuzz-check', 'fuzz-check.c', dependencies: check_dep)
