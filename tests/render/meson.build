foreach name : ['painter']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [render_dep, support_dep])
  test(name, program, suite: 'render', kwargs: glib_test)
endforeach
