gehenna_test(sound USES fluid sound test_support)
