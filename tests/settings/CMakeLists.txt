gehenna_test(settings USES settings)
