if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES qemu)
  # Under QEMU, posix_spawn does not learn that a program could not be started.
  set(beyond_qemu "--test-case-exclude=video says when there is no ffmpeg")
endif()
gehenna_test(demotool USES demo save system test_support ARGUMENTS ${beyond_qemu})
gehenna_test_starts(demotool gehenna-demo)
