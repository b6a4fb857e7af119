gehenna_test(controls USES controls)
