gehenna_test(core USES core)
