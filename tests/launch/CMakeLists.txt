gehenna_test(launch USES launch test_support)
