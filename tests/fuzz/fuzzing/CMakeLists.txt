gehenna_library(fuzzing USES demo net save render audio test_support)
