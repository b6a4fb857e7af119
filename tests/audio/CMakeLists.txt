gehenna_test(audio USES audio system test_support)
# The tests encode their own recordings.
target_link_libraries(test_audio PRIVATE PkgConfig::AudioCodecs)
