programs = {}
foreach name : ['execution', 'expression', 'submission']
  programs += {name: executable('test-' + name, f'test-@name@.c', dependencies: [runner_dep, support_dep])}
endforeach
c_suites += {'runner': programs}

if is_windows
  subdir_done()
endif

run_suites = {'run': files('test_run.py'), 'proof': files('test_proof.py')}

foreach name, script : run_suites
  test(name, needing, args: ['pdftotext', python_with.full_path(), 'unittest', script, 'Python'], suite: 'runner', depends: cli, env: env, timeout: 1200)

  # A JDK is large, so these are no part of `meson test`.
  java_tests += run_target(f'test-java-@name@', command: [python_with, 'unittest', script, 'Java'], depends: cli, env: env)
endforeach

test('class-folders', python_with, args: ['unittest', files('test_class.py'), 'Class'], suite: 'runner', depends: [cli, translations[0]], env: env, timeout: 300)

# From Python 3.12, a tracer sees other events than before.
run_target('test-new-python', command: [find_program('with-new-python'), python_with, 'unittest', run_suites['run'], 'Python'], depends: cli, env: env)

run_target('proof', command: [python_with, 'unittest', files('proof.py')], depends: cli, env: env)
