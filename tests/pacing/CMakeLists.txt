gehenna_test(pacing USES pacing)
