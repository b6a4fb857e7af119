gehenna_test(ui USES ui render test_support)
