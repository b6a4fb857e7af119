gehenna_library(fuzzing USES game render audio test_support)
