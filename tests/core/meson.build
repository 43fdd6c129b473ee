foreach name : ['spiral', 'text', 'reader']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [core_dep, support_dep])
  test(name, program, suite: 'core', kwargs: glib_test)
endforeach
