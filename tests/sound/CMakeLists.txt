gehenna_test(sound USES sound test_support)
