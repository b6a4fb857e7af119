gehenna_library(fuzzing USES demo save render audio test_support)
