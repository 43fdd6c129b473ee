run_suites = {'run': files('test_run.py'), 'proof': files('test_proof.py')}

foreach name, script : run_suites
  test(name, needing, args: ['pdftotext', python_with.full_path(), 'unittest', script, 'Python'], suite: 'run', depends: cli, env: env, timeout: 1200)

  # A JDK is large, so these are no part of `meson test`.
  java_tests += run_target(f'test-java-@name@', command: [python_with, 'unittest', script, 'Java'], depends: cli, env: env)
endforeach

test('class-folders', python_with, args: ['unittest', files('test_class.py'), 'Class'], suite: 'run', depends: [cli, translations[0]], env: env, timeout: 300)

# From Python 3.12, a tracer sees other events than before.
run_target('test-new-python', command: [find_program('with-new-python'), python_with, 'unittest', run_suites['run'], 'Python'], depends: cli, env: env)

alias_target('test-java', java_tests)
run_target('proof', command: [python_with, 'unittest', files('proof.py')], depends: cli, env: env)
