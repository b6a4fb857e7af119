gehenna_library(fuzzing USES demo net save render ui audio test_support)
