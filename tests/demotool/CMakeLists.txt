gehenna_test(demotool USES demo save system test_support)
gehenna_test_starts(demotool gehenna-demo)
